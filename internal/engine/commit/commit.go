// Package commit makes a job's output appear only once it is whole.
//
// The engine reaches the output directory only through a [Committer]. A job goes
// through these steps, and each attempt of a task through the indented ones:
//
//	CheckOutput, Claim, SetupJob
//		SetupTask, MakeWorkDir if it writes a file, NeedsTaskCommit, then CommitTask or AbortTask
//	CommitJob or AbortJob
//
// On YARN, Hadoop's application master does the work of SetupJob, CommitJob and AbortJob,
// but only as Java's FileOutputCommitter would. For any other way to commit, the master is
// given nothing to do, and the client makes those calls: see [Committer.RunsInClient].
package commit

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// Committer manages the output of one job. It keeps its state in the file system, since
// the client and each attempt have a Committer of their own. Attempts and tasks go by
// Hadoop's names for them.
//
// Java: org.apache.hadoop.mapreduce.OutputCommitter.
type Committer interface {
	// RunsInClient tells that a Java master cannot stand in for this committer.
	RunsInClient() bool

	// CheckOutput returns an [*ExistsError] if the output is there already. It changes nothing.
	CheckOutput(ctx context.Context) error
	// Claim takes the output for this job. Of several jobs that race for it only one
	// succeeds, and the others get an [*ExistsError].
	Claim(ctx context.Context) error
	// Release undoes Claim, for a job that could not be started after all.
	Release(ctx context.Context) error

	// SetupJob is called once, before the first task.
	SetupJob(ctx context.Context) error
	// CommitJob makes the output of the given tasks visible, and writes _SUCCESS last if
	// it is asked to. If it fails, it takes back what it has made visible. A committer
	// that RunsInClient may not be told of all the tasks on YARN, and must ask CommittedTasks.
	CommitJob(ctx context.Context, tasks []string, markSuccess bool) error
	// CommittedTasks finds the tasks that have committed files.
	CommittedTasks(ctx context.Context) ([]string, error)
	// AbortJob removes what the tasks have written, even if ctx is done.
	AbortJob(ctx context.Context, wasKilled bool) error
	// Clear is AbortJob for a job that another process was to commit. That process may
	// have died halfway, so Clear also removes what is visible.
	Clear(ctx context.Context) error

	// SetupTask is called before any other code of an attempt.
	SetupTask(ctx context.Context, attempt string) error
	// WorkDir names the directory in which an attempt writes its files.
	WorkDir(attempt string) filesystem.Path
	// MakeWorkDir creates that directory.
	MakeWorkDir(ctx context.Context, attempt string) error
	// NeedsTaskCommit tells whether the attempt has anything to commit.
	NeedsTaskCommit(ctx context.Context, attempt string) (bool, error)
	// SyncTask makes what an attempt wrote survive a power cut. It is for a job that
	// another process commits, since CommitJob syncs all tasks at once, which is faster.
	SyncTask(ctx context.Context, attempt string) error
	// CommitTask makes what an attempt wrote the output of its task. It replaces that of
	// an earlier attempt, which on a cluster may have died after its own commit.
	CommitTask(ctx context.Context, attempt, task string) error
	// AbortTask removes what an attempt wrote, even if ctx is done.
	AbortTask(ctx context.Context, attempt string) error
}

const (
	// JobIDKey holds the job's ID, from its submission on.
	JobIDKey = "mapreduce.job.id"
	// AppAttemptKey holds, in a container, the number of the application master's attempt.
	AppAttemptKey = "mapreduce.job.application.attempt.id"
	// InClientKey tells a container that its job's committer RunsInClient.
	InClientKey = "howdah.yarn.client.commits"
	// MarkSuccessKey tells whether a job writes _SUCCESS.
	MarkSuccessKey = "mapreduce.fileoutputcommitter.marksuccessfuljobs"
)

// New returns the committer of a job's output directory, which is the zero Path if it has
// none. This is the one place that chooses how a job's files are committed.
func New(ctx context.Context, c *conf.Configuration, dir filesystem.Path) (Committer, error) {
	if dir == (filesystem.Path{}) {
		return noDirectory{}, nil
	}
	r := settings.Reader{Conf: c}
	appAttempt := r.Int(AppAttemptKey, 0, 0, settings.NoMax)
	if r.Boolean(InClientKey, false) {
		appAttempt = 0 // The client outlives the masters, and takes the tasks of them all from one place.
	}
	fsys, dir, err := filesystem.Get(ctx, c, dir)
	r.Fail(err)
	if err := r.Err(); err != nil {
		return nil, err
	}
	if store, dir, ok := storeOf(ctx, fsys, dir); ok {
		return newUploader(c, store, dir)
	}
	return renamer{fsys: fsys, dir: dir, appAttempt: appAttempt}, nil
}

// ExistsError tells that a job's output directory is there already.
type ExistsError struct {
	Dir filesystem.Path
	// Unfinished tells that it belongs to a job that has neither committed nor aborted.
	Unfinished bool
	// Found is what else is known of it, in whole sentences.
	Found string
}

func (e *ExistsError) Error() string {
	message := fmt.Sprintf("Output directory %v already exists", e.Dir)
	if e.Unfinished {
		message += ", and holds " + layout.Temporary + ": a job is still writing it, or was killed"
	}
	if e.Found != "" {
		message += ". " + e.Found
	}
	return message
}

func (e *ExistsError) Unwrap() error { return fs.ErrExist }
