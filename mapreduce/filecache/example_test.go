package filecache_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/filecache"
)

var filter = mapreduce.Define("filter", func(job *mapreduce.Spec[writable.Text, writable.Null]) error {
	job.SetMapperClass(mapreduce.MapperOf(func() *stopWordFilter { return new(stopWordFilter) }))
	job.SetNumReduceTasks(0)
	return nil
})

type stopWordFilter struct{ stopWords []string }

func (m *stopWordFilter) Configure(c *conf.Configuration) error {
	path, err := filecache.Path(c, "stop")
	if err != nil {
		return err
	}
	data, err := os.ReadFile(path)
	m.stopWords = strings.Fields(string(data))
	return err
}

func (m *stopWordFilter) Map(ctx *mapreduce.Context[writable.Text, writable.Null], _ writable.Long, word writable.Text) error {
	if slices.Contains(m.stopWords, string(word)) {
		return nil
	}
	return ctx.Write(word, writable.Null{})
}

func Example() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	job, err := filter.NewJob(conf.New())
	if err != nil {
		log.Fatal(err)
	}
	// The same as -files testdata/english.txt#stop on the command line.
	if err := filecache.AddFile(job.Configuration(), "testdata/english.txt#stop"); err != nil {
		log.Fatal(err)
	}
	job.AddInputPaths("testdata/words.txt")
	job.SetOutputPath(filepath.Join(dir, "out"))
	if err := job.WaitForCompletion(context.Background(), false); err != nil {
		log.Fatal(err)
	}

	part, err := os.ReadFile(filepath.Join(dir, "out", "part-m-00000"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(part))
	// Output:
	// seat
	// elephant
}
