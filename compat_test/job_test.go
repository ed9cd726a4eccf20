package compat

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/plain"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/join"
	"github.com/howdah-mr/howdah/examples/maxtemp"
	"github.com/howdah-mr/howdah/examples/province"
	"github.com/howdah-mr/howdah/examples/sort"
	"github.com/howdah-mr/howdah/examples/wordcount"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

var jobProbe = hadoop.Probe{Class: "JobProbe"}

type (
	jobFiles = map[string]hadoop.Bytes
	jobConf  = map[string]string
)

// jobRun is a job to run in a directory that holds Files and a directory "in".
// The output goes to "out".
type jobRun struct {
	Name  string   `json:"name"`
	Job   string   `json:"job"`
	In    string   `json:"in,omitempty"`    // "in" if empty
	Named []string `json:"named,omitempty"` // in place of In: inputs that each read in/NAME*
	Conf  jobConf  `json:"conf,omitempty"`
	Files jobFiles `json:"files,omitempty"`
}

type jobOutcome struct {
	Out      jobFiles // nil if there is no output directory
	Counters string
	Error    string
}

func (r jobRun) withReducers(n int) jobRun {
	r.Name = fmt.Sprintf("%s/%d reducers", r.Name, n)
	return r.with("mapreduce.job.reduces", strconv.Itoa(n))
}

func (r jobRun) with(key, value string) jobRun {
	settings := jobConf{key: value}
	for key, value := range r.Conf {
		settings[key] = value
	}
	r.Conf = settings
	return r
}

func jobDefinition(name string) *mapreduce.Definition {
	all := append([]*mapreduce.Definition{wordcount.Job, sort.Job, maxtemp.Job, province.Job, traitsJob, tokenCounterJob}, typedKeyJobs...)
	all = slices.Concat(all, []*mapreduce.Definition{libraryJob, join.Job}, oldJobs, plain.Jobs)
	return all[slices.IndexFunc(all, func(d *mapreduce.Definition) bool { return d.Name() == name })]
}

// compareJobs runs each job, and compares the outcome with Hadoop's.
func compareJobs(t *testing.T, runs []jobRun, hadoops []jobOutcome) {
	for i, run := range runs {
		t.Run(run.Name, func(t *testing.T) {
			got, want := run.outcome(t), hadoops[i]
			if got.Error != "" && want.Error != "" && sameJobFailure(got.Error, want.Error) {
				got.Error = want.Error
			}
			if diff := gocmp.Diff(want, got); diff != "" {
				t.Errorf("-Hadoop +Howdah:\n%s", diff)
			}
		})
	}
}

// sameJobFailure wants Hadoop's words at the start of ours. Only a line that an
// example cannot parse has no words of Hadoop's.
func sameJobFailure(ours, hadoops string) bool {
	const unparsed = "cannot parse"
	if strings.HasPrefix(ours, unparsed) {
		return strings.HasPrefix(hadoops, unparsed) || strings.HasPrefix(hadoops, "For input string")
	}
	return strings.HasPrefix(ours, hadoops)
}

func (r jobRun) outcome(t *testing.T) (outcome jobOutcome) {
	dir := r.makeFiles(t)
	c := conf.New()
	for key, value := range r.Conf {
		c.Set(key, value)
	}
	job, err := jobDefinition(r.Job).NewJob(c)
	if err != nil {
		return jobOutcome{Error: errors.Unwrap(err).Error()}
	}
	for _, name := range r.Named {
		job.AddNamedInputPaths(name, filepath.Join(dir, "in", name+"*"))
	}
	if r.Named == nil {
		job.AddInputPaths(filepath.Join(dir, cmp.Or(r.In, "in")))
	}
	job.SetOutputPath(filepath.Join(dir, "out"))

	if err := job.WaitForCompletion(t.Context(), false); err == nil {
		outcome.Counters = comparableCounters(t, job.Counters())
	} else {
		if failure, ok := errors.AsType[*mapreduce.TaskError](err); ok {
			for err = failure; errors.Unwrap(err) != nil; {
				err = errors.Unwrap(err)
			}
		}
		outcome.Error = strings.ReplaceAll(err.Error(), dir, "DIR")
	}
	outcome.Out = readJobOutput(t, filepath.Join(dir, "out"))
	return outcome
}

func (r jobRun) makeFiles(t *testing.T) string {
	dir := writeFiles(t, r.Files)
	must(t, os.MkdirAll(filepath.Join(dir, "in"), 0o777))
	return dir
}

func readJobOutput(t *testing.T, dir string) jobFiles {
	entries, err := os.ReadDir(dir)
	if os.IsNotExist(err) {
		return nil
	}
	files := jobFiles{}
	for _, entry := range entries {
		if entry.IsDir() {
			files[entry.Name()+"/"] = ""
			for name, data := range readJobOutput(t, filepath.Join(dir, entry.Name())) {
				files[entry.Name()+"/"+name] = data
			}
			continue
		}
		data, readErr := os.ReadFile(filepath.Join(dir, entry.Name()))
		files[entry.Name()], err = hadoop.Bytes(data), cmp.Or(err, readErr)
	}
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// comparableCounters leaves out what JobProbe does, and the job's own counters,
// which LocalJobRunner does not keep.
func comparableCounters(t *testing.T, all *counters.Set) string {
	internal := []string{counters.SpilledRecords, counters.BytesRead, counters.BytesWritten}
	var kept counters.Set
	for counter := range all.All() {
		if counter.Group() == counters.JobGroup || slices.Contains(internal, counter.Name()) {
			continue
		}
		copied, err := kept.Find(counter.Group(), counter.Name())
		if err != nil {
			t.Fatal(err)
		}
		copied.SetValue(counter.Value())
	}
	return kept.String()
}
