package mapreduce_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

type lineContext = mapreduce.Context[writable.Long, writable.Text]

func ExampleMapperRunFunc() {
	firstLine := func(ctx *lineContext, in *mapreduce.MapInput[writable.Long, writable.Text]) error {
		if !in.NextKeyValue() {
			return nil
		}
		return ctx.Write(in.CurrentKey(), in.CurrentValue())
	}
	runAndPrint(mapreduce.Define("first line", func(job *mapreduce.Spec[writable.Long, writable.Text]) error {
		job.SetMapperClass(mapreduce.MapperRunFunc(firstLine))
		return nil
	}), addAnimals)
	// Output: part-r-00000: "0\tant\n"
}

func ExampleReducerRunFunc() {
	twoKeys := func(ctx *lineContext, in *mapreduce.ReduceInput[writable.Long, writable.Text]) error {
		for n := 0; n < 2 && in.NextKey(); n++ {
			for line := range in.Values().All() {
				if err := ctx.Write(*in.CurrentKey(), line); err != nil {
					return err
				}
			}
		}
		return nil
	}
	runAndPrint(mapreduce.Define("two keys", func(job *mapreduce.Spec[writable.Long, writable.Text]) error {
		job.SetReducerClass(mapreduce.ReducerRunFunc(twoKeys))
		return nil
	}), addAnimals)
	// Output: part-r-00000: "0\tant\n4\tbee\n"
}

func ExampleMultithreadedMapper() {
	lookUp := func(ctx *lineContext, offset writable.Long, line writable.Text) error {
		return ctx.Write(offset, bytes.ToUpper(line)) // A real one would ask a server.
	}
	runAndPrint(mapreduce.Define("look up", func(job *mapreduce.Spec[writable.Long, writable.Text]) error {
		job.SetMapperClass(mapreduce.MultithreadedMapper(mapreduce.MapperFunc(lookUp)))
		mapreduce.SetNumberOfThreads(job.Configuration(), 50)
		return nil
	}), addAnimals)
	// Output: part-r-00000: "0\tANT\n4\tBEE\n8\tCAT\n12\tBISON\n18\tANT\n"
}

// table stands for a database. It is the format, the writer and the committer of one attempt,
// and its rows are that attempt's transaction.
type table struct {
	output.Null // It makes the format output.Fileless.
	mapreduce.NullOutputCommitter
	rows int
}

func (t *table) NewRecordWriter(context.Context, *conf.Configuration, filesystem.Path, writable.Writable, writable.Writable) (output.RecordWriter, error) {
	return t, nil
}

func (t *table) Write(_, _ writable.Writable) error { t.rows++; return nil }
func (t *table) Close() error                       { return nil }
func (t *table) BytesWritten() int64                { return 0 }

func (t *table) OutputCommitter() mapreduce.OutputCommitter { return t }

func (t *table) NeedsTaskCommit(*mapreduce.TaskAttemptContext) (bool, error) { return t.rows > 0, nil }

func (t *table) CommitTask(attempt *mapreduce.TaskAttemptContext) error {
	fmt.Println("reducer", attempt.TaskNumber(), "commits", t.rows, "rows")
	return nil
}

func (t *table) CommitJob(*mapreduce.JobContext) error {
	fmt.Println("the table is complete")
	return nil
}

func ExampleOutputCommitter() {
	job, err := mapreduce.Define("load", func(job *mapreduce.Spec[writable.Long, writable.Text]) error {
		job.SetOutputFormatClass(new(table))
		return nil
	}).NewJob(conf.New())
	if err != nil {
		log.Fatal(err)
	}
	addAnimals(job) // There is no output path to set.
	if err := job.WaitForCompletion(context.Background(), false); err != nil {
		log.Fatal(err)
	}
	// Output:
	// reducer 0 commits 5 rows
	// the table is complete
}
