package jobcontrol_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/sort"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/jobcontrol"
)

// sorter makes jobs in a directory that has the file "in". Each is named as its output.
func sorter(t *testing.T) (dir string, newJob func(out string, in ...string) *mapreduce.Job) {
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "in"), []byte("b\t1\na\t2\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	return dir, func(out string, in ...string) *mapreduce.Job {
		job, err := sort.Job.NewJob(conf.New())
		if err != nil {
			t.Fatal(err)
		}
		job.Configuration().Set("mapreduce.job.name", out)
		for _, path := range in {
			job.AddInputPaths(filepath.Join(dir, path))
		}
		job.SetOutputPath(filepath.Join(dir, out))
		return job
	}
}

func TestAFailureStopsOnlyItsDependents(t *testing.T) {
	dir, newJob := sorter(t)
	left, right, both := newJob("left", "in"), newJob("right", "in"), newJob("both", "left", "right")
	broken, child, grandchild := newJob("broken", "none"), newJob("child", "in"), newJob("grandchild", "in")
	var control jobcontrol.Control
	control.AddJob(broken)
	control.AddJob(left)
	control.AddJob(right)
	control.AddJob(both, left, right)
	control.AddJob(child, left, broken)
	control.AddJob(grandchild, child)

	err := control.Run(t.Context())
	if !errors.As(err, new(*input.InvalidInputError)) || !strings.HasPrefix(err.Error(), "job broken: ") {
		t.Errorf("Run: %v", err)
	}
	if err := control.Err(grandchild); !errors.Is(err, jobcontrol.ErrDependencyFailed) {
		t.Errorf("grandchild: %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, "child")); !os.IsNotExist(err) {
		t.Errorf("the child's output: %v", err)
	}
	got, err := os.ReadFile(filepath.Join(dir, "both", "part-r-00000"))
	if err := errors.Join(err, control.Err(both)); err != nil || string(got) != "a\t2\na\t2\nb\t1\nb\t1\n" {
		t.Errorf("both: %q, %v", got, err)
	}
}

func TestNothingRunsAfterAMistakeOrACancellation(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for want, add := range map[string]func(c *jobcontrol.Control, a, b *mapreduce.Job){
		"a depends on b, which must be added first": func(c *jobcontrol.Control, a, b *mapreduce.Job) { c.AddJob(a, b); c.AddJob(b, a) },
		"a depends on a, which must be added first": func(c *jobcontrol.Control, a, _ *mapreduce.Job) { c.AddJob(a, a) },
		"a is added twice":                          func(c *jobcontrol.Control, a, _ *mapreduce.Job) { c.AddJob(a); c.AddJob(a) },
		"context canceled":                          func(c *jobcontrol.Control, a, _ *mapreduce.Job) { c.AddJob(a) },
	} {
		dir, newJob := sorter(t)
		var control jobcontrol.Control
		add(&control, newJob("a", "in"), newJob("b", "in"))
		err := control.Run(cancelled)
		if entries, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), want) || len(entries) != 1 {
			t.Errorf("got %v and the files %v, want %q", err, entries, want)
		}
	}
}
