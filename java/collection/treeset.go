package collection

import "iter"

// TreeSet keeps its elements in order, as a [TreeMap] keeps its keys.
//
// Java: java.util.TreeSet, SortedSet and NavigableSet.
type TreeSet[E any] struct{ m TreeMap[E, struct{}] }

// NewTreeSet returns an empty set in the natural order of E.
//
// Java: new TreeSet<>().
func NewTreeSet[E any]() *TreeSet[E] { return NewTreeSetFunc[E](nil) }

// NewTreeSetFunc returns an empty set in the order of compare, or in the natural order if that is nil.
//
// Java: new TreeSet<>(comparator).
func NewTreeSetFunc[E any](compare func(a, b E) int) *TreeSet[E] {
	return setOf(NewTreeMapFunc[E, struct{}](compare))
}

// NewTreeSetFrom returns a set of the elements, in their natural order. To copy a TreeSet with its
// own order, use NewTreeSetFunc(other.Comparator()) and AddAll.
//
// Java: new TreeSet<>(collection).
func NewTreeSetFrom[E any](elements iter.Seq[E]) *TreeSet[E] {
	s := NewTreeSet[E]()
	s.AddAll(elements)
	return s
}

func setOf[E any](m *TreeMap[E, struct{}]) *TreeSet[E] { return &TreeSet[E]{*m} }

// Size returns the number of elements. A view of a range counts them at each call.
func (s *TreeSet[E]) Size() int { return s.m.Size() }

// IsEmpty reports whether there are no elements.
func (s *TreeSet[E]) IsEmpty() bool { return s.m.IsEmpty() }

// Contains reports whether an element ties with e.
func (s *TreeSet[E]) Contains(e E) bool { return s.m.ContainsKey(e) }

// ContainsAll reports whether Contains is true for each of the elements.
func (s *TreeSet[E]) ContainsAll(elements iter.Seq[E]) bool { return trueForAll(elements, s.Contains) }

// Add adds e unless an element ties with it, and reports whether it did.
func (s *TreeSet[E]) Add(e E) bool {
	_, found := s.m.PutIfAbsent(e, struct{}{})
	return !found
}

// AddAll adds each of the elements, and reports whether any was new.
func (s *TreeSet[E]) AddAll(elements iter.Seq[E]) bool { return applyToAll(elements, s.Add) }

// Remove removes the element that ties with e, and reports whether there was one.
func (s *TreeSet[E]) Remove(e E) bool {
	_, found := s.m.Remove(e)
	return found
}

// RemoveIf removes the elements for which filter is true, and reports whether there were any.
//
// Java: removeIf, and with another collection's Contains also removeAll and retainAll.
func (s *TreeSet[E]) RemoveIf(filter func(E) bool) bool { return s.Iterator().removeIf(filter) }

// Clear removes all elements. A view removes those in its range.
func (s *TreeSet[E]) Clear() { s.m.Clear() }

// First returns the first element. For an empty set it returns false, where Java throws an exception.
func (s *TreeSet[E]) First() (E, bool) { return s.m.FirstKey() }

// Last returns the last element. For an empty set it returns false, where Java throws an exception.
func (s *TreeSet[E]) Last() (E, bool) { return s.m.LastKey() }

// PollFirst removes and returns the first element, and reports whether there was one.
func (s *TreeSet[E]) PollFirst() (E, bool) { return keyOf(s.m.PollFirstEntry()) }

// PollLast removes and returns the last element, and reports whether there was one.
func (s *TreeSet[E]) PollLast() (E, bool) { return keyOf(s.m.PollLastEntry()) }

// Lower returns the last element before e, and whether there is one.
func (s *TreeSet[E]) Lower(e E) (E, bool) { return s.m.LowerKey(e) }

// Floor returns the last element at or before e, and whether there is one.
func (s *TreeSet[E]) Floor(e E) (E, bool) { return s.m.FloorKey(e) }

// Ceiling returns the first element at or after e, and whether there is one.
func (s *TreeSet[E]) Ceiling(e E) (E, bool) { return s.m.CeilingKey(e) }

// Higher returns the first element after e, and whether there is one.
func (s *TreeSet[E]) Higher(e E) (E, bool) { return s.m.HigherKey(e) }

// Comparator returns the order of the set, even if that is the natural one.
func (s *TreeSet[E]) Comparator() func(a, b E) int { return s.m.Comparator() }

// DescendingSet returns a view of the set in the reverse order.
func (s *TreeSet[E]) DescendingSet() *TreeSet[E] { return setOf(s.m.DescendingMap()) }

// HeadSet is [TreeMap.HeadMap] for a set.
func (s *TreeSet[E]) HeadSet(to E, inclusive bool) *TreeSet[E] {
	return setOf(s.m.HeadMap(to, inclusive))
}

// TailSet is [TreeMap.TailMap] for a set.
func (s *TreeSet[E]) TailSet(from E, inclusive bool) *TreeSet[E] {
	return setOf(s.m.TailMap(from, inclusive))
}

// SubSet is [TreeMap.SubMap] for a set.
func (s *TreeSet[E]) SubSet(from E, fromInclusive bool, to E, toInclusive bool) *TreeSet[E] {
	return setOf(s.m.SubMap(from, fromInclusive, to, toInclusive))
}

// All ranges over the elements. If the loop adds or removes one before its last round, it panics with
// [ErrConcurrentModification].
func (s *TreeSet[E]) All() iter.Seq[E] { return s.m.KeySet() }

// Iterator returns an iterator over the elements.
func (s *TreeSet[E]) Iterator() *Iterator[E] { return keysOf(s.m.Iterator()) }

// DescendingIterator returns an iterator from the last element to the first.
func (s *TreeSet[E]) DescendingIterator() *Iterator[E] { return s.DescendingSet().Iterator() }

// String returns the set as Java prints it: [a, b]. See [ToString].
func (s *TreeSet[E]) String() string { return s.stringOn(0) }
