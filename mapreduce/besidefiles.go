package mapreduce

import (
	"context"
	"errors"

	"github.com/howdah-mr/howdah/internal/engine/commit"
)

// besideFiles is for a job's own committer that has no WorkPath, and so knows nothing of files.
// It commits those as any job does, and writes _SUCCESS once both have committed.
type besideFiles struct {
	*ownCommitter // It sees a job with no files.
	files         commit.Committer

	// These are the two answers to NeedsTaskCommit.
	hasFiles, ownNeedsCommit bool
}

func (c *besideFiles) SetupJob(ctx context.Context) error {
	if err := c.files.SetupJob(ctx); err != nil {
		return err
	}
	return c.ownCommitter.SetupJob(ctx)
}

func (c *besideFiles) NeedsTaskCommit(ctx context.Context, attempt string) (_ bool, err error) {
	if c.hasFiles, err = c.files.NeedsTaskCommit(ctx, attempt); err != nil {
		return false, err
	}
	c.ownNeedsCommit, err = c.ownCommitter.NeedsTaskCommit(ctx, attempt)
	return c.hasFiles || c.ownNeedsCommit, err
}

func (c *besideFiles) CommitTask(ctx context.Context, attempt, task string) error {
	if c.hasFiles {
		if err := c.files.CommitTask(ctx, attempt, task); err != nil {
			return err
		}
	}
	if !c.ownNeedsCommit {
		return nil
	}
	return c.ownCommitter.CommitTask(ctx, attempt, task)
}

func (c *besideFiles) AbortTask(ctx context.Context, attempt string) error {
	return errors.Join(c.ownCommitter.AbortTask(ctx, attempt), c.files.AbortTask(ctx, attempt))
}

func (c *besideFiles) CommitJob(ctx context.Context, _ []string, markSuccess bool) error {
	tasks, err := c.files.CommittedTasks(ctx)
	if err != nil {
		return err
	}
	if err := c.files.CommitJob(ctx, tasks, false); err != nil {
		return err
	}
	if err := c.ownCommitter.CommitJob(ctx, nil, markSuccess); err != nil {
		return err
	}
	// The job's own committer has committed, so a cancellation comes too late.
	return c.files.CommitJob(context.WithoutCancel(ctx), nil, markSuccess)
}

func (c *besideFiles) AbortJob(ctx context.Context, wasKilled bool) error {
	return errors.Join(c.ownCommitter.AbortJob(ctx, wasKilled), c.files.Clear(context.WithoutCancel(ctx)))
}
