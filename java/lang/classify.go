package lang

import (
	"errors"
	"io"
	"io/fs"
	"runtime"
	"strings"
)

// ClassOfError returns the class of the exception that err stands for, or nil for nil. An error of
// Howdah's has the class that Java throws in the same place, and any other error is an [IOException].
// For an error that Java would not have had, such as one of Howdah's limits, it calls [Unsupported].
//
// Java: e.getClass().
func ClassOfError(err error) *ExceptionClass {
	if err == nil {
		return nil
	}
	return identify(err).class
}

// An identity is what Java would know of an error.
type identity struct {
	class   *ExceptionClass
	message Nullable[string]
	source  error // the link of the chain that gave the class
}

// identify looks through the wrappers that say where an error happened.
func identify(err error) identity {
	if err == nil {
		panic(NullPointerException.From(nil))
	}
	for link := err; link != nil; link = errors.Unwrap(link) {
		if e, ok := recognize(link); ok {
			return e
		}
	}
	class := IOException
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		Unsupported(err.Error())
	case errors.Is(err, fs.ErrNotExist):
		class = FileNotFoundException
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		class = EOFException
	}
	return identity{class, Some(err.Error() + notJavas), err}
}

func recognize(err error) (identity, bool) {
	if own, ok := err.(throwable); ok {
		return identity{own.thrown().Class, own.thrown().Message, err}, true
	}
	name, message, _ := strings.Cut(err.Error(), ": ")
	class, ok := libraryClasses[name]
	return identity{class, Some(message + notJavas), err}, ok
}

// exceptionOfPanic returns the exception that a panic's value stands for, or nil.
func exceptionOfPanic(value any) error {
	switch value := value.(type) {
	case unwinding:
		return value.error
	case *runtime.TypeAssertionError:
		return ClassCastException.New(value.Error() + notJavas)
	case runtime.Error:
		return exceptionOfRuntime(value.Error())
	case error:
		if _, ok := recognize(value); ok {
			return value
		}
	}
	return nil
}

// exceptionOfRuntime goes by the text of a [runtime.Error], which has nothing else to tell its kind.
func exceptionOfRuntime(text string) error {
	switch {
	case strings.Contains(text, "integer divide by zero"):
		return ArithmeticException.New("/ by zero")
	case strings.Contains(text, "nil pointer dereference"):
		return NullPointerException.New(text + notJavas)
	case strings.Contains(text, "index out of range"):
		return ArrayIndexOutOfBoundsException.New(text + notJavas)
	case strings.Contains(text, "makeslice: len out of range"):
		return NegativeArraySizeException.New(text + notJavas)
	}
	return nil
}
