package mapreduce

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// ownCommitter presents a job's [OutputCommitter] to the engine. The claim on the output
// directory stays with the embedded committer, which is that of the job's files.
type ownCommitter struct {
	commit.Committer
	user     OutputCommitter
	workPath workPather // nil if tasks write to the output directory

	ctx  context.Context // for WorkDir, which is given none
	conf *conf.Configuration
	dir  filesystem.Path
	// jobConf is the copy of conf that the job's calls see, from SetupJob on.
	jobConf *conf.Configuration
}

type workPather interface {
	WorkPath(*TaskAttemptContext) filesystem.Path
}

// ownCommitter returns nil for a job that has no committer of its own.
func (s *Spec[K, V]) ownCommitter(format output.Format) task.CommitterWrapper {
	provider, isProvided := task.FormatAs[interface{ OutputCommitter() OutputCommitter }](format)
	if s.committer == nil && !isProvided {
		return nil
	}
	return func(ctx context.Context, c *conf.Configuration, files commit.Committer, dir filesystem.Path) (_ commit.Committer, err error) {
		own := &ownCommitter{Committer: files, user: s.committer, ctx: ctx, conf: c, dir: dir}
		if own.user == nil {
			own.user = provider.OutputCommitter()
		}
		if own.workPath, _, err = task.OptionalMethod[workPather](own.user); err != nil {
			return nil, err
		}
		return own, annotate("Configure", task.Configure(own.user, c))
	}
}

func (c *ownCommitter) job(ctx context.Context) *JobContext {
	job := &JobContext{Context: ctx, conf: c.conf, files: c.Committer, dir: c.dir}
	if c.jobConf != nil {
		job.conf = c.jobConf
	}
	return job
}

func (c *ownCommitter) attempt(ctx context.Context, name string) *TaskAttemptContext {
	return &TaskAttemptContext{JobContext: *c.job(ctx), id: task.ParseID(name)}
}

// callCommitter names the step in an error, and makes an error of a panic.
func callCommitter(step string, call func() error) error { return annotate(step, task.Protect(call)) }

func (*ownCommitter) RunsInClient() bool { return true }

func (c *ownCommitter) SetupJob(ctx context.Context) error {
	c.jobConf = c.conf.Clone()
	return callCommitter("SetupJob", func() error { return c.user.SetupJob(c.job(ctx)) })
}

func (c *ownCommitter) CommitJob(ctx context.Context, _ []string, markSuccess bool) error {
	job := c.job(ctx)
	job.markSuccess = markSuccess
	return callCommitter("CommitJob", func() error { return c.user.CommitJob(job) })
}

func (c *ownCommitter) AbortJob(ctx context.Context, wasKilled bool) error {
	state := JobFailed
	if wasKilled {
		state = JobKilled
	}
	return callCommitter("AbortJob", func() error { return c.user.AbortJob(c.job(context.WithoutCancel(ctx)), state) })
}

func (c *ownCommitter) SetupTask(ctx context.Context, attempt string) error {
	return callCommitter("SetupTask", func() error { return c.user.SetupTask(c.attempt(ctx, attempt)) })
}

func (c *ownCommitter) WorkDir(attempt string) filesystem.Path {
	if c.workPath == nil {
		return c.dir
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
	err = callCommitter("NeedsTaskCommit", func() (err error) {
		isNeeded, err = c.user.NeedsTaskCommit(c.attempt(ctx, attempt))
		return err
	})
	return isNeeded, err
}

// SyncTask leaves that to [FileOutputCommitter.CommitJob].
func (*ownCommitter) SyncTask(context.Context, string) error { return nil }

func (c *ownCommitter) CommitTask(ctx context.Context, attempt, _ string) error {
	return callCommitter("CommitTask", func() error { return c.user.CommitTask(c.attempt(ctx, attempt)) })
}

func (c *ownCommitter) AbortTask(ctx context.Context, attempt string) error {
	return callCommitter("AbortTask", func() error { return c.user.AbortTask(c.attempt(context.WithoutCancel(ctx), attempt)) })
}
