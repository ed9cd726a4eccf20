package output_test

import (
	"context"
	"fmt"
	"io/fs"
	"log"
	"os"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

type textSpec = mapreduce.Spec[writable.Text, writable.Text]

var toSequenceFiles = mapreduce.Define("to-sequence-files", func(job *textSpec) error {
	job.SetInputFormatClass(input.KeyValueText{})
	job.SetOutputFormatClass(output.SequenceFile{})
	return nil
})

var toMapFiles = mapreduce.Define("to-map-files", func(job *textSpec) error {
	job.SetInputFormatClass(input.KeyValueText{})
	job.SetOutputFormatClass(output.MapFile{})
	return nil
})

// sortLegs sorts three records into two Snappy parts, and returns their directory.
func sortLegs(dir string, definition *mapreduce.Definition) string {
	check(os.WriteFile(dir+"/legs", []byte("spider\t8\nbee\t6\ncat\t4\n"), 0o666))
	job, err := definition.NewJob(conf.New())
	check(err)
	job.SetNumReduceTasks(2)
	job.Configuration().Set("mapreduce.output.fileoutputformat.compress", "true")
	job.Configuration().Set("mapreduce.output.fileoutputformat.compress.type", "BLOCK")
	job.Configuration().Set("mapreduce.output.fileoutputformat.compress.codec", "snappy")
	job.AddInputPaths(dir + "/legs")
	job.SetOutputPath(dir + "/out")
	check(job.WaitForCompletion(context.Background(), false))
	return dir + "/out"
}

func ExampleSequenceFile() {
	dir, err := os.MkdirTemp("", "example")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()

	out := sortLegs(dir, toSequenceFiles)
	for record, err := range seqfile.Read[writable.Text, writable.Text](context.Background(), conf.New(), out) {
		check(err)
		fmt.Println(record.Key, record.Value)
	}
	// Unordered output:
	// bee 6
	// cat 4
	// spider 8
}

func ExampleMapFile() {
	dir, err := os.MkdirTemp("", "example")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()

	out, err := filesystem.ParsePath(sortLegs(dir, toMapFiles))
	check(err)
	parts, err := mapfile.OpenParts[writable.Text, writable.Text](context.Background(), conf.New(), out, nil)
	check(err)
	fmt.Println(parts.Get(writable.Text("spider")))
	check(parts.Close())
	// Output: 8 true <nil>
}

var withoutEmptyParts = mapreduce.Define("without-empty-parts", func(job *textSpec) error {
	job.SetInputFormatClass(input.KeyValueText{})
	job.SetPartitionerClass(mapreduce.PartitionerFunc(func(_, _ writable.Text, n int) int { return n - 1 }))
	job.SetOutputFormatClass(output.Lazy{Format: output.Text{}})
	return nil
})

// All records go to the second reducer, so the first leaves no file.
func ExampleLazy() {
	dir, err := os.MkdirTemp("", "example")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()

	fmt.Println(fs.Glob(os.DirFS(sortLegs(dir, withoutEmptyParts)), "part-*"))
	// Output: [part-r-00001.snappy] <nil>
}
