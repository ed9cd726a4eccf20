// Package words has the names of months, days and eras, and the ways of writing and
// finding words and digits that both kinds of format share.
package words

import (
	"strings"
	"unicode/utf8"
	"unsafe"
)

// Locale chooses a set of names.
type Locale uint8

// The locales. Their names are those of JDK 17.
const (
	English Locale = iota
	Root
	Locales // their number
)

// The English names. The days start with Sunday.
var (
	Months = []string{
		"January", "February", "March", "April", "May", "June",
		"July", "August", "September", "October", "November", "December",
	}
	ShortMonths = []string{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}
	Days        = []string{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"}
	ShortDays   = []string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}
	HalfDays    = []string{"AM", "PM"}
)

// The names that depend on the locale. Root has only short ones.
var (
	LongMonths = [Locales][]string{Months, ShortMonths}
	LongDays   = [Locales][]string{Days, ShortDays}
	Eras       = [Locales][]string{{"BC", "AD"}, {"BCE", "CE"}}
)

// HasPrefixFold reports whether text starts with a word, in any case.
func HasPrefixFold(text, word string) bool {
	return len(text) >= len(word) && text[0]|0x20 == word[0]|0x20 && strings.EqualFold(text[:len(word)], word)
}

// AppendText is append, but spares most separators a call to copy them.
func AppendText(dst []byte, text string) []byte {
	if len(text) == 1 {
		return append(dst, text[0])
	}
	return append(dst, text...)
}

// View returns the bytes of a text without copying them. An error must clone what it keeps of them.
func View[S ~string | ~[]byte](text S) string {
	return *(*string)(unsafe.Pointer(&text)) // A slice begins as a string does.
}

// AppendNumber appends n with zeros before it, so that it has at least the given number of digits.
func AppendNumber(dst []byte, n int64, digits int) []byte {
	switch small := uint64(n); {
	case digits == 2 && small < 100:
		return append(dst, byte('0'+small/10), byte('0'+small%10))
	case digits == 4 && small < 10000:
		high, low := uint32(small)/100, uint32(small)%100
		return append(dst, byte('0'+high/10), byte('0'+high%10), byte('0'+low/10), byte('0'+low%10))
	}
	rest := uint64(n)
	if n < 0 {
		dst, rest = append(dst, '-'), -rest
	}
	var text [20]byte
	start := len(text)
	for ; rest > 0; rest /= 10 {
		start--
		text[start] = byte('0' + rest%10)
	}
	for range max(digits, 1) - (len(text) - start) {
		dst = append(dst, '0')
	}
	return append(dst, text[start:]...)
}

// Advance returns the index that is some UTF-16 units after another. Past
// the end of the text, each unit counts as one byte.
func Advance(text string, at, units int) int {
	for ; units > 0; units-- {
		size := 1
		if at < len(text) && text[at] >= utf8.RuneSelf {
			_, size = utf8.DecodeRuneInString(text[at:])
		}
		if at += size; size == utf8.UTFMax {
			units--
		}
	}
	return at
}

// IsDigitAt reports whether text has one of 0 to 9 at an index, which may be past its end.
func IsDigitAt(text string, i int) bool { return i < len(text) && text[i]-'0' <= 9 }

// IsLetter reports whether c is an ASCII letter. Patterns reserve them all.
func IsLetter(c byte) bool { return c|0x20-'a' < 26 }

// RunLength returns how many times the first byte of a pattern stands at its start.
func RunLength(pattern string) int { return len(pattern) - len(strings.TrimLeft(pattern, pattern[:1])) }
