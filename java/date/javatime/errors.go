package javatime

import (
	"errors"
	"fmt"
)

// DateTimeError reports numbers that are no date or time, or an id that is no zone.
//
// Java: DateTimeException and its subclasses, whose name and message it has.
type DateTimeError struct {
	Message string
	class   string // if it is a subclass
}

func (e *DateTimeError) Error() string {
	if e.class != "" {
		return e.class + ": " + e.Message
	}
	return "DateTimeException: " + e.Message
}

func failure(format string, args ...any) error {
	return &DateTimeError{Message: fmt.Sprintf(format, args...)}
}

func unsupported(what string, name fmt.Stringer) error {
	return &DateTimeError{fmt.Sprintf("Unsupported %s: %v", what, name), "UnsupportedTemporalTypeException"}
}

var errOverflow = errors.New("ArithmeticException: long overflow")
