package lang

import (
	"slices"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// StringBuilder is a text that can be changed. Its indexes count UTF-16 units, and a bad one throws as
// [Throw] does. The zero value is empty.
//
// Java: StringBuilder and StringBuffer.
type StringBuilder struct {
	// The text is UTF-8 for as long as only ASCII is indexed, and UTF-16 from then on.
	bytes   []byte
	checked int // how many of the bytes are known to be ASCII
	chars   []uint16
	isWide  bool
}

// NewStringBuilder returns a builder that holds s.
func NewStringBuilder(s string) *StringBuilder {
	return &StringBuilder{bytes: append(make([]byte, 0, len(s)+32), s...)}
}

// NewStringBuilderSized returns an empty builder. It throws if the capacity is negative.
func NewStringBuilderSized(capacity int) *StringBuilder {
	if capacity < 0 {
		fail(NegativeArraySizeException, "%d", capacity)
	}
	return &StringBuilder{bytes: make([]byte, 0, min(capacity, 1<<16))} // The capacity may come from a file.
}

// Append adds s at the end.
func (b *StringBuilder) Append(s string) {
	if b.isWide {
		b.chars = appendChars(b.chars, s)
		return
	}
	if b.bytes == nil {
		b.bytes = make([]byte, 0, max(len(s), 64))
	}
	b.bytes = append(b.bytes, s...)
}

// AppendInt adds the decimal digits of n.
func (b *StringBuilder) AppendInt(n int64) {
	var digits [20]byte
	b.Append(string(strconv.AppendInt(digits[:0], n, 10)))
}

// AppendChars adds UTF-16 units, which may be halves of characters.
func (b *StringBuilder) AppendChars(chars ...uint16) {
	for _, c := range chars {
		if b.isWide || utf16.IsSurrogate(rune(c)) {
			b.widen()
			b.chars = append(b.chars, c)
		} else {
			b.bytes = utf8.AppendRune(b.bytes, rune(c))
		}
	}
}

// AppendCodePoint adds a character, or half of one.
func (b *StringBuilder) AppendCodePoint(r rune) {
	switch {
	case r < 0 || r > utf8.MaxRune:
		fail(IllegalArgumentException, "%#x is no code point", r)
	case r > 0xffff:
		b.Append(string(r))
	default:
		b.AppendChars(uint16(r))
	}
}

// String returns the text. If that has half of a character, it calls [Unsupported].
func (b *StringBuilder) String() string {
	if b.isWide {
		return StringOfChars(b.chars)
	}
	return string(b.bytes)
}

func (b *StringBuilder) widen() {
	if !b.isWide {
		b.chars, b.isWide = appendChars(b.chars[:0], string(b.bytes)), true
	}
}

// Length returns the number of UTF-16 units.
func (b *StringBuilder) Length() int {
	// The other methods call this one first, and may then index the bytes unless isWide.
	if rest := b.bytes[b.checked:]; !b.isWide && ascii.Valid(unsafe.String(unsafe.SliceData(rest), len(rest))) {
		b.checked = len(b.bytes)
		return b.checked
	}
	b.widen()
	return len(b.chars)
}

func (b *StringBuilder) mustHave(begin, end int) {
	if length := b.Length(); begin < 0 || begin > end || end > length {
		fail(StringIndexOutOfBoundsException, "begin %d, end %d, length %d", begin, end, length)
	}
}

// CharAt returns the unit at an index.
func (b *StringBuilder) CharAt(index int) uint16 {
	if b.mustHave(index, index+1); b.isWide {
		return b.chars[index]
	}
	return uint16(b.bytes[index])
}

// SetCharAt replaces the unit at an index.
func (b *StringBuilder) SetCharAt(index int, c uint16) {
	if b.mustHave(index, index+1); !b.isWide && c < utf8.RuneSelf {
		b.bytes[index] = byte(c)
		return
	}
	b.widen()
	b.chars[index] = c
}

// Substring returns the units from begin up to end.
func (b *StringBuilder) Substring(begin, end int) string {
	if b.mustHave(begin, end); b.isWide {
		return StringOfChars(b.chars[begin:end])
	}
	return string(b.bytes[begin:end])
}

// Replace puts s in the place of the units from begin up to end, or up to the last if end lies beyond it.
//
// Java: replace; and delete, if s is empty.
func (b *StringBuilder) Replace(begin, end int, s string) {
	end = min(end, b.Length())
	if b.mustHave(begin, end); b.isWide {
		b.chars = slices.Replace(b.chars, begin, end, Chars(s)...)
		return
	}
	b.bytes, b.checked = slices.Replace(b.bytes, begin, end, []byte(s)...), begin
}

// Insert puts s before the unit at an index, or at the end.
func (b *StringBuilder) Insert(index int, s string) {
	b.mustHave(index, index)
	b.Replace(index, index, s)
}

// DeleteCharAt removes the unit at an index.
func (b *StringBuilder) DeleteCharAt(index int) {
	b.mustHave(index, index+1)
	b.Replace(index, index+1, "")
}

// SetLength cuts the text, or fills it with the character 0.
func (b *StringBuilder) SetLength(length int) {
	if length == 0 {
		b.bytes, b.checked, b.isWide = b.bytes[:0], 0, false
	} else if old := b.Length(); length > old {
		b.Append(string(make([]byte, length-old)))
	} else {
		b.Replace(length, old, "")
	}
}

// Reverse reverses the order of the characters, and keeps the halves of each in their order.
func (b *StringBuilder) Reverse() {
	if b.Length(); !b.isWide {
		slices.Reverse(b.bytes)
		return
	}
	slices.Reverse(b.chars)
	for i := 1; i < len(b.chars); i++ {
		if utf16.DecodeRune(rune(b.chars[i]), rune(b.chars[i-1])) != utf8.RuneError {
			b.chars[i-1], b.chars[i] = b.chars[i], b.chars[i-1]
			i++
		}
	}
}
