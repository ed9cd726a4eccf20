package collection

import (
	"errors"
	"fmt"
)

// The methods of this package panic with errors that match these.
var (
	// ErrConcurrentModification means that an element was added or removed in the course of a loop over the
	// collection, or by the function given to a method such as Compute. Use RemoveIf, or [Iterator.Remove].
	ErrConcurrentModification = errors.New("ConcurrentModificationException: the collection was changed in the course of a loop or a computation")

	// ErrIllegalArgument means a bad capacity or load factor, or a key outside the range of a view.
	ErrIllegalArgument = errors.New("IllegalArgumentException")

	// ErrIllegalState means that [Iterator.Remove] was not preceded by [Iterator.Next].
	ErrIllegalState = errors.New("IllegalStateException: Remove without Next")

	// ErrNoSuchElement means that [Iterator.Next] was called after the last element.
	ErrNoSuchElement = errors.New("NoSuchElementException: no more elements")
)

// Each text starts with the name of Java's exception, by which package lang knows it.
var errUnmodifiable = errors.New("UnsupportedOperationException: the collection does not allow this change")

func outOfBounds(message string) error { return errors.New("IndexOutOfBoundsException: " + message) }

func unsupported(what string) error {
	return fmt.Errorf("collection: %s: %w", what, errors.ErrUnsupported)
}

func illegalArgument(message string) error { return fmt.Errorf("%w: %s", ErrIllegalArgument, message) }

// version counts the times that a collection has gained or lost elements.
type version uint

func (v version) mustBe(expected version) {
	if v != expected {
		panic(ErrConcurrentModification)
	}
}
