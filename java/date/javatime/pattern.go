package javatime

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// maxDepth bounds the recursion through optional sections.
const maxDepth = 100

func badPattern(format string, args ...any) error {
	return errors.New("IllegalArgumentException: " + fmt.Sprintf(format, args...))
}

func compile(pattern string) (*DateTimeFormatter, error) {
	c := compiler{pattern: pattern, rest: pattern}
	elements, err := c.section(0)
	if err != nil {
		return nil, err
	}
	if elements == nil { // Only the zero DateTimeFormatter has nil.
		elements = []element{}
	}
	return &DateTimeFormatter{elements: elements}, nil
}

type compiler struct{ pattern, rest string }

// section compiles up to the ] that closes it, or to the end.
func (c *compiler) section(depth int) (elements []element, err error) {
	if depth > maxDepth {
		return nil, fmt.Errorf("optional sections nested more than %d deep: %w", maxDepth, errors.ErrUnsupported)
	}
	for c.rest != "" && c.rest[0] != ']' {
		e, err := c.element(depth)
		if err != nil {
			return nil, err
		}
		elements = append(elements, e)
	}
	if c.rest != "" && depth == 0 {
		return nil, badPattern("Pattern invalid as it contains ] without previous [")
	}
	c.rest = strings.TrimPrefix(c.rest, "]")
	return reserveDigits(elements), nil
}

func (c *compiler) take(length int) (taken string) {
	taken, c.rest = c.rest[:length], c.rest[length:]
	return taken
}

func (c *compiler) element(depth int) (element, error) {
	switch first := c.rest[0]; {
	case first == '[':
		c.take(1)
		inner, err := c.section(depth + 1)
		return maybe(inner...), err
	case first == '\'':
		return c.quoted()
	case first == '{' || first == '}' || first == '#':
		return element{}, badPattern("Pattern includes reserved character: '%c'", first)
	case first == 'p':
		width := len(c.take(words.RunLength(c.rest)))
		if c.rest == "" || !words.IsLetter(c.rest[0]) {
			return element{}, badPattern("Pad letter 'p' must be followed by valid pad pattern: %s", c.pattern)
		}
		inner, err := c.element(depth)
		return element{kind: padded, minWidth: width, inner: []element{inner}}, err
	case words.IsLetter(first):
		return letters(first, len(c.take(words.RunLength(c.rest))))
	}
	_, size := utf8.DecodeRuneInString(c.rest)
	return text(c.take(size)), nil
}

func (c *compiler) quoted() (element, error) {
	for i := 1; i < len(c.rest); i++ {
		switch {
		case strings.HasPrefix(c.rest[i:], "''"):
			i++
		case c.rest[i] == '\'' && i == 1:
			return text(c.take(2)[1:]), nil
		case c.rest[i] == '\'':
			return text(strings.ReplaceAll(c.take(i + 1)[1:i], "''", "'")), nil
		}
	}
	return element{}, badPattern("Pattern ends with an incomplete string literal: %s", c.pattern)
}

// letterTable has the field of each letter that has one, and how often any letter may be repeated.
var letterTable = map[byte]struct {
	field field
	most  int
}{
	'G': {era, 5}, 'u': {year, maxDigits}, 'y': {yearOfEra, maxDigits}, 'Y': {usWeekYear, maxDigits},
	'Q': {quarterOfYear, 5}, 'q': {quarterOfYear, 5}, 'M': {monthOfYear, 5}, 'L': {monthOfYear, 5},
	'w': {usWeek, 2}, 'W': {usWeekOfMonth, 1}, 'D': {dayOfYear, 3}, 'd': {dayOfMonth, 2}, 'g': {modifiedJulianDay, maxDigits},
	'E': {dayOfWeek, 5}, 'e': {usDayOfWeek, 5}, 'c': {usDayOfWeek, 5}, 'F': {alignedDayOfWeek, 1},
	'a': {amPM, 1}, 'h': {clockHourOfAMPM, 2}, 'K': {hourOfAMPM, 2}, 'k': {clockHourOfDay, 2}, 'H': {hourOfDay, 2},
	'm': {minuteOfHour, 2}, 's': {secondOfMinute, 2}, 'S': {nanoOfSecond, 9},
	'A': {milliOfDay, maxDigits}, 'n': {nanoOfSecond, maxDigits}, 'N': {nanoOfDay, maxDigits},
	'V': {most: 2}, 'z': {most: 4}, 'O': {offsetSeconds, 4}, 'X': {offsetSeconds, 5}, 'x': {offsetSeconds, 5}, 'Z': {offsetSeconds, 5},
}

