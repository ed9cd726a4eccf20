package jobcontrol_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/sort"
	"github.com/howdah-mr/howdah/examples/wordcount"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/jobcontrol"
)

func Example() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := os.WriteFile(filepath.Join(dir, "text"), []byte("to be or not to be"), 0o666); err != nil {
		log.Fatal(err)
	}
	newJob := func(definition *mapreduce.Definition, in, out string) *mapreduce.Job {
		job, err := definition.NewJob(conf.New())
		if err != nil {
			log.Fatal(err)
		}
		job.AddInputPaths(filepath.Join(dir, in))
		job.SetOutputPath(filepath.Join(dir, out))
		return job
	}

	count := newJob(wordcount.Job, "text", "counts")
	count.SetNumReduceTasks(3)
	merge := newJob(sort.Job, "counts", "merged")

	var control jobcontrol.Control
	control.AddJob(count)
	control.AddJob(merge, count)
	if err := control.Run(context.Background()); err != nil {
		log.Fatal(err)
	}

	merged, err := os.ReadFile(filepath.Join(dir, "merged", "part-r-00000"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(merged))
	// Output:
	// be	2
	// not	1
	// or	1
	// to	2
}
