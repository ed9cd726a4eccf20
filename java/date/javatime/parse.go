package javatime

import (
	"errors"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// ParseError reports text that is not what was asked for.
//
// Java: DateTimeParseException, whose message it has.
type ParseError struct {
	Input      string
	ErrorIndex int // in UTF-16 units. It is 0 if the text fits the pattern, but its numbers are wrong.
	reason     string
}

func (e *ParseError) Error() string {
	shown := e.Input
	if java.Length(shown) > 64 {
		shown, _ = java.Substring(shown, 0, 64) // It is long enough.
		shown += "..."
	}
	return "DateTimeParseException: Text '" + shown + "' could not be parsed" + e.reason
}

func unparsed(text, reason string) *ParseError {
	return &ParseError{Input: java.ToString(strings.Clone(text)), reason: reason}
}

func unparsedAt(text, reason string, at int) error {
	err := unparsed(text, reason)
	err.ErrorIndex = java.Length(text[:min(at, len(text))]) + max(at-len(text), 0)
	err.reason += " at index " + strconv.Itoa(err.ErrorIndex)
	return err
}

// parse reads the whole text, and resolves its fields.
func (r *resolver) parse(text string, f *DateTimeFormatter) error {
	elements := f.sequence()
	r.locale, r.style, r.zone, r.hasZone = f.locale, f.style, f.zone, f.hasZone
	switch end, ok := r.read(elements, text, 0); {
	case r.isFatal:
		return unparsed(text, ": Value out of range: Hour[0-23], Minute[0-59], Second[0-59]")
	case !ok:
		return unparsedAt(text, "", end)
	case end < len(text):
		return unparsedAt(text, ", unparsed text found", end)
	}
	if err := r.resolve(); err != nil {
		cause, _ := errors.AsType[*DateTimeError](err) // The resolver has no other kind.
		return unparsed(text, ": "+cause.Message)
	}
	return nil
}

// missing reports a text that lacks a part of the class that was asked for.
func missing(text, class string) error {
	return unparsed(text, ": Unable to obtain "+class+" from TemporalAccessor")
}

// ParseLocalDate reads a date from the whole of a string, a []byte or a writable.Text. Here and
// in the other parsers, an error is a [*ParseError].
//
// Java: LocalDate.parse(text, formatter). With no formatter, Java uses [ISOLocalDate].
func ParseLocalDate[S java.String](text S, f *DateTimeFormatter) (LocalDate, error) {
	var r resolver
	err := r.parse(words.View(text), f)
	if err == nil && !r.hasDate {
		err = missing(words.View(text), "LocalDate")
	}
	return r.date, err
}

// ParseLocalTime reads a time of day.
//
// Java: LocalTime.parse(text, formatter). With no formatter, Java uses [ISOLocalTime].
func ParseLocalTime[S java.String](text S, f *DateTimeFormatter) (LocalTime, error) {
	var r resolver
	err := r.parse(words.View(text), f)
	if err == nil && !r.hasTime {
		err = missing(words.View(text), "LocalTime")
	}
	return r.time, err
}

// ParseLocalDateTime reads a date and a time.
//
// Java: LocalDateTime.parse(text, formatter). With no formatter, Java uses [ISOLocalDateTime].
func ParseLocalDateTime[S java.String](text S, f *DateTimeFormatter) (LocalDateTime, error) {
	var r resolver
	err := r.parse(words.View(text), f)
	if err == nil && (!r.hasDate || !r.hasTime) {
		err = missing(words.View(text), "LocalDateTime")
	}
	return r.date.AtTime(r.time), err
}

// ParseYearMonth reads a month of a year.
//
// Java: YearMonth.parse(text, formatter). With no formatter, Java uses the pattern uuuu-MM.
func ParseYearMonth[S java.String](text S, f *DateTimeFormatter) (YearMonth, error) {
	var r resolver
	if err := r.parse(words.View(text), f); err != nil {
		return YearMonth{}, err
	}
	if r.hasDate {
		return YearMonthFrom(r.date), nil
	}
	first, err := dateOf(r.values[year], r.values[monthOfYear], 1)
	if err != nil || !r.has(year) || !r.has(monthOfYear) {
		return YearMonth{}, missing(words.View(text), "YearMonth")
	}
	return YearMonth{first}, nil
}

// ParseInstant reads an instant. The text or the formatter must have a zone or an offset.
//
// Java: Instant.from(formatter.parse(text)). Instant.parse uses [ISOInstant].
func ParseInstant[S java.String](text S, f *DateTimeFormatter) (Instant, error) {
	var r resolver
	if err := r.parse(words.View(text), f); err != nil {
		return Instant{}, err
	}
	t, ok := r.instant()
	if !ok {
		return t, missing(words.View(text), "Instant")
	}
	return t, nil
}

// ParseZonedDateTime reads a date and a time in a zone. If the text has an offset as well, that tells the instant.
//
// Java: ZonedDateTime.parse(text, formatter). With no formatter, Java uses [ISOZonedDateTime].
func ParseZonedDateTime[S java.String](text S, f *DateTimeFormatter) (ZonedDateTime, error) {
	var r resolver
	if err := r.parse(words.View(text), f); err != nil {
		return ZonedDateTime{}, err
	}
	if !r.hasZone {
		r.zone, r.hasZone = r.offset()
	}
	t, ok := r.instant()
	if !ok || !r.hasZone {
		return ZonedDateTime{}, missing(words.View(text), "ZonedDateTime")
	}
	return t.AtZone(r.zone), nil
}

// ParseOffsetDateTime reads a date and a time with an offset, which is the zone of the result.
//
// Java: OffsetDateTime.parse(text, formatter). With no formatter, Java uses [ISOOffsetDateTime].
func ParseOffsetDateTime[S java.String](text S, f *DateTimeFormatter) (ZonedDateTime, error) {
	var r resolver
	if err := r.parse(words.View(text), f); err != nil {
		return ZonedDateTime{}, err
	}
	offset, hasOffset := r.offset()
	t, ok := r.instant()
	if !ok || !hasOffset {
		return ZonedDateTime{}, missing(words.View(text), "OffsetDateTime")
	}
	return t.AtZone(offset), nil
}

func (r *resolver) offset() (ZoneID, bool) {
	if r.has(offsetSeconds) {
		return ZoneID{offset: int32(r.values[offsetSeconds])}, true
	}
	return r.zone, r.hasZone && r.zone.isOffset()
}

func (r *resolver) instant() (Instant, bool) {
	if r.has(instantSeconds) {
		return Instant{r.values[instantSeconds], int32(r.values[nanoOfSecond])}, true
	}
	zone, ok := r.offset()
	return r.date.AtTime(r.time).ToInstant(zone), r.hasDate && r.hasTime && (ok || r.hasZone)
}
