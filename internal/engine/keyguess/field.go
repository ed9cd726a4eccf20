package keyguess

import (
	"cmp"
	"math"
)

// Field is a string or a number within a serialized key, and the way it sorts. Its
// methods take any bytes: a field that a key lacks is empty, or zero.
type Field struct {
	// The field lies offset bytes after the values of variable size that come before it.
	before []variable
	offset int

	encoding encoding
	width    int // of a number of a fixed width
	room     int // the fixed bytes from such a number on
	casing   casing
	// flip has all bits set if the field sorts downwards.
	flip uint64
}

// casing is how a comparator treats the ASCII letters of a string.
type casing uint8

const (
	asWritten casing = iota
	lowerCase
	upperCase // It differs from lowerCase in the place of '_' and its neighbours.
)

// IsString tells which of [Field.Bytes] and [Field.Number] reads the field.
func (f *Field) IsString() bool { return f.encoding.isString() }

// Bytes returns the bytes of a string.
func (f *Field) Bytes(key []byte) []byte {
	body, _, _ := f.encoding.cut(f.find(key))
	return body
}

// Number returns an integer that sorts upwards as the field is guessed to sort.
func (f *Field) Number(key []byte) uint64 { return f.encoding.number(f.find(key), f.width) ^ f.flip }

// Rank takes eight bytes of a string, the first of them highest, and returns an integer
// that sorts upwards as they are guessed to sort.
func (f *Field) Rank(word uint64) uint64 {
	switch f.casing {
	case lowerCase:
		word ^= caseBits(word, 'A')
	case upperCase:
		word ^= caseBits(word, 'a')
	}
	return word ^ f.flip
}

// Descends tells whether the field sorts downwards, so that Rank inverts each bit.
func (f *Field) Descends() bool { return f.flip != 0 }

// caseBits has the bit that changes a letter's case in each byte of word that is one of
// the 26 letters from first on.
func caseBits(word, first uint64) uint64 {
	const ones, highBits = math.MaxUint64 / 0xff, math.MaxUint64 / 0xff * 0x80
	// A sum carries into a byte's high bit if the byte has reached a bound.
	ascii := word &^ highBits
	fromFirst := ascii + ones*(0x80-first)
	pastLast := ascii + ones*(0x80-first-26)
	return fromFirst &^ pastLast &^ word & highBits >> 2
}

// find returns the key from the field on.
func (f *Field) find(key []byte) []byte {
	for _, v := range f.before {
		key, _ = v.skip(key)
	}
	return key[min(f.offset, len(key)):]
}

func (f *Field) compare(a, b []byte) int {
	if !f.IsString() {
		return cmp.Compare(f.Number(a), f.Number(b))
	}
	a, b = f.Bytes(a), f.Bytes(b)
	for i := range min(len(a), len(b)) {
		if a[i] == b[i] {
			continue
		}
		if c := cmp.Compare(f.Rank(uint64(a[i])), f.Rank(uint64(b[i]))); c != 0 {
			return c
		}
	}
	return cmp.Compare(uint64(len(a))^f.flip, uint64(len(b))^f.flip)
}
