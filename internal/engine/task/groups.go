package task

import (
	"math"

	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/system/shortcopy"
	"github.com/howdah-mr/howdah/io/writable"
)

// Groups cuts sorted records into the groups that a reducer or a combiner is called
// for. Its caller is a loop within a loop:
//
//	for g.NextKey() {
//		for g.NextValue() {
//			// g.Key and g.Value hold a record.
//		}
//	}
//
// A group is known to be over only when the first record of the next one has been
// fetched. That record then waits, still serialized, for the next call of NextKey.
type Groups struct {
	// Record is the current one, which the job's code is given.
	Record
	// shuffled is what reads into Record.
	shuffled Record

	attempt  Attempt
	source   shuffle.Records
	boundary boundary
	decoder  decoder

	state groupState
	// key and value are those of the last record fetched. The boundary has the key that the reducer sees.
	key, value []byte
	// firstKey is a copy of the key with which the current group starts, if keepsFirstKey.
	firstKey      []byte
	keepsFirstKey bool
	// inGroup is true from a successful NextKey until the next call of it. A failure
	// in that time is reported with the key.
	inGroup bool
	// isShared tells that any goroutine of the job's may be reading.
	isShared bool
	// delegate stands in for NextValue in a Groups that [ValuesFrom] has made.
	delegate func() bool

	shortcuts
	tally
}

// groupState tells where the last record that was fetched stands.
type groupState uint8

const (
	amidGroup      groupState = iota // it is of the current group, and is handed out or skipped
	atFirstValue                     // it is the current group's first, and is yet to be handed out
	atLaterValue                     // it is of the current group, and HasValue has fetched it ahead
	atNextGroup                      // it is the first of the next group
	afterLastGroup                   // there is none, or the attempt must stop
)

// tally counts for the job's counters, and for reports of progress.
type tally struct {
	groups, recordsFetched, valuesRead int64
	// report is called each time that another reportEvery records have been fetched.
	report      func()
	reportEvery int64
	reportedAt  int64
}

func (a *Attempt) newGroups(source shuffle.Records, grouping Grouping) *Groups {
	g := &Groups{
		Record:   a.program.NewIntermediate(),
		source:   source,
		boundary: boundary{grouping: grouping, oldAPI: a.Settings.OldAPI},
		tally:    tally{reportEvery: math.MaxInt64},
	}
	g.attempt = Attempt{attemptState: a.attemptState, groups: g}
	g.shuffled = a.Shuffled(g.Record)
	g.repeater, _ = source.(shuffle.Repeater)
	if grouping.IsSortOrder {
		g.boundary.ties, _ = source.(shuffle.TieWatcher)
	}
	g.textKey, _ = g.Key.(*writable.Text)
	switch g.Value.(type) {
	case *writable.Null, *writable.Int, *writable.Long, *writable.VInt, *writable.VLong, *writable.Float, *writable.Double:
		g.valueIsScalar = true
		g.repeatsArePlain = g.textKey != nil
	}
	return g
}

// Source returns the records, for a caller that reads them in place of g.
func (g *Groups) Source() shuffle.Records { return g.source }

// Rerun runs a reducer or a combiner on other sorted records, grouped as g's are.
func (g *Groups) Rerun(reduce func(*Attempt, *Groups, Sink) error, records shuffle.Records, sink Sink) error {
	return g.attempt.newGroups(records, g.boundary.grouping).reduce(reduce, sink)
}

// reduce runs a reducer or a combiner on the groups.
func (g *Groups) reduce(reduce func(*Attempt, *Groups, Sink) error, sink Sink) error {
	return reduce(&g.attempt, g, sink)
}

// NextKey moves to the next group, past any values that were left unread. It
// returns false at the end, and when the attempt must stop.
func (g *Groups) NextKey() bool {
	g.inGroup = false
	for g.state < atNextGroup {
		g.fetch()
	}
	if g.state == afterLastGroup {
		return false
	}
	if !g.decode(g.boundary.key, g.shuffled.Key) || !g.decode(g.value, g.shuffled.Value) {
		return false
	}
	if g.keepsFirstKey {
		g.firstKey = shortcopy.Append(g.firstKey[:0], g.boundary.key)
	}
	g.state, g.inGroup = atFirstValue, true
	g.groups++
	return true
}

