package collection

import (
	"iter"
	"slices"
)

// Iterable is anything that a for loop of Java's can run over.
//
// Java: java.lang.Iterable.
type Iterable[E any] interface {
	Iterator() *Iterator[E]
}

// Collection is a list, a set or a queue of this package, or a view of a map. [Add] adds to any of them.
//
// Java: java.util.Collection.
type Collection[E any] interface {
	Iterable[E]
	Size() int
	IsEmpty() bool
	Contains(e E) bool
	Remove(e E) bool
	RemoveIf(filter func(E) bool) bool
	Clear()
	All() iter.Seq[E]
	String() string
	floatPrinter
}

// MutableSet is a [*HashSet], a [*TreeSet] or a view, with all the methods that they share.
//
// Java: java.util.Set.
type MutableSet[E any] interface {
	Collection[E]
	Add(e E) bool
	HashCode() int32
	Equals(other Set[E]) bool
}

// Queue is a [*List] or a [*PriorityQueue].
//
// Java: java.util.Queue.
type Queue[E any] interface {
	Collection[E]
	Offer(e E) bool
	Peek() (e E, found bool)
	Poll() (e E, found bool)
}

// ForEach calls action for each element.
func ForEach[E any](elements Iterable[E], action func(E)) {
	for e := range elements.Iterator().All() {
		action(e)
	}
}

// Stream ranges over the elements, as the source of a stream. What Java does if c gains or loses an
// element meanwhile depends on its class, so that panics with an error that matches errors.ErrUnsupported.
func Stream[E any](c Collection[E]) iter.Seq[E] {
	return func(yield func(E) bool) {
		for it, goesOn := c.Iterator(), true; goesOn && it.HasNext(); {
			goesOn = yield(it.Next())
			if *it.current != it.expected {
				panic(unsupported("a stream has changed its own source"))
			}
		}
	}
}

// Add adds e to c, and reports whether that has changed c.
func Add[E any](c Collection[E], e E) bool {
	switch c := c.(type) {
	case interface{ Add(E) bool }:
		return c.Add(e)
	case Queue[E]:
		return c.Offer(e)
	}
	panic(errUnmodifiable)
}

// AddAll adds the elements to c, and reports whether that has changed c.
//
// Java: Collections.addAll, and with [ToSlice] also Collection.addAll.
func AddAll[E any](c Collection[E], elements ...E) bool {
	if list, ok := c.(*List[E]); ok {
		return list.Insert(list.Size(), elements...)
	}
	return applyToAll(slices.Values(elements), func(e E) bool { return Add(c, e) })
}

// Filled adds the elements of another collection to c, and returns c.
//
// Java: a constructor that takes a collection, where this package has no function for it.
func Filled[C Collection[E], E any](c C, other Collection[E]) C {
	AddAll(c, ToSlice(other)...)
	return c
}

// ContainsAll reports whether c contains each element of other.
func ContainsAll[E any](c, other Collection[E]) bool { return trueForAll(other.All(), c.Contains) }

// RemoveAll removes from c what other contains, and reports whether there was any.
func RemoveAll[E any](c, other Collection[E]) bool {
	// A set asks the larger of the two, which matters if they differ in what they take for equal.
	if _, isSet := c.(MutableSet[E]); isSet && c.Size() > other.Size() {
		return applyToAll(other.All(), c.Remove)
	}
	return c.RemoveIf(other.Contains)
}

// RetainAll removes from c what other does not contain, and reports whether there was any.
func RetainAll[E any](c, other Collection[E]) bool {
	return c.RemoveIf(func(e E) bool { return !other.Contains(e) })
}

// ToSlice returns the elements in a new slice, which is never nil.
//
// Java: toArray.
func ToSlice[E any](c Collection[E]) []E {
	slice := make([]E, 0, c.Size())
	if list, ok := c.(*List[E]); ok {
		return append(slice, list.elements()...)
	}
	return slices.AppendSeq(slice, c.All())
}

// Frequency returns how many elements equal e.
func Frequency[E any](c Collection[E], e E) (n int) {
	equal := equality[E]()
	for other := range c.All() {
		if equal(e, other) {
			n++
		}
	}
	return n
}

// Max returns the first of the largest elements, by compare or else in their natural order. It
// panics with [ErrNoSuchElement] if there are none.
func Max[E any](c Collection[E], compare func(a, b E) int) E {
	compare = orNatural(compare)
	return best(c, func(e, leader E) bool { return compare(e, leader) > 0 })
}

// Min is [Max] for the smallest.
func Min[E any](c Collection[E], compare func(a, b E) int) E {
	compare = orNatural(compare)
	return best(c, func(e, leader E) bool { return compare(e, leader) < 0 })
}

func best[E any](c Collection[E], beats func(e, leader E) bool) E {
	it := c.Iterator()
	leader := it.Next()
	for e := range it.All() {
		if beats(e, leader) {
			leader = e
		}
	}
	return leader
}

// Required returns e, and panics with [ErrNoSuchElement] if it was not found. It turns a method with
// two results into Java's that throws: Required(set.First()).
func Required[E any](e E, found bool) E {
	if !found {
		panic(ErrNoSuchElement)
	}
	return e
}
