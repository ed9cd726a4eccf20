package mapred_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
)

var wordCount = mapred.Define("old wordcount", func(job *mapred.JobConf[writable.Text, writable.Int]) error {
	job.SetMapperClass(mapred.MapperFunc(tokenize))
	job.SetCombinerClass(mapred.ReducerFunc(sum))
	job.SetReducerClass(mapred.ReducerFunc(sum))
	return nil
})

type counts = mapred.OutputCollector[writable.Text, writable.Int]

func tokenize(_ writable.Long, line writable.Text, output counts, reporter mapred.Reporter) error {
	reporter.IncrCounter("input", "lines", 1)
	for word := range bytes.FieldsSeq(line) {
		if err := output.Collect(word, 1); err != nil {
			return err
		}
	}
	return nil
}

func sum(word writable.Text, values mapreduce.Values[writable.Int], output counts, _ mapred.Reporter) error {
	var total writable.Int
	for count := range values.All() {
		total += count
	}
	return output.Collect(word, total)
}

func Example() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	job, err := wordCount.NewJob(conf.New())
	if err != nil {
		log.Fatal(err)
	}
	job.AddInputPaths("testdata/words.txt")
	job.SetOutputPath(filepath.Join(dir, "out"))
	if err := mapred.RunJob(context.Background(), job); err != nil {
		log.Fatal(err)
	}

	part, err := os.ReadFile(filepath.Join(dir, "out", "part-00000"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s%d lines\n", part, job.Counters().Value("input", "lines"))
	// Output:
	// be	2
	// not	1
	// or	1
	// to	2
	// 2 lines
}
