package java

import (
	"strconv"
	"strings"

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
	if n, ok := parseFewDigits(view(s)); ok {
		return n, nil
	}
	return parseInteger[int32](view(s))
}

// ParseLong is [ParseInt] for 64 bits.
//
// Java: Long.parseLong.
func ParseLong[S String](s S) (int64, error) {
	if n, ok := parseFewDigits(view(s)); ok {
		return int64(n), nil
	}
	return parseInteger[int64](view(s))
}

// parseFewDigits reads up to seven digits. For so few, a loop that is inlined is the fastest way.
func parseFewDigits(s string) (n int32, ok bool) {
	if len(s) > 7 {
		return 0, false
	}
	for i := range len(s) {
		digit := s[i] - '0'
		if digit > 9 {
			return 0, false
		}
		n = 10*n + int32(digit)
	}
	return n, s != ""
}

func parseInteger[N int32 | int64](s string) (N, error) {
	magnitude, ok := javafmt.ParseDigits(javafmt.TrimSign(s))
	switch n := N(magnitude); {
	case !ok || n < 0 || uint64(n) != magnitude:
		return parseAnyInteger[N](s)
	case s[0] == '-':
		return -n, nil
	default:
		return n, nil
	}
}

func parseAnyInteger[N int32 | int64](s string) (N, error) {
	n, err := strconv.ParseInt(strings.Map(javafmt.ASCIIDigit, s), 10, 64)
	if err != nil || int64(N(n)) != n {
		return 0, badNumber(s)
	}
	return N(n), nil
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
