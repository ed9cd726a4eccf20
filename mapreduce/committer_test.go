package mapreduce_test

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// The order of the calls is compared with Hadoop's in compat_test/taskcontrol.

// meddling is the file committer, with a hook that is called after some of its steps.
type meddling struct {
	mapreduce.FileOutputCommitter
	after func(ctx context.Context, step string) error
}

func (m meddling) CommitTask(attempt *mapreduce.TaskAttemptContext) error {
	return errors.Join(m.FileOutputCommitter.CommitTask(attempt), m.after(attempt, "CommitTask"))
}

func (m meddling) AbortTask(attempt *mapreduce.TaskAttemptContext) error {
	return errors.Join(m.FileOutputCommitter.AbortTask(attempt), m.after(attempt, "AbortTask"))
}

func (m meddling) CommitJob(job *mapreduce.JobContext) error {
	return errors.Join(m.FileOutputCommitter.CommitJob(job), m.after(job, "CommitJob"))
}

func (m meddling) AbortJob(job *mapreduce.JobContext, state mapreduce.JobState) error {
	return errors.Join(m.FileOutputCommitter.AbortJob(job, state), m.after(job, "AbortJob "+string(state)))
}

func newCommittingJob(t *testing.T, committer mapreduce.OutputCommitter) testJob {
	return newJob(t, define(func(job *textSpec) { job.SetOutputCommitter(committer) }), files{"a": "k\tv\n"})
}

func TestATaskThatPanicsAfterItsCommitIsAbortedAndCommitsAgain(t *testing.T) {
	var steps []string
	got := newCommittingJob(t, meddling{after: func(_ context.Context, step string) error {
		if steps = append(steps, step); len(steps) == 1 {
			panic("lost the connection")
		}
		return nil
	}}).succeed()
	if !maps.Equal(got, files{"part-r-00000": "k\tv\n"}) || !slices.Equal(steps, []string{"CommitTask", "AbortTask", "CommitTask", "CommitJob"}) {
		t.Errorf("got %v after %v", got, steps)
	}
}

func TestAJobThatFailsAfterCommittingItsFilesHasNoSuccess(t *testing.T) {
	j := newCommittingJob(t, meddling{after: func(_ context.Context, step string) error {
		if step == "CommitJob" {
			return errors.New("no metastore")
		}
		return nil
	}})
	err := j.WaitForCompletion(t.Context(), false)
	if _, hasSuccess := j.output()["_SUCCESS"]; hasSuccess || err == nil || err.Error() != "CommitJob of mapreduce_test.meddling: no metastore" {
		t.Errorf("got %v and %v", err, j.output())
	}
}

func TestACancelledJobIsAbortedUnderALiveContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var steps []string
	_ = newCommittingJob(t, meddling{after: func(ctx context.Context, step string) error {
		if cancel(); ctx.Err() == nil {
			steps = append(steps, step)
		}
		return ctx.Err()
	}}).fail(ctx, "context canceled")
	if !slices.Equal(steps, []string{"AbortTask", "AbortJob KILLED"}) {
		t.Errorf("got %v", steps)
	}
}

type inSubdirectory struct{ mapreduce.NullOutputCommitter }

func (inSubdirectory) WorkPath(attempt *mapreduce.TaskAttemptContext) filesystem.Path {
	return attempt.OutputPath().Join("staged")
}

type misspelt struct{ mapreduce.NullOutputCommitter }

func (misspelt) WorkPath() string { return "" }

func TestTheCommitterDecidesWhereTasksWrite(t *testing.T) {
	j := newCommittingJob(t, inSubdirectory{})
	if err := j.WaitForCompletion(t.Context(), false); err != nil || !maps.Equal(j.output(), files{"staged": ""}) {
		t.Errorf("got %v and %v", j.output(), err)
	}
	newCommittingJob(t, misspelt{}).refuse("WorkPath of mapreduce_test.misspelt would never be called")
}

func TestOnlyAJobThatWritesFilesNeedsADirectory(t *testing.T) {
	const refusal = "Output directory not set"
	run := func(setUp func(*textSpec)) error {
		j := newJob(t, define(func(job *textSpec) {
			job.SetOutputFormatClass(output.Lazy{Format: output.Null{}})
			setUp(job)
		}), files{"a": "k\tv\n"})
		j.Configuration().Unset("mapreduce.output.fileoutputformat.outputdir")
		return j.WaitForCompletion(t.Context(), false)
	}
	if err := run(func(*textSpec) {}); err != nil {
		t.Error(err)
	}
	type unmarked struct{ output.Format }
	err := run(func(job *textSpec) { job.SetOutputFormatClass(unmarked{output.Null{}}) })
	if err == nil || err.Error() != refusal+": if mapreduce_test.unmarked writes no files, give it the method WritesNoFiles()" {
		t.Errorf("with no mark: %v", err)
	}
	err = run(func(job *textSpec) { job.AddNamedOutput(mapreduce.NewNamedOutput[text, text]("side", output.Text{})) })
	if err == nil || err.Error() != refusal+`, but the named output "side" needs one` {
		t.Errorf("with a named output: %v", err)
	}
	err = run(func(job *textSpec) {
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, _, _ text) error {
			_, err := ctx.WorkOutputPath()
			return err
		}))
	})
	if err == nil || !strings.Contains(err.Error(), refusal) || !strings.Contains(err.Error(), "_m_000000_0 ") {
		t.Errorf("with a side file: %v", err)
	}
}
