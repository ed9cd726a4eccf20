package decimal

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java"
)

// Parse reads a number such as -19.90 or 1.5E+7, whose scale follows from its text. It takes the
// digits of any script, and no white space.
//
// Java: new BigDecimal(String).
func Parse[S java.String](s S) (BigDecimal, error) {
	d, flaw, err := parse(s)
	if flaw == noFlaw {
		return d, err
	}
	input := java.ToString(s)
	if d, flaw, err = parse(strings.Map(toASCIIDigit, input)); flaw == noFlaw {
		return d, err
	}
	return BigDecimal{}, &syntaxError{input, flaw.message(input)}
}

// MustParse is [Parse] for a constant. It panics on an error.
func MustParse(s string) BigDecimal { return must(Parse(s)) }

func toASCIIDigit(r rune) rune {
	if r >= utf8.RuneSelf && unicode.IsDigit(r) {
		if digit, err := java.ParseInt(string(r)); err == nil {
			return '0' + digit
		}
	}
	return r
}

// parse reads a number in ASCII. The error is for one that is well formed but too large.
func parse[S java.String](s S) (BigDecimal, flaw, error) {
	negative, s := cutSign(s)
	if len(s) == 0 {
		return BigDecimal{}, noDigits, nil
	}
	var small uint64
	precision, end, point := 0, 0, -1
	for ; end < len(s) && s[end] != 'e' && s[end] != 'E'; end++ {
		switch digit := s[end] - '0'; {
		case digit <= 9:
			if precision > 0 || digit > 0 {
				precision++
			}
			small = 10*small + uint64(digit)
		case s[end] != '.':
			return BigDecimal{}, strangeCharacter, nil
		case point >= 0:
			return BigDecimal{}, secondPoint, nil
		default:
			point = end
		}
	}
	var scale int64
	if end < len(s) {
		exponent, flaw := parseExponent(s[end+1:])
		if flaw != noFlaw {
			return BigDecimal{}, flaw, nil
		}
		scale = -exponent
	}
	if point >= 0 {
		scale += int64(end - point - 1)
	}
	switch {
	case end == 0 || end == 1 && point == 0:
		return BigDecimal{}, noDigits, nil
	case scale < math.MinInt32 || scale > math.MaxInt32:
		return BigDecimal{}, exponentOverflow, nil
	}
	if err := checkInput(precision, int(scale)); err != nil {
		return BigDecimal{}, noFlaw, err
	}
	d := BigDecimal{small: small}
	if precision > maxSmallShift {
		n, _ := new(big.Int).SetString(strings.Replace(string(s[:end]), ".", "", 1), 10) // They are all digits.
		d = adopt(n)
	}
	d.scale = int32(scale)
	return d.withSign(negative), noFlaw, nil
}

func cutSign[S java.String](s S) (negative bool, rest S) {
	if len(s) > 0 && (s[0] == '-' || s[0] == '+') {
		return s[0] == '-', s[1:]
	}
	return false, s
}

func parseExponent[S java.String](s S) (int64, flaw) {
	const mostDigits = 10
	if len(s) == 0 {
		return 0, cutShort
	}
	negative, s := cutSign(s)
	for len(s) > mostDigits && s[0] == '0' {
		s = s[1:]
	}
	switch {
	case len(s) == 0:
		return 0, cutShort
	case len(s) > mostDigits && java.Length(string(s)) > mostDigits:
		return 0, longExponent
	}
	var exponent int64
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return 0, strangeExponent
		}
		exponent = 10*exponent + int64(s[i]-'0')
	}
	if negative {
		return -exponent, noFlaw
	}
	return exponent, noFlaw
}

// flaw is what is wrong with the text of a number.
type flaw int

const (
	noFlaw flaw = iota
	cutShort
	noDigits
	strangeCharacter
	secondPoint
	longExponent
	strangeExponent
	exponentOverflow
)

// message returns what Java says of the flaw, or "" where it says nothing.
func (f flaw) message(input string) string {
	_, unsigned := cutSign(input)
	switch {
	case f == cutShort || input == "":
		return ""
	case f == noDigits:
		return "No digits found."
	case f == secondPoint:
		return "Character array contains more than one decimal point."
	case f == longExponent:
		return "Too many nonzero exponent digits."
	case f == strangeExponent:
		return "Not a digit."
	case f == exponentOverflow:
		return "Exponent overflow."
	case java.Length(unsigned) > 18:
		return `Character array is missing "e" notation exponential mark.`
	}
	rest := strings.TrimLeft(strings.Map(toASCIIDigit, unsigned), ".0123456789")
	first, _ := java.Substring(rest, 0, 1) // The strange character is there.
	return "Character " + first + ` is neither a decimal digit number, decimal point, nor "e" notation exponential mark.`
}

// syntaxError is a NumberFormatException with one of BigDecimal's own messages. Those do not tell
// the text, so it follows them.
type syntaxError struct{ input, message string }

func (e *syntaxError) Error() string {
	if e.message == "" {
		return fmt.Sprintf("NumberFormatException (in %.100q)", e.input)
	}
	return fmt.Sprintf("NumberFormatException: %s (in %.100q)", e.message, e.input)
}

func (e *syntaxError) Unwrap() error { return &java.NumberFormatError{Input: e.input} }
