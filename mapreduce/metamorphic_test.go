package mapreduce_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

func randomLines(r *rand.Rand, lines int) string {
	var data []byte
	for i := range lines {
		// Keys repeat much, then little, then much again.
		for range []int{2, 9, 3}[3*i/lines] {
			data = append(data, "abcABC"[r.IntN(6)])
		}
		data = fmt.Appendf(data, "\t%d,", i)
		if r.IntN(20_000) == 0 {
			data = append(data, strings.Repeat("long", 100_000)...)
		}
		data = append(data, '\n')
	}
	return string(data)
}

// Each job shows the order of its values, and must write the same bytes however
// it is run.
func TestSettingsDoNotChangeTheOutput(t *testing.T) {
	folded := mapreduce.ComparatorFunc(func(a, b text) int {
		for i := range min(len(a), len(b)) {
			if c := int(a[i]|0x20) - int(b[i]|0x20); c != 0 {
				return c
			}
		}
		return len(a) - len(b)
	})
	jobs := map[string]*mapreduce.Definition{
		"identity": define(func(*textSpec) {}),
		"combiner": define(func(job *textSpec) {
			job.SetCombinerClass(mapreduce.ReducerFunc(join))
			job.SetReducerClass(mapreduce.ReducerFunc(join))
		}),
		"unequal keys that tie": define(func(job *textSpec) { job.SetSortComparatorClass(folded) }),
		"secondary sort": define(func(job *textSpec) {
			job.SetPartitionerClass(mapreduce.PartitionerFunc(func(key, value text, n int) int {
				return mapreduce.HashPartitioner(key[:2], value, n)
			}))
			job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(func(a, b text) int { return bytes.Compare(a[:2], b[:2]) }))
			job.SetReducerClass(mapreduce.ReducerFunc(join))
		}),
	}
	const lines = 60_000
	inputs := files{"a": randomLines(rand.New(rand.NewPCG(1, 1)), lines)}

	for name, definition := range jobs {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(2, uint64(len(name))))
			want := newJob(t, definition, inputs, "mapreduce.job.reduces=3").succeed()
			var spilled int64
			for range 8 {
				// Maps are numbered largest first, so the last split must not be the longest.
				size := len(inputs["a"])/(1+r.IntN(40)) + 1
				settings := []string{
					"mapreduce.job.reduces=3",
					fmt.Sprint("mapreduce.input.fileinputformat.split.maxsize=", size),
					fmt.Sprint("howdah.local.memory.mb=", []int{1, 1, 2, 8, 16, 200}[r.IntN(6)]),
					fmt.Sprint("mapreduce.task.io.sort.factor=", 2+r.IntN(6)),
					fmt.Sprint("mapreduce.local.map.tasks.maximum=", 1+r.IntN(8)),
					fmt.Sprint("mapreduce.local.reduce.tasks.maximum=", 1+r.IntN(3)),
					fmt.Sprint("mapreduce.map.output.compress=", r.IntN(3) == 0),
					"mapreduce.map.output.compress.codec=" + []string{"snappy", "lz4", "zstandard", "default"}[r.IntN(4)],
				}
				j := newJob(t, definition, inputs, settings...)
				if !maps.Equal(j.succeed(), want) {
					t.Errorf("another output with %q", settings)
				}
				spilled = max(spilled, j.Counters().Value(counters.TaskGroup, counters.SpilledRecords))
			}
			if name == "identity" && spilled <= lines {
				t.Errorf("at most %d records were spilled, so no merge took several passes", spilled)
			}
		})
	}
}

func TestValuesComeByMapNumberThenAsWritten(t *testing.T) {
	j := newJob(t, define(func(job *textSpec) { job.SetReducerClass(mapreduce.ReducerFunc(join)) }),
		files{"a": "k\t4\n", "b": "k\t1\nk\t2\nk\t3\n", "c": "k\t5\n"})
	if got := j.succeed()["part-r-00000"]; got != "k\t12345\n" {
		t.Errorf("got %q", got)
	}
}
