package mapreduce

import (
	"context"
	"errors"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// OutputCommitter is the counterpart of org.apache.hadoop.mapreduce.OutputCommitter: it makes
// a job's output count only once it is whole. Embed [FileOutputCommitter] or
// [NullOutputCommitter], and override what you need. The calls come in this order, the indented
// ones for each attempt of each map and reducer:
//
//	SetupJob
//		SetupTask, the task's own code, NeedsTaskCommit, and CommitTask if it is needed
//		AbortTask, if any of those has failed
//	CommitJob, if all tasks have succeeded
//	AbortJob, if anything has failed the job, even SetupJob or CommitJob
//
// The job's calls are made in the driver's process, and an attempt's in its own, each on a
// committer that the definition has made anew. So they share nothing but what they store.
// docs/task-control.md tells what happens when a process dies.
//
// A committer may also have the method Configure, and the method WorkPath of
// [FileOutputCommitter]. With that one it answers for the job's files, and the job fails if it
// leaves any under _temporary. Without it, they are committed as in any job, just before its own
// CommitTask and CommitJob.
type OutputCommitter interface {
	SetupJob(job *JobContext) error
	SetupTask(attempt *TaskAttemptContext) error
	NeedsTaskCommit(attempt *TaskAttemptContext) (bool, error)
	// CommitTask is called for one attempt of a task at a time. If that attempt dies, or its
	// output is lost, another will commit again, and must replace its work.
	CommitTask(attempt *TaskAttemptContext) error
	// AbortTask must remove only the work of this attempt, as another may have begun. For one whose
	// process has died, it is called in the driver's. Its error is only logged.
	AbortTask(attempt *TaskAttemptContext) error
	CommitJob(job *JobContext) error
	// AbortJob's error is only logged.
	AbortJob(job *JobContext, state JobState) error
}

// SetOutputCommitter gives the job a committer of its own. It is the old API's
// setOutputCommitter, and serves the new API too. There, as in Java, the output format may
// be an [OutputCommitterProvider] instead. A job that has both is refused.
//
// Each attempt calls the definition, so a format and a committer that the definition makes are
// the attempt's own, and may share a transaction.
func (s *Spec[K, V]) SetOutputCommitter(committer OutputCommitter) { s.committer = committer }

// OutputCommitterProvider is an output format that has a committer. Only the job's own format may
// be one, and not that of a named output. A job is refused if its format only comes close, as by
// a method that returns the committer's own type.
type OutputCommitterProvider interface {
	output.Format
	// OutputCommitter is getOutputCommitter.
	OutputCommitter() OutputCommitter
}

// JobState is JobStatus.State: how a job that is aborted has ended.
type JobState string

// The states of a job that has not succeeded.
const (
	JobFailed JobState = "FAILED"
	JobKilled JobState = "KILLED" // Its context has ended, or someone has killed it on the cluster.
)

// JobContext is Java's class of that name, as an [OutputCommitter] sees it. It is also a
// [context.Context], which is done when the job is cancelled, except in AbortJob and AbortTask.
type JobContext struct {
	context.Context

	conf        *conf.Configuration
	files       commit.Committer
	dir         filesystem.Path
	leftovers   commit.Leftovers
	markSuccess bool
}

// Configuration is getConfiguration. As in Hadoop, what SetupJob sets in it does not reach the tasks.
func (j *JobContext) Configuration() *conf.Configuration { return j.conf }

// JobID is getJobID().toString().
func (j *JobContext) JobID() string {
	id, _ := j.conf.GetRaw(task.JobIDKey)
	return id
}

// OutputPath is FileOutputFormat.getOutputPath, or the zero Path for a job that has none.
func (j *JobContext) OutputPath() filesystem.Path { return j.dir }

// TaskAttemptContext is Java's class of that name, as an [OutputCommitter] or a format sees it.
// Mappers and reducers have a [TaskContext] instead.
type TaskAttemptContext struct {
	JobContext
	id task.ID
	// writesElsewhere tells NeedsTaskCommit that the WorkPath is not that of files.
	writesElsewhere bool
}

// TaskAttemptContextOf returns the attempt that ctx comes from. It is for a format's NewRecordWriter
// or NewRecordReader, to which Java gives a TaskAttemptContext. It fails outside an attempt.
func TaskAttemptContextOf(ctx context.Context) (*TaskAttemptContext, error) {
	a := task.AttemptOf(ctx)
	if a == nil {
		return nil, errors.New("mapreduce: the context is not that of a task attempt")
	}
	if own, ok := a.Committer.(interface {
		attempt(context.Context, string) *TaskAttemptContext
	}); ok {
		return own.attempt(ctx, a.ID.String()), nil
	}
	job := JobContext{Context: ctx, conf: a.Conf, files: a.Committer, dir: a.Settings.OutputDir}
	return &TaskAttemptContext{JobContext: job, id: a.ID}, nil
}

// running returns nil in the driver, which aborts attempts that have died.
func (t *TaskAttemptContext) running() *task.Attempt {
	if a := task.AttemptOf(t); a != nil && a.ID == t.id {
		return a
	}
	return nil
}

// Counter is like [Context.Counter]. Only an attempt that succeeds adds to the job's counters.
func (t *TaskAttemptContext) Counter(group, name string) *counters.Counter {
	if a := t.running(); a != nil {
		return a.Counter(group, name)
	}
	return new(counters.Counter)
}

// Progress is like [Context.Progress].
func (t *TaskAttemptContext) Progress() {
	if a := t.running(); a != nil {
		a.Ping()
	}
}

// SetStatus is like [Context.SetStatus].
func (t *TaskAttemptContext) SetStatus(status string) {
	if a := t.running(); a != nil {
		a.SetStatus(status)
	}
}

// TaskAttemptID is getTaskAttemptID().toString().
func (t *TaskAttemptContext) TaskAttemptID() string { return t.id.String() }

// TaskID is getTaskAttemptID().getTaskID().toString(), which all attempts of a task share.
func (t *TaskAttemptContext) TaskID() string { return t.id.Task() }

// TaskNumber is getTaskAttemptID().getTaskID().getId(): the number of the map, or the
// reducer's partition.
func (t *TaskAttemptContext) TaskNumber() int { return t.id.Number }

// IsMap tells whether getTaskAttemptID().getTaskType() is MAP.
func (t *TaskAttemptContext) IsMap() bool { return t.id.Kind == task.Map }

// NullOutputCommitter does nothing. Embed it where Java extends the abstract OutputCommitter.
type NullOutputCommitter struct{}

// SetupJob implements [OutputCommitter].
func (NullOutputCommitter) SetupJob(*JobContext) error { return nil }

// SetupTask implements [OutputCommitter].
func (NullOutputCommitter) SetupTask(*TaskAttemptContext) error { return nil }

// NeedsTaskCommit returns true, so that the CommitTask of a committer that embeds this one is called.
func (NullOutputCommitter) NeedsTaskCommit(*TaskAttemptContext) (bool, error) { return true, nil }

// CommitTask implements [OutputCommitter].
func (NullOutputCommitter) CommitTask(*TaskAttemptContext) error { return nil }

// AbortTask implements [OutputCommitter].
func (NullOutputCommitter) AbortTask(*TaskAttemptContext) error { return nil }

// CommitJob implements [OutputCommitter].
func (NullOutputCommitter) CommitJob(*JobContext) error { return nil }

// AbortJob implements [OutputCommitter].
func (NullOutputCommitter) AbortJob(*JobContext, JobState) error { return nil }
