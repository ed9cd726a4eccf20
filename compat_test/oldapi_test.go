package compat

import (
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func oldTraitsRun(name, traits string, lines ...string) jobRun {
	run := traitsRun(name, traits, lines...)
	run.Job = "old-traits"
	return run
}

func TestOldAPITwinsOfTheExamples(t *testing.T) {
	var runs []jobRun
	for _, name := range []string{"maxtemp", "province"} {
		sample := exampleSample(t, name)
		for n := range 7 {
			runs = append(runs, exampleRun("old-"+name, "sample", sample).withReducers(n))
		}
		runs = append(runs,
			exampleRun("old-"+name, "bad line", sample+"junk\n"),
			jobRun{Name: "output exists", Job: "old-" + name, Files: jobFiles{"in/a": "", "out/keep": "mine"}},
			jobRun{Name: "no input", Job: "old-" + name, In: "none"},
		)
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "oldapi_examples", runs))
}

func TestOldAPIGrouping(t *testing.T) {
	family := []string{"a2 y", "b1 w", "a3 z", "a1 x", "b2 v"}
	steps := []string{"3 c", "1 a", "4 d", "2 b", "7 e"}
	runs := []jobRun{
		oldTraitsRun("the first key stays", "group-initial", family...),
		oldTraitsRun("unread values", "group-initial,reduce-first", family...),
		oldTraitsRun("unread values of equal keys", "reduce-first", "a x", "a x", "b y", "a x"),
		oldTraitsRun("keys are compared with the first", "group-near,reduce-join", steps...),
		oldTraitsRun("the sort comparator groups", "sort-fold,reduce-join", "b 1", "A 2", "c 3", "C0 4", "b 5"),
		oldTraitsRun("a comparator that never gives zero", "sort-never-equal,reduce-join", "a x", "c y", "a x", "b z", "c y"),
		oldTraitsRun("the combiner ignores grouping", "group-initial,combine-join,reduce-join", append(family, "a1 u")...),
		oldTraitsRun("the combiner's own grouping", "combine-group-initial,combine-join", family...),
		oldTraitsRun("the combiner compares with the first", "combine-group-near,combine-join", steps...),
		oldTraitsRun("values that the combiner leaves", "combine-first", "a x", "a x", "b y", "a x"),
		oldTraitsRun("hash partitions", "", "a 1", "b 2", "é 3", "中 4").withReducers(3),
		oldTraitsRun("no base name", "", "k v").with("mapreduce.output.basename", "foo"),
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "oldapi_grouping", runs))
}

func TestOldAPISplits(t *testing.T) {
	plain := jobRun{
		Name: "splits", Job: "old-traits", In: "in/*", Conf: jobConf{"traits": "map-describe"},
		Files: jobFiles{"in/a": "aaa\nbbb\nccc\nddd\neee\nfff\n", "in/b": "", "in/c": "gg\nhh\n"},
	}.withReducers(0)
	runs := []jobRun{
		plain,
		plain.with("mapreduce.input.fileinputformat.split.maxsize", "4"),
		plain.with("maps", "5").with("mapreduce.input.fileinputformat.split.minsize", "10"),
	}
	for _, maps := range []string{"0", "2", "3", "7", "100"} {
		runs = append(runs, plain.with("maps", maps))
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "oldapi_splits", runs))
}