// NextValue moves to the next record of the group. It returns false if there is none,
// and when the attempt must stop.
func (g *Groups) NextValue() bool {
	if g.state == atFirstValue {
		g.state = amidGroup
		g.valuesRead++
		return true
	}
	if g.state != amidGroup {
		return g.state == atLaterValue && g.takeLaterValue() || g.delegate != nil && g.delegate()
	}

	isRepeat := g.repeats > 0
	if !isRepeat {
		g.fetch()
	} else if g.repeats%stopCheckInterval == 0 && g.attempt.Stopped() {
		g.stop(nil)
	} else {
		g.repeats--
	}
	if g.state != amidGroup {
		return false
	}

	if !g.keyIsCurrent() && !g.decode(g.boundary.key, g.shuffled.Key) {
		return false
	}
	valueIsCurrent := isRepeat && g.valueIsScalar
	if !valueIsCurrent && !g.decode(g.value, g.shuffled.Value) {
		return false
	}
	g.valuesRead++
	return true
}

// HasValue tells whether NextValue would find a record. It leaves Key and Value as they are.
func (g *Groups) HasValue() bool {
	if g.state == amidGroup && g.repeats == 0 {
		if g.fetch(); g.state == amidGroup {
			g.state = atLaterValue
		}
	}
	return g.state < atNextGroup
}

func (g *Groups) takeLaterValue() bool {
	g.state = amidGroup
	g.valuesRead++
	return (g.keyIsCurrent() || g.decode(g.boundary.key, g.shuffled.Key)) && g.decode(g.value, g.shuffled.Value)
}

// KeyAhead returns the serialized key of the next record, whichever group that is of, or false at the end.
func (g *Groups) KeyAhead() (key []byte, ok bool) {
	g.HasValue()
	return g.key, g.state != afterLastGroup
}

// ExposeValue tells g that the job's code is given Value itself, and so may change it.
func (g *Groups) ExposeValue() { g.valueIsScalar, g.repeatsArePlain = false, false }

// NextRecord moves to the next record, whichever group that is of. As with Hadoop's
// nextKeyValue, a group that is entered in this way is not counted.
func (g *Groups) NextRecord() bool {
	if g.state == atFirstValue {
		g.NextValue() // That record is the current one already.
	}
	if g.NextValue() {
		return true
	}
	if !g.NextKey() {
		return false
	}
	g.groups--
	return true
}

// ValuesFrom returns a Groups of which only NextValue and NextRepeat may be called, and
// whose values come from next. So a reducer's loop over its values can go through a lock,
// and yet costs no indirect call in a reducer that needs none.
func ValuesFrom(next func() bool) *Groups { return &Groups{state: afterLastGroup, delegate: next} }

// inputRecords is the number for the counters. It leaves out what has been fetched ahead
// of the reducer, and in the old API also the values that the reducer has passed over.
func (g *Groups) inputRecords() int64 {
	if g.boundary.oldAPI {
		return g.valuesRead
	}
	ahead := g.repeats + g.loneRepeats
	if g.state == atNextGroup || g.state == atLaterValue {
		ahead++
	}
	return g.recordsFetched - int64(ahead)
}

// dropRest passes over what a combiner has left unread, which Hadoop drops too.
func (g *Groups) dropRest() {
	for g.state != afterLastGroup {
		g.fetch()
	}
}

// fetch takes the next record from the source, and sets the state by where that stands.
func (g *Groups) fetch() {
	g.repeats = 0 // Those that were left unread are passed over.
	if g.loneRepeats > 0 && !g.attempt.Stopped() {
		g.loneRepeats--
		g.state = atNextGroup
		return
	}
	key, value, ok := g.source.Next()
	if !ok || g.attempt.Stopped() {
		g.stop(g.source.Err())
		return
	}
	g.key, g.value = key, value
	g.recordsFetched++

	g.state = amidGroup
	if g.boundary.startsGroup(key) {
		g.state = atNextGroup
	}
	if g.repeater != nil {
		g.fetchRepeats(key)
	}

	if g.recordsFetched-g.reportedAt >= g.reportEvery {
		g.reportedAt = g.recordsFetched
		g.report()
	}
}

// decode returns false, and stops, if data cannot be read.
func (g *Groups) decode(data []byte, into writable.Writable) bool {
	err := g.decoder.decode(data, into)
	if err != nil {
		g.stop(err)
	}
	return err == nil
}

// stop ends the groups, and also fails the attempt unless err is nil.
func (g *Groups) stop(err error) {
	g.state = afterLastGroup
	_ = g.attempt.Fail(err) // The attempt keeps the error, and returns it when it ends.
}
