package pipeline

import (
	"iter"

	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
)

// ForEach calls action for each element.
func ForEach[E any](elements iter.Seq[E], action func(E)) {
	for e := range elements {
		action(e)
	}
}

// Into adds each element to c, and returns c.
//
// Java: collect with Collectors.toSet.
func Into[C collection.Collection[E], E any](elements iter.Seq[E], c C) C {
	for e := range elements {
		collection.Add(c, e)
	}
	return c
}

// Count returns the number of elements.
func Count[E any](elements iter.Seq[E]) int64 {
	var n int64
	for range elements {
		n++
	}
	return n
}

// AnyMatch reports whether test is true for an element. It stops at the first.
func AnyMatch[E any](elements iter.Seq[E], test func(E) bool) bool {
	for e := range elements {
		if test(e) {
			return true
		}
	}
	return false
}

// AllMatch reports whether test is true for every element. It stops at the first for which it is not.
func AllMatch[E any](elements iter.Seq[E], test func(E) bool) bool {
	return !AnyMatch(elements, func(e E) bool { return !test(e) })
}

// First returns the first element, if there is one. Like all that return an Optional, it throws if that is nil.
//
// Java: findFirst.
func First[E any](elements iter.Seq[E]) lang.Nullable[E] {
	for e := range elements {
		return optionalOf(e)
	}
	return lang.Nullable[E]{}
}

// Fold combines start with the first element, the result with the second, and so on.
//
// Java: reduce with an identity.
func Fold[E any](elements iter.Seq[E], start E, combine func(a, b E) E) E {
	for e := range elements {
		start = combine(start, e)
	}
	return start
}

// Reduce is [Fold] from the first element, if there is one.
func Reduce[E any](elements iter.Seq[E], combine func(a, b E) E) lang.Nullable[E] {
	var result E
	found := false
	for e := range elements {
		if found {
			e = combine(result, e)
		}
		result, found = e, true
	}
	if !found {
		return lang.Nullable[E]{}
	}
	return optionalOf(result)
}

// Min returns the first of the smallest elements, if there are any.
func Min[E any](elements iter.Seq[E], compare func(a, b E) int) lang.Nullable[E] {
	return Reduce(elements, func(leader, e E) E {
		if compare(leader, e) > 0 {
			return e
		}
		return leader
	})
}

// Max returns the first of the largest elements, if there are any.
func Max[E any](elements iter.Seq[E], compare func(a, b E) int) lang.Nullable[E] {
	return Reduce(elements, func(leader, e E) E {
		if compare(leader, e) < 0 {
			return e
		}
		return leader
	})
}
