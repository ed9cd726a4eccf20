package partition_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/partition"
)

var byYear = mapreduce.Define("by year", func(job *mapreduce.Spec[writable.Text, writable.Text]) error {
	job.SetInputFormatClass(input.KeyValueText{})
	job.SetPartitionerClass(partition.KeyFieldBased[writable.Text, writable.Text]())
	job.SetSortComparatorClass(partition.KeyFieldBasedComparator())
	job.SetNumReduceTasks(2)
	c := job.Configuration()
	partition.SetKeyFieldSeparator(c, ",")
	partition.SetKeyFieldPartitionerOptions(c, "-k1,1")
	partition.SetKeyFieldComparatorOptions(c, "-k1,1 -k2,2nr")
	return nil
})

// Keys are a year and a temperature. Each year goes to one part, hottest first.
func ExampleKeyFieldBased() {
	job, dir := newExampleJob(byYear)
	runAndPrint(job, dir)
	// Output:
	// part-r-00000
	// 1951,21	Rome
	// 1951,9	Bern
	// part-r-00001
	// 1949,34	Pune
	// 1949,7	Lima
	// 1950,12	Cork
	// 1950,-3	Oslo
}

var byPrefix = mapreduce.Define("by prefix", func(job *mapreduce.Spec[writable.Text, writable.Text]) error {
	job.SetInputFormatClass(input.KeyValueText{})
	job.SetPartitionerClass(partition.Binary[writable.Text, writable.Text]())
	job.SetNumReduceTasks(2)
	partition.SetOffsets(job.Configuration(), 0, 3)
	return nil
})

// Only the first four bytes of a key, its year, choose the part.
func ExampleBinary() {
	job, dir := newExampleJob(byPrefix)
	runAndPrint(job, dir)
	// Output:
	// part-r-00000
	// 1949,34	Pune
	// 1949,7	Lima
	// 1950,-3	Oslo
	// 1950,12	Cork
	// part-r-00001
	// 1951,21	Rome
	// 1951,9	Bern
}

var totalSort = mapreduce.Define("total sort", func(job *mapreduce.Spec[writable.Text, writable.Text]) error {
	job.SetInputFormatClass(input.KeyValueText{})
	job.SetPartitionerClass(partition.TotalOrder[writable.Text, writable.Text]())
	job.SetNumReduceTasks(3)
	return nil
})

func ExampleTotalOrder() {
	job, dir := newExampleJob(totalSort)
	partition.SetPartitionFile(job.Configuration(), filepath.Join(dir, "cuts"))
	if err := partition.WritePartitionFile(context.Background(), job, partition.SplitSampler{NumSamples: 1000}); err != nil {
		log.Fatal(err)
	}
	runAndPrint(job, dir)
	// Output:
	// part-r-00000
	// 1949,34	Pune
	// 1949,7	Lima
	// part-r-00001
	// 1950,-3	Oslo
	// 1950,12	Cork
	// part-r-00002
	// 1951,21	Rome
	// 1951,9	Bern
}

func newExampleJob(definition *mapreduce.Definition) (job *mapreduce.Job, dir string) {
	job, err := definition.NewJob(conf.New())
	if err != nil {
		log.Fatal(err)
	}
	if dir, err = os.MkdirTemp("", "example"); err != nil {
		log.Fatal(err)
	}
	job.AddInputPaths("testdata/readings.txt")
	job.SetOutputPath(filepath.Join(dir, "out"))
	return job, dir
}

func runAndPrint(job *mapreduce.Job, dir string) {
	err := job.WaitForCompletion(context.Background(), false)
	parts, _ := filepath.Glob(filepath.Join(dir, "out", "part-*"))
	for _, part := range parts {
		data, _ := os.ReadFile(part)
		fmt.Printf("%s\n%s", filepath.Base(part), data)
	}
	if _ = os.RemoveAll(dir); err != nil {
		log.Fatal(err)
	}
}
