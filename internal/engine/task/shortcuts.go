package task

import (
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/io/writable"
)

// shortcuts spare work that the job's code could not notice. None changes a result.
type shortcuts struct {
	// repeater is set if the source can tell how often a record repeats, as the count
	// of 1 for a word does.
	repeater shuffle.Repeater
	// repeats is how many copies of the last record fetched are still to be handed out in
	// its group. If a key does not group with itself, they are loneRepeats instead.
	repeats, loneRepeats int
	// valueIsScalar tells that the job's code gets a copy of Value and cannot change it.
	// So a repeat need not decode it again.
	valueIsScalar bool
	// textKey is Key, if that is a Text. To see that the job's code has left a Text
	// alone is cheaper than to decode it again.
	textKey *writable.Text
	// keyText is what textKey must hold during the repeats, if repeatsArePlain.
	keyText []byte
	// repeatsArePlain is set if valueIsScalar and there is a textKey.
	repeatsArePlain bool
}

// stopCheckInterval is how many repeats are handed out between two looks at whether the
// attempt must stop.
const stopCheckInterval = 256

// keyIsCurrent tells that Key need not be decoded again. In the new API, Hadoop reads
// the key anew with each value, which also undoes any change that the reducer has made
// to it. In the old API, it reads only the first.
func (g *Groups) keyIsCurrent() bool {
	if g.boundary.oldAPI {
		return true
	}
	return g.textKey != nil && string(*g.textKey) == string(shuffle.TextOf(g.boundary.key))
}

// NextRepeat is NextValue for the usual repeat, for which nothing need be decoded. It is small
// enough to be inlined. If it returns false, it has done nothing.
func (g *Groups) NextRepeat() bool {
	isPlain := uint(g.repeats)%stopCheckInterval != 0 && g.repeatsArePlain && g.state == amidGroup
	if !isPlain || string(*g.textKey) != string(g.keyText) {
		return false
	}
	g.repeats--
	g.valuesRead++
	return true
}

// fetchRepeats takes all copies of the last record at once. What the boundary says of the
// first copy holds for each.
func (g *Groups) fetchRepeats(key []byte) {
	g.repeats = g.repeater.SkipRepeats()
	g.recordsFetched += int64(g.repeats)
	if g.repeats == 0 {
		return
	}
	if g.boundary.grouping.Compare != nil && g.boundary.startsGroup(key) {
		g.repeats, g.loneRepeats = 0, g.repeats
	}
	if g.repeatsArePlain {
		g.keyText = shuffle.TextOf(g.boundary.key)
	}
}
