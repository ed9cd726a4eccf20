package mapreduce_test

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// byLength is a partitioner with a setting.
type byLength struct{ long int }

func (p *byLength) Configure(c *conf.Configuration) (err error) {
	p.long, err = c.GetInt("words.long", 10)
	return err
}

func (p *byLength) GetPartition(word writable.Text, _ writable.Int, numPartitions int) int {
	if len(word) >= p.long {
		return numPartitions - 1
	}
	return 0
}

var longApart = mapreduce.Define("long-apart", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperFunc(one))
	job.SetPartitionerClass(mapreduce.PartitionerOf(func() *byLength { return new(byLength) }))
	job.SetReducerClass(mapreduce.ReducerFunc(count))
	job.SetNumReduceTasks(2)
	return nil
})

func ExamplePartitionerOf() {
	runAndPrint(longApart, func(job *mapreduce.Job) {
		job.Configuration().SetInt("words.long", 4)
		addAnimals(job)
	})
	// Output:
	// part-r-00000: "ant\t2\nbee\t1\ncat\t1\n"
	// part-r-00001: "bison\t1\n"
}

func compareInitials(a, b writable.Text) int { return cmp.Compare(a[0], b[0]) }

func longestFirst(a, b writable.Text) int {
	return cmp.Or(compareInitials(a, b), cmp.Compare(len(b), len(a)), a.CompareTo(b))
}

// firstOfGroup reads no value, so its key is still the group's first.
func firstOfGroup(ctx *mapreduce.Context[writable.Text, writable.Null], word *writable.Text, _ mapreduce.Values[writable.Int]) error {
	return ctx.Write(*word, writable.Null{})
}

var longestOfInitial = mapreduce.Define("longest-of-initial", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperFunc(one))
	job.SetSortComparatorClass(mapreduce.ComparatorFunc(longestFirst))
	job.SetPartitionerClass(mapreduce.PartitionerFunc(func(word writable.Text, _ writable.Int, n int) int { return int(word[0]) % n }))
	job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(compareInitials))
	job.SetReducerClass(mapreduce.ReducerFunc(firstOfGroup))
	return nil
})

// A secondary sort: the job sorts by all of a key, but partitions and groups by a part.
func ExampleSpec_SetGroupingComparatorClass() {
	runAndPrint(longestOfInitial, addAnimals)
	// Output: part-r-00000: "ant\nbison\ncat\n"
}

// reporter counts its lines, and writes that number to a side file.
type reporter struct{ lines int }

func (r *reporter) Map(*countContext, writable.Long, writable.Text) error {
	r.lines++
	return nil
}

func (r *reporter) Cleanup(ctx *countContext) error {
	dir, err := ctx.WorkOutputPath()
	if err != nil {
		return err
	}
	file, err := filesystem.Create(ctx, ctx.Configuration(), dir.Join(fmt.Sprint("report-", ctx.TaskNumber())))
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, r.lines, "lines in", ctx.InputPath().Name())
	return errors.Join(err, file.Close())
}

var report = mapreduce.Define("report", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperOf(func() *reporter { return new(reporter) }))
	job.SetOutputFormatClass(output.Null{})
	job.SetNumReduceTasks(0)
	return nil
})

func ExampleContext_WorkOutputPath() {
	runAndPrint(report, addAnimals)
	// Output: report-0: "5 lines in animals.txt\n"
}
