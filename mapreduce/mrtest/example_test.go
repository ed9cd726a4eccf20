package mrtest_test

import (
	"fmt"
	"testing"

	"github.com/howdah-mr/howdah/examples/wordcount"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

// Each function that is given to printFailures stands for a test.
func ExampleRun() {
	printFailures(func(t testing.TB) {
		result := mrtest.Run(t, wordcount.Job, mrtest.Lines("to be or", "not to be"))
		result.Want("be\t2", "not\t1", "or\t2", "to\t2")
	})
	// Output:
	// want 4 records, got 4 (-want +got):
	//   "be\t2"
	//   "not\t1"
	// - "or\t2"
	// + "or\t1"
	//   "to\t2"
}

func ExampleMap() {
	printFailures(func(t testing.TB) {
		mrtest.Map(t, stock.TokenCounterMapper[writable.Long](), mrtest.Lines("to be")).Want("to\t1", "be\t1")
	})
	// Output: PASS
}

func ExampleReduce() {
	printFailures(func(t testing.TB) {
		group := mrtest.Group[writable.Text, writable.Int](writable.Text("be"), 1, 2, 3)
		mrtest.Reduce(t, stock.IntSumReducer[writable.Text](), group).WantRecords(mrtest.KV(writable.Text("be"), writable.Int(6)))
	})
	// Output: PASS
}

func ExamplePartition() {
	printFailures(func(t testing.TB) {
		byLength := mapreduce.PartitionerFunc(func(word writable.Text, _ writable.Int, n int) int { return len(word) % n })
		fmt.Println(mrtest.Partition(t, byLength, writable.Text("hello"), 1, 3))
	})
	// Output:
	// 2
	// PASS
}

func mean(ctx *mapreduce.Context[writable.Text, writable.Int], key *writable.Text, values mapreduce.Values[writable.Int]) error {
	var sum, count writable.Int
	for value := range values.All() {
		sum, count = sum+value, count+1
	}
	return ctx.Write(*key, sum/count)
}

// A mean of means is not the mean.
var meanJob = mapreduce.Define("mean", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperFunc(parseScore))
	job.SetCombinerClass(mapreduce.ReducerFunc(mean))
	job.SetReducerClass(mapreduce.ReducerFunc(mean))
	return nil
})

func ExampleCheckJob() {
	printFailures(func(t testing.TB) {
		mrtest.CheckJob(t, meanJob, mrtest.Lines("ant 10", "ant 20", "ant 90", "bee 5"))
	})
	// Output:
	// mean breaks the law Combining: when the combiner runs on batches of two records, its result changes (-never combined +combined):
	// - "ant\t40"  in part-r-00000
	// + "ant\t52"  in part-r-00000
	//   "bee\t5"  in part-r-00000
	// Hadoop may run a combiner any number of times on any of a key's values, so what it writes must be able to stand for what it read
}

type span struct{ From, To int32 }

func (span) JavaClass() string { return "com.example.Span" }

func (s span) Write(out *writable.DataOutput) {
	out.WriteInt(s.From)
	out.WriteInt(s.To)
}

func (s *span) ReadFields(in *writable.DataInput) { s.To, s.From = in.ReadInt(), in.ReadInt() }

func ExampleCheckWritable() {
	printFailures(func(t testing.TB) {
		mrtest.CheckWritable(t, span{}, span{1, 2})
	})
	// Output:
	// mrtest_test.span breaks the law RoundTrip: after mrtest_test.span.Write and ReadFields of {From:1 To:2}, the field From is 2, not 1.
	// Write and ReadFields must handle the same fields in the same order. If a field is not meant to be written, give the type a method Equal
}

func ExampleCheckComparator() {
	printFailures(func(t testing.TB) {
		subtract := mapreduce.ComparatorFunc(func(a, b writable.Int) int { return int(a - b) })
		mrtest.CheckComparator(t, subtract, nil, []writable.Int{-2e9, 0, 2e9})
	})
	// Output:
	// the comparator breaks the law SortOrder: -2000000000 < 0 and 0 < 2000000000, but -2000000000 > 2000000000: the order must be transitive.
	// Usual causes are a subtraction that overflows, NaN, and a tolerance
}
