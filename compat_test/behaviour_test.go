package compat

import (
	"fmt"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// traitsRun runs the traits job on lines in which a space stands for the tab.
func traitsRun(name, traits string, lines ...string) jobRun {
	input := strings.ReplaceAll(strings.Join(lines, "\n"), " ", "\t")
	return jobRun{Name: name, Job: "traits", Conf: jobConf{"traits": traits}, Files: jobFiles{"in/a": hadoop.Bytes(input)}}
}

func TestPartitioningAndOutcome(t *testing.T) {
	var runs []jobRun
	for n := range 4 {
		runs = append(runs,
			traitsRun("negative", "partition-value", "j 0", "k -1").withReducers(n),
			traitsRun("too large", "partition-value", "k 2", "j 0").withReducers(n),
			traitsRun("construction", "partition-broken", "k 0").withReducers(n),
			traitsRun("one instance and call", "partition-turns", "d 1", "c 2", "b 3", "a 4", "e 5").withReducers(n),
			jobRun{Name: "empty directory", Job: "sort"}.withReducers(n),
		)
	}
	runs = append(runs,
		traitsRun("base name", "", "k v").with("mapreduce.output.basename", "foo"),
		traitsRun("no marker", "", "k v").with("mapreduce.fileoutputcommitter.marksuccessfuljobs", "false"),
		traitsRun("deprecated key", "", "k v").with("mapred.reduce.tasks", "2"),
		traitsRun("a reducer fails", "reduce-fail", "a 1", "b 2", "c 3", "d 4", "e 5").
			with("mapreduce.fileoutputcommitter.algorithm.version", "1").withReducers(5),
		jobRun{Name: "output exists", Job: "sort", Files: jobFiles{"in/a": "k\n", "out/keep": "mine"}},
		jobRun{Name: "output exists and input does not", Job: "sort", In: "none", Files: jobFiles{"out/keep": "mine"}},
		jobRun{Name: "no input", Job: "sort", In: "none"},
		jobRun{Name: "no match", Job: "sort", In: "in/*.txt"},
	)
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "partitioning", runs))
}

func TestGroupingAndCombining(t *testing.T) {
	family := []string{"a2 y", "b1 w", "a3 z", "a1 x", "b2 v"}
	runs := []jobRun{
		traitsRun("the key follows the values", "group-initial,reduce-trace", family...),
		traitsRun("a changed key is read again", "reduce-trace", "a x", "a x", "a x"),
		traitsRun("unread values", "group-initial,reduce-first", family...),
		traitsRun("neighbours are compared", "group-near,reduce-join", "3 c", "1 a", "4 d", "2 b", "7 e"),
		traitsRun("the sort comparator groups", "sort-fold,reduce-join", "b 1", "A 2", "a 3", "B 4", "a 5"),
		traitsRun("a comparator that never gives zero", "sort-never-equal,reduce-join", "a x", "c y", "a x", "b z", "c y"),
		traitsRun("the combiner ignores grouping", "group-initial,combine-join,reduce-join", append(family, "a1 u")...),
		traitsRun("the combiner's own grouping", "combine-group-initial,combine-join", family...),
		traitsRun("the combiner groups as the job sorts", "sort-fold,combine-join", "b 1", "A 2", "a 3"),
		traitsRun("combined keys are not sorted again", "combine-swap,reduce-join", "1 z", "2 a", "3 z"),
	}
	for _, n := range []int{0, 1, 5} {
		runs = append(runs, traitsRun("combiner instances", "combine-join", "a 1", "b 2", "a 3").withReducers(n))
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "grouping", runs))
}

func TestTextOutputAndMapNumbers(t *testing.T) {
	const separator = "mapreduce.output.textoutputformat.separator"
	runs := []jobRun{
		traitsRun("null key", "null-key", "k v"),
		traitsRun("null value", "null-value", "k v"),
		traitsRun("both null", "null-both", "k v"),
		traitsRun("empty fields", "", "k ", " v"),
		traitsRun("empty separator", "", "k v").with(separator, ""),
		traitsRun("long separator", "", "k v").with(separator, " → "),
		traitsRun("old separator key", "", "k v").with("mapred.textoutputformat.separator", ","),
		jobRun{
			Name: "largest split first", Job: "traits", In: "in/*",
			Conf:  jobConf{"traits": "map-describe", "mapreduce.input.fileinputformat.split.maxsize": "10"},
			Files: jobFiles{"in/a": "1\n", "in/b": "22\n333\n4444\n", "in/c": "", "in/d": "55555\n", "in/e": "6\n", "in/_f": "7\n"},
		}.withReducers(0),
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "output", runs))
}

func TestUserCounters(t *testing.T) {
	numbered := func(format string, n int) (lines []string) {
		for i := range n {
			lines = append(lines, fmt.Sprintf(format, i))
		}
		return lines
	}
	runs := []jobRun{
		traitsRun("order", "map-count", "z b", "z a", "Z a", "a 2", "a 10", "z a"),
		traitsRun("long names", "map-count",
			"g "+strings.Repeat("n", 100), "g "+strings.Repeat("n", 64), "g "+strings.Repeat("é", 65), strings.Repeat("g", 129)+" n"),
		traitsRun("many", "map-count", numbered("g %d", 100)...),
		traitsRun("too many", "map-count", numbered("g %d", 121)...),
		traitsRun("too many groups", "map-count", numbered("%d n", 60)...),
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "counters", runs))
}
