package regex

import (
	"math/bits"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// A sieve tests eight bytes at once for the end of a run of a class such as ., \S
// or [^"]. Each field holds one value in all its bytes.
type sieve struct {
	below, stop1, stop2 uint64 // A byte is suspect if it is below the first, or equals another.
	wide                uint64 // ascii.Highs if bytes outside ASCII are suspect
}

// newSieve returns nil if c lacks more than two characters above the space.
func newSieve(c class) *sieve {
	var sieve sieve
	for b := range asciiBytes.without(c.ascii).members {
		switch {
		case b < ' ':
			sieve.below = uint64(b+1) * ascii.Ones
		case b == ' ' && sieve.below != 0:
			sieve.below = uint64(b+1) * ascii.Ones
		case sieve.stop1 == 0:
			sieve.stop1 = uint64(b) * ascii.Ones
		case sieve.stop2 == 0:
			sieve.stop2 = uint64(b) * ascii.Ones
		default:
			return nil
		}
	}
	if !c.allWide() {
		sieve.wide = ascii.Highs
	}
	return &sieve
}

// suspects returns a word whose lowest bit that is set lies in the first byte of w
// that may not belong to the class. It is 0 if they all belong.
func (s *sieve) suspects(w uint64) uint64 {
	// A subtraction sets the high bit of an ASCII byte only if it borrows.
	borrows := (w - s.below) | ((w ^ s.stop1) - ascii.Ones) | ((w ^ s.stop2) - ascii.Ones)
	return borrows&^w&ascii.Highs | w&s.wide
}

// lastIndexByte returns the last position of b in s from low up to high, which must
// be less than len(s), or -1. That of package strings reads a byte at a time.
func lastIndexByte(s string, b byte, low, high int) int {
	for ; high-7 >= low; high -= 8 {
		others := ascii.NonZero(ascii.Word(s, high-7) ^ uint64(b)*ascii.Ones)
		if others != ascii.Highs {
			return high - bits.LeadingZeros64(others^ascii.Highs)/8
		}
	}
	for ; high >= low; high-- {
		if s[high] == b {
			return high
		}
	}
	return -1
}
