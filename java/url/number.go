package url

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// parseInt is Integer.parseInt of a range of text, which must not be empty. It takes a sign and the
// digits of any script, and its error says where it stopped.
func parseInt(units []uint16, radix int64) (int64, error) {
	start, sign, limit := 0, int64(1), int64(math.MaxInt32)
	switch units[0] {
	case '-':
		start, sign, limit = 1, -1, limit+1
	case '+':
		start = 1
	}
	if start == len(units) {
		return 0, errorAtIndex(units, start)
	}
	var n int64
	for i := start; i < len(units); i++ {
		digit := digitValue(rune(units[i]))
		if n = n*radix + digit; digit >= radix || n > limit {
			return 0, errorAtIndex(units, i)
		}
	}
	return sign * n, nil
}

func errorAtIndex(units []uint16, index int) error {
	text := string(utf16.Decode(units))
	if utf16.IsSurrogate(rune(units[len(units)-1])) && strings.HasSuffix(text, "\uFFFD") {
		text = strings.TrimSuffix(text, "\uFFFD") + "?" // as Java writes half of a character
	}
	return fmt.Errorf(`Error at index %d in: "%s"`, index, text)
}

const noDigit = 16

// digitValue is Character.digit(r, 16), or noDigit.
func digitValue(r rune) int64 {
	const toFullWidth = 'Ａ' - 'A'
	if 'Ａ' <= r && r <= 'ｆ' {
		r -= toFullWidth
	}
	if r >= utf8.RuneSelf {
		r = javafmt.ASCIIDigit(r)
	}
	if r >= utf8.RuneSelf {
		return noDigit
	}
	return int64(hexValue(byte(r)))
}

func hexValue(c byte) byte {
	switch lower := c | 0x20; {
	case '0' <= c && c <= '9':
		return c - '0'
	case 'a' <= lower && lower <= 'f':
		return lower - 'a' + 10
	}
	return noDigit
}

// leadingEscape returns the byte for which s starts with % and two hexadecimal digits of ASCII.
func leadingEscape(s string) (b byte, ok bool) {
	if len(s) < 3 || s[0] != '%' {
		return 0, false
	}
	high, low := hexValue(s[1]), hexValue(s[2])
	return high<<4 | low, high|low < noDigit
}
