// Package taskcontrol compares Run methods, threads and committers with Hadoop's. The tests that
// need a cluster are in compat_test, and run this package's job.
package taskcontrol

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// Committing copies its input, and notes each call to its committer in the local file test.log.
// A call that test.fail lists fails, one in test.die ends the process, and one in test.hold waits
// for as long as there is a file test.log with .hold added. If test.directory is false, the job
// writes no files.
var Committing = mapreduce.Define("committing", func(job *mapreduce.Spec[writable.Long, writable.Text]) error {
	job.SetMapperClass(mapreduce.MapperOf(func() notingMapper { return notingMapper{} }))
	hasDirectory, err := job.Configuration().GetBoolean("test.directory", true)
	if hasDirectory {
		job.SetOutputCommitter(noting{})
	} else {
		job.SetOutputFormatClass(noFiles{})
	}
	return err
})

func note(c *conf.Configuration, call string) error {
	r := settings.Reader{Conf: c}
	name := r.String("test.log", "")
	log, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(log, call)
	r.Fail(errors.Join(err, log.Close()))
	switch {
	case slices.Contains(r.List("test.fail"), call):
		return errors.New("planned failure")
	case slices.Contains(r.List("test.die"), call):
		os.Exit(9)
	case slices.Contains(r.List("test.hold"), call):
		for _, err := os.Stat(name + ".hold"); err == nil; _, err = os.Stat(name + ".hold") {
			time.Sleep(20 * time.Millisecond)
		}
	}
	return r.Err()
}

func noteOfAttempt(c *conf.Configuration, attempt, call string) error {
	return note(c, strings.SplitN(attempt, "_", 4)[3]+" "+call)
}

type notingMapper struct{}

func (notingMapper) Map(ctx *mapreduce.Context[writable.Long, writable.Text], offset writable.Long, line writable.Text) error {
	return ctx.Write(offset, line)
}

func (notingMapper) Cleanup(ctx *mapreduce.Context[writable.Long, writable.Text]) error {
	return noteOfAttempt(ctx.Configuration(), ctx.TaskAttemptID(), "cleanup")
}

type noting struct{ mapreduce.FileOutputCommitter }

func jobStep(job *mapreduce.JobContext, call string, super func(*mapreduce.JobContext) error) error {
	if err := note(job.Configuration(), call); err != nil {
		return err
	}
	return super(job)
}

func taskStep(attempt *mapreduce.TaskAttemptContext, call string, super func(*mapreduce.TaskAttemptContext) error) error {
	if err := noteOfAttempt(attempt.Configuration(), attempt.TaskAttemptID(), call); err != nil {
		return err
	}
	return super(attempt)
}

func (n noting) SetupJob(job *mapreduce.JobContext) error {
	return jobStep(job, "setupJob", n.FileOutputCommitter.SetupJob)
}

func (n noting) SetupTask(attempt *mapreduce.TaskAttemptContext) error {
	return taskStep(attempt, "setupTask", n.FileOutputCommitter.SetupTask)
}

func (n noting) NeedsTaskCommit(attempt *mapreduce.TaskAttemptContext) (bool, error) {
	if err := noteOfAttempt(attempt.Configuration(), attempt.TaskAttemptID(), "needsTaskCommit"); err != nil {
		return false, err
	}
	if always, err := attempt.Configuration().GetBoolean("test.always", false); always || err != nil {
		return always, err
	}
	if attempt.OutputPath() == (filesystem.Path{}) {
		return false, nil // That is the Java twin's answer. Ours differs on purpose: see docs/task-control.md.
	}
	return n.FileOutputCommitter.NeedsTaskCommit(attempt)
}

func (n noting) CommitTask(attempt *mapreduce.TaskAttemptContext) error {
	return taskStep(attempt, "commitTask", n.FileOutputCommitter.CommitTask)
}

func (n noting) AbortTask(attempt *mapreduce.TaskAttemptContext) error {
	return taskStep(attempt, "abortTask", n.FileOutputCommitter.AbortTask)
}

func (n noting) CommitJob(job *mapreduce.JobContext) error {
	return jobStep(job, "commitJob", n.FileOutputCommitter.CommitJob)
}

func (n noting) AbortJob(job *mapreduce.JobContext, state mapreduce.JobState) error {
	if err := note(job.Configuration(), "abortJob "+string(state)); err != nil {
		return err
	}
	return n.FileOutputCommitter.AbortJob(job, state)
}

type noFiles struct{ output.Null }

func (noFiles) OutputCommitter() mapreduce.OutputCommitter { return noting{} }

func (noFiles) NewRecordWriter(_ context.Context, c *conf.Configuration, _ filesystem.Path, _, _ writable.Writable) (output.RecordWriter, error) {
	attempt, err := c.Get("mapreduce.task.attempt.id", "")
	return notingWriter{c, attempt}, err
}

type notingWriter struct {
	conf    *conf.Configuration
	attempt string
}

func (w notingWriter) Write(_, _ writable.Writable) error {
	return noteOfAttempt(w.conf, w.attempt, "write")
}
func (w notingWriter) Close() error      { return noteOfAttempt(w.conf, w.attempt, "close") }
func (notingWriter) BytesWritten() int64 { return 0 }
