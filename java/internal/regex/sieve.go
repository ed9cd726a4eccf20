package regex

import "math/bits"

// These two have the lowest and the highest bit of each byte of a word.
const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// A sieve tests eight bytes at once for the end of a run of a class such as ., \S
// or [^"]. Each field holds one value in all its bytes.
type sieve struct {
	below, stop1, stop2 uint64 // A byte is suspect if it is below the first, or equals another.
	wide                uint64 // highBits if bytes outside ASCII are suspect
}

// newSieve returns nil if c lacks more than two characters above the space.
func newSieve(c class) *sieve {
	var sieve sieve
	for b := range asciiBytes.without(c.ascii).members {
		switch {
		case b < ' ':
			sieve.below = uint64(b+1) * lowBits
		case b == ' ' && sieve.below != 0:
			sieve.below = uint64(b+1) * lowBits
		case sieve.stop1 == 0:
			sieve.stop1 = uint64(b) * lowBits
		case sieve.stop2 == 0:
			sieve.stop2 = uint64(b) * lowBits
		default:
			return nil
		}
	}
	if !c.allWide {
		sieve.wide = highBits
	}
	return &sieve
}

// suspects returns a word whose lowest bit that is set lies in the first byte of w
// that may not belong to the class. It is 0 if they all belong.
func (s *sieve) suspects(w uint64) uint64 {
	// A subtraction sets the high bit of an ASCII byte only if it borrows.
	borrows := (w - s.below) | ((w ^ s.stop1) - lowBits) | ((w ^ s.stop2) - lowBits)
	return borrows&^w&highBits | w&s.wide
}

// load8 returns s[at:at+8] with the first byte lowest. It compiles to one load.
func load8(s string, at int) uint64 {
	s = s[at : at+8]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// lastIndexByte returns the last position of b in s from low up to high, which must
// be less than len(s), or -1. That of package strings reads a byte at a time.
func lastIndexByte(s string, b byte, low, high int) int {
	for ; high-7 >= low; high -= 8 {
		w := load8(s, high-7) ^ uint64(b)*lowBits
		// Adding 0x7f carries into the high bit of each byte but a zero.
		if zeros := ^((w&^highBits + ^uint64(highBits)) | w) & highBits; zeros != 0 {
			return high - bits.LeadingZeros64(zeros)/8
		}
	}
	for ; high >= low; high-- {
		if s[high] == b {
			return high
		}
	}
	return -1
}
