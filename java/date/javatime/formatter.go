package javatime

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/java/date/internal/memo"
	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// DateTimeFormatter writes and reads dates and times. It never changes, and is safe for
// concurrent use. [ParseLocalDate] and its like read with it. The zero value is no formatter, and panics.
//
// Java: java.time.format.DateTimeFormatter.
type DateTimeFormatter struct {
	elements []element
	style    ResolverStyle
	locale   words.Locale
	zone     ZoneID
	hasZone  bool
}

func (f *DateTimeFormatter) sequence() []element {
	if f == nil || f.elements == nil {
		panic("javatime: a DateTimeFormatter must be made by FormatterOfPattern, or be a constant such as ISOLocalDate")
	}
	return f.elements
}

// ResolverStyle says what becomes of numbers that are out of range, once they have been read.
type ResolverStyle uint8

// The styles.
const (
	Smart   ResolverStyle = iota // 30 February is the end of February, and 24:00 is the next midnight.
	Strict                       // Both are errors. Years must be uuuu, or yyyy with an era.
	Lenient                      // All numbers carry over.
)

// Locale chooses the names of months, days, eras and zones. In each, the weeks of the letters
// w, W, Y, e and c start on Sunday, and week 1 is the one that has 1 January.
type Locale uint8

const (
	// English is Locale.US and Locale.ENGLISH.
	English = Locale(words.English)
	// Root is Locale.ROOT as JDK 17 has it. Its months and days have only short names.
	Root = Locale(words.Root)
)

var formatters memo.Table[DateTimeFormatter]

// FormatterOfPattern returns the formatter of a pattern such as "uuuu-MM-dd[ HH:mm]". It is [Smart]
// and in [English]. It has the letters of JDK 17 other than B and v, for which the error matches
// [errors.ErrUnsupported]. Patterns are remembered, so it is cheap to call it for each record.
//
// Java: DateTimeFormatter.ofPattern.
func FormatterOfPattern(pattern string) (*DateTimeFormatter, error) {
	return formatters.Get(pattern, compile)
}

// MustFormatterOfPattern is [FormatterOfPattern] for a pattern that is known to be right. It panics on an error.
func MustFormatterOfPattern(pattern string) *DateTimeFormatter {
	f, err := FormatterOfPattern(pattern)
	if err != nil {
		panic(fmt.Errorf("javatime: the pattern %q: %w", strings.Clone(pattern), err))
	}
	return f
}

// WithZone returns a formatter that writes an instant as the clocks of a zone show it,
// and that reads a text in that zone unless the text has its own.
func (f *DateTimeFormatter) WithZone(zone ZoneID) *DateTimeFormatter {
	changed := *f
	changed.zone, changed.hasZone = zone, true
	return &changed
}

// WithResolverStyle returns a formatter with another style.
func (f *DateTimeFormatter) WithResolverStyle(style ResolverStyle) *DateTimeFormatter {
	changed := *f
	changed.style = style
	return &changed
}

// WithLocale returns a formatter with other names.
func (f *DateTimeFormatter) WithLocale(locale Locale) *DateTimeFormatter {
	changed := *f
	changed.locale = words.Locale(locale)
	return &changed
}

// Format returns the text of t. It panics if t lacks a field of the pattern. An
// [Instant] has no date and no hour, unless the formatter has a zone.
func (f *DateTimeFormatter) Format(t Temporal) string {
	return string(f.Append(make([]byte, 0, 64), t))
}

// Append appends the text of [DateTimeFormatter.Format] to dst, and allocates no memory if dst has room.
func (f *DateTimeFormatter) Append(dst []byte, t Temporal) []byte {
	elements := f.sequence()
	w := writer{locale: f.locale}
	w.take(t, f)
	dst, _ = w.write(dst, elements, false)
	return dst
}
