// Package jdktext gives the text of a value that holds floats, with the digits of a chosen JDK.
//
// A String method cannot be told which JDK a job has chosen. So each package whose types print
// floats keeps a second, unexported method that can, and registers it here.
package jdktext

import (
	"bytes"
	"fmt"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

var finders []func(value any) func(javafmt.JDK) string

// Register has text called for the values that implement the interface I. For the JDK 0, it must
// return what their String method does. Only an init function may call Register.
func Register[I any](text func(I, javafmt.JDK) string) {
	finders = append(finders, func(value any) func(javafmt.JDK) string {
		if known, ok := value.(I); ok {
			return func(jdk javafmt.JDK) string { return text(known, jdk) }
		}
		return nil
	})
}

// String returns what fmt.Sprint does, with the digits of jdk.
func String(value any, jdk javafmt.JDK) string {
	if !jdk.IsOld() {
		return fmt.Sprint(value)
	}
	return string(Respell(fmt.Append(nil, value), 0, value, jdk))
}

// Respell gives the digits of jdk to buf[start:], which is the usual text of value. It leaves the
// text alone if a method of the user's own has made it.
func Respell(buf []byte, start int, value any, jdk javafmt.JDK) []byte {
	// The releases differ only in numbers that have an exponent.
	if !jdk.IsOld() || bytes.IndexByte(buf[start:], 'E') < 0 {
		return buf
	}
	for _, find := range finders {
		// A type that embeds one of ours inherits the second method, even if it overrides String.
		if text := find(value); text != nil && text(0) == string(buf[start:]) {
			return append(buf[:start], text(jdk)...)
		}
	}
	return buf
}
