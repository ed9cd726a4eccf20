package format

import (
	"reflect"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/java"
)

// String returns the arguments as the format lays them out. It panics where [TryString] fails.
//
// Java: String.format and String.formatted.
func String(format string, args ...any) string { return JDK(0).String(format, args...) }

// Append appends the text of [String] to dst. The result can serve as a writable.Text. Like
// [java.AppendDouble], it may use the spare capacity of dst beyond that text.
func Append(dst []byte, format string, args ...any) []byte {
	return JDK(0).Append(dst, format, args...)
}

// TryString is [String] with an error in place of the panic. That is an [*IllegalFormatError],
// unless it comes from an argument's own AppendText or is a limit of package decimal.
func TryString(format string, args ...any) (string, error) {
	return JDK(0).TryString(format, args...)
}

// Char is a Java char. A plain rune is an int32, and so %s would print it as a number.
type Char rune

// String returns the character. Half of a surrogate pair gives ?, as Java encodes it.
func (c Char) String() string { return string(appendCodePoint(nil, rune(c))) }

// JDK is a release of Java, such as 17, which decides the digits of floats and doubles. %s changes to
// the shortest digits with JDK 19, and %e, %f and %g do with JDK 21. See [java.JDK].
type JDK int

// String is the function [String] on j.
func (j JDK) String(format string, args ...any) string {
	return string(j.Append(make([]byte, 0, 128), format, args...))
}

// Append is the function [Append] on j.
func (j JDK) Append(dst []byte, format string, args ...any) []byte {
	dst, err := j.tryAppend(dst, format, args)
	if err != nil {
		panic(err)
	}
	return dst
}

// TryString is the function [TryString] on j.
func (j JDK) TryString(format string, args ...any) (string, error) {
	text, err := j.tryAppend(make([]byte, 0, 128), format, args)
	return string(text), err
}

func (j JDK) tryAppend(dst []byte, format string, args []any) ([]byte, error) {
	format = javafmt.ToValidUTF8(format)
	list := arguments{last: -1}
	for rest := format; ; {
		at := strings.IndexByte(rest, '%')
		if at < 0 {
			return append(dst, rest...), nil
		}
		dst = append(dst, rest[:at]...)
		s := specifier{jdk: java.JDK(j)}
		var err error
		if rest, err = s.parse(rest[at+1:]); err != nil {
			return nil, inFormat(format, err)
		}
		if dst, err = s.appendNext(dst, args, &list); err != nil {
			// Java reads the whole format before it looks at any argument.
			if illegal := check(rest); illegal != nil {
				err = illegal
			}
			return nil, inFormat(format, err)
		}
	}
}

// check returns the error of the first illegal specifier.
func check(format string) (err error) {
	for found := true; found && err == nil; {
		if _, format, found = strings.Cut(format, "%"); found {
			format, err = new(specifier).parse(format)
		}
	}
	return err
}

// arguments keeps track of which argument each specifier takes. Its indexes count from 0.
type arguments struct {
	next int // for a specifier that names none
	last int // the one that the previous specifier took
}

func (a *arguments) take(s *specifier) int {
	switch {
	case s.has(previous):
	case s.index > 0:
		a.last = s.index - 1
	default:
		a.last = a.next
		a.next++
	}
	return a.last
}

func (s *specifier) appendNext(dst []byte, args []any, list *arguments) ([]byte, error) {
	switch s.conversion {
	case '%':
		return s.justify(append(dst, '%'), len(dst)), nil
	case 'n':
		return append(dst, '\n'), nil
	}
	index := list.take(s)
	if index < 0 || index >= len(args) {
		return nil, illegal("MissingFormatArgumentException", "Format specifier '"+s.String()+"'")
	}
	var arg argument
	arg.given, arg.value = args[index], reflect.Indirect(reflect.ValueOf(args[index]))
	if !arg.isNull() {
		arg.unwrapNumber()
	}
	text, err := s.appendArgument(dst, &arg)
	if err != nil {
		return nil, err
	}
	return s.justify(text, len(dst)), nil
}

// appendArgument does all but fill the width with spaces.
func (s *specifier) appendArgument(dst []byte, arg *argument) ([]byte, error) {
	if b, ok := arg.given.(boxed); ok {
		return s.appendBoxed(dst, b)
	}
	if s.conversion == 's' && s.has(alternate) {
		return nil, s.refuse(alternate)
	}
	switch {
	case s.conversion == 'b':
		return s.appendWord(dst, arg.truth()), nil
	case arg.isNull():
		return s.appendWord(dst, "null"), nil
	}
	switch s.conversion {
	case 's':
		return s.appendString(dst, arg)
	case 'h':
		return s.appendHash(dst, arg)
	case 'c':
		return s.appendChar(dst, arg)
	case 'd', 'o', 'x':
		return s.appendInteger(dst, arg)
	case 't':
		return s.appendTime(dst, arg)
	default:
		return s.appendFloat(dst, arg)
	}
}
