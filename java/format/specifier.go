package format

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/java"
)

// MaxWidth is the greatest width, and the greatest precision of a number. Java has no such limit
// but that of its memory.
const MaxWidth = 1_000_000

type flags uint16

// The flags are in the order of flagNames, which is that of Java's messages.
const (
	left flags = 1 << iota
	upper
	alternate
	plus
	space
	zeroPad
	group
	parentheses
	previous

	flagNames   = "-^#+ 0,(<"
	signFlags   = plus | space | parentheses
	numberFlags = signFlags | zeroPad | group
)

var flagOf = [256]flags{'-': left, '#': alternate, '+': plus, ' ': space, '0': zeroPad, ',': group, '(': parentheses, '<': previous}

func (f flags) String() string {
	var names []byte
	for ; f != 0; f &= f - 1 {
		names = append(names, flagNames[bits.TrailingZeros16(uint16(f))])
	}
	return string(names)
}

// These stand in for a width, a precision or an index.
const (
	absent   = -1
	overflow = math.MinInt32 // It does not fit an int, and this is what Java reports.
)

// specifier is one %[index$][flags][width][.precision]conversion.
type specifier struct {
	index, width, precision int
	flags                   flags
	conversion              byte // in lower case
	suffix                  byte // what follows the conversion t

	jdk          java.JDK
	ofBigDecimal bool // whether that is what the argument is
}

func (s *specifier) has(f flags) bool { return s.flags&f != 0 }

// parse reads what follows a %, and returns the rest of the format.
func (s *specifier) parse(text string) (rest string, err error) {
	s.index, s.precision, rest = absent, absent, text
	if index, after := cutNumber(text); index != absent && strings.HasPrefix(after, "$") {
		s.index, rest = index, after[1:]
	}
	var repeated flags
	for ; rest != "" && flagOf[rest[0]] != 0; rest = rest[1:] {
		if repeated == 0 {
			repeated = s.flags & flagOf[rest[0]]
		}
		s.flags |= flagOf[rest[0]]
	}
	s.width, rest = cutNumber(rest)
	if strings.HasPrefix(rest, ".") {
		if precision, after := cutNumber(rest[1:]); precision != absent {
			s.precision, rest = precision, after
		}
	}
	if !startsWithConversion(rest) {
		first, _ := java.Substring(text+"%", 0, 1) // There is at least one character.
		return "", unknownConversion(first)
	}
	letter, rest := rest[0], rest[1:]
	s.conversion = letter
	if letter <= 'Z' && strings.IndexByte("BHSCXEGAT", letter) >= 0 {
		s.conversion, s.flags = letter+('a'-'A'), s.flags|upper
	}
	if s.conversion == 't' && startsWithConversion(rest) {
		s.suffix, rest = rest[0], rest[1:]
	}
	if repeated == 0 && s.isEveryday() {
		return rest, nil
	}
	if err := s.checkParts(repeated); err != nil {
		return "", err
	}
	return rest, s.checkConversion(letter)
}

// isEveryday spares the commonest legal specifiers the checks.
func (s *specifier) isEveryday() bool {
	switch {
	case s.index != absent, min(s.width, s.precision) < absent, max(s.width, s.precision) > MaxWidth:
		return false
	case s.conversion == 'f', s.conversion == 'd' && s.precision == absent:
		return s.flags&^group == 0 || s.flags == zeroPad && s.width != absent
	}
	return s.conversion == 's' && s.flags == 0
}

func startsWithConversion(text string) bool {
	return text != "" && (text[0] == '%' || 'a' <= text[0] && text[0] <= 'z' || 'A' <= text[0] && text[0] <= 'Z')
}

func cutNumber(text string) (n int, rest string) {
	var value int64
	for rest = text; rest != "" && '0' <= rest[0] && rest[0] <= '9'; rest = rest[1:] {
		value = min(10*value+int64(rest[0]-'0'), math.MaxInt32+1)
	}
	switch {
	case len(rest) == len(text):
		return absent, rest
	case value > math.MaxInt32:
		return overflow, rest
	}
	return int(value), rest
}

// checkParts finds what is wrong whatever the conversion is. Here and below, the order of the
// checks decides which of several mistakes is reported, and it is Java's.
func (s *specifier) checkParts(repeated flags) error {
	switch {
	case s.index == overflow:
		return illegal(badIndex, "Format argument index: (not representable as int)")
	case s.index == 0:
		return illegal(badIndex, "Illegal format argument index = 0")
	case repeated != 0:
		return illegal("DuplicateFormatFlagsException", "Flags = '"+repeated.String()+"'")
	case s.width == overflow:
		return illegal(badWidth, strconv.Itoa(s.width))
	case s.precision == overflow:
		return s.refusePrecision()
	}
	return nil
}

