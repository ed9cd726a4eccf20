package mrtest_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
	"github.com/howdah-mr/howdah/mapreduce/output"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

func sortBy(compare func(a, b text) int) func(*spec) {
	return func(job *spec) { job.SetSortComparatorClass(mapreduce.ComparatorFunc(compare)) }
}

func groupBy(compare func(a, b text) int) func(*spec) {
	return func(job *spec) { job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(compare)) }
}

func partitionBy(partition func(text, number, int) int) func(*spec) {
	return func(job *spec) { job.SetPartitionerClass(mapreduce.PartitionerFunc(partition)) }
}

func combineBy(step func(sofar, value number) number) func(*spec) {
	return func(job *spec) { job.SetCombinerClass(folding(step)) }
}

func reduceBy(step func(sofar, value number) number) func(*spec) {
	return func(job *spec) { job.SetReducerClass(folding(step)) }
}

func all(changes ...func(*spec)) func(*spec) {
	return func(job *spec) {
		for _, change := range changes {
			change(job)
		}
	}
}

func byInitial(a, b text) int             { return cmp.Compare(a[0], b[0]) }
func add(sofar, value number) number      { return sofar + value }
func count(sofar, _ number) number        { return sofar + 1 }
func keepLast(_, value number) number     { return value }
func byValue(_ text, v number, n int) int { return int(v) % n }

// nearInitial ties A with a, and a with b, but not A with b.
func nearInitial(a, b text) int { return (int(a[0]) - int(b[0])) / 33 }

// perTask sends all to one partition, which differs from task to task.
type perTask struct{ partition int }

func (p *perTask) GetPartition(_ text, _ number, n int) int { return p.partition % n }

func TestCheckJobCatchesEachBreach(t *testing.T) {
	tasks := 0
	for _, test := range []struct {
		law   mrtest.Law
		want  string
		plant func(*spec)
	}{
		{mrtest.SortOrder, "a key must tie with itself", sortBy(func(a, b text) int { return cmp.Or(bytes.Compare(a, b), 1) })},
		{mrtest.SortOrder, "swapping two keys", sortBy(func(a, b text) int { return max(bytes.Compare(a, b), 0) })},
		{mrtest.SortOrder, "must be transitive", sortBy(nearInitial)},

		{mrtest.Grouping, "but the grouping comparator parts them", all(sortBy(byInitial), groupBy(text.CompareTo))},
		{mrtest.Grouping, "Reduce is called twice", groupBy(func(a, b text) int { return cmp.Compare(a[2], b[2]) })},
		{mrtest.Grouping, "the grouping must be transitive", groupBy(nearInitial)},

		{mrtest.Partitioning, "are of one group, but with", groupBy(byInitial)},
		{mrtest.Partitioning, "are of one group, but with", sortBy(func(a, b text) int { return bytes.Compare(bytes.ToLower(a), bytes.ToLower(b)) })},
		{mrtest.Partitioning, "with 4 reducers", all(partitionBy(byValue), func(job *spec) { job.SetNumReduceTasks(4) })},
		{mrtest.Partitioning, "one map task sends", func(job *spec) {
			job.SetPartitionerClass(mapreduce.PartitionerOf(func() *perTask { tasks++; return &perTask{tasks} }))
		}},

		{mrtest.Combining, "when the combiner runs once", all(combineBy(count), reduceBy(count))},
		// Counting in place of summing shows only once the combiner reads its own output.
		{mrtest.Combining, "runs again on its own output", all(combineBy(count), func(job *spec) { job.SetMapperClass(stock.TokenCounterMapper[writable.Long]()) })},
		{mrtest.Combining, "it fails if the combiner never runs", all(combineBy(add), func(job *spec) {
			job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *context, key *text, in values) error {
				only, _ := in.Next()
				if _, more := in.Next(); more {
					return errors.New("two values")
				}
				return ctx.Write(*key, only)
			}))
		})},

		{mrtest.ValueOrder, "when the values of each key are reversed", reduceBy(keepLast)},
		{mrtest.ValueOrder, "start with the second", func(job *spec) {
			job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *context, key *text, in values) error {
				var list []number
				for value := range in.All() {
					list = append(list, value)
				}
				return ctx.Write(*key, list[0]+list[len(list)-1])
			}))
		}},
	} {
		t.Run(fmt.Sprint(test.law, "/", test.want), func(t *testing.T) {
			job := sumJob(test.plant)
			got := failuresOf(func(t testing.TB) { mrtest.CheckJob(t, job, scores) })
			if !strings.HasPrefix(got, fmt.Sprintf("%s breaks the law %s: ", job.Name(), test.law)) || !strings.Contains(got, test.want) {
				t.Errorf("got:\n%s", got)
			}
			if got := failuresOf(func(t testing.TB) { mrtest.CheckJob(t, job, scores, mrtest.Waive(test.law)) }); strings.Contains(got, "law "+string(test.law)) {
				t.Errorf("with the law waived:\n%s", got)
			}
		})
	}
}

