package lang

import (
	"fmt"
	"unicode"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// The methods of Java's Character that package unicode lacks, or answers otherwise.

// IsWhitespace is Character.isWhitespace. Unlike [unicode.IsSpace], it is false for a space that does
// not break, and true for the separators from U+001C to U+001F.
func IsWhitespace(r rune) bool {
	if r <= unicode.MaxASCII {
		return '\t' <= r && r <= '\r' || 0x1c <= r && r <= ' '
	}
	return r != 0xa0 && r != 0x2007 && r != 0x202f && unicode.Is(unicode.Z, r)
}

// IsLetterOrDigit is Character.isLetterOrDigit.
func IsLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// IsUpperCase is Character.isUpperCase, which also takes signs such as Ⓐ.
func IsUpperCase(r rune) bool { return unicode.IsUpper(r) || unicode.Is(unicode.Other_Uppercase, r) }

// IsLowerCase is Character.isLowerCase, which also takes signs such as ª.
func IsLowerCase(r rune) bool { return unicode.IsLower(r) || unicode.Is(unicode.Other_Lowercase, r) }

// IsAlphabetic is Character.isAlphabetic.
func IsAlphabetic(r rune) bool {
	return unicode.IsLetter(r) || unicode.In(r, unicode.Nl, unicode.Other_Alphabetic)
}

const (
	minRadix = 2
	maxRadix = 36
	digits   = "0123456789abcdefghijklmnopqrstuvwxyz"

	toFullWidth = 'Ａ' - 'A'
)

// Digit returns the value of a digit of any script, or of a Latin letter, in a radix; or else -1.
//
// Java: Character.digit.
func Digit(r rune, radix int32) int32 {
	if 'Ａ' <= r && r <= 'ｚ' {
		r -= toFullWidth
	}
	value := int32(maxRadix)
	switch {
	case 'a' <= r && r <= 'z':
		value = r - 'a' + 10
	case 'A' <= r && r <= 'Z':
		value = r - 'A' + 10
	case unicode.IsDigit(r) && r > 0xffff:
		Unsupported(fmt.Sprintf("the value of the digit %U", r))
	case unicode.IsDigit(r):
		value = javafmt.ASCIIDigit(r) - '0'
	}
	if radix < minRadix || radix > maxRadix || value >= radix {
		return -1
	}
	return value
}

// ForDigit returns the character for a digit in a radix, or else 0.
//
// Java: Character.forDigit.
func ForDigit(digit, radix int32) uint16 {
	if radix < minRadix || radix > maxRadix || digit < 0 || digit >= radix {
		return 0
	}
	return uint16(digits[digit])
}

// NumericValue is [Digit] in the radix 36. For any other character that may stand for a number, such
// as ½ or 十, it calls [Unsupported].
//
// Java: Character.getNumericValue.
func NumericValue(r rune) int32 {
	value := Digit(r, maxRadix)
	if value < 0 && unicode.In(r, unicode.N, unicode.Lo) {
		Unsupported(fmt.Sprintf("the numeric value of %U", r))
	}
	return value
}
