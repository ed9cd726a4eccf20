package lang

import (
	"errors"
	"io"
	"io/fs"
	"runtime"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/thrown"
	"github.com/howdah-mr/howdah/java"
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
	source  any // the link of the chain that gave the class
}

func identify(err error) identity {
	if err == nil {
		throwNullPointer()
	}
	e, known := recognize(err)
	switch {
	case known && e.class != nil:
		return e
	case known, errors.Is(err, errors.ErrUnsupported):
		panic(&unsupportedError{err.Error()})
	case errors.Is(err, fs.ErrNotExist):
		e.class = FileNotFoundException
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		e.class = EOFException
	default:
		e.class = IOException
	}
	return identity{e.class, Some(err.Error() + notJavas), err}
}

// recognize finds the first link of a chain that tells its class. The links before it only say where it happened.
// The class is nil for an error that Java would not have had.
func recognize(err error) (identity, bool) {
	for link := err; link != nil; link = errors.Unwrap(link) {
		switch link := link.(type) { //nolint:errorlint // The loop unwraps, and must stop at the first link that tells.
		case unwinding:
			continue
		case throwable:
			return identity{link.thrown().Class, link.thrown().Message, link}, true
		case *unsupportedError:
			return identity{}, true
		}
		e, known := recognizeHowdahs(link, err)
		if known && errors.Is(link, errors.ErrUnsupported) {
			e.class = nil
		}
		if known {
			return e, true
		}
	}
	return identity{}, false
}

func recognizeHowdahs(link, whole error) (identity, bool) {
	if classed, ok := link.(thrown.Error); ok { //nolint:errorlint // It is about this link alone.
		return identity{libraryClasses[classed.JavaException()], Some(whole.Error() + notJavas), link}, true
	}
	text := link.Error()
	name := text[:strings.IndexAny(text+":", ": ")]
	class := libraryClasses[name]
	if class == nil || !strings.HasSuffix(name, "Exception") {
		return identity{}, false
	}
	message, hasMessage := strings.CutPrefix(text, name+": ")
	if !hasMessage || !hasJavasWords(link, class) {
		message += notJavas
	}
	return identity{class, Some(message), link}, true
}

// hasJavasWords reports whether an error of Howdah's has the message that every release of Java gives.
func hasJavasWords(err error, class *ExceptionClass) bool {
	switch class {
	case ArithmeticException, ParseException, DateTimeParseException, URISyntaxException:
		return true
	}
	_, ok := errors.AsType[*java.NumberFormatError](err)
	return ok
}

// exceptionOfPanic returns the exception that a panic's value stands for, or nil.
func exceptionOfPanic(value any) error {
	switch value := value.(type) {
	case unwinding:
		ClassOfError(value.error)
		return value.error
	case *runtime.TypeAssertionError:
		if strings.Contains(value.Error(), "[") {
			return nil // Java's cast ignores type arguments, and may have passed.
		}
		return ClassCastException.New(value.Error() + notJavas)
	case runtime.Error:
		return exceptionOfRuntime(value.Error())
	case error:
		if e, _ := recognize(value); e.class != nil {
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
