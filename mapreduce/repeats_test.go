package mapreduce_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// The shuffle keeps only a count of records that are the same. A combiner must not
// be able to tell, whatever it does to what it is given.
func TestRepeatedRecordsReachTheCombinerOneByOne(t *testing.T) {
	const repeats, enough = 30_000, 7
	scribble := func(ctx *textContext, key *text, values textValues) error {
		name, seen := bytes.Clone(*key), 0
		for value := range values.All() {
			if !bytes.Equal(*key, name) || string(value) != "same" {
				return fmt.Errorf("record %d of %s is %s and %s", seen, name, *key, value)
			}
			(*key)[0], value[0] = '!', '!'
			if seen++; string(name) == "left early" && seen == enough {
				break
			}
		}
		return ctx.Write(name, fmt.Append(nil, seen))
	}
	job := newJob(t, define(func(job *textSpec) { job.SetCombinerClass(mapreduce.ReducerFunc(scribble)) }),
		files{"a": strings.Repeat("first\tsame\nleft early\tsame\nthe last, which is longer\tsame\n", repeats)})

	want := fmt.Sprintf("first\t%d\nleft early\t%d\nthe last, which is longer\t%[1]d\n", repeats, enough)
	if got := job.succeed()["part-r-00000"]; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := job.Counters().Value(counters.TaskGroup, counters.CombineInputRecords); got != 3*repeats {
		t.Errorf("the combiner is counted %d records", got)
	}
}

func TestRepeatedRecordsStayApartIfTheirKeyDoesNotGroupWithItself(t *testing.T) {
	const repeats = 20_000
	job := newJob(t, define(func(job *textSpec) {
		job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(func(_, _ text) int { return 1 }))
		job.SetReducerClass(mapreduce.ReducerFunc(join))
	}), files{"a": strings.Repeat("b\tsame\na\tsame\n", repeats)})

	if got := job.succeed()["part-r-00000"]; got != strings.Repeat("a\tsame\n", repeats)+strings.Repeat("b\tsame\n", repeats) {
		t.Errorf("got %d bytes, which start with %.40q", len(got), got)
	}
}

func TestCountersAreThoseOfEveryRepeat(t *testing.T) {
	// So many reducers in so little memory have their segments listed in a file.
	settings := []string{"mapreduce.job.reduces=200", "howdah.local.memory.mb=1", "mapreduce.local.map.tasks.maximum=1"}
	run := func(value func(line int) int) *counters.Set {
		var lines []byte
		for i := range 100_000 {
			lines = fmt.Appendf(lines, "key %d\t%d\n", i%300, value(i))
		}
		job := newJob(t, define(func(*textSpec) {}), files{"a": string(lines)}, settings...)
		job.succeed()
		return job.Counters()
	}
	repeated, distinct := run(func(int) int { return 1 }), run(func(line int) int { return line % 7 })
	for _, name := range []string{
		counters.MapOutputMaterializedBytes, counters.ReduceShuffleBytes, counters.ReduceInputRecords, counters.ReduceInputGroups,
	} {
		if got, want := repeated.Value(counters.TaskGroup, name), distinct.Value(counters.TaskGroup, name); got != want {
			t.Errorf("%s is %d for records that repeat, and %d for others of their size", name, got, want)
		}
	}
}

func TestRepeatsThatTheLastGroupLeavesUnreadAreCounted(t *testing.T) {
	const repeats = 40_000
	readNone := mapreduce.ReducerFunc(func(ctx *textContext, key *text, _ textValues) error { return ctx.Write(*key, nil) })
	for counter, setUp := range map[string]func(*textSpec){
		counters.ReduceInputRecords:  func(job *textSpec) { job.SetReducerClass(readNone) },
		counters.CombineInputRecords: func(job *textSpec) { job.SetCombinerClass(readNone) },
	} {
		job := newJob(t, define(setUp), files{"a": strings.Repeat("key\tsame\n", repeats)})
		job.succeed()
		if got := job.Counters().Value(counters.TaskGroup, counter); got != repeats {
			t.Errorf("%s is %d", counter, got)
		}
	}
}
