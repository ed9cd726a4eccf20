package objectstore

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/howdah-mr/howdah/io/filesystem"
)

// Output commits one job's files by completing the uploads that its tasks have left open.
// Its methods are those of the engine's commit.Committer, where they are described.
type Output interface {
	// CheckOutput and Claim return an [*Occupied] if anything is there.
	CheckOutput(ctx context.Context) error
	Claim(ctx context.Context) error
	// CommitJob fails unless each of tasks has committed, and takes any others that have too.
	// If it is called again, it only writes _SUCCESS.
	CommitJob(ctx context.Context, tasks []string, markSuccess bool) error
	CommittedTasks(ctx context.Context) ([]string, error)
	AbortJob(ctx context.Context, wasKilled bool) error
	Clear(ctx context.Context) error
	// RetractSuccess removes _SUCCESS, if this job has written it.
	RetractSuccess(ctx context.Context) error

	SetupTask(ctx context.Context, attempt string) error
	WorkDir(attempt string) filesystem.Path
	MakeWorkDir(ctx context.Context, attempt string) error
	NeedsTaskCommit(ctx context.Context, attempt string) (bool, error)
	// SyncTask waits until the attempt's files have been sent.
	SyncTask(ctx context.Context, attempt string) error
	CommitTask(ctx context.Context, attempt, task string) error
	AbortTask(ctx context.Context, attempt string) error
}

// ErrPending is for a use of a file that is an open upload.
var ErrPending = fmt.Errorf("on S3, what a task writes in its work directory cannot be read or renamed "+
	"before the job has committed. Build such a file on the local disk, and then copy it there: %w", errors.ErrUnsupported)

// Occupied tells what was found in the place of a job's output.
type Occupied struct {
	// Unfinished tells that it holds a job's _temporary.
	Unfinished bool
	// Found is some sentences about it, or empty if there is nothing to add.
	Found string
}

func (o *Occupied) Error() string { return "the output exists. " + o.Found }

func (o *Occupied) Unwrap() error { return fs.ErrExist }
