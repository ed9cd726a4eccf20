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
