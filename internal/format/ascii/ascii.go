// Package ascii examines text eight bytes at a time.
//
// A word holds eight bytes, with the first in its lowest bits. A test of a word answers in the high
// bit of each byte, so that it needs no branch for a byte. Most fields of a record are so short that
// a mispredicted branch, or a call to the runtime's vector code, costs more than all the arithmetic.
package ascii

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// Ones has the lowest bit of each byte of a word, and Highs has the highest. So Ones*c is a word of
// eight bytes c.
const (
	Ones  uint64 = 0x0101010101010101
	Highs uint64 = 0x8080808080808080
)

// Word returns the eight bytes of s from an offset on.
func Word(s string, at int) uint64 {
	return binary.LittleEndian.Uint64([]byte(s[at : at+8])) // The compiler makes no copy.
}

// word is Word without the checks of the bounds, which would double the work of this package's loops.
func word(s string, at int) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), at))[:])
}

func halfWord(s string, at int) uint64 {
	return uint64(binary.LittleEndian.Uint32((*[4]byte)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), at))[:]))
}

// innerStep returns the step for which the four bytes at 0, step, n-4-step and n-4 cover n bytes, for
// an n from 4 to 16. One way for all those lengths spares the branches that would tell them apart.
func innerStep(n int) int { return n / 8 * 4 }

// Tail returns the last len(s)%8 bytes of s as a word, padded with zeros. It loads bytes that
// overlap, which saves a loop.
func Tail(s string) uint64 {
	switch n := len(s); {
	case n >= 8:
		return word(s, n-8) >> (64 - 8*uint(n%8))
	case n >= 4:
		return halfWord(s, 0) | halfWord(s, n-4)<<(8*uint(n-4)&63)
	case n >= 1:
		return uint64(s[0]) | uint64(s[n/2])<<(8*uint(n/2)&63) | uint64(s[n-1])<<(8*uint(n-1)&63)
	}
	return 0
}

// Valid reports whether s is all ASCII.
func Valid(s string) bool {
	var all uint64
	switch n := len(s); {
	case n > 16:
		all = word(s, n-16) | word(s, n-8)
		for at := 0; at < n-16; at += 16 {
			all |= word(s, at) | word(s, at+8)
		}
	case n >= 4:
		step := innerStep(n)
		all = halfWord(s, 0) | halfWord(s, step) | halfWord(s, n-4-step) | halfWord(s, n-4)
	case n >= 1:
		all = uint64(s[0] | s[n/2] | s[n-1])
	}
	return all&Highs == 0
}

// ValidWithoutNUL reports whether s is all ASCII, and has no byte 0.
func ValidWithoutNUL(s string) bool {
	// Less one, a byte 0 has its high bit set.
	var all uint64
	switch n := len(s); {
	case n > 16:
		w := word(s, n-8)
		all = w | (w - Ones)
		for at := 0; at < n-8; at += 8 {
			w = word(s, at)
			all |= w | (w - Ones)
		}
	case n >= 4:
		step := innerStep(n)
		outer, inner := halfWord(s, 0)|halfWord(s, n-4)<<32, halfWord(s, step)|halfWord(s, n-4-step)<<32
		all = outer | inner | (outer - Ones) | (inner - Ones)
	case n >= 1:
		first, middle, last := s[0], s[n/2], s[n-1]
		all = uint64(first | middle | last | (first - 1) | (middle - 1) | (last - 1))
	}
	return all&Highs == 0
}

// NonZero marks the bytes of w that are not 0.
func NonZero(w uint64) uint64 { return (w&^Highs + ^Highs | w) & Highs }

// CommonPrefix returns how many bytes a and b have in common at their start.
func CommonPrefix(a, b string) int {
	n := min(len(a), len(b))
	switch {
	case n < 4:
		at := 0
		for at < n && a[at] == b[at] {
			at++
		}
		return at
	case n < 8:
		differ := (halfWord(a, 0) ^ halfWord(b, 0)) | (halfWord(a, n-4)^halfWord(b, n-4))<<(8*uint(n-4)&63)
		return min(bits.TrailingZeros64(differ)/8, n)
	}
	for at := 0; at < n-8; at += 8 {
		if differ := word(a, at) ^ word(b, at); differ != 0 {
			return at + bits.TrailingZeros64(differ)/8
		}
	}
	return n - 8 + bits.TrailingZeros64(word(a, n-8)^word(b, n-8))/8
}
