package task

import (
	"math"

	"github.com/howdah-mr/howdah/internal/shuffle"
	"github.com/howdah-mr/howdah/io/writable"
)

// Groups cuts sorted records into the groups that a reducer is called for. As in
// Hadoop's new API, each key is compared with the one before it, and the key is
// read anew with each value. In the old API, the group's first key stays.
type Groups struct {
	// Record is the current one.
	Record

	attempt  *Attempt
	source   shuffle.Records
	grouping Grouping
	decoder  decoder

	// repeater is set if the source knows repeats, and they stay in their group.
	repeater shuffle.Repeater
	repeats  int // of the last record fetched, which are still to come
	// textKey is Key, if that is a Text. copiedValue tells that user code gets only
	// copies of Value, and so cannot change it.
	textKey     *writable.Text
	copiedValue bool

	// key and value are the last record fetched. key is our own copy.
	key, value []byte
	// selfGroups caches whether key groups with its like. It need not: jobs keep
	// records apart with comparators that never return zero.
	selfGroups, selfGroupsKnown bool

	inGroup   bool // NextKey has returned true
	firstHeld bool // the group's first value is read, but not yet handed out
	groupOver bool // the last record fetched, if any, belongs to the next group
	exhausted bool

	oldAPI bool
	first  []byte // the group's first key, in the old API

	groups        int64
	fetched, read int64 // records
	report        func()
	reportEvery   int64
	reportedAt    int64
}

func (a *Attempt) newGroups(source shuffle.Records, grouping Grouping) *Groups {
	g := &Groups{
		Record:  a.program.NewIntermediate(),
		attempt: a, source: source, grouping: grouping, reportEvery: math.MaxInt64, oldAPI: a.Settings.OldAPI,
	}
	if grouping == nil {
		g.repeater, _ = source.(shuffle.Repeater)
	}
	g.textKey, _ = g.Key.(*writable.Text)
	switch g.Value.(type) {
	case *writable.Null, *writable.Int, *writable.Long, *writable.VInt, *writable.VLong, *writable.Float, *writable.Double:
		g.copiedValue = true
	}
	return g
}

// Source returns the records, for a caller that reads them in place of g.
func (g *Groups) Source() shuffle.Records { return g.source }

// Rerun runs a reducer or a combiner on other sorted records, grouped as g's are.
func (g *Groups) Rerun(reduce func(*Attempt, *Groups, Sink) error, records shuffle.Records, sink Sink) error {
	return g.attempt.reduceGroups(reduce, g.attempt.newGroups(records, g.grouping), sink)
}

// NextKey moves to the next group, past any values that were left unread. It
// returns false at the end, and when the attempt must stop.
func (g *Groups) NextKey() bool {
	g.inGroup = false
	for !g.groupOver {
		g.fetch()
	}
	if g.exhausted {
		return false
	}
	key := g.key
	if g.oldAPI {
		g.first = append(g.first[:0], key...)
		key = g.first
	}
	if !g.decode(key, g.Key) || !g.decode(g.value, g.Value) {
		return false
	}
	g.inGroup, g.firstHeld, g.groupOver = true, true, false
	g.groups++
	return true
}

// NextValue moves to the next record of the group.
func (g *Groups) NextValue() bool {
	switch {
	case g.firstHeld:
		g.firstHeld = false
	case g.groupOver:
		return false
	case g.repeats%256 != 0 || g.repeats > 0 && !g.attempt.Stopped():
		g.repeats--
		if !g.keyIsIntact() && !g.decode(g.key, g.Key) || !g.copiedValue && !g.decode(g.value, g.Value) {
			return false
		}
	default:
		if g.fetch(); g.groupOver || !g.keyIsIntact() && !g.decode(g.key, g.Key) || !g.decode(g.value, g.Value) {
			return false
		}
	}
	g.read++
	return true
}

// keyIsIntact tells that Key need not be read again for the next value. It is
// cheaper to see that user code has left a Text alone than to decode it.
func (g *Groups) keyIsIntact() bool {
	return g.oldAPI || g.textKey != nil && string(*g.textKey) == string(shuffle.TextOf(g.key))
}

// records is what the counters want: in the old API, only the values that were read.
func (g *Groups) records() int64 {
	if g.oldAPI {
		return g.read
	}
	return g.fetched
}

func (g *Groups) fetch() {
	key, value, ok := g.source.Next()
	if !ok || g.attempt.Stopped() {
		g.stop(g.source.Err())
		return
	}
	first := g.fetched == 0
	g.value = value
	if g.repeater != nil {
		g.repeats = g.repeater.SkipRepeats()
	}
	if g.fetched += 1 + int64(g.repeats); g.fetched-g.reportedAt >= g.reportEvery {
		g.reportedAt = g.fetched
		g.report()
	}
	if g.oldAPI && g.grouping != nil {
		g.groupOver = first || g.grouping(g.first, key) != 0
		g.key = append(g.key[:0], key...)
		return
	}

	if first || string(key) != string(g.key) {
		g.groupOver = first || g.grouping == nil || g.grouping(g.key, key) != 0
		g.key, g.selfGroupsKnown = append(g.key[:0], key...), false
	} else if g.grouping != nil {
		if !g.selfGroupsKnown {
			g.selfGroups, g.selfGroupsKnown = g.grouping(g.key, key) == 0, true
		}
		g.groupOver = !g.selfGroups
	}
}

func (g *Groups) decode(data []byte, into writable.Writable) bool {
	err := g.decoder.decode(data, into)
	if err != nil {
		g.stop(err)
	}
	return err == nil
}

func (g *Groups) stop(err error) {
	g.groupOver, g.exhausted = true, true
	_ = g.attempt.Fail(err)
}
