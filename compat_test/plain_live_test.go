//go:build hadoop

package compat

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/plain"
	"github.com/howdah-mr/howdah/compat_test/internal/workload"
)

// Each job has several maps, whose values reach Hadoop's reducers in no fixed order.
func TestPlainPortsWriteHadoopsBytes(t *testing.T) {
	var runs []jobRun
	for _, job := range plain.Jobs {
		name := job.Name()
		if name == "textpairs" {
			continue // It has no Java twin. The benchmark compares it with wordpairs.
		}
		run := jobRun{Name: name, Job: name, Files: plainInput(t, name)}
		runs = append(runs, run.with("mapreduce.input.fileinputformat.split.maxsize", "300000"))
	}
	compareJobs(t, runs, hadoop.Live[jobOutcome](t, jobProbe, runs))
}

// plainInput returns a mebibyte of a job's input, as files in the directory "in".
func plainInput(t *testing.T, job string) jobFiles {
	dir := t.TempDir()
	must(t, workload.Create(job, filepath.Join(dir, job), 1<<20))
	files := jobFiles{}
	must(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		files["in/"+entry.Name()] = hadoop.Bytes(data)
		return err
	}))
	return files
}
