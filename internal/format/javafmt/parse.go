package javafmt

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Trim is String.trim, which removes control characters but no Unicode spaces.
func Trim(s string) string {
	start, end := 0, len(s)
	for start < end && s[start] <= ' ' {
		start++
	}
	for start < end && s[end-1] <= ' ' {
		end--
	}
	return s[start:end]
}

// ParseFloat is Float.parseFloat or Double.parseDouble, for 32 or 64 bits, and
// reports whether s is a number.
func ParseFloat(s string, bits int) (float64, bool) {
	s = Trim(s)
	if bits == 64 {
		if f, ok := parseDecimal(s); ok {
			return f, true
		}
	}
	switch unsigned := TrimSign(s); {
	case unsigned == "NaN":
		return math.NaN(), true
	case unsigned == "Infinity":
	case unsigned == "", unsigned[0] > '9', strings.Contains(s, "_"): // strconv takes "inf" and 1_0.
		return 0, false
	default:
		if suffix := s[len(s)-1] | ('a' - 'A'); suffix == 'f' || suffix == 'd' {
			s = s[:len(s)-1]
		}
	}
	f, err := strconv.ParseFloat(s, bits)
	return f, err == nil || math.IsInf(f, 0) // Overflow is no error.
}

// TrimSign returns s without one leading + or -.
func TrimSign(s string) string {
	if s != "" && (s[0] == '+' || s[0] == '-') {
		return s[1:]
	}
	return s
}

// ASCIIDigit maps the decimal digits of every script up to U+FFFF to ASCII, and leaves
// any other character as it is.
func ASCIIDigit(r rune) rune {
	for _, digits := range unicode.Nd.R16 {
		if zero := rune(digits.Lo); zero <= r && r <= rune(digits.Hi) {
			return '0' + (r-zero)%10
		}
	}
	return r
}
