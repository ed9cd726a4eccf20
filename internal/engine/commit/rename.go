package commit

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// renamer commits by renaming, with the layout of Hadoop's FileOutputCommitter,
// algorithm 1:
//
//	OUT/_temporary/0/_temporary/ATTEMPT/part-r-00000   being written
//	OUT/_temporary/0/TASK/part-r-00000                 the task has succeeded
//	OUT/part-r-00000, OUT/_SUCCESS                     the job has succeeded, and is on the disk
//
// Hadoop's default, algorithm 2, would leave a failed job's finished parts in OUT.
type renamer struct {
	fsys filesystem.FileSystem
	dir  filesystem.Path
	// appAttempt is the number of the application master's attempt, or 0 if no master commits.
	appAttempt int
}

func (renamer) RunsInClient() bool { return false }

func (c renamer) committedTasks() filesystem.Path {
	return c.dir.Join(layout.Temporary).Join(strconv.Itoa(c.appAttempt))
}

func (c renamer) CheckOutput(ctx context.Context) error {
	_, err := c.fsys.Stat(ctx, c.dir)
	switch {
	case err == nil:
		return c.existsError(ctx)
	case errors.Is(err, fs.ErrNotExist):
		return nil
	default:
		return fmt.Errorf("look for the output directory: %w", err)
	}
}

func (c renamer) Claim(ctx context.Context) error {
	err := c.createOutput(ctx)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrExist):
		return c.existsError(ctx)
	default:
		return fmt.Errorf("create the output directory: %w", err)
	}
}

// createOutput relies on Mkdir, of which only one of several calls succeeds.
func (c renamer) createOutput(ctx context.Context) error {
	if parent := c.dir.Parent(); parent != (filesystem.Path{}) {
		if err := c.fsys.MkdirAll(ctx, parent); err != nil {
			return err
		}
	}
	return c.fsys.Mkdir(ctx, c.dir)
}

func (c renamer) existsError(ctx context.Context) error {
	_, err := c.fsys.Stat(ctx, c.dir.Join(layout.Temporary))
	return &ExistsError{Dir: c.dir, Unfinished: err == nil}
}

func (c renamer) Release(ctx context.Context) error { return c.fsys.RemoveAll(ctx, c.dir) }

// SetupJob shows that a job is at work, from before its first task writes. An empty
// directory would pass for what a failed job has left.
func (c renamer) SetupJob(ctx context.Context) error {
	return c.fsys.MkdirAll(ctx, c.committedTasks())
}

func (c renamer) WorkDir(attempt string) filesystem.Path {
	return c.committedTasks().Join(layout.Temporary).Join(attempt)
}

// SetupTask makes no directory, since most maps need none.
func (renamer) SetupTask(context.Context, string) error { return nil }

func (c renamer) MakeWorkDir(ctx context.Context, attempt string) error {
	return c.fsys.MkdirAll(ctx, c.WorkDir(attempt))
}

// NeedsTaskCommit says yes when in doubt. CommitTask then reports the trouble.
func (c renamer) NeedsTaskCommit(ctx context.Context, attempt string) (bool, error) {
	_, err := c.fsys.Stat(ctx, c.WorkDir(attempt))
	return !errors.Is(err, fs.ErrNotExist), nil
}

func (c renamer) SyncTask(ctx context.Context, attempt string) error {
	return c.fsys.SyncAll(ctx, c.WorkDir(attempt))
}

func (c renamer) CommitTask(ctx context.Context, attempt, task string) error {
	committed := c.committedTasks().Join(task)
	if err := c.fsys.RemoveAll(ctx, committed); err != nil {
		return err
	}
	return c.fsys.Rename(ctx, c.WorkDir(attempt), committed)
}

func (c renamer) AbortTask(ctx context.Context, attempt string) error {
	return c.fsys.RemoveAll(context.WithoutCancel(ctx), c.WorkDir(attempt))
}

