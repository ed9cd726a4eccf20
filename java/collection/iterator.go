package collection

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
	if !it.hasNext() {
		panic(ErrNoSuchElement)
	}
	it.removable = true
	return it.next()
}

// Remove removes the element that Next has just returned.
func (it *Iterator[E]) Remove() {
	if !it.removable {
		panic(ErrIllegalState)
	}
	it.current.mustBe(it.expected)
	it.remove()
	it.expected, it.removable = *it.current, false
}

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
	return newIterator(entries.current, entries.hasNext, func() K { return entries.next().Key }, entries.remove)
}