func (s *specifier) checkConversion(letter byte) error {
	var err error
	switch s.conversion {
	case 'b', 'h':
		err = firstOf(s.refuse(alternate), s.needWidth(left), s.refuse(numberFlags))
	case 's':
		err = firstOf(s.needWidth(left), s.refuse(numberFlags))
	case 'c':
		err = firstOf(s.refusePrecision(), s.refuse(alternate|numberFlags), s.needWidth(left))
	case 'd':
		err = firstOf(s.checkNumber(), s.refusePrecision(), s.refuse(alternate))
	case 'o', 'x':
		err = firstOf(s.checkNumber(), s.refusePrecision(), s.refuse(group))
	case 'f':
		err = s.checkNumber()
	case 'e':
		err = firstOf(s.checkNumber(), s.refuse(group))
	case 'g':
		err = firstOf(s.checkNumber(), s.refuse(alternate))
	case 'a':
		err = firstOf(s.checkNumber(), s.refuse(parentheses), s.refuse(group))
	case 't':
		if s.suffix == 0 {
			return unknownConversion(string(letter))
		}
		err = firstOf(s.refusePrecision(), s.checkSuffix(), s.refuse(alternate|numberFlags), s.needWidth(left))
	case '%':
		err = firstOf(s.refusePrecision(), s.illegalFlagsIf(s.has(^left)), s.needWidth(left))
	case 'n':
		err = firstOf(s.refusePrecision(), s.refuseWidth(), s.illegalFlagsIf(s.flags != 0))
	default:
		return unknownConversion(string(letter))
	}
	if err == nil && max(s.width, s.precision) > MaxWidth {
		return s.checkLimits()
	}
	return err
}

func firstOf(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *specifier) checkLimits() error {
	const message = "%d is beyond the limit of %d"
	switch {
	case s.width > MaxWidth:
		return illegal(badWidth, fmt.Sprintf(message, s.width, MaxWidth))
	case strings.IndexByte("efga", s.conversion) >= 0:
		return illegal(badPrecision, fmt.Sprintf(message, s.precision, MaxWidth))
	}
	return nil
}

func (s *specifier) checkNumber() error {
	contradictory := s.has(plus) && s.has(space) || s.has(left) && s.has(zeroPad)
	return firstOf(s.needWidth(left|zeroPad), s.illegalFlagsIf(contradictory))
}

func (s *specifier) needWidth(f flags) error {
	if s.has(f) && s.width == absent {
		return illegal("MissingFormatWidthException", s.String())
	}
	return nil
}

func (s *specifier) refuse(f flags) error {
	if !s.has(f) {
		return nil
	}
	first := (s.flags & f).String()[:1]
	return illegal("FormatFlagsConversionMismatchException", "Conversion = "+s.letter()+", Flags = "+first)
}

func (s *specifier) illegalFlagsIf(wrong bool) error {
	if wrong {
		return illegal("IllegalFormatFlagsException", "Flags = '"+s.flags.String()+"'")
	}
	return nil
}

func (s *specifier) refuseWidth() error {
	if s.width != absent {
		return illegal(badWidth, strconv.Itoa(s.width))
	}
	return nil
}

func (s *specifier) refusePrecision() error {
	if s.precision != absent {
		return illegal(badPrecision, strconv.Itoa(s.precision))
	}
	return nil
}

// letter returns the name of the conversion in Java's messages.
func (s *specifier) letter() string {
	if s.conversion == 't' {
		return string(s.suffix)
	}
	return string(s.conversion)
}

// String returns s as Java's messages spell it, with the index after the flags.
func (s *specifier) String() string {
	text := "%" + (s.flags &^ upper).String()
	if s.index > 0 && !s.has(previous) {
		text += strconv.Itoa(s.index) + "$"
	}
	if s.width != absent {
		text += strconv.Itoa(s.width)
	}
	if s.precision != absent {
		text += "." + strconv.Itoa(s.precision)
	}
	letters := s.letter()
	if s.conversion == 't' {
		letters = "t" + letters
	}
	if s.has(upper) {
		letters = strings.ToUpper(letters)
	}
	return text + letters
}
