package collection

import (
	"fmt"
	"math/bits"
	"slices"
)

// BitSet is a set of numbers from 0 on, with one bit for each. Its methods panic for a negative index.
// The zero value is empty.
//
// Java: java.util.BitSet.
type BitSet struct {
	words []uint64 // The last one is never 0.
}

func wordOf(index int) (word int, bit uint64) {
	if index < 0 {
		panic(outOfBounds(fmt.Sprint("bitIndex < 0: ", index)))
	}
	return index / 64, 1 << (index % 64)
}

func (s *BitSet) word(i int) uint64 {
	if i >= len(s.words) {
		return 0
	}
	return s.words[i]
}

func (s *BitSet) setWord(i int, word uint64) {
	if i >= len(s.words) && word == 0 {
		return
	}
	s.words = append(s.words, make([]uint64, max(i+1-len(s.words), 0))...)
	s.words[i] = word
	for len(s.words) > 0 && s.words[len(s.words)-1] == 0 {
		s.words = s.words[:len(s.words)-1]
	}
}

// Get reports whether a bit is set.
func (s *BitSet) Get(index int) bool {
	i, bit := wordOf(index)
	return s.word(i)&bit != 0
}

// Set sets or clears a bit.
func (s *BitSet) Set(index int, value bool) {
	if i, bit := wordOf(index); value {
		s.setWord(i, s.word(i)|bit)
	} else {
		s.setWord(i, s.word(i)&^bit)
	}
}

// Clear clears all bits.
func (s *BitSet) Clear() { s.words = s.words[:0] }

// Length returns the index after the last bit that is set.
func (s *BitSet) Length() int {
	if len(s.words) == 0 {
		return 0
	}
	return 64*len(s.words) - bits.LeadingZeros64(s.words[len(s.words)-1])
}

// Cardinality returns how many bits are set.
func (s *BitSet) Cardinality() (n int) {
	for _, word := range s.words {
		n += bits.OnesCount64(word)
	}
	return n
}

// Next returns the first index from the given one on whose bit has the value, or -1.
//
// Java: nextSetBit and nextClearBit.
func (s *BitSet) Next(from int, value bool) int {
	i, bit := wordOf(from)
	for wanted := -bit; i < len(s.words) || !value; i, wanted = i+1, ^uint64(0) {
		word := s.word(i)
		if !value {
			word = ^word
		}
		if word&wanted != 0 {
			return 64*i + bits.TrailingZeros64(word&wanted)
		}
	}
	return -1
}

func (s *BitSet) combine(other *BitSet, operator func(a, b uint64) uint64) {
	for i := max(len(s.words), len(other.words)) - 1; i >= 0; i-- {
		s.setWord(i, operator(s.word(i), other.word(i)))
	}
}

// And clears the bits that other lacks.
func (s *BitSet) And(other *BitSet) { s.combine(other, func(a, b uint64) uint64 { return a & b }) }

// AndNot clears the bits that other has.
func (s *BitSet) AndNot(other *BitSet) { s.combine(other, func(a, b uint64) uint64 { return a &^ b }) }

// Or sets the bits that other has.
func (s *BitSet) Or(other *BitSet) { s.combine(other, func(a, b uint64) uint64 { return a | b }) }

// Xor flips the bits that other has.
func (s *BitSet) Xor(other *BitSet) { s.combine(other, func(a, b uint64) uint64 { return a ^ b }) }

// Clone returns a copy.
func (s *BitSet) Clone() *BitSet { return &BitSet{slices.Clone(s.words)} }

// Equals reports whether the same bits are set.
func (s *BitSet) Equals(other *BitSet) bool {
	return other != nil && slices.Equal(s.words, other.words)
}

// HashCode is BitSet.hashCode.
func (s *BitSet) HashCode() int32 {
	hash := uint64(1234)
	for i, word := range s.words {
		hash ^= word * uint64(i+1)
	}
	return int32(hash>>32 ^ hash)
}

// String returns the indexes as Java prints them: {1, 5}.
func (s *BitSet) String() string {
	indexes := func(yield func(int) bool) {
		for i := s.Next(0, true); i >= 0 && yield(i); {
			i = s.Next(i+1, true)
		}
	}
	return join('{', indexes, '}', func(i *int, dst []byte) []byte { return fmt.Append(dst, *i) })
}
