package collection

import (
	"iter"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// Sized is what a collection of your own must have. It may also have any of Add(E) bool, Contains(any) bool,
// Remove(any) bool, Clear() and IsEmpty() bool. Where it lacks one, its iterator serves.
type Sized[E any] interface {
	Iterable[E]
	Size() int
}

// AsCollection returns a view that gives own the other methods of a collection.
//
// Java: a subclass of AbstractCollection.
func AsCollection[E any](own Sized[E]) Collection[E] { return ownCollection[E]{own} }

// AsSet returns a view that gives own the other methods of a set.
//
// Java: a subclass of AbstractSet.
func AsSet[E any](own Sized[E]) MutableSet[E] { return ownSet[E]{ownCollection[E]{own}} }

type ownCollection[E any] struct{ Sized[E] }

func (c ownCollection[E]) RemoveIf(filter func(E) bool) bool { return c.Iterator().removeIf(filter) }
func (c ownCollection[E]) String() string                    { return c.stringOn(0) }
func (c ownCollection[E]) stringOn(jdk javafmt.JDK) string   { return listText(c.All(), jdk) }
func (c ownCollection[E]) All() iter.Seq[E]                  { return c.Iterator().All() }

func (c ownCollection[E]) IsEmpty() bool {
	if own, ok := c.Sized.(interface{ IsEmpty() bool }); ok {
		return own.IsEmpty()
	}
	return c.Size() == 0
}

func (c ownCollection[E]) Add(e E) bool {
	if own, ok := c.Sized.(interface{ Add(E) bool }); ok {
		return own.Add(e)
	}
	panic(errUnmodifiable)
}

func (c ownCollection[E]) Contains(e E) bool {
	if own, ok := c.Sized.(interface{ Contains(any) bool }); ok {
		return own.Contains(e)
	}
	return contains(c.All(), e)
}

func (c ownCollection[E]) Remove(e E) bool {
	if own, ok := c.Sized.(interface{ Remove(any) bool }); ok {
		return own.Remove(e)
	}
	return removeFirst(c.Iterator(), e)
}

func (c ownCollection[E]) Clear() {
	if own, ok := c.Sized.(interface{ Clear() }); ok {
		own.Clear()
		return
	}
	c.RemoveIf(func(E) bool { return true })
}

// removeFirst removes the first element that equals e, and reports whether there was one.
func removeFirst[E any](it *Iterator[E], e E) bool {
	equal := equality[E]()
	for other := range it.All() {
		if equal(e, other) {
			it.Remove()
			return true
		}
	}
	return false
}

type ownSet[E any] struct{ ownCollection[E] }

func (s ownSet[E]) HashCode() int32          { return sumOf(s.All(), element.Hashable[E]().Hash) }
func (s ownSet[E]) Equals(other Set[E]) bool { return equalSets(s, other) }
