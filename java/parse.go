package java

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// NumberFormatError reports text that is not a number of the type asked for.
//
// Java: NumberFormatException, whose message it has.
type NumberFormatError struct {
	Input  string
	reason string // Java's message, if it is not the usual one
}

func (e *NumberFormatError) Error() string {
	if e.reason != "" {
		return "NumberFormatException: " + e.reason
	}
	return `NumberFormatException: For input string: "` + e.Input + `"`
}

func badNumber(s string) *NumberFormatError {
	return &NumberFormatError{Input: strings.Clone(decoded(s))}
}

// ParseInt reads a decimal number with an optional sign. It takes the digits of
// any script, such as １２, and no white space. Here and in the other parsers,
// an error is a [*NumberFormatError].
//
// Java: Integer.parseInt.
func ParseInt[S String](s S) (int32, error) {
	n, err := parseInteger(view(s), 32)
	return int32(n), err
}

// ParseLong is [ParseInt] for 64 bits.
//
// Java: Long.parseLong.
func ParseLong[S String](s S) (int64, error) { return parseInteger(view(s), 64) }

func parseInteger(s string, bits int) (int64, error) {
	// The usual number has ASCII digits, and too few of them to overflow.
	digits := javafmt.TrimSign(s)
	if digits == "" || len(digits) > 18 {
		return parseAnyInteger(s, bits)
	}
	var n int64
	for i := range len(digits) {
		digit := digits[i] - '0'
		if digit > 9 {
			return parseAnyInteger(s, bits)
		}
		n = 10*n + int64(digit)
	}
	if s[0] == '-' {
		n = -n
	}
	if bits == 32 && n != int64(int32(n)) {
		return 0, badNumber(s)
	}
	return n, nil
}

func parseAnyInteger(s string, bits int) (int64, error) {
	n, err := strconv.ParseInt(strings.Map(asciiDigit, s), 10, bits)
	if err != nil {
		return 0, badNumber(s)
	}
	return n, nil
}

// asciiDigit maps the decimal digits of every script up to U+FFFF to ASCII.
func asciiDigit(r rune) rune {
	for _, digits := range unicode.Nd.R16 {
		if zero := rune(digits.Lo); zero <= r && r <= rune(digits.Hi) {
			return '0' + (r-zero)%10
		}
	}
	return r
}

// ParseDouble reads a decimal or hexadecimal number, NaN or Infinity. Unlike
// [strconv.ParseFloat], it trims s, takes a final f or d, gives an infinity on
// overflow, and refuses "inf", "nan" and 1_0.
//
// Java: Double.parseDouble.
func ParseDouble[S String](s S) (float64, error) { return parseFloat(view(s), 64) }

// ParseFloat is [ParseDouble] for 32 bits, and rounds only once.
//
// Java: Float.parseFloat.
func ParseFloat[S String](s S) (float32, error) {
	f, err := parseFloat(view(s), 32)
	return float32(f), err
}

func parseFloat(s string, bits int) (float64, error) {
	if f, ok := javafmt.ParseFloat(s, bits); ok {
		return f, nil
	}
	err := badNumber(javafmt.Trim(s))
	unsigned := javafmt.TrimSign(err.Input)
	mantissa := strings.TrimSuffix(unsigned, strings.TrimLeft(unsigned, ".0123456789"))
	switch {
	case err.Input == "":
		err.reason = "empty String"
	case strings.Count(mantissa, ".") > 1:
		err.reason = "multiple points"
	}
	return 0, err
}

// ParseBoolean reports whether s is "true" in any case. All else is false, even "1".
//
// Java: Boolean.parseBoolean.
func ParseBoolean[S String](s S) bool { return strings.EqualFold(view(s), "true") }
