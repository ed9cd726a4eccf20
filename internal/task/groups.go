package task

import (
	"math"

	"github.com/howdah-mr/howdah/internal/shuffle"
)

// Groups cuts sorted records into the groups that a reducer is called for. As in
// Hadoop's new API, each key is compared with the one before it, and the key is
// read anew with each value.
type Groups struct {
	// Record is the current one.
	Record

	attempt  *Attempt
	source   shuffle.Records
	grouping Grouping
	decoder  decoder

	// key and value are the last record fetched. key is our own copy.
	key, value []byte
	// selfGroups caches whether key groups with its like. It need not: jobs keep
	// records apart with comparators that never return zero.
	selfGroups, selfGroupsKnown bool

	inGroup   bool // NextKey has returned true
	firstHeld bool // the group's first value is read, but not yet handed out
	groupOver bool // the last record fetched, if any, belongs to the next group
	exhausted bool

	groups, records int64
	report          func()
	reportEvery     int64
	reportedAt      int64
}

func (a *Attempt) newGroups(source shuffle.Records, grouping Grouping) *Groups {
	return &Groups{
		Record:  a.program.NewIntermediate(),
		attempt: a, source: source, grouping: grouping, reportEvery: math.MaxInt64,
	}
}

// NextKey moves to the next group, past any values that were left unread. It
// returns false at the end, and when the attempt must stop.
func (g *Groups) NextKey() bool {
	g.inGroup = false
	for !g.groupOver {
		g.fetch()
	}
	if g.exhausted || !g.decode() {
		return false
	}
	g.inGroup, g.firstHeld, g.groupOver = true, true, false
	g.groups++
	return true
}

// NextValue moves to the next record of the group.
func (g *Groups) NextValue() bool {
	if g.firstHeld {
		g.firstHeld = false
		return true
	}
	if !g.groupOver {
		g.fetch()
	}
	return !g.groupOver && g.decode()
}

func (g *Groups) fetch() {
	key, value, ok := g.source.Next()
	if !ok || g.attempt.stopped.Load() {
		g.stop(g.source.Err())
		return
	}
	g.value = value
	if g.records++; g.records-g.reportedAt >= g.reportEvery {
		g.reportedAt = g.records
		g.report()
	}

	if g.records == 1 || string(key) != string(g.key) {
		g.groupOver = g.records == 1 || g.grouping == nil || g.grouping(g.key, key) != 0
		g.key, g.selfGroupsKnown = append(g.key[:0], key...), false
	} else if g.grouping != nil {
		if !g.selfGroupsKnown {
			g.selfGroups, g.selfGroupsKnown = g.grouping(g.key, key) == 0, true
		}
		g.groupOver = !g.selfGroups
	}
}

func (g *Groups) decode() bool {
	err := g.decoder.decode(g.key, g.Key)
	if err == nil {
		err = g.decoder.decode(g.value, g.Value)
	}
	if err != nil {
		g.stop(err)
	}
	return err == nil
}

func (g *Groups) stop(err error) {
	g.groupOver, g.exhausted = true, true
	_ = g.attempt.Fail(err)
}
