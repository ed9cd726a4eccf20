package mapreduce

import (
	"errors"

	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// FileOutputCommitter is Java's class of that name: what a job does that has no committer of its
// own. Embed it where Java extends it, and call its method where Java calls super's. In a job
// with no output directory it does nothing.
type FileOutputCommitter struct{}

// SetupJob creates _temporary in the output directory.
func (FileOutputCommitter) SetupJob(job *JobContext) error { return job.files.SetupJob(job) }

// SetupTask implements [OutputCommitter].
func (FileOutputCommitter) SetupTask(attempt *TaskAttemptContext) error {
	return attempt.files.SetupTask(attempt, attempt.TaskAttemptID())
}

// WorkPath is getWorkPath: the directory in which an attempt writes its files. It is created
// with the first of them. The other methods know only this path, so a committer that gives
// another must move the files itself.
func (FileOutputCommitter) WorkPath(attempt *TaskAttemptContext) filesystem.Path {
	return attempt.files.WorkDir(attempt.TaskAttemptID())
}

// NeedsTaskCommit tells whether the attempt's directory exists. Unlike Java's, it says yes where it
// cannot know: in a job with no output directory, and if WorkPath is overridden.
func (FileOutputCommitter) NeedsTaskCommit(attempt *TaskAttemptContext) (bool, error) {
	if attempt.dir == (filesystem.Path{}) || attempt.writesElsewhere {
		return true, nil
	}
	return attempt.files.NeedsTaskCommit(attempt, attempt.TaskAttemptID())
}

// CommitTask makes the attempt's files, if it has any, those of its task. They stay under
// _temporary until CommitJob, as with Hadoop's algorithm 1.
func (FileOutputCommitter) CommitTask(attempt *TaskAttemptContext) error {
	if hasFiles, err := attempt.files.NeedsTaskCommit(attempt, attempt.TaskAttemptID()); !hasFiles || err != nil {
		return err
	}
	return attempt.files.CommitTask(attempt, attempt.TaskAttemptID(), attempt.TaskID())
}

// AbortTask removes the attempt's files.
func (FileOutputCommitter) AbortTask(attempt *TaskAttemptContext) error {
	return attempt.files.AbortTask(attempt, attempt.TaskAttemptID())
}

// CommitJob moves the files of all tasks to the output directory, and writes _SUCCESS. Unlike
// Java's, it fails rather than delete files that an attempt which succeeded has left in its WorkPath.
func (FileOutputCommitter) CommitJob(job *JobContext) error {
	if err := job.leftovers.CheckAttempts(job); err != nil {
		return err
	}
	tasks, err := job.files.CommittedTasks(job)
	if err != nil {
		return err
	}
	return job.files.CommitJob(job, tasks, job.markSuccess)
}

// AbortJob removes _temporary. Unlike Hadoop's it also removes _SUCCESS, which is there if the
// embedding committer has failed after calling CommitJob.
func (FileOutputCommitter) AbortJob(job *JobContext, state JobState) error {
	if job.dir == (filesystem.Path{}) {
		return nil
	}
	return errors.Join(commit.RetractSuccess(job, job.conf, job.files, job.dir), job.files.AbortJob(job, state == JobKilled))
}
