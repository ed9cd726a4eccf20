package mapreduce_test

import (
	"bytes"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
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