func checkLetters(letter byte, count int) error {
	entry, known := letterTable[letter]
	switch {
	case letter == 'B' || letter == 'v':
		return fmt.Errorf("the pattern letter %c: %w", letter, errors.ErrUnsupported)
	case !known:
		return badPattern("Unknown pattern letter: %c", letter)
	case letter == 'V' && count != 2:
		return badPattern("Pattern letter count must be 2: V")
	case letter == 'O' && count != 1 && count != 4:
		return badPattern("Pattern letter count must be 1 or 4: O")
	case letter == 'c' && count == 2:
		return badPattern(`Invalid pattern "cc"`)
	case count <= entry.most:
		return nil
	case letter == 'S':
		return badPattern("Minimum width must be from 0 to 9 inclusive but was %d", count)
	case entry.most == maxDigits:
		return badPattern("The minimum width must be from 1 to 19 inclusive but was %d", count)
	}
	return badPattern("Too many pattern letters: %c", letter)
}

// letters compiles a run of one letter.
func letters(letter byte, count int) (element, error) {
	if err := checkLetters(letter, count); err != nil {
		return element{}, err
	}
	f := letterTable[letter].field
	switch letter {
	case 'u', 'y', 'Y':
		return yearElement(f, count), nil
	case 'G':
		return named(f, &eraNames, count), nil
	case 'a':
		return named(f, &halfDayNames, count), nil
	case 'E', 'e', 'c':
		if letter == 'E' || count > 2 {
			return named(dayOfWeek, &dayNames, count), nil
		}
		return fixed(f, count), nil
	case 'W':
		return fixed(f, 1), nil
	case 'w':
		return digits(f, count, 2, unsigned), nil
	case 'g':
		return digits(f, count, maxDigits, minusOnly), nil
	case 'A', 'n', 'N':
		return digits(f, count, maxDigits, unsigned), nil
	case 'S':
		return element{kind: fraction, field: f, minWidth: count, maxWidth: count}, nil
	case 'V':
		return element{kind: zoneID}, nil
	case 'z':
		return element{kind: zoneName, long: count == 4}, nil
	case 'O', 'X', 'x', 'Z':
		return offsetElement(letter, count), nil
	}
	switch {
	case count == 1:
		return digits(f, 1, maxDigits, minusOnly), nil
	case letter == 'D':
		return digits(f, count, 3, unsigned), nil
	case count == 2:
		return fixed(f, 2), nil
	case letter == 'Q':
		return named(f, &quarterNames, count), nil
	case letter == 'q':
		return named(f, &standaloneQuarterNames, count), nil
	}
	return named(f, &monthNames, count), nil
}

func yearElement(f field, count int) element {
	switch {
	case count == 2:
		return element{kind: twoDigitYear, field: f, minWidth: 2, maxWidth: 2}
	case count < 4:
		return digits(f, count, maxDigits, minusOnly)
	}
	return digits(f, count, maxDigits, plusIfWider)
}

func offsetElement(letter byte, count int) element {
	switch {
	case letter == 'O' || letter == 'Z' && count == 4:
		return element{kind: localizedOffset, field: offsetSeconds, long: count == 4}
	case letter == 'Z' && count == 5:
		letter = 'X'
	case letter == 'Z':
		letter, count = 'x', 2
	}
	style := offsetStyle{colon: count == 3 || count == 5, required: min(count, 2), allowed: 2, zero: "Z"}
	if count > 3 {
		style.allowed = 3
	}
	if letter == 'x' {
		style.zero = [...]string{"+00", "+0000", "+00:00", "+0000", "+00:00"}[count-1]
	}
	return style.element()
}
