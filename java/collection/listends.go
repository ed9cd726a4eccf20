package collection

import "errors"

// Offer is Add, by the name that a queue has for it.
func (l *List[E]) Offer(e E) bool { return l.Add(e) }

// Peek returns the first element, and whether there is one.
func (l *List[E]) Peek() (e E, found bool) {
	if l.IsEmpty() {
		return e, false
	}
	return l.Get(0), true
}

// PeekLast returns the last element, and whether there is one.
func (l *List[E]) PeekLast() (e E, found bool) {
	if l.IsEmpty() {
		return e, false
	}
	return l.Get(l.Size() - 1), true
}

// Poll removes and returns the first element, and reports whether there was one.
func (l *List[E]) Poll() (e E, found bool) {
	if l.IsEmpty() {
		return e, false
	}
	return l.RemoveAt(0), true
}

// PollLast removes and returns the last element, and reports whether there was one.
func (l *List[E]) PollLast() (e E, found bool) {
	if l.IsEmpty() {
		return e, false
	}
	return l.RemoveAt(l.Size() - 1), true
}

var errEmptyStack = errors.New("EmptyStackException: the stack is empty")

// Top returns the last element, and panics if there is none.
//
// Java: Stack.peek.
func (l *List[E]) Top() E {
	if l.IsEmpty() {
		panic(errEmptyStack)
	}
	return l.Get(l.Size() - 1)
}

// Push adds e at the end, and returns it.
//
// Java: Stack.push. Deque.push is Insert(0, e).
func (l *List[E]) Push(e E) E {
	l.Add(e)
	return e
}

// Pop removes and returns [List.Top].
//
// Java: Stack.pop.
func (l *List[E]) Pop() E {
	l.Top()
	return l.RemoveAt(l.Size() - 1)
}
