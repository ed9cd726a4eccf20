package zone

import (
	"math/bits"
	"sync/atomic"
)

// Set is a set of zones that are not custom. It is safe for concurrent use, and allocates nothing.
type Set struct {
	members [12]atomic.Uint64 // a bit for each Number
	used    atomic.Uint32     // a bit for each of those words that is not 0
}

// Add adds a zone. If the set has it, that writes to no memory.
func (s *Set) Add(z *Zone) {
	word, bit := z.Number/64, uint64(1)<<(z.Number%64)
	if s.members[word].Load()&bit == 0 {
		s.used.Or(1 << word)
		s.members[word].Or(bit)
	}
}

// IsEmpty reports whether no zone has been added.
func (s *Set) IsEmpty() bool { return s.used.Load() == 0 }

// All yields the zones.
func (s *Set) All(yield func(*Zone) bool) {
	for used := s.used.Load(); used != 0; used &= used - 1 {
		word := bits.TrailingZeros32(used)
		for left := s.members[word].Load(); left != 0; left &= left - 1 {
			if !yield(Numbered(int32(64*word + bits.TrailingZeros64(left)))) {
				return
			}
		}
	}
}
