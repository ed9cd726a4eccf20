package mapreduce

import (
	"context"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// ownCommitter presents a job's [OutputCommitter] to the engine. The claim on the output
// directory stays with the embedded committer, which is that of the job's files.
type ownCommitter struct {
	commit.Committer
	user      OutputCommitter
	workPath  workPather // nil if it leaves the files to [besideFiles]
	leftovers commit.Leftovers

	ctx  context.Context // for WorkDir, which is given none
	conf *conf.Configuration
	dir  filesystem.Path
	// jobConf is the copy of conf that the job's calls see, from SetupJob on.
	jobConf *conf.Configuration
}

type workPather interface {
	WorkPath(*TaskAttemptContext) filesystem.Path
}

// committerWrapper returns nil for a job that has no committer of its own.
func committerWrapper(newCommitter func() OutputCommitter) task.CommitterWrapper {
	if newCommitter == nil {
		return nil
	}
	return func(ctx context.Context, c *conf.Configuration, files commit.Committer, dir filesystem.Path) (_ commit.Committer, err error) {
		own := &ownCommitter{Committer: files, user: newCommitter(), ctx: ctx, conf: c, dir: dir}
		if own.user == nil {
			return nil, errors.New("the output format's method OutputCommitter has returned nil")
		}
		if err := refuseNearOverrides(own.user); err != nil {
			return nil, err
		}
		if own.workPath, _, err = task.OptionalMethod[workPather](own.user); err != nil {
			return nil, err
		}
		if err := own.call("Configure", func() error { return task.Configure(own.user, c) }); err != nil {
			return nil, err
		}
		if own.workPath == nil {
			return &besideFiles{ownCommitter: own, files: files}, nil
		}
		own.leftovers, err = commit.NewLeftovers(ctx, c, dir)
		return own, err
	}
}

func (c *ownCommitter) job(ctx context.Context) *JobContext {
	job := &JobContext{Context: ctx, conf: c.conf, files: c.Committer, dir: c.dir, leftovers: c.leftovers}
	if c.workPath == nil {
		job.files = commit.NoDirectory
	}
	if c.jobConf != nil {
		job.conf = c.jobConf
	}
	return job
}

func (c *ownCommitter) attempt(ctx context.Context, name string) *TaskAttemptContext {
	return &TaskAttemptContext{JobContext: *c.job(ctx), id: task.ParseID(name)}
}

// call names the method and its type in an error, and makes an error of a panic.
func (c *ownCommitter) call(method string, call func() error) error {
	return annotate(fmt.Sprintf("%s of %T", method, c.user), task.Protect(call))
}

func (*ownCommitter) RunsInClient() bool { return true }

func (c *ownCommitter) SetupJob(ctx context.Context) error {
	c.jobConf = c.conf.Clone()
	return c.call("SetupJob", func() error { return c.user.SetupJob(c.job(ctx)) })
}

func (c *ownCommitter) CommitJob(ctx context.Context, _ []string, markSuccess bool) error {
	job := c.job(ctx)
	job.markSuccess = markSuccess
	return c.call("CommitJob", func() error {
		if err := c.user.CommitJob(job); err != nil {
			return err
		}
		ctx := context.WithoutCancel(ctx)
		if err := c.leftovers.CheckJob(ctx); err != nil {
			return err
		}
		return commit.EndOwnCommit(ctx, job.files)
	})
}

func (c *ownCommitter) AbortJob(ctx context.Context, wasKilled bool) error {
	state := JobFailed
	if wasKilled {
		state = JobKilled
	}
	job := c.job(context.WithoutCancel(ctx))
	err := c.call("AbortJob", func() error { return c.user.AbortJob(job, state) })
	return errors.Join(err, commit.EndOwnAbort(job, job.files))
}

// SetupTask sets up the files in any case. Java's FileOutputCommitter does nothing there, so those
// who override it seldom call it.
func (c *ownCommitter) SetupTask(ctx context.Context, attempt string) error {
	if err := c.Committer.SetupTask(ctx, attempt); err != nil {
		return err
	}
	return c.call("SetupTask", func() error { return c.user.SetupTask(c.attempt(ctx, attempt)) })
}

func (c *ownCommitter) WorkDir(attempt string) filesystem.Path {
	if c.workPath == nil {
		return c.Committer.WorkDir(attempt)
	}
	return c.workPath.WorkPath(c.attempt(c.ctx, attempt))
}

func (c *ownCommitter) MakeWorkDir(ctx context.Context, attempt string) error {
	dir := c.WorkDir(attempt)
	if dir == (filesystem.Path{}) {
		return commit.ErrNoDirectory
	}
	fsys, dir, err := filesystem.Get(ctx, c.conf, dir)
	if err != nil {
		return err
	}
	return fsys.MkdirAll(ctx, dir)
}

func (c *ownCommitter) NeedsTaskCommit(ctx context.Context, attempt string) (isNeeded bool, err error) {
	err = c.call("NeedsTaskCommit", func() (err error) {
		asked, workDir := c.attempt(ctx, attempt), c.WorkDir(attempt)
		asked.writesElsewhere = workDir != asked.files.WorkDir(attempt)
		if isNeeded, err = c.user.NeedsTaskCommit(asked); isNeeded || err != nil {
			return err
		}
		return c.leftovers.Note(ctx, asked.TaskID(), workDir)
	})
	return isNeeded, err
}

// SyncTask leaves that to [FileOutputCommitter.CommitJob].
func (*ownCommitter) SyncTask(context.Context, string) error { return nil }

func (c *ownCommitter) CommitTask(ctx context.Context, attempt, taskID string) error {
	return c.call("CommitTask", func() error {
		if err := c.user.CommitTask(c.attempt(ctx, attempt)); err != nil {
			return err
		}
		return c.leftovers.Note(ctx, taskID, c.WorkDir(attempt))
	})
}

func (c *ownCommitter) AbortTask(ctx context.Context, attempt string) error {
	return c.call("AbortTask", func() error { return c.user.AbortTask(c.attempt(context.WithoutCancel(ctx), attempt)) })
}
