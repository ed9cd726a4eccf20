package shuffle

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/howdah-mr/howdah/internal/engine/ifile"
)

// tournament merges segments through a tree of losers: after the winner's
// segment moves on, only the matches on its way to the root are played again.
type tournament struct {
	order    Order
	segments []Segment
	readers  []ifile.Reader
	// tree[0] is the winner. Node i has the children 2i and 2i+1, and segment s
	// enters as leaf len(tree)+s.
	tree    []contender
	started bool
	// champion is a copy of the winner's key, or empty. It is made when a segment wins twice
	// in a row with keys that their prefixes cannot tell apart. More repeats are then likely,
	// and the copy lets them pass without a match or a call of the job's comparator.
	champion []byte
	// keys has a slot for each segment, if the order has a comparator. While a champion
	// repeats, its slot is out of date, but no match is played.
	keys           keyCache
	segmentsMayTie bool // within themselves
	err            error
}

// contender is the current key of a segment, abbreviated so that a match seldom
// leaves the tree.
type contender struct {
	high, low uint64
	segment   int
}

// exhausted, in both words, is above any prefix.
const exhausted = math.MaxUint64

// shortestHeader is the size of the two lengths before a short record.
const shortestHeader = 2

// maxChampionSize keeps the copy of a key cheaper than the matches that it may spare.
const maxChampionSize = 256

// newTournament shares memory out as read buffers.
func newTournament(order Order, segments []Segment, memory []byte) *tournament {
	if len(segments) == 0 {
		segments = []Segment{{}}
	}
	t := &tournament{
		order:    order,
		segments: segments,
		readers:  make([]ifile.Reader, len(segments)),
		tree:     unshared[contender](len(segments)),
		champion: unshared[byte](maxChampionSize)[:0],
	}
	if order.compare != nil {
		t.keys.order = &t.order
		t.keys.reserve(len(segments))
	}
	budget := len(memory)
	total := loadOf(segments, budget)
	spare := min((budget-total.bytes)/max(total.files, 1), maxIOBuffer)
	for i, segment := range segments {
		var buf []byte
		if segment.file != nil {
			size := loadOf(segments[i:i+1], budget).bytes + spare
			buf, memory = memory[:size:size], memory[size:]
		}
		t.readers[i] = segment.open(buf)
		t.segmentsMayTie = t.segmentsMayTie || !segment.isTieFree
	}
	return t
}

// Next implements [Records].
func (t *tournament) Next() (key, value []byte, ok bool) {
	if t.started {
		t.replay()
	} else {
		t.tree[0], t.started = t.play(1), true
	}
	winner := &t.tree[0]
	if winner.low == exhausted || t.err != nil {
		return nil, nil, false
	}
	reader := &t.readers[winner.segment]
	return reader.Key, reader.Value, true
}

// Err implements [Records].
func (t *tournament) Err() error { return t.err }

// play fills the tree below a node, and returns the winner there.
func (t *tournament) play(node int) contender {
	if node >= len(t.tree) {
		segment := node - len(t.tree)
		return t.enter(segment, t.readers[segment].Next())
	}
	winner, loser := t.play(2*node), t.play(2*node+1)
	if t.beats(loser, winner) {
		winner, loser = loser, winner
	}
	t.tree[node] = loser
	return winner
}

// replay moves the winner's segment on, and finds the next winner. A key that is the same
// as the last one wins again without a match.
func (t *tournament) replay() {
	tree, last := t.tree, t.tree[0]
	reader := &t.readers[last.segment]
	hasNext := reader.Next()
	if len(t.champion) > 0 {
		if hasNext && string(reader.Key) == string(t.champion) {
			return
		}
		t.champion = t.champion[:0]
	}
	winner := t.enter(last.segment, hasNext)
	if winner == last && !isCut(winner.low) {
		return
	}
	for node := (len(tree) + winner.segment) / 2; node > 0; node /= 2 {
		other := &tree[node]
		if isCut(winner.low) && other.high == winner.high && other.low == winner.low {
			if t.winsTie(other.segment, winner.segment) {
				winner.segment, other.segment = other.segment, winner.segment
			}
			continue
		}
		// Either may win, so a branch would be mispredicted half of the time. The two are
		// subtracted as numbers of three words, and a borrow is left if other is the lesser.
		_, borrow := bits.Sub64(uint64(other.segment), uint64(winner.segment), 0)
		_, borrow = bits.Sub64(other.low, winner.low, borrow)
		_, borrow = bits.Sub64(other.high, winner.high, borrow)
		winner.high, other.high = swapIf(-borrow, winner.high, other.high)
		winner.low, other.low = swapIf(-borrow, winner.low, other.low)
		winner.segment, other.segment = swapIf(int(-borrow), winner.segment, other.segment)
	}
	tree[0] = winner
	if winner == last && len(reader.Key) <= maxChampionSize {
		t.champion = append(t.champion, reader.Key...)
	}
}

// swapIf takes a mask of all ones or all zeros.
func swapIf[T int | uint64](mask, a, b T) (T, T) {
	difference := (a ^ b) & mask
	return a ^ difference, b ^ difference
}

// enter returns the contender of a segment whose reader has just moved on.
func (t *tournament) enter(segment int, hasKey bool) contender {
	reader := &t.readers[segment]
	if hasKey {
		// About once in each stride, a record reaches across its end.
		if ahead := reader.Ahead(); len(ahead)%stride+len(reader.Key)+len(reader.Value)+shortestHeader >= stride {
			prefetchNextStride(ahead)
		}
		if t.order.compare != nil {
			t.keys.put(segment, reader.Key)
		}
		high, low := t.order.widePrefixOf(reader.Key)
		return contender{high, low, segment}
	}
	if err := reader.Err(); err != nil && t.err == nil {
		t.err = fmt.Errorf("read %s: %w", t.segments[segment].place(), err)
	}
	return contender{exhausted, exhausted, segment}
}

func (t *tournament) beats(a, b contender) bool {
	if a.high != b.high {
		return a.high < b.high
	}
	if a.low != b.low {
		return a.low < b.low
	}
	if isCut(a.low) {
		return t.winsTie(a.segment, b.segment)
	}
	return a.segment < b.segment
}

// winsTie plays a match between two segments whose keys have the same cut prefix.
func (t *tournament) winsTie(a, b int) bool {
	var c int
	if t.order.compare != nil {
		c = t.keys.compare(a, b)
	} else {
		c = t.order.breakTie(t.readers[a].Key, t.readers[b].Key)
	}
	return c < 0 || c == 0 && a < b
}

func (t *tournament) remaining() (size int64) {
	for i := range t.readers {
		size += t.readers[i].Remaining()
	}
	return size
}
