package date

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java"
)

// readInteger reads a number as Java's NumberFormat does for a SimpleDateFormat, and returns its
// low 32 bits. That takes a minus sign, the digits of any script, an exponent as in 1E2, NaN and ∞.
func readInteger(text string, start int) (n int32, end int, ok bool) {
	for end = start; end < len(text) && text[end]-'0' <= 9; end++ {
		n = 10*n + int32(text[end]-'0')
	}
	mayGoOn := end < len(text) && (text[end] == 'E' || text[end] >= utf8.RuneSelf)
	if end > start && end-start <= 18 && !mayGoOn {
		return n, end, true
	}
	n, rest, ok := readUnusualInteger(text[start:])
	return n, len(text) - len(rest), ok
}

func readUnusualInteger(text string) (n int32, rest string, ok bool) {
	if rest, ok := strings.CutPrefix(text, "NaN"); ok {
		return 0, rest, true
	}
	if rest, ok := strings.CutPrefix(text, "∞"); ok {
		return math.MaxInt32, rest, true
	}
	if rest, ok := strings.CutPrefix(text, "-∞"); ok {
		return math.MinInt32, rest, true
	}
	digits, rest := cutDigits(text)
	if digits == "" {
		return 0, text, false
	}
	var exponent int64
	if afterE, ok := strings.CutPrefix(rest, "E"); ok {
		power, afterPower := cutDigits(afterE)
		if value, err := strconv.ParseInt(power, 10, 64); err == nil {
			exponent, rest = int64(int32(value)), afterPower
		}
	}
	if whole, ok := scaled(digits, exponent); ok {
		return int32(whole), rest, true
	}
	// What no long can hold is a double, whose conversion stops at the ends of the range.
	value, _ := strconv.ParseFloat(digits+"e"+strconv.FormatInt(exponent, 10), 64) // An overflow gives an infinity.
	return java.ToInt(value), rest, true
}

// cutDigits returns the sign and the digits at the start of text in ASCII, or "" if it has no digits there.
func cutDigits(text string) (digits, rest string) {
	var ascii []byte
	rest, isNegative := strings.CutPrefix(text, "-")
	for {
		r, size := utf8.DecodeRuneInString(rest)
		if !unicode.IsDigit(r) || r > math.MaxUint16 {
			break
		}
		digit, _ := java.ParseInt(string(r))
		ascii, rest = append(ascii, '0'+byte(digit)), rest[size:]
	}
	if isNegative && len(ascii) > 0 {
		return "-" + string(ascii), rest
	}
	return string(ascii), rest
}

// scaled multiplies by a power of ten, and reports whether the result is whole and fits.
func scaled(digits string, exponent int64) (int64, bool) {
	significant := strings.TrimRight(digits, "0")
	zeros := exponent + int64(len(digits)-len(significant))
	if zeros < 0 || zeros > 18 {
		return 0, false
	}
	n, err := strconv.ParseInt(significant+strings.Repeat("0", int(zeros)), 10, 64)
	return n, err == nil
}