func TestCheckJobCatchesABrokenWritable(t *testing.T) {
	job := define(func(job *mapreduce.Spec[text, span]) {
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *mapreduce.Context[text, span], offset writable.Long, line text) error {
			return ctx.Write(line, span{int32(offset), -1})
		}))
		job.SetOutputFormatClass(output.SequenceFile{})
	})
	wantFailure(t, func(t testing.TB) { mrtest.CheckJob(t, job, scores) }, "breaks the law RoundTrip", "the field From is -1, not 0")
}

func TestCheckJobPassesLawfulJobs(t *testing.T) {
	initial := partitionBy(func(key text, _ number, n int) int { return int(key[0]) % n })
	for name, change := range map[string]func(*spec){
		"a combiner":             combineBy(add),
		"a secondary sort":       all(groupBy(byInitial), initial, combineBy(add)),
		"one reducer on purpose": all(groupBy(byInitial), func(job *spec) { job.SetNumReduceTasks(1) }),
		"a fixed partitioner":    all(partitionBy(func(key text, _ number, _ int) int { return int(key[0]) % 5 }), func(job *spec) { job.SetNumReduceTasks(5) }),
		"a descending order":     sortBy(func(a, b text) int { return b.CompareTo(a) }),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			mrtest.CheckJob(t, sumJob(change), scores, mrtest.Lines("bee 1", "cat 2"))
		})
	}
}

func TestCheckJobIgnoresTheOrderOfRecords(t *testing.T) {
	identityReducer := define(func(job *spec) { job.SetMapperClass(mapreduce.MapperFunc(parseScore)) })
	mrtest.CheckJob(t, identityReducer, scores, mrtest.Lines(" 1", " 2"))
}

func TestCheckJobOfTheOldAPI(t *testing.T) {
	oldJob := func(step func(sofar, value number) number) *mapreduce.Definition {
		reducer := mapred.ReducerFunc(func(key text, in values, out mapred.OutputCollector[text, number], _ mapred.Reporter) error {
			var result number
			for value := range in.All() {
				result = step(result, value)
			}
			return out.Collect(key, result)
		})
		return mapred.Define(uniqueName(), func(job *mapred.JobConf[text, number]) error {
			job.SetMapperClass(stock.TokenCounterMapper[writable.Long]())
			job.SetCombinerClass(reducer)
			job.SetReducerClass(reducer)
			return nil
		})
	}
	in, summing := mrtest.Lines("b a b", "b"), oldJob(add)
	mrtest.Run(t, summing, in).Part(0).Want("a\t1", "b\t3")
	mrtest.CheckJob(t, summing, in)
	wantFailure(t, func(t testing.TB) { mrtest.CheckJob(t, oldJob(count), in) }, "law Combining", "in part-00000")
}

func TestCheckJobSaysWhyItCannotCheck(t *testing.T) {
	var total number
	remembers := sumJob(reduceBy(func(_, value number) number { total += value; return total }))
	wantFailure(t, func(t testing.TB) { mrtest.CheckJob(t, remembers, scores) }, "cannot check", "run again on the same input")
	wantFailure(t, func(t testing.TB) { mrtest.CheckJob(t, plainSumJob, scores, mrtest.Reducers(0)) }, "it has no reducers")
	wantFailure(t, func(t testing.TB) { mrtest.CheckJob(t, plainSumJob, mrtest.Lines("a 1")) }, "wrote 1 record")
	wantFailure(t, func(t testing.TB) { mrtest.CheckJob(t, plainSumJob, mrtest.Lines("a 1", "b")) }, "cannot check", `line 2: "b"`)
	wantFailure(t, func(t testing.TB) { mrtest.CheckJob(t, plainSumJob) }, "cannot check", "input")
}

func TestCheckComparator(t *testing.T) {
	keys, raw := []number{-1, 0, 1, math.MaxInt32}, mapreduce.RawComparatorFunc[number](bytes.Compare)
	mrtest.CheckComparator(t, raw, nil, keys)
	mrtest.CheckComparator(t, raw, number.CompareTo, keys[1:])
	wantFailure(t, func(t testing.TB) { mrtest.CheckComparator(t, raw, number.CompareTo, keys) }, "it has 0 < -1, want 0 > -1")
	wantFailure(t, func(t testing.TB) { mrtest.CheckComparator(t, raw, nil, keys[:1]) }, "on 1 key")

	panics := mapreduce.RawComparatorFunc[number](func(a, b []byte) int { return int(a[4]) - int(b[4]) })
	wantFailure(t, func(t testing.TB) { mrtest.CheckComparator(t, panics, nil, keys) }, "cannot check", "index out of range")
}
