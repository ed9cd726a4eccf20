package format

import (
	"errors"
	"fmt"
)

// IllegalFormatError reports a format that is wrong, or that does not suit its arguments.
//
// Java: IllegalFormatException and its subclasses.
type IllegalFormatError struct {
	Exception string // the name of Java's class, such as UnknownFormatConversionException
	Message   string // Java's message, such as Conversion = 'v'
	Format    string
}

func (e *IllegalFormatError) Error() string {
	return fmt.Sprintf("%s: %s (in the format %.200q)", e.Exception, e.Message, e.Format)
}

const (
	badWidth     = "IllegalFormatWidthException"
	badPrecision = "IllegalFormatPrecisionException"
	badIndex     = "IllegalFormatArgumentIndexException"
	badArgument  = "IllegalFormatConversionException"
)

func illegal(exception, message string) error {
	return &IllegalFormatError{Exception: exception, Message: message}
}

func unknownConversion(name string) error {
	return illegal("UnknownFormatConversionException", "Conversion = '"+name+"'")
}

// mismatch is the error for an argument that the conversion does not take.
func (s *specifier) mismatch(arg *argument) error {
	return illegal(badArgument, s.letter()+" != "+arg.className())
}

func inFormat(format string, err error) error {
	if e, ok := errors.AsType[*IllegalFormatError](err); ok && e.Format == "" {
		e.Format = format
		return err
	}
	return fmt.Errorf("format %.200q: %w", format, err)
}
