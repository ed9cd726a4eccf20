// Package joda parses timestamps as Joda-Time does, for jobs that "howdah port" has
// translated. A new program should use package javatime, which is stricter.
//
// A pattern has a year (yyyy), a month (MM, MMM or MMMM) and a day (dd), and may have
// HH, mm, ss, SSS, an offset (Z or ZZ) and literal text. Months are in English.
// The rules of time zones are those of package javatime, not those in Joda's jar.
package joda

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/internal/format/thrown"
	"github.com/howdah-mr/howdah/java/date/javatime"
	"github.com/howdah-mr/howdah/java/lang"
)

// A Format is a compiled pattern. It is safe for concurrent use.
//
// Java: DateTimeFormatter.
type Format struct{ parts []part }

// A part is literal text, or a run of one letter.
type part struct {
	letter  byte // 0 for text
	width   int
	literal string
}

var (
	patternPart = regexp.MustCompile(`^(?:yyyy|YYYY|M{1,4}|dd?|HH?|mm?|ss?|SSS|ZZ?|'[ -&(-~]+'|[ -&(-@\[-` + "`" + `{-~]+)`)
	plainOffset = regexp.MustCompile(`^(?:[Zz]|([+-])([01]\d|2[0-3]):?([0-5]\d))`)
)

// ForPattern compiles a pattern. Its error names what is not supported.
//
// Java: DateTimeFormat.forPattern.
func ForPattern(pattern string) (*Format, error) {
	f := new(Format)
	seen := map[byte]bool{}
	for rest := pattern; rest != ""; {
		text := patternPart.FindString(rest)
		p := part{literal: strings.Trim(text, "'")}
		if text != "" && strings.Contains("yYMdHmsSZ", text[:1]) {
			p = part{letter: strings.ReplaceAll(text, "Y", "y")[0], width: len(text)}
		}
		if text == "" || seen[p.letter] || strings.Contains(rest, "''") {
			return nil, fmt.Errorf("the pattern %q is not supported from %q on", pattern, rest)
		}
		seen[p.letter] = p.letter != 0
		f.parts, rest = append(f.parts, p), rest[len(text):]
	}
	if !seen['y'] || !seen['M'] || !seen['d'] {
		return nil, fmt.Errorf("the pattern %q is not supported, since it lacks a year, a month or a day", pattern)
	}
	return f, nil
}

// A DateTime is a moment. Unlike Java's, it does not keep its time zone.
type DateTime struct{ millis int64 }

// Millis returns the milliseconds since the start of 1970.
//
// Java: getMillis.
func (t DateTime) Millis() int64 { return t.millis }

// fields holds the number that each letter has read. An offset is in minutes.
type fields ['z' + 1]int32

// Parse returns the moment that text names, in the default time zone unless it has an
// offset. Its error is an IllegalArgumentException.
//
// Java: DateTime.parse, parseDateTime and parseMillis.
func (f *Format) Parse(text string) (DateTime, error) {
	var read fields
	hasOffset, rest, ok := false, text, true
	for i, p := range f.parts {
		switch {
		case p.letter == 0:
			rest, ok = cutFolded(rest, p.literal)
		case p.letter == 'Z':
			hasOffset = true
			read['Z'], rest, ok = cutOffset(rest)
		case !p.isNumber():
			read['M'], rest, ok = cutMonth(rest)
		default:
			read[p.letter], rest, ok = p.cutNumber(rest, i+1 < len(f.parts) && f.parts[i+1].isNumber())
		}
		if !ok {
			break
		}
	}
	if !ok || rest != "" {
		return invalid(text, "it does not fit the pattern")
	}
	local, err := javatime.LocalDateTimeOf(read['y'], read['M'], read['d'], read['H'], read['m'], read['s'], read['S']*1e6)
	if err != nil {
		return invalid(text, "there is no such date or time")
	}
	if hasOffset {
		utc := local.ToInstant(javatime.MustZoneOf("Z"))
		return DateTime{utc.ToEpochMilli() - int64(read['Z'])*60_000}, nil
	}
	zoned := local.AtZone(javatime.SystemDefault())
	if read['y'] < 1900 && zoned.Offset().TotalSeconds() != 0 {
		lang.Unsupported(fmt.Sprintf("find the offset of %q, before standard time, as Joda-Time does", text))
	}
	if zoned.ToLocalDateTime() != local {
		return invalid(text, "the clocks skipped that time")
	}
	return DateTime{zoned.ToInstant().ToEpochMilli()}, nil
}

func invalid(text, why string) (none DateTime, err error) {
	return none, thrown.As("IllegalArgumentException", fmt.Errorf("cannot parse %q: %s", text, why))
}

func (p part) isNumber() bool {
	return p.letter != 0 && p.letter != 'Z' && (p.letter != 'M' || p.width <= 2)
}

// cutNumber reads as many digits as the part takes. A year takes more than four unless a number follows it.
func (p part) cutNumber(s string, numberFollows bool) (n int32, rest string, ok bool) {
	most := max(p.width, 2)
	digits := len(s) - len(strings.TrimLeft(s, "0123456789"))
	signed := strings.HasPrefix(s, "-") || strings.HasPrefix(s, "+")
	if p.letter == 'y' && (signed || digits > most && !numberFollows) {
		lang.Unsupported(fmt.Sprintf("read the year of %q as Joda-Time does", s))
	}
	digits = min(digits, most)
	number, err := strconv.Atoi(s[:digits])
	for place := digits; p.letter == 'S' && place < most; place++ {
		number *= 10
	}
	return int32(number), s[digits:], err == nil
}

func cutFolded(s, prefix string) (rest string, ok bool) {
	if len(s) < len(prefix) || !strings.EqualFold(s[:len(prefix)], prefix) {
		return s, false
	}
	return s[len(prefix):], true
}

func cutMonth(s string) (month int32, rest string, ok bool) {
	for m := time.January; m <= time.December; m++ {
		for _, name := range []string{m.String(), m.String()[:3]} {
			if rest, ok = cutFolded(s, name); !ok {
				continue
			}
			// Releases differ in what they make of a mixture of cases.
			if written := s[:len(name)]; written != name && written != strings.ToLower(name) && written != strings.ToUpper(name) {
				lang.Unsupported(fmt.Sprintf("read the month %q as Joda-Time does", written))
			}
			return int32(m), rest, true
		}
	}
	return 0, s, false
}

func cutOffset(s string) (minutes int32, rest string, ok bool) {
	if !strings.ContainsAny(s[:min(len(s), 1)], "Zz+-") {
		return 0, s, false
	}
	match := plainOffset.FindStringSubmatch(s)
	if match == nil || strings.IndexAny(s[len(match[0]):], "0123456789:") == 0 {
		lang.Unsupported(fmt.Sprintf("read the offset %q as Joda-Time does", s))
	}
	hours, _ := strconv.Atoi(match[1] + match[2]) // For Z, both are 0.
	extra, _ := strconv.Atoi(match[1] + match[3])
	return int32(hours*60 + extra), s[len(match[0]):], true
}
