package mapreduce

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/commit"
	"github.com/howdah-mr/howdah/internal/local"
	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/internal/yarn"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// submit checks all that can be checked before a task runs. Only then does it
// create the output directory.
func submit(ctx context.Context, c *conf.Configuration) (r runner, err error) {
	err = task.Protect(func() error { // Formats may be users' code.
		cluster, err := chooseFramework(c)
		if err != nil {
			return err
		}
		var java yarn.Side
		if cluster != nil {
			java = cluster.Java
		}
		job, err := plan(ctx, c, java)
		if err != nil {
			return err
		}
		if cluster != nil {
			r, err = submitToYARN(ctx, c, cluster, job)
		} else {
			r, err = submitLocally(ctx, c, job)
		}
		return err
	})
	return r, err
}

// chooseFramework returns the settings for YARN, or nil if the job is to run locally.
func chooseFramework(c *conf.Configuration) (*yarn.Settings, error) {
	switch name, err := c.GetTrimmed(yarn.FrameworkKey, "local"); {
	case err != nil || name == "local":
		return nil, err
	case name == "yarn":
		return yarn.ReadSettings(c)
	default:
		return nil, fmt.Errorf("%s is %q, but must be local or yarn", yarn.FrameworkKey, name)
	}
}

// plannedJob has passed the checks that all runners share.
type plannedJob struct {
	settings task.Settings
	program  *task.Program
	splits   []yarn.Split
}

// plan leaves out the checks of a side that is Java's.
func plan(ctx context.Context, c *conf.Configuration, java yarn.Side) (job plannedJob, err error) {
	if err := refuseJavaClasses(c, java); err != nil {
		return job, err
	}
	if job.settings, err = task.ReadSettings(ctx, c); err != nil {
		return job, err
	}
	// From here on, a change of the working directory does not move the output.
	out := job.settings.Committer
	c.Set(task.OutputDirKey, out.Dir.String())
	if job.program, err = task.LoadProgram(c); err != nil {
		return job, err
	}
	if err := checkProgram(ctx, c, job.program, job.settings, java); err != nil {
		return job, err
	}
	if _, err := out.FS.Stat(ctx, out.Dir); err == nil {
		return job, &OutputExistsError{out.Dir, out.Unfinished(ctx)}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return job, annotate("look for the output directory", err)
	}
	job.splits, err = numberSplits(ctx, c, job.program.InputFormat)
	return job, err
}

func submitToYARN(ctx context.Context, c *conf.Configuration, cluster *yarn.Settings, job plannedJob) (runner, error) {
	request := yarn.Request{
		Tasks: job.settings, Splits: job.splits,
		Claim: func(ctx context.Context) error { return claimOutput(ctx, job.settings.Committer) },
	}
	var err error
	if request.Java, err = describeToJava(c, job, cluster.Java); err != nil {
		return nil, err
	}
	return yarn.Submit(ctx, c, cluster, request)
}

func submitLocally(ctx context.Context, c *conf.Configuration, job plannedJob) (runner, error) {
	splits := make([]local.Split, len(job.splits))
	for i, split := range job.splits {
		splits[i] = local.Split{Serialized: split.Serialized, Length: split.Length()}
	}
	r, err := local.New(c, job.settings, task.LoadProgram, splits)
	if err != nil {
		return nil, err
	}
	if err := r.Localize(ctx); err != nil {
		return nil, err
	}
	if err := claimOutput(ctx, job.settings.Committer); err != nil {
		r.Discard()
		return nil, err
	}
	return r, nil
}

func claimOutput(ctx context.Context, out commit.Committer) error {
	err := out.Claim(ctx)
	if errors.Is(err, fs.ErrExist) {
		return &OutputExistsError{out.Dir, out.Unfinished(ctx)}
	}
	return annotate("create the output directory", err)
}

// numberSplits serializes the splits in the order of Hadoop's maps: largest first.
func numberSplits(ctx context.Context, c *conf.Configuration, format input.Format) ([]yarn.Split, error) {
	splits, err := format.Splits(ctx, c)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(splits, func(a, b input.Split) int { return cmp.Compare(b.Length(), a.Length()) })
	serialized := make([]yarn.Split, len(splits))
	for i, split := range splits {
		var out writable.DataOutput
		if split.Write(&out); out.Err() != nil {
			return nil, fmt.Errorf("serialize the split %v: %w", split, out.Err())
		}
		serialized[i] = yarn.Split{Split: split, Serialized: out.Bytes()}
	}
	return serialized, nil
}
