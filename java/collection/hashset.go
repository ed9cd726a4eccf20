package collection

import (
	"iter"
	"slices"
)

// HashSet iterates in the order of Java's, which is that of the keys of a [HashMap].
//
// Java: java.util.HashSet.
type HashSet[E any] struct{ m HashMap[E, struct{}] }

// NewHashSet returns an empty set.
//
// Java: new HashSet<>().
func NewHashSet[E any]() *HashSet[E] {
	s := new(HashSet[E])
	s.m.prepare()
	return s
}

// NewHashSetSized is [NewHashMapSized] for a set.
//
// Java: new HashSet<>(capacity, loadFactor). For new HashSet<>(capacity), the load factor is 0.75.
func NewHashSetSized[E any](capacity int, loadFactor float32) *HashSet[E] {
	s := new(HashSet[E])
	s.m.plan(capacity, loadFactor)
	return s
}

// NewHashSetFrom returns a set of the elements. Their number, repeats included, decides its capacity,
// so its order can differ from that after AddAll. For a slice, pass slices.Values(list).
//
// Java: new HashSet<>(collection).
func NewHashSetFrom[E any](elements iter.Seq[E]) *HashSet[E] {
	list := collect(elements)
	s := NewHashSetSized[E](max(capacityFor(len(list), defaultLoadFactor), defaultBuckets), defaultLoadFactor)
	s.AddAll(slices.Values(list))
	return s
}

// Size returns the number of elements.
func (s *HashSet[E]) Size() int { return s.m.size }

// IsEmpty reports whether there are no elements.
func (s *HashSet[E]) IsEmpty() bool { return s.m.size == 0 }

// Contains reports whether e is in the set.
func (s *HashSet[E]) Contains(e E) bool { return s.m.ContainsKey(e) }

// ContainsAll reports whether each of the elements is in the set.
func (s *HashSet[E]) ContainsAll(elements iter.Seq[E]) bool { return trueForAll(elements, s.Contains) }

// Add adds e, and reports whether it was new.
func (s *HashSet[E]) Add(e E) bool { return s.m.findOrAdd(e, struct{}{}) == none }

// AddAll adds each of the elements, and reports whether any was new.
func (s *HashSet[E]) AddAll(elements iter.Seq[E]) bool { return applyToAll(elements, s.Add) }

// Remove removes e, and reports whether it was there.
func (s *HashSet[E]) Remove(e E) bool {
	_, found := s.m.Remove(e)
	return found
}

// RemoveAll removes each of the elements, and reports whether any was there.
func (s *HashSet[E]) RemoveAll(elements iter.Seq[E]) bool {
	// Java loops over the smaller of the two, and which it is can show in the order of what is left.
	list := collect(elements)
	if len(list) < s.Size() {
		return applyToAll(slices.Values(list), s.Remove)
	}
	return s.RemoveIf(NewHashSetFrom(slices.Values(list)).Contains)
}

// RetainAll removes all but the given elements, and reports whether it has removed any.
func (s *HashSet[E]) RetainAll(elements iter.Seq[E]) bool {
	var wanted HashSet[E]
	wanted.AddAll(elements)
	return s.RemoveIf(func(e E) bool { return !wanted.Contains(e) })
}

// RemoveIf removes the elements for which filter is true, and reports whether there were any.
func (s *HashSet[E]) RemoveIf(filter func(E) bool) bool { return s.Iterator().removeIf(filter) }

// Clear removes all elements. See [HashMap.Clear].
func (s *HashSet[E]) Clear() { s.m.Clear() }

// All ranges over the elements. If the loop adds or removes one before its last round, it panics with
// [ErrConcurrentModification].
func (s *HashSet[E]) All() iter.Seq[E] { return s.m.KeySet() }

// Iterator returns an iterator over the elements.
func (s *HashSet[E]) Iterator() *Iterator[E] { return keysOf(s.m.Iterator()) }

// String returns the set as Java prints it: [a, b]. See [ToString].
func (s *HashSet[E]) String() string { return s.stringOn(0) }
