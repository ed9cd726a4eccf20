package regex

import (
	"math/bits"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// runOf returns the set of an expression such as \d+, or nil.
func runOf(tree node) *charSet {
	r, ok := tree.(repetition)
	if !ok || r.min != 1 || r.max != unbounded || r.lazy {
		return nil
	}
	set, _ := r.body.(*charSet)
	return set
}

// block tells which of the 64 bytes of the input before end belong to a run. Only
// findRun fills one in.
type block struct {
	end     int // a multiple of ascii.Block, or 0 if there is no block
	members uint64
}

// findRun is Find for an expression that is one run of set. Such matches are short and
// many, so starting the code would be most of their cost.
func (m *Machine) findRun(set *charSet) bool {
	m.checkLength()
	if set.someWide != nil {
		start := set.find(m.input, m.from)
		return m.acceptRun(start, set.skip(m.input, start))
	}
	start := m.nextInBlocks(set, m.from, 0)
	return m.acceptRun(start, m.nextInBlocks(set, start, ^uint64(0)))
}

// acceptRun makes a run the match, and reports whether it holds anything.
func (m *Machine) acceptRun(start, end int) bool {
	m.fewSlots[0], m.fewSlots[1] = int32(start), int32(end) // A run never needs manySlots.
	m.from = end
	return start < end
}

// runFrom returns the first run from at on, if the block holds at and the end of that run.
func (b *block) runFrom(at int) (start, end int, ok bool) {
	ahead := b.members >> uint(at-b.end+ascii.Block)
	if ahead == 0 {
		return 0, 0, false
	}
	after := (ahead + ahead&-ahead) &^ ahead // The carry runs through the lowest run of ones.
	end = at + bits.TrailingZeros64(after)
	return at + bits.TrailingZeros64(ahead), end, end < b.end
}

// nextInBlocks returns the position of the first member from at on, or the length of
// the input. If flip is all ones, it looks for a byte that is no member.
func (m *Machine) nextInBlocks(set *charSet, at int, flip uint64) int {
	for ; at < len(m.input); at = m.block.end {
		if start := at &^ (ascii.Block - 1); start+ascii.Block != m.block.end {
			m.block = block{start + ascii.Block, ascii.MaskOfSet(m.input[start:], &set.bytes)}
		}
		if ahead := (m.block.members ^ flip) >> (uint(at) % ascii.Block); ahead != 0 {
			return at + bits.TrailingZeros64(ahead)
		}
	}
	return len(m.input)
}
