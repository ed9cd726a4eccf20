package java

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/ascii"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// ErrStringIndexOutOfBounds is matched by the errors of [CharAt] and [Substring].
var ErrStringIndexOutOfBounds = errors.New("StringIndexOutOfBoundsException")

// ToString returns s as valid UTF-8, with one U+FFFD wherever Java's decoder
// puts one. It never shares the memory of a slice.
//
// Java: Text.toString, or new String(bytes, UTF_8).
func ToString[S String](s S) string { return javafmt.ToValidUTF8(string(s)) }

// Trim removes the characters up to U+0020 from both ends of s. Unlike
// [strings.TrimSpace], it removes control characters and keeps Unicode spaces.
//
// Java: String.trim.
func Trim[S String](s S) S {
	text := javafmt.Trim(view(s))
	if !ascii.Valid(text) {
		text = decoded(text)
	}
	return unview[S](text)
}

// Length returns the number of UTF-16 units in s: two for a character above
// U+FFFF, and one for any other.
//
// Java: String.length.
func Length[S String](s S) int { return length(view(s)) }

func length(s string) int {
	if ascii.Valid(s) {
		return len(s)
	}
	return countUnits(decoded(s))
}

// startsWithASCII reports whether s has n bytes of ASCII at its start. Up to there, an index of
// UTF-16 units is an offset, whatever follows.
func startsWithASCII(s string, n int) bool { return uint(n) <= uint(len(s)) && ascii.Valid(s[:n]) }

// CharAt returns the UTF-16 unit at an index. It counts from the start of s at
// each call, so a loop over a long s is better served by [utf16.Encode].
//
// Java: String.charAt.
func CharAt[S String](s S, index int) (rune, error) { return charAt(view(s), index) }

func charAt(s string, index int) (rune, error) {
	if index >= 0 && startsWithASCII(s, index+1) {
		return rune(s[index]), nil
	}
	text := decoded(s)
	offset, halfway, ok := locate(text, index)
	if !ok || offset == len(text) {
		return 0, fmt.Errorf("%w: index %d, length %d", ErrStringIndexOutOfBounds, index, countUnits(text))
	}
	first, second := leadingUnits(text[offset:])
	if halfway {
		return second, nil
	}
	return first, nil
}

// Substring returns the UTF-16 units of s from begin up to end. Half of a
// character above U+FFFF becomes '?', which is what Java writes for it.
//
// Java: String.substring(begin, end).
func Substring[S String](s S, begin, end int) (S, error) {
	if 0 <= begin && begin <= end && startsWithASCII(view(s), end) {
		return unview[S](view(s)[begin:end]), nil
	}
	text, err := substring(decoded(s), begin, end)
	return unview[S](text), err
}

// SubstringFrom is [Substring] up to the end of s.
//
// Java: String.substring(begin).
func SubstringFrom[S String](s S, begin int) (S, error) {
	if 0 <= begin && begin <= len(s) && ascii.Valid(view(s)) {
		return unview[S](view(s)[begin:]), nil
	}
	return Substring(s, begin, Length(s))
}

func substring(s string, begin, end int) (string, error) {
	from, cutFirst, _ := locate(s, begin)
	to, cutLast, ok := locate(s, end)
	switch {
	case !ok || begin < 0 || begin > end:
		return "", fmt.Errorf("%w: begin %d, end %d, length %d", ErrStringIndexOutOfBounds, begin, end, countUnits(s))
	case begin == end, !cutFirst && !cutLast:
		return s[from:to], nil
	}
	var cut strings.Builder
	if cutFirst {
		cut.WriteByte('?')
		from += utf8.UTFMax
	}
	cut.WriteString(s[from:to])
	if cutLast {
		cut.WriteByte('?')
	}
	return cut.String(), nil
}

// IndexOf returns the index, in UTF-16 units, of the first sub in s, or -1.
//
// Java: String.indexOf(sub).
func IndexOf[S String](s S, sub string) int { return indexOf(view(s), sub, 0) }

// IndexOfFrom is [IndexOf] for the first sub that starts at from or later.
//
// Java: String.indexOf(sub, from).
func IndexOfFrom[S String](s S, sub string, from int) int { return indexOf(view(s), sub, max(from, 0)) }

