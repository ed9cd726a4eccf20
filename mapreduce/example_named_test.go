package mapreduce_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// runAndPrint runs a job on the paths that addInput adds, and prints its files.
func runAndPrint(definition *mapreduce.Definition, addInput func(*mapreduce.Job)) {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	job, err := definition.NewJob(conf.New())
	if err != nil {
		log.Fatal(err)
	}
	addInput(job)
	job.SetOutputPath(filepath.Join(dir, "out"))
	if err := job.WaitForCompletion(context.Background(), false); err != nil {
		log.Fatal(err)
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "out", "[a-z]*"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %q\n", filepath.Base(path), data)
	}
}

func addAnimals(job *mapreduce.Job) { job.AddInputPaths("testdata/animals.txt") }

func one(ctx *countContext, _ writable.Long, line writable.Text) error { return ctx.Write(line, 1) }

func ExampleNamedOutput() {
	rejected := mapreduce.NewNamedOutput[writable.Long, writable.Text]("rejected", output.Text{})

	runAndPrint(mapreduce.Define("reject", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
		job.AddNamedOutput(rejected)
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *countContext, offset writable.Long, line writable.Text) error {
			if len(line) > 3 {
				return rejected.Write(ctx, offset, line)
			}
			return ctx.Write(line, 1)
		}))
		job.SetReducerClass(mapreduce.ReducerFunc(count))
		return nil
	}), addAnimals)
	// Output:
	// part-r-00000: "ant\t2\nbee\t1\ncat\t1\n"
	// rejected-m-00000: "12\tbison\n"
}

func ExampleContext_WriteAt() {
	runAndPrint(mapreduce.Define("by-name", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *countContext, _ writable.Long, line writable.Text) error {
			return ctx.WriteAt(line, 1, string(line[:1]))
		}))
		job.SetOutputFormatClass(output.Lazy{Format: output.Text{}}) // No empty part-m-00000.
		job.SetNumReduceTasks(0)
		return nil
	}), addAnimals)
	// Output:
	// a-m-00000: "ant\t1\nant\t1\n"
	// b-m-00000: "bee\t1\nbison\t1\n"
	// c-m-00000: "cat\t1\n"
}

func ExampleSpec_AddNamedInput() {
	runAndPrint(mapreduce.Define("two-formats", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
		job.AddNamedInput("lines", input.Text{}, mapreduce.MapperFunc(one))
		job.AddNamedInput("pairs", input.KeyValueText{}, mapreduce.MapperFunc(func(ctx *countContext, key, _ writable.Text) error {
			return ctx.Write(key, 10)
		}))
		job.SetReducerClass(mapreduce.ReducerFunc(count))
		return nil
	}), func(job *mapreduce.Job) {
		job.AddNamedInputPaths("lines", "testdata/animals.txt")
		job.AddNamedInputPaths("pairs", "testdata/animals.txt")
	})
	// Output:
	// part-r-00000: "ant\t22\nbee\t11\nbison\t11\ncat\t11\n"
}

func ExampleChainMapper() {
	upper := func(ctx *countContext, word writable.Text, n writable.Int) error {
		return ctx.Write(bytes.ToUpper(word), n)
	}
	runAndPrint(mapreduce.Define("chain", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
		job.SetMapperClass(mapreduce.ChainMapper(mapreduce.MapperFunc(one), mapreduce.MapperFunc(upper)))
		job.SetReducerClass(mapreduce.ReducerFunc(count))
		return nil
	}), addAnimals)
	// Output:
	// part-r-00000: "ANT\t2\nBEE\t1\nBISON\t1\nCAT\t1\n"
}
