package mapreduce_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// byInitial counts lines, into one file for each first letter.
var byInitial = mapreduce.Define("by-initial", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperOf(func() *shortLines { return new(shortLines) }))
	job.SetPartitionerClass(mapreduce.PartitionerFunc(initial))
	job.SetReducerClass(mapreduce.ReducerFunc(count))
	job.SetNumReduceTasks(3)
	return nil
})

type countContext = mapreduce.Context[writable.Text, writable.Int]

// shortLines is a mapper with state, which it takes from the configuration.
type shortLines struct{ limit int }

func (m *shortLines) Setup(ctx *countContext) (err error) {
	m.limit, err = ctx.Configuration().GetInt("lines.limit", 80)
	return err
}

func (m *shortLines) Map(ctx *countContext, _ writable.Long, line writable.Text) error {
	if len(line) == 0 || len(line) > m.limit {
		ctx.Counter("lines", "dropped").Increment(1)
		return nil
	}
	return ctx.Write(line, 1)
}

func initial(line writable.Text, _ writable.Int, _ int) int { return int(line[0]) - 'a' }

func count(ctx *countContext, line *writable.Text, ones mapreduce.Values[writable.Int]) error {
	var total writable.Int
	for one := range ones.All() {
		total += one
	}
	return ctx.Write(*line, total)
}

func Example() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	job, err := byInitial.NewJob(conf.New())
	if err != nil {
		log.Fatal(err)
	}
	job.Configuration().SetInt("lines.limit", 3)
	job.AddInputPaths("testdata/animals.txt")
	job.SetOutputPath(filepath.Join(dir, "out"))
	if err := job.WaitForCompletion(context.Background(), false); err != nil {
		log.Fatal(err)
	}

	for i := range 3 {
		part, err := os.ReadFile(filepath.Join(dir, "out", fmt.Sprintf("part-r-%05d", i)))
		fmt.Printf("%q %v\n", part, err)
	}
	fmt.Println(job.Counters().Value("lines", "dropped"), "of", job.Counters().Value(counters.TaskGroup, counters.MapInputRecords))
	// Output:
	// "ant\t2\n" <nil>
	// "bee\t1\n" <nil>
	// "cat\t1\n" <nil>
	// 1 of 5
}

func ExampleIllegalPartitionError() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	job, err := byInitial.NewJob(conf.New())
	if err != nil {
		log.Fatal(err)
	}
	job.SetNumReduceTasks(2) // One too few for the partitioner.
	job.AddInputPaths("testdata/animals.txt")
	job.SetOutputPath(filepath.Join(dir, "out"))
	err = job.WaitForCompletion(context.Background(), false)

	if illegal, ok := errors.AsType[*mapreduce.IllegalPartitionError](err); ok {
		fmt.Println(illegal)
		fmt.Println(illegal.Path.Name(), illegal.Offset)
	}
	// Output:
	// Illegal partition for cat (2): the job has 2 reducers, so partitions are 0 to 1
	// animals.txt 8
}
