// Package commit makes a job's output appear only once it is whole. It keeps the
// layout of Hadoop's FileOutputCommitter, algorithm 1:
//
//	OUT/_temporary/0/_temporary/ATTEMPT/part-r-00000   being written
//	OUT/_temporary/0/TASK/part-r-00000                 the task has succeeded
//	OUT/part-r-00000, OUT/_SUCCESS                     the job has succeeded, and is on the disk
//
// Hadoop's default, algorithm 2, would leave a failed job's finished parts in OUT.
package commit

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"

	"github.com/howdah-mr/howdah/io/filesystem"
)

const (
	temporaryName = "_temporary"
	successName   = "_SUCCESS"
)

// Committer manages one output directory.
type Committer struct {
	FS  filesystem.FileSystem
	Dir filesystem.Path
	// AppAttempt is the number of the application master's attempt, or 0 locally.
	AppAttempt int
}

func (c Committer) committedTasks() filesystem.Path {
	return c.Dir.Join(temporaryName).Join(strconv.Itoa(c.AppAttempt))
}

// WorkDir is where an attempt writes.
func (c Committer) WorkDir(attempt string) filesystem.Path {
	return c.committedTasks().Join(temporaryName).Join(attempt)
}

// Claim creates the output directory. The error is fs.ErrExist if it is already
// there, so of two jobs that race for it only one goes on.
func (c Committer) Claim(ctx context.Context) error {
	if parent := c.Dir.Parent(); parent != (filesystem.Path{}) {
		if err := c.FS.MkdirAll(ctx, parent); err != nil {
			return err
		}
	}
	return c.FS.Mkdir(ctx, c.Dir)
}

// SetupJob shows that a job is at work, from before its first task writes. An empty
// directory would pass for what a failed job has left.
func (c Committer) SetupJob(ctx context.Context) error {
	return c.FS.MkdirAll(ctx, c.committedTasks())
}

// Unfinished tells whether the directory is known to hold the files of a job that has
// neither committed nor aborted.
func (c Committer) Unfinished(ctx context.Context) bool {
	_, err := c.FS.Stat(ctx, c.Dir.Join(temporaryName))
	return err == nil
}

// SetupTask creates the directory in which an attempt writes.
func (c Committer) SetupTask(ctx context.Context, attempt string) (filesystem.Path, error) {
	return c.WorkDir(attempt), c.FS.MkdirAll(ctx, c.WorkDir(attempt))
}

// SyncTask makes what an attempt wrote survive a power cut. It is for a job that
// someone else commits: [Committer.CommitJob] syncs all tasks at once, which is faster.
func (c Committer) SyncTask(ctx context.Context, attempt string) error {
	return c.FS.SyncAll(ctx, c.WorkDir(attempt))
}

// CommitTask makes what an attempt wrote the output of its task. It replaces that
// of an earlier attempt, which on a cluster may have died after its own commit.
func (c Committer) CommitTask(ctx context.Context, attempt, task string) error {
	committed := c.committedTasks().Join(task)
	if err := c.FS.RemoveAll(ctx, committed); err != nil {
		return err
	}
	return c.FS.Rename(ctx, c.WorkDir(attempt), committed)
}

// AbortTask removes what an attempt wrote, even if ctx is done.
func (c Committer) AbortTask(ctx context.Context, attempt string) error {
	return c.FS.RemoveAll(context.WithoutCancel(ctx), c.WorkDir(attempt))
}

// CommitJob moves the output of the tasks into place and syncs it. Only then does it
// write _SUCCESS, if asked to, so that not even a power cut leaves that beside less
// than the whole. If it fails, it takes back what it moved.
func (c Committer) CommitJob(ctx context.Context, tasks []string, markSuccess bool) error {
	placed, err := c.moveTasks(ctx, tasks)
	if err == nil {
		err = c.syncOutput(ctx)
	}
	if err == nil && markSuccess {
		if err = c.markSuccess(ctx); !errors.Is(err, fs.ErrExist) { // That one is another job's.
			placed = append(placed, c.Dir.Join(successName))
		}
	}
	if err != nil {
		return fmt.Errorf("commit the job's output: %w", errors.Join(err, c.takeBack(context.WithoutCancel(ctx), placed)))
	}
	return nil
}

// syncOutput keeps an empty _temporary for as long as the sync takes, so that a job
// that is killed meanwhile is seen to be unfinished.
func (c Committer) syncOutput(ctx context.Context) error {
	if err := c.FS.RemoveAll(ctx, c.committedTasks()); err != nil {
		return err
	}
	if err := c.FS.SyncAll(ctx, c.Dir); err != nil {
		return err
	}
	return c.removeTemporary(ctx)
}

func (c Committer) markSuccess(ctx context.Context) error {
	file, err := c.FS.Create(ctx, c.Dir.Join(successName))
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	return c.FS.SyncAll(ctx, c.Dir.Join(successName))
}

// takeBack goes backwards and stops at an error, so that it removes no part as long as
// there may be a _SUCCESS.
func (c Committer) takeBack(ctx context.Context, placed []filesystem.Path) error {
	for _, path := range slices.Backward(placed) {
		if err := c.FS.RemoveAll(ctx, path); err != nil {
			return err
		}
	}
	return nil
}

// AbortJob leaves the output directory empty, as Hadoop does, even if ctx is done.
func (c Committer) AbortJob(ctx context.Context) error {
	return c.removeTemporary(context.WithoutCancel(ctx))
}

// moveTasks goes by the tasks that ran rather than by what is there, so output
// that someone has deleted is an error and not a shorter result.
func (c Committer) moveTasks(ctx context.Context, tasks []string) (placed []filesystem.Path, err error) {
	for _, task := range tasks {
		if err := c.merge(ctx, c.committedTasks().Join(task), c.Dir, &placed); err != nil {
			return placed, err
		}
	}
	return placed, nil
}

// merge moves the entries of one directory to another, and notes each. Tasks may
// share a subdirectory, but never a file.
func (c Committer) merge(ctx context.Context, from, to filesystem.Path, placed *[]filesystem.Path) error {
	entries, err := c.FS.List(ctx, from)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		target := to.Join(entry.Path.Name())
		err := c.FS.Rename(ctx, entry.Path, target)
		if err == nil {
			*placed = append(*placed, target)
		} else if entry.IsDir && errors.Is(err, fs.ErrExist) {
			err = c.merge(ctx, entry.Path, target, placed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c Committer) removeTemporary(ctx context.Context) error {
	return c.FS.RemoveAll(ctx, c.Dir.Join(temporaryName))
}
