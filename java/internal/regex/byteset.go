package regex

import (
	"math/bits"
	"unicode/utf8"
)

// A byteSet has a bit for each value of a byte.
type byteSet [4]uint64

// endOfInput stands for the byte after the last. Valid UTF-8 never holds it.
const endOfInput = 0xff

var (
	allBytes      = bytesBetween(0, 0xff)
	asciiBytes    = bytesBetween(0, utf8.RuneSelf-1)
	wideStarts    = bytesBetween(0xc2, 0xf4) // the first bytes of the characters outside ASCII
	continuations = bytesBetween(0x80, 0xbf) // their other bytes
	// anyStart is all that can follow a place between two characters.
	anyStart = asciiBytes.or(wideStarts).or(bytesOf(endOfInput))
)

func bytesOf(members ...byte) (set byteSet) {
	for _, b := range members {
		set.add(b)
	}
	return set
}

func bytesBetween(first, last byte) (set byteSet) {
	for b := int(first); b <= int(last); b++ {
		set.add(byte(b))
	}
	return set
}

func (set *byteSet) add(b byte)      { set[b/64] |= 1 << (b % 64) }
func (set *byteSet) has(b byte) bool { return set[b/64]&(1<<(b%64)) != 0 }

func (set byteSet) or(other byteSet) byteSet {
	for i := range set {
		set[i] |= other[i]
	}
	return set
}

func (set byteSet) without(other byteSet) byteSet {
	for i := range set {
		set[i] &^= other[i]
	}
	return set
}

func (set byteSet) and(other byteSet) byteSet { return set.without(set.without(other)) }
func (set byteSet) empty() bool               { return set == byteSet{} }

// members lists the bytes of the set in rising order.
func (set byteSet) members(yield func(byte) bool) {
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			if !yield(byte(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// only returns the member of a set that has just one.
func (set byteSet) only() (member byte, ok bool) {
	for b := range set.members {
		return b, set == bytesOf(b)
	}
	return 0, false
}