func (c renamer) CommittedTasks(ctx context.Context) (tasks []string, err error) {
	entries, err := c.fsys.List(ctx, c.committedTasks())
	if err != nil {
		return nil, fmt.Errorf("find the output of the job's tasks: %w", err)
	}
	for _, entry := range entries {
		if name := entry.Path.Name(); name != layout.Temporary {
			tasks = append(tasks, name)
		}
	}
	return tasks, nil
}

// CommitJob moves the output of the tasks into place and syncs it. Only then does it
// write _SUCCESS, if asked to, so that not even a power cut leaves that beside less
// than the whole. If it fails, it takes back what it moved.
func (c renamer) CommitJob(ctx context.Context, tasks []string, markSuccess bool) error {
	placed, err := c.moveTasks(ctx, tasks)
	if err == nil {
		err = c.syncOutput(ctx)
	}
	if err == nil && markSuccess {
		err = c.markSuccess(ctx)
		// A _SUCCESS that was there already is another job's, and must not be taken back.
		if !errors.Is(err, fs.ErrExist) {
			placed = append(placed, c.dir.Join(layout.Success))
		}
	}
	if err != nil {
		return fmt.Errorf("commit the job's output: %w", errors.Join(err, c.takeBack(context.WithoutCancel(ctx), placed)))
	}
	return nil
}

// syncOutput keeps an empty _temporary for as long as the sync takes, so that a job
// that is killed meanwhile is seen to be unfinished.
func (c renamer) syncOutput(ctx context.Context) error {
	if err := c.fsys.RemoveAll(ctx, c.committedTasks()); err != nil {
		return err
	}
	if err := c.fsys.SyncAll(ctx, c.dir); err != nil {
		return err
	}
	return c.removeTemporary(ctx)
}

func (c renamer) markSuccess(ctx context.Context) error {
	file, err := c.fsys.Create(ctx, c.dir.Join(layout.Success))
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	return c.fsys.SyncAll(ctx, c.dir.Join(layout.Success))
}

// takeBack goes backwards and stops at an error, so that it removes no part as long as
// there may be a _SUCCESS.
func (c renamer) takeBack(ctx context.Context, placed []filesystem.Path) error {
	for _, path := range slices.Backward(placed) {
		if err := c.fsys.RemoveAll(ctx, path); err != nil {
			return err
		}
	}
	return nil
}

// AbortJob leaves the output directory empty, as Hadoop does, even if ctx is done.
func (c renamer) AbortJob(ctx context.Context, _ bool) error {
	return c.removeTemporary(context.WithoutCancel(ctx))
}

// Clear removes _SUCCESS first, so that it never stands beside a part of the output.
func (c renamer) Clear(ctx context.Context) error {
	entries, err := c.fsys.List(ctx, c.dir)
	err = errors.Join(err, c.fsys.RemoveAll(ctx, c.dir.Join(layout.Success)))
	for _, entry := range entries {
		err = errors.Join(err, c.fsys.RemoveAll(ctx, entry.Path))
	}
	return err
}

// moveTasks goes by the tasks that ran rather than by what is there, so output
// that someone has deleted is an error and not a shorter result.
func (c renamer) moveTasks(ctx context.Context, tasks []string) (placed []filesystem.Path, err error) {
	for _, task := range tasks {
		if err := c.merge(ctx, c.committedTasks().Join(task), c.dir, &placed); err != nil {
			return placed, err
		}
	}
	return placed, nil
}

// merge moves the entries of one directory to another, and notes each. Tasks may
// share a subdirectory, but never a file.
func (c renamer) merge(ctx context.Context, from, to filesystem.Path, placed *[]filesystem.Path) error {
	entries, err := c.fsys.List(ctx, from)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		target := to.Join(entry.Path.Name())
		err := c.fsys.Rename(ctx, entry.Path, target)
		if err == nil {
			*placed = append(*placed, target)
		} else if entry.IsDir && errors.Is(err, fs.ErrExist) {
			err = c.merge(ctx, entry.Path, target, placed)
		} else if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("two tasks wrote %v, or it was there already: a file's name must hold its task's number, "+
				"as the leaf name that output.Multiple is given does: %w", target, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c renamer) removeTemporary(ctx context.Context) error {
	return c.fsys.RemoveAll(ctx, c.dir.Join(layout.Temporary))
}
