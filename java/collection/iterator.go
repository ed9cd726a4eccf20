package collection

import "iter"

// Iterator steps through a collection, and can remove elements on the way. A range loop over the
// collection's All is shorter and faster for all else.
//
// Java: java.util.Iterator.
type Iterator[E any] struct {
	hasNext   func() bool
	next      func() E
	remove    func()
	current   *version
	expected  version
	removable bool
	unchecked bool // whether next and remove make their own checks
}

// NewIterator returns an iterator that calls the two functions, and cannot remove.
func NewIterator[E any](hasNext func() bool, next func() E) *Iterator[E] {
	it := newIterator(new(version), hasNext, next, nil)
	it.unchecked = true
	return it
}

// IteratorOf returns an iterator that calls the methods of own, including Remove() if it has that.
//
// Java: an object of a class that implements Iterator, in a variable of that interface.
func IteratorOf[E any](own interface {
	HasNext() bool
	Next() E
}) *Iterator[E] {
	it := NewIterator(own.HasNext, own.Next)
	if remover, ok := own.(interface{ Remove() }); ok {
		it.remove = remover.Remove
	}
	return it
}

func newIterator[E any](current *version, hasNext func() bool, next func() E, remove func()) *Iterator[E] {
	return &Iterator[E]{hasNext: hasNext, next: next, remove: remove, current: current, expected: *current}
}

// HasNext reports whether an element is left.
func (it *Iterator[E]) HasNext() bool { return it.hasNext() }

// Next returns the next element. It panics if there is none, or if the collection has gained or lost
// an element other than by this iterator.
func (it *Iterator[E]) Next() E {
	it.current.mustBe(it.expected)
	if !it.unchecked && !it.hasNext() {
		panic(ErrNoSuchElement)
	}
	it.removable = true
	return it.next()
}

// Remove removes the element that Next has just returned.
func (it *Iterator[E]) Remove() {
	if it.remove == nil {
		panic(errUnmodifiable)
	}
	if !it.removable && !it.unchecked {
		panic(ErrIllegalState)
	}
	it.current.mustBe(it.expected)
	it.remove()
	it.expected, it.removable = *it.current, false
}

// All ranges over the elements that are left.
func (it *Iterator[E]) All() iter.Seq[E] {
	return func(yield func(E) bool) {
		for it.HasNext() {
			if !yield(it.Next()) {
				return
			}
		}
	}
}

// Iterator returns it. So an iterator is an [Iterable] that can be read once, as a reducer's values are.
func (it *Iterator[E]) Iterator() *Iterator[E] { return it }

func (it *Iterator[E]) removeIf(filter func(E) bool) (removed bool) {
	for it.HasNext() {
		if filter(it.Next()) {
			it.Remove()
			removed = true
		}
	}
	return removed
}

// keysOf turns a new iterator over a map into one over its keys.
func keysOf[K, V any](entries *Iterator[Entry[K, V]]) *Iterator[K] {
	return mapped(entries, func(e Entry[K, V]) K { return e.Key })
}

// mapped turns a new iterator into one over what convert makes of its elements.
func mapped[E, T any](it *Iterator[E], convert func(E) T) *Iterator[T] {
	return newIterator(it.current, it.hasNext, func() T { return convert(it.next()) }, it.remove)
}
