package collection

import "iter"

// All ranges over the elements. If the loop adds or removes one, its next round panics with
// [ErrConcurrentModification] wherever Java notices the change.
func (l *List[E]) All() iter.Seq[E] {
	return func(yield func(E) bool) {
		root := l.root()
		before := root.version
		for i, e := range l.elements() {
			if !yield(e) {
				return
			}
			if root.version != before {
				if l.goesOnAt(i + 1) {
					panic(ErrConcurrentModification)
				}
				return
			}
		}
	}
}

// goesOnAt is hasNext for an iterator whose list may have been changed under it.
func (l *List[E]) goesOnAt(i int) bool {
	l.mustNotBeDeque()
	switch {
	case l.window != nil && l.window.size != wholeList:
		return i != l.window.size
	case l.root().class == linkedList:
		return i < l.Size()
	}
	return i != l.Size()
}

// Iterator returns an iterator over the elements.
func (l *List[E]) Iterator() *Iterator[E] {
	i, it := 0, newIterator[E](&l.root().version, nil, nil, nil)
	it.hasNext = func() bool {
		if *it.current != it.expected {
			return l.goesOnAt(i)
		}
		return i < l.Size()
	}
	it.next = func() E { i++; return l.Get(i - 1) }
	it.remove = func() { i--; l.RemoveAt(i) }
	return it
}

// DescendingIterator returns an iterator from the last element to the first.
func (l *List[E]) DescendingIterator() *Iterator[E] {
	i := l.Size()
	next := func() E { i--; return l.Get(i) }
	return newIterator(&l.root().version, func() bool { return i > 0 }, next, func() { l.RemoveAt(i) })
}