func indexOf(s, sub string, from int) int {
	if from <= len(s) {
		// Replacing malformed bytes neither makes nor breaks a match of ASCII.
		switch at := strings.Index(s[from:], sub); {
		case at >= 0 && startsWithASCII(s, from+at+len(sub)):
			return from + at
		case at < 0 && startsWithASCII(s, from) && ascii.Valid(sub):
			return -1
		}
	}
	text := decoded(s)
	if sub == "" {
		return min(from, countUnits(text))
	}
	offset, halfway, _ := locate(text, from)
	if halfway {
		offset, from = offset+utf8.UTFMax, from+1
	}
	before, _, found := strings.Cut(text[offset:], decoded(sub))
	if !found {
		return -1
	}
	return from + countUnits(before)
}

// LastIndexOf returns the index, in UTF-16 units, of the last sub in s, or -1.
//
// Java: String.lastIndexOf(sub).
func LastIndexOf[S String](s S, sub string) int {
	text := decoded(s)
	return unitIndex(text, strings.LastIndex(text, decoded(sub)))
}

// CompareTo returns the difference of the first UTF-16 units that differ, or
// else that of the lengths. The order is not that of Text or of Go's strings:
// characters above U+FFFF come before those from U+E000 to U+FFFF.
//
// Java: String.compareTo.
func CompareTo[A, B String](a A, b B) int { return compare(view(a), view(b)) }

func compare(x, y string) int {
	if len(x) >= 8 && len(y) >= 8 { // Most strings differ in their first word.
		if a, b := ascii.Word(x, 0), ascii.Word(y, 0); a != b && (a|b)&ascii.Highs == 0 {
			shift := bits.TrailingZeros64(a^b) & 56
			return int(byte(a>>shift)) - int(byte(b>>shift))
		}
	}
	// If ASCII or nothing follows it on both sides, the common part is read alike, even if it is malformed.
	switch at := ascii.CommonPrefix(x, y); {
	case at < len(x) && at < len(y):
		if x[at]|y[at] < utf8.RuneSelf {
			return int(x[at]) - int(y[at])
		}
	case len(x) == len(y):
		return 0
	case ascii.Valid(x[at:]) && ascii.Valid(y[at:]):
		return len(x) - len(y)
	}
	return compareUnits(decoded(x), decoded(y))
}

func compareUnits(x, y string) int {
	at := ascii.CommonPrefix(x, y)
	if at == len(x) || at == len(y) {
		return countUnits(x[at:]) - countUnits(y[at:])
	}
	for !utf8.RuneStart(x[at]) {
		at--
	}
	x1, x2 := leadingUnits(x[at:])
	y1, y2 := leadingUnits(y[at:])
	if x1 != y1 {
		return int(x1 - y1)
	}
	return int(x2 - y2)
}

// leadingUnits returns the UTF-16 units of the first character of s. The second
// is 0 if there is only one.
func leadingUnits(s string) (first, second rune) {
	r, size := utf8.DecodeRuneInString(s)
	if size == utf8.UTFMax {
		return utf16.EncodeRune(r)
	}
	return r, 0
}

// countUnits returns the length of valid UTF-8 in UTF-16 units: one for each byte that starts a
// character, and one more if that has four bytes.
func countUnits(s string) int {
	surplus := func(w uint64) int {
		continuations := w &^ (w << 1) & ascii.Highs              // 10xxxxxx
		pairs := w & (w << 1) & (w << 2) & (w << 3) & ascii.Highs // 1111xxxx
		return bits.OnesCount64(pairs) - bits.OnesCount64(continuations)
	}
	n := len(s) + surplus(ascii.Tail(s))
	for at := 0; at+8 <= len(s); at += 8 {
		n += surplus(ascii.Word(s, at))
	}
	return n
}

// unitIndex turns a byte offset into an index of UTF-16 units, and keeps -1.
func unitIndex(s string, offset int) int {
	if offset < 0 {
		return -1
	}
	return countUnits(s[:offset])
}

// locate returns the offset of the character that holds the UTF-16 unit at
// index, and whether that is its second. Past the last unit, it returns len(s);
// ok is true up to an index of Length(s).
func locate(s string, index int) (offset int, halfway, ok bool) {
	if index < 0 {
		return 0, false, false
	}
	for offset, r := range s {
		units := utf16.RuneLen(r)
		if index < units {
			return offset, index == 1, true
		}
		index -= units
	}
	return len(s), false, index == 0
}
