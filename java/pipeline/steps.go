package pipeline

import (
	"fmt"
	"iter"
	"slices"

	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
)

// Range returns the numbers from one up to another, which is left out.
func Range[N int32 | int64](from, to N) iter.Seq[N] {
	return func(yield func(N) bool) {
		for n := from; n < to; n++ {
			if !yield(n) {
				return
			}
		}
	}
}

// RangeClosed is [Range] with its end.
func RangeClosed[N int32 | int64](from, to N) iter.Seq[N] {
	return func(yield func(N) bool) {
		for n := from; n <= to; n++ {
			if !yield(n) || n == to { // One more step could wrap around.
				return
			}
		}
	}
}

// Filter returns the elements for which test is true.
func Filter[E any](elements iter.Seq[E], test func(E) bool) iter.Seq[E] {
	return func(yield func(E) bool) {
		elements(func(e E) bool { return !test(e) || yield(e) })
	}
}

// Map returns what convert makes of each element.
func Map[E, R any](elements iter.Seq[E], convert func(E) R) iter.Seq[R] {
	return func(yield func(R) bool) {
		elements(func(e E) bool { return yield(convert(e)) })
	}
}

// FlatMap returns all that expand makes of each element.
func FlatMap[E, R any](elements iter.Seq[E], expand func(E) iter.Seq[R]) iter.Seq[R] {
	return func(yield func(R) bool) {
		for e := range elements {
			for r := range expand(e) {
				if !yield(r) {
					return
				}
			}
		}
	}
}

// Sorted returns the elements in the order of compare, or in their natural order if that is nil. Ties keep their order.
func Sorted[E any](elements iter.Seq[E], compare func(a, b E) int) iter.Seq[E] {
	return func(yield func(E) bool) {
		all := slices.Collect(elements)
		collection.Sort(all, compare)
		slices.Values(all)(yield)
	}
}

// Distinct returns the elements that equal none before them.
func Distinct[E any](elements iter.Seq[E]) iter.Seq[E] {
	return func(yield func(E) bool) {
		Filter(elements, collection.NewObjectSet[E](false).Add)(yield)
	}
}

// Limit returns the first n elements, and reads no more than those. It throws if n is negative.
func Limit[E any](elements iter.Seq[E], n int64) iter.Seq[E] {
	mustBeCount(n)
	return func(yield func(E) bool) {
		if left := n; left > 0 {
			elements(func(e E) bool {
				left--
				return yield(e) && left > 0
			})
		}
	}
}

// LimitSorted is [Limit] directly after [Sorted], where Java sorts even if n is 0.
func LimitSorted[E any](elements iter.Seq[E], n int64) iter.Seq[E] {
	if n == 0 {
		return func(func(E) bool) { elements(func(E) bool { return false }) }
	}
	return Limit(elements, n)
}

// Skip returns the elements after the first n. It throws if n is negative.
func Skip[E any](elements iter.Seq[E], n int64) iter.Seq[E] {
	mustBeCount(n)
	return func(yield func(E) bool) {
		var seen int64
		elements(func(e E) bool {
			seen++
			return seen <= n || yield(e)
		})
	}
}

func mustBeCount(n int64) {
	if n < 0 {
		lang.Throw(lang.IllegalArgumentException.New(fmt.Sprint(n)))
	}
}
