package mapred_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
)

type jobConf = mapred.JobConf[writable.Text, writable.Int]

var definitions atomic.Int64

func newJob(t *testing.T, definition *mapreduce.Definition, c *conf.Configuration) (job *mapreduce.Job, out string) {
	job, err := definition.NewJob(c)
	if err != nil {
		t.Fatal(err)
	}
	out = filepath.Join(t.TempDir(), "out")
	job.AddInputPaths("testdata/words.txt")
	job.SetOutputPath(out)
	return job, out
}

func run(t *testing.T, setUp func(*jobConf)) error {
	job, _ := newJob(t, mapred.Define(fmt.Sprint("test", definitions.Add(1)), func(job *jobConf) error {
		job.SetMapperClass(mapred.MapperFunc(tokenize))
		setUp(job)
		return nil
	}), conf.New())
	return mapred.RunJob(t.Context(), job)
}

func TestRunJobSaysThatTheJobFailedAndWhy(t *testing.T) {
	err := run(t, func(job *jobConf) {
		job.SetNumReduceTasks(2)
		job.SetPartitionerClass(mapreduce.PartitionerFunc(func(writable.Text, writable.Int, int) int { return 2 }))
	})
	illegal, ok := errors.AsType[*mapreduce.IllegalPartitionError](err)
	if !ok || illegal.Key != "to" || !strings.HasPrefix(err.Error(), "Job failed!") {
		t.Errorf("got %v", err)
	}
}

type plainMapper struct{}

func (plainMapper) Map(writable.Long, writable.Text, counts, mapred.Reporter) error { return nil }

type closeWithoutError struct{ plainMapper }

func (closeWithoutError) Close() {}

type newAPICleanup struct{ plainMapper }

func (newAPICleanup) Cleanup() error { return nil }

type closeOnPointer struct{ plainMapper }

func (*closeOnPointer) Close() error { return nil }

type failingClose struct{ plainMapper }

func (failingClose) Close() error { return mapreduce.Permanent(errors.New("cannot close")) }

func mapWith[M mapred.Mapper[writable.Long, writable.Text, writable.Text, writable.Int]](job *jobConf) {
	job.SetMapperClass(mapred.MapperOf(func() (m M) { return m }))
}

func TestHooksThatFailOrWouldNeverBeCalled(t *testing.T) {
	for want, setUp := range map[string]func(*jobConf){
		"it must be Close() error":              mapWith[closeWithoutError],
		"the old API has Configure and Close":   mapWith[newAPICleanup],
		"the constructor must return a pointer": mapWith[closeOnPointer],
		"cannot close":                          mapWith[failingClose],
	} {
		if err := run(t, setUp); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

var newAPIJob = mapreduce.Define("new", func(*mapreduce.Spec[writable.Long, writable.Text]) error { return nil })

func TestAConfigurationDoesNotCarryTheOldAPIToTheNextJob(t *testing.T) {
	first, _ := newJob(t, wordCount, conf.New())
	first.Configuration().Unset("mapreduce.input.fileinputformat.inputdir")
	second, out := newJob(t, newAPIJob, first.Configuration())
	if err := second.WaitForCompletion(t.Context(), false); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(out, "part-r-00000")); err != nil {
		t.Error(err)
	}
}
