package lang

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/ascii"
	"github.com/howdah-mr/howdah/java"
)

// fail throws an exception whose message differs from one JDK to the next.
func fail(class *ExceptionClass, format string, args ...any) {
	Throw(class.New(fmt.Sprintf(format, args...) + notJavas))
}

func refuseHalfCharacter() {
	Unsupported("a string that has half of a character above U+FFFF")
}

// characterAt returns the character that holds the unit at index, and whether that is its second unit.
func characterAt(s string, index int) (r rune, halfway bool) {
	offset, halfway := locate(s, index)
	if uint(offset) >= uint(len(s)) {
		fail(StringIndexOutOfBoundsException, "index %d, length %d", index, Length(s))
	}
	r, _ = utf8.DecodeRuneInString(s[offset:])
	return r, halfway
}

// CharAt returns the UTF-16 unit at an index. Like the other functions on strings, it throws as
// [Throw] does if that is out of range.
func CharAt(s string, index int) uint16 {
	if uint(index) < uint(min(len(s), nearby)) && ascii.Valid(s[:index+1]) {
		return uint16(s[index])
	}
	r, halfway := characterAt(s, index)
	if utf16.RuneLen(r) == 1 {
		return uint16(r)
	}
	high, low := utf16.EncodeRune(r)
	if halfway {
		return uint16(low)
	}
	return uint16(high)
}

// CodePointAt returns the character that starts at an index, or the second half of one that starts before it.
func CodePointAt(s string, index int) rune {
	r, halfway := characterAt(s, index)
	if halfway {
		_, r = utf16.EncodeRune(r)
	}
	return r
}

// Substring returns the units of s from begin up to end. If that would cut a character in two, it
// calls [Unsupported].
func Substring(s string, begin, end int) string {
	from, cutsFirst := locate(s, begin)
	to, cutsLast := locate(s, end)
	if from < 0 || to < 0 || begin > end {
		fail(StringIndexOutOfBoundsException, "begin %d, end %d, length %d", begin, end, Length(s))
	}
	if (cutsFirst || cutsLast) && begin < end {
		refuseHalfCharacter()
	}
	return s[from:to]
}

// SubstringFrom is [Substring] up to the end of s.
func SubstringFrom(s string, begin int) string {
	if from, halfway := locate(s, begin); from >= 0 && !halfway {
		return s[from:]
	}
	return Substring(s, begin, Length(s))
}

// IndexOf returns the index of the first sub that starts at from or later, or -1.
func IndexOf(s, sub string, from int) int {
	from = max(from, 0)
	offset, halfway := locate(s, from)
	switch {
	case sub == "":
		return min(from, Length(s))
	case offset < 0:
		return -1
	case halfway:
		offset, from = offset+utf8.UTFMax, from+1
	}
	at := strings.Index(s[offset:], sub)
	if at < 0 {
		return -1
	}
	return from + java.Length(s[offset:offset+at])
}

// LastIndexOf returns the index of the last sub that starts at from or earlier, or -1.
func LastIndexOf(s, sub string, from int) int {
	if from < 0 || sub == "" {
		return max(min(from, Length(s)), -1)
	}
	if offset, _ := locate(s, from); offset >= 0 {
		s = s[:min(offset+len(sub), len(s))]
	}
	at := strings.LastIndex(s, sub)
	if at < 0 {
		return -1
	}
	return java.Length(s[:at])
}

// Sought returns what to pass to [IndexOf] or [LastIndexOf] where Java passes a char or a code point.
// For half of a character it calls [Unsupported].
func Sought(r rune) string {
	switch {
	case utf16.IsSurrogate(r):
		refuseHalfCharacter()
	case !utf8.ValidRune(r):
		return "\xff" // No string has it.
	}
	return string(r)
}

// StartsWith reports whether s has prefix at an index.
func StartsWith(s, prefix string, index int) bool {
	offset, halfway := locate(s, index)
	return offset >= 0 && (prefix == "" || !halfway && strings.HasPrefix(s[offset:], prefix))
}

// Replace replaces each target in s.
//
// Java: String.replace.
func Replace(s, target, replacement string) string {
	if target == "" && replacement != "" {
		unpaired(s)
	}
	return strings.ReplaceAll(s, target, replacement)
}

// unpaired returns s, or calls [Unsupported] if it has a character above U+FFFF. It guards a call in
// which Java could come between the two halves of one, such as s.split("").
func unpaired(s string) string {
	if !ascii.Valid(s) && strings.ContainsFunc(s, func(r rune) bool { return utf16.RuneLen(r) == 2 }) {
		refuseHalfCharacter()
	}
	return s
}

// Repeat returns s so many times. It throws if count is negative.
func Repeat(s string, count int) string {
	if count < 0 {
		Throw(IllegalArgumentException.New(fmt.Sprint("count is negative: ", count)))
	}
	return strings.Repeat(s, count)
}

// EqualsIgnoreCase is [java.EqualsIgnoreCase] for another string that may be null.
func EqualsIgnoreCase(s string, other Nullable[string]) bool {
	return !other.IsNull() && java.EqualsIgnoreCase(s, other.Get())
}

// CompareToIgnoreCase is [java.CompareTo] for the small letters of each character's capital.
func CompareToIgnoreCase(a, b string) int {
	fold := func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }
	// JDKs differ in how they compare characters above U+FFFF here.
	return java.CompareTo(strings.Map(fold, unpaired(a)), strings.Map(fold, unpaired(b)))
}

// Chars returns the UTF-16 units of s.
//
// Java: String.toCharArray.
func Chars(s string) []uint16 { return appendChars(make([]uint16, 0, len(s)), s) }

func appendChars(chars []uint16, s string) []uint16 {
	for _, r := range s {
		chars = utf16.AppendRune(chars, r)
	}
	return chars
}

// StringOfChars returns the string of some UTF-16 units. If one is half of a character that lacks the
// other half, it calls [Unsupported].
//
// Java: new String(chars).
func StringOfChars(chars []uint16) string {
	var text strings.Builder
	text.Grow(len(chars))
	for i := 0; i < len(chars); i++ {
		r := rune(chars[i])
		if utf16.IsSurrogate(r) {
			if i++; i < len(chars) {
				r = utf16.DecodeRune(r, rune(chars[i]))
			}
			if utf16.RuneLen(r) != 2 {
				refuseHalfCharacter()
			}
		}
		text.WriteRune(r)
	}
	return text.String()
}

// StringRange returns count elements of an array from an offset on, of which a string is to be made.
// It throws a StringIndexOutOfBoundsException if the array lacks them.
func StringRange[E any](array []E, offset, count int) []E {
	if offset < 0 || count < 0 || offset+count > len(array) {
		fail(StringIndexOutOfBoundsException, "offset %d, count %d, length %d", offset, count, len(array))
	}
	return array[offset : offset+count]
}
