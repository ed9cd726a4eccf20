package shuffle

import (
	"iter"
	"math/bits"

	"github.com/howdah-mr/howdah/internal/engine/keyguess"
)

// entry stands in for a key during a sort.
type entry struct {
	prefix         uint64
	offset, length uint32 // of the key in the arena; offsets grow with time
}

const entrySize = 16

func (e entry) key(arena []byte) []byte { return arena[e.offset : e.offset+e.length] }

// sorter sorts the partitions of one buffer.
type sorter struct {
	order *Order
	arena []byte
	// scratch is at least as long as any partition.
	scratch []entry

	// These serve an order that has a comparator.
	keys        keyCache
	guess       []keyguess.Field
	learnedFrom int // the number of keys of which the guess saw a sample
}

func newSorter(order *Order, arena []byte, scratch []entry) *sorter {
	return &sorter{order: order, arena: arena, scratch: scratch, keys: keyCache{order: order}}
}

// sort orders entries stably.
func (s *sorter) sort(entries []entry) {
	radixSort(entries, s.scratch)
	switch {
	case s.order.bytewise():
		s.order.sortSuffixes(s.arena, entries, s.scratch, 0)
	case s.order.compare != nil:
		for tie := range ties(entries) {
			s.sortByComparator(tie)
		}
	}
}

// sortSuffixes finishes entries that are sorted by their bytes from depth on, as
// far as those fit a prefix. Each tie is abbreviated afresh from the first byte
// at which its keys differ, so a long common prefix is read only once.
func (o *Order) sortSuffixes(arena []byte, entries, scratch []entry, depth int) {
	for tie := range ties(entries) {
		if !isCut(tie[0].prefix) {
			continue
		}
		next := depth + abbreviatedBytes
		warmSuffixes(arena, tie, next)
		common := o.body(tie[0].key(arena))[next:]
		for i := 1; i < len(tie) && len(common) > 0; i++ {
			common = commonPrefix(common, o.body(tie[i].key(arena))[next:])
		}
		next += len(common)
		for i := range tie {
			if i > 0 && i%BatchSize == 0 {
				warmSuffixes(arena, tie[i:], next)
			}
			tie[i].prefix = abbreviate(o.body(tie[i].key(arena))[next:])
		}
		radixSort(tie, scratch)
		o.sortSuffixes(arena, tie, scratch, next)
	}
}

func commonPrefix(a, b []byte) []byte {
	a = a[:min(len(a), len(b))]
	if string(a) == string(b[:len(a)]) { // Vectorized, and the usual case.
		return a
	}
	i := 0
	for a[i] == b[i] {
		i++
	}
	return a[:i]
}

// ties yields each run of two or more entries with the same prefix.
func ties(entries []entry) iter.Seq[[]entry] {
	return func(yield func([]entry) bool) {
		for start, end := 0, 0; start < len(entries); start = end {
			for end = start + 1; end < len(entries) && entries[end].prefix == entries[start].prefix; {
				end++
			}
			if end-start > 1 && !yield(entries[start:end]) {
				return
			}
		}
	}
}

// digitPlace tells which eight bits of a prefix one pass of radixSort looks at. They
// are two groups of four, and each starts at a bit that varies among the entries. So
// bits that all entries share cost nothing, and a pass takes two decimal digits of a text.
type digitPlace struct{ highShift, lowShift uint8 }

func placeDigit(varying uint64) digitPlace {
	high := max(bits.Len64(varying)-4, 0)
	below := varying & (1<<high - 1)
	low := max(bits.Len64(below)-4, 0)
	return digitPlace{uint8(high), uint8(low)}
}

func (p digitPlace) of(prefix uint64) byte {
	// The masks spare the compiler a test for shifts beyond the word.
	high := byte(prefix >> (p.highShift & 63))
	low := byte(prefix >> (p.lowShift & 63))
	return high<<4 | low&0xf
}

// radixSort orders entries by prefix, stably.
func radixSort(entries, scratch []entry) {
	if len(entries) <= 40 {
		insertionSort(entries)
		return
	}
	var varying uint64
	for _, e := range entries {
		varying |= e.prefix ^ entries[0].prefix
	}
	if varying == 0 {
		return
	}
	place := placeDigit(varying)

	var next [256]uint32
	for _, e := range entries {
		next[place.of(e.prefix)]++
	}
	var sum uint32
	for digit, count := range next {
		next[digit], sum = sum, sum+count
	}
	for _, e := range entries {
		digit := place.of(e.prefix)
		scratch[next[digit]] = e
		next[digit]++
	}
	copy(entries, scratch)

	var start uint32
	for _, end := range next {
		if end-start > 1 {
			radixSort(entries[start:end], scratch)
		}
		start = end
	}
}

func insertionSort(entries []entry) {
	for i := 1; i < len(entries); i++ {
		e, j := entries[i], i
		for ; j > 0 && entries[j-1].prefix > e.prefix; j-- {
			entries[j] = entries[j-1]
		}
		entries[j] = e
	}
}
