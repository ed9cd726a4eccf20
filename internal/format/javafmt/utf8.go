package javafmt

import (
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// DecodeUTF8 returns b as valid UTF-8, with one U+FFFD wherever Java's decoder
// puts one. That is less often than a range loop, which replaces every bad
// byte, and more often than [strings.ToValidUTF8], which replaces every run.
func DecodeUTF8(b []byte) string { return ToValidUTF8(string(b)) }

// ToValidUTF8 is [DecodeUTF8] for a string. A valid one is returned as it is.
func ToValidUTF8(s string) string {
	if ascii.Valid(s) || isCommonUTF8(s) || utf8.ValidString(s) {
		return s
	}
	return string(AppendValidUTF8(make([]byte, 0, len(s)), []byte(s)))
}

// isCommonUTF8 reports whether s is valid UTF-8 in which no character starts with 0xe0, 0xed or a
// byte from 0xf0 on. The rules for the bytes after those are the intricate ones. Without them, eight
// bytes can be checked at once, where [utf8.ValidString] mispredicts a branch at each accent.
func isCommonUTF8(s string) bool {
	var faults, owed uint64 // owed marks the bytes that must continue a character of the word before
	for at := 0; at <= len(s); at += 8 {
		var w uint64
		if at+8 <= len(s) {
			w = ascii.Word(s, at)
		} else {
			w = ascii.Tail(s) // It ends in a zero, which continues no character.
		}
		starts := w & (w << 1) & ascii.Highs // 11xxxxxx
		long := starts & (w << 2)            // 111xxxxx
		continuations := w&ascii.Highs ^ starts
		faults |= continuations ^ (owed | starts<<8 | long<<16)
		owed = starts>>56 | long>>48

		nibbles := w & (0x0f * ascii.Ones)
		faults |= starts &^ long &^ ascii.NonZero(w&(0x1e*ascii.Ones)) // 0xc0 and 0xc1
		faults |= long & (w<<3 | ^ascii.NonZero(nibbles) | ^ascii.NonZero(nibbles^0x0d*ascii.Ones))
	}
	return faults|owed == 0
}

// AppendValidUTF8 appends what [DecodeUTF8] returns, and allocates only to grow dst.
func AppendValidUTF8(dst, b []byte) []byte {
	for len(b) > 0 {
		r, size := utf8.DecodeRune(b)
		if r == utf8.RuneError && size == 1 {
			size = malformedLen(b)
		}
		dst, b = utf8.AppendRune(dst, r), b[size:]
	}
	return dst
}

// malformedLen returns how many bytes one U+FFFD stands for at the start of s,
// which is malformed: as many as could begin a character, and at least one.
// That is Unicode's "maximal subpart", except that Java takes the three bytes
// of an encoded surrogate for one character.
func malformedLen(s []byte) int {
	size, low, high := 1, byte(0x80), byte(0xbf) // low and high bound the next byte
	switch lead := s[0]; {
	case lead == 0xe0:
		size, low = 3, 0xa0
	case 0xe1 <= lead && lead <= 0xef:
		size = 3
	case lead == 0xf0:
		size, low = 4, 0x90
	case 0xf1 <= lead && lead <= 0xf3:
		size = 4
	case lead == 0xf4:
		size, high = 4, 0x8f
	}
	n := 1
	for n < min(size, len(s)) && low <= s[n] && s[n] <= high {
		n, low, high = n+1, 0x80, 0xbf
	}
	return n
}
