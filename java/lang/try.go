package lang

import (
	"errors"
	"fmt"
)

// Try runs body, and returns the exception that it returns or panics with. Any other panic passes,
// as those of [Hole] and [Unsupported] do.
//
// Java: the block of a try statement.
func Try(body func() error) (err error) {
	returned := false
	defer func() {
		if returned {
			return
		}
		value := recover()
		if err = exceptionOfPanic(value); err == nil && value != nil {
			panic(value)
		}
	}()
	err = body()
	returned = true
	ClassOfError(err) // It stops at an error that Java would not have had.
	return err
}

// Throw panics with err, unless it is nil, in such a way that [Try] returns err. It is for functions
// that can return no error, such as a comparator.
func Throw(err error) {
	if err != nil {
		panic(Unchecked(err))
	}
}

// Unchecked returns the value with which [Throw] panics, for a place where Go must see the panic.
func Unchecked(err error) error { return unwinding{err} }

// Must returns value, or calls [Throw] with err.
func Must[T any](value T, err error) T {
	Throw(err)
	return value
}

// unwinding is the value with which Throw panics.
type unwinding struct{ error }

func (u unwinding) Unwrap() error { return u.error }

// Hole stands for Java code that "howdah port" did not translate, and panics. The place is a file and
// a line, and source is the text there.
func Hole(place, source string) {
	panic(&unsupportedError{fmt.Sprintf("%s is not ported yet: %s", place, source)})
}

// Unsupported panics, with an error that matches [errors.ErrUnsupported]. It is called where going on
// could give another answer than Java's.
func Unsupported(what string) {
	panic(&unsupportedError{"cannot do as Java does: " + what})
}

type unsupportedError struct{ text string }

func (e *unsupportedError) Error() string { return e.text }
func (e *unsupportedError) Unwrap() error { return errors.ErrUnsupported }
