package shuffle

import (
	"iter"

	"github.com/howdah-mr/howdah/internal/system/prefetch"
)

// Most of the time of a sort would go to cache misses. So whatever visits the arena at
// random asks for the places that it is going to need, some way ahead of needing them.

// prefetchStep is how many keys are asked for at a time, and how far ahead.
const prefetchStep = 16

// upcoming returns the entries to ask for, for a loop that has come to entries[i].
// Most of the time there are none.
func upcoming(entries []entry, i int) []entry {
	if i%prefetchStep != 0 {
		return nil
	}
	start, end := i+prefetchStep, min(i+2*prefetchStep, len(entries))
	if i == 0 {
		start = 0
	}
	return entries[min(start, end):end]
}

// prefetchKeys asks for the headers and keys of the upcoming entries.
func prefetchKeys(arena []byte, entries []entry, i int) {
	if i%prefetchStep == 0 {
		prefetchKeysOf(arena, upcoming(entries, i))
	}
}

// prefetchKeysOf takes up to two steps of entries. It asks for both ends of each, which
// are all of a short one.
func prefetchKeysOf(arena []byte, entries []entry) {
	var offsets [4 * prefetchStep]uint32
	for i, e := range entries {
		offsets[2*i], offsets[2*i+1] = e.offset-headerSize, e.offset+e.length-1
	}
	prefetch.Offsets(arena, offsets[:2*len(entries)])
}

// recordStep is how many whole records are asked for at a time. A record has several lines,
// and a processor that is asked for dozens of lines at once drops some of them.
const recordStep = 4

// prefetchRecords asks for the first few entries of a flat buffer, whose records have about
// the given size. The processor fetches the rest of a long one by itself.
func prefetchRecords(arena []byte, entries []entry, size int) {
	const maxLines = 4
	last := uint32(min(size, maxLines*prefetch.LineSize) - 1)
	var offsets [recordStep * (maxLines + 1)]uint32
	n := 0
	for _, e := range entries[:min(recordStep, len(entries))] {
		start := e.offset - headerSize
		for at := uint32(0); at < last; at += prefetch.LineSize {
			offsets[n] = start + at
			n++
		}
		offsets[n] = start + last
		n++
	}
	prefetch.Offsets(arena, offsets[:n])
}

// prefixFilter matches the prefixes that have certain bits.
type prefixFilter struct{ mask, bits uint64 }

var anyPrefix prefixFilter

func lastByte(b byte) prefixFilter { return prefixFilter{0xff, uint64(b)} }

func (f prefixFilter) matches(e entry) bool { return e.prefix&f.mask == f.bits }

// prefetchedTies yields the [ties] that a filter matches, for a caller that reads their keys.
// Most ties are too short to ask ahead within one, so this asks for those that follow.
func prefetchedTies(arena []byte, entries []entry, filter prefixFilter) iter.Seq[[]entry] {
	return func(yield func([]entry) bool) {
		// The caller has just read the keys of a short list, so they are in the cache.
		asked := 0
		if len(entries) < minColdEntries {
			asked = len(entries)
		}
		for end := 1; end < len(entries); end++ {
			if !filter.matches(entries[end]) || entries[end].prefix != entries[end-1].prefix {
				continue
			}
			start := end - 1
			end = endOfTie(entries, start)
			if asked < min(end+prefetchStep, len(entries)) {
				asked = prefetchNextTies(arena, entries, filter, max(asked, end))
			}
			if !yield(entries[start:end]) {
				return
			}
		}
	}
}

const minColdEntries = 4096

// prefetchNextTies asks for some of the keys from start on that tie with a neighbour. It
// returns how far it has looked.
func prefetchNextTies(arena []byte, entries []entry, filter prefixFilter, start int) (end int) {
	var tied [2 * prefetchStep]entry
	n := 0
	for end = start; end < len(entries) && n < len(tied); end++ {
		prefix := entries[end].prefix
		ties := prefix == entries[end-1].prefix || end+1 < len(entries) && prefix == entries[end+1].prefix
		if ties && filter.matches(entries[end]) {
			tied[n] = entries[end]
			n++
		}
	}
	prefetchKeysOf(arena, tied[:n])
	return end
}

// stride is how much of a segment a merge asks for at a time. The processor reads ahead
// in a few streams by itself, but not in hundreds.
const stride = 8 * prefetch.LineSize

var nextStride = func() (offsets [stride / prefetch.LineSize]uint32) {
	for i := range offsets {
		offsets[i] = uint32(stride + i*prefetch.LineSize)
	}
	return offsets
}()

// prefetchNextStride asks for the stride after the one with which ahead starts.
func prefetchNextStride(ahead []byte) { prefetch.Offsets(ahead, nextStride[:]) }
