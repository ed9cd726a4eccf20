package mapreduce

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/commit"
	"github.com/howdah-mr/howdah/internal/local"
	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// submit checks all that can be checked before a task runs. Only then does it
// create the output directory.
func submit(ctx context.Context, c *conf.Configuration) (r runner, err error) {
	err = task.Protect(func() error { // Formats may be users' code.
		if err := refuseUnsupported(c); err != nil {
			return err
		}
		settings, err := task.ReadSettings(ctx, c)
		if err != nil {
			return err
		}
		// From here on, a change of the working directory does not move the output.
		out := settings.Committer
		c.Set(task.OutputDirKey, out.Dir.String())
		program, err := task.LoadProgram(c)
		if err != nil {
			return err
		}
		if err := checkProgram(ctx, c, program, settings); err != nil {
			return err
		}
		if _, err := out.FS.Stat(ctx, out.Dir); err == nil {
			return &OutputExistsError{out.Dir}
		} else if !errors.Is(err, fs.ErrNotExist) {
			return annotate("look for the output directory", err)
		}
		splits, err := numberSplits(ctx, c, program.InputFormat)
		if err != nil {
			return err
		}
		r, err = submitLocally(ctx, c, settings, splits)
		return err
	})
	return r, err
}

func submitLocally(ctx context.Context, c *conf.Configuration, settings task.Settings, splits [][]byte) (runner, error) {
	r, err := local.New(c, settings, task.LoadProgram, splits)
	if err != nil {
		return nil, err
	}
	if err := r.Localize(ctx); err != nil {
		return nil, err
	}
	if err := claimOutput(ctx, settings.Committer); err != nil {
		r.Discard()
		return nil, err
	}
	return r, nil
}

func claimOutput(ctx context.Context, out commit.Committer) error {
	err := out.Claim(ctx)
	if errors.Is(err, fs.ErrExist) {
		return &OutputExistsError{out.Dir}
	}
	return annotate("create the output directory", err)
}

func refuseUnsupported(c *conf.Configuration) error {
	const frameworkKey = "mapreduce.framework.name"
	r := task.SettingsReader{Conf: c}
	if name := strings.TrimSpace(r.String(frameworkKey, "local")); name != "local" {
		r.Fail(fmt.Errorf("%s is %q, but jobs run only locally: pass -D %[1]s=local", frameworkKey, name))
	}
	r.Fail(refuseJavaClasses(c))
	return r.Err()
}

// numberSplits serializes the splits in the order of Hadoop's maps: largest first.
func numberSplits(ctx context.Context, c *conf.Configuration, format input.Format) ([][]byte, error) {
	splits, err := format.Splits(ctx, c)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(splits, func(a, b input.Split) int { return cmp.Compare(b.Length(), a.Length()) })
	serialized := make([][]byte, len(splits))
	for i, split := range splits {
		var out writable.DataOutput
		if split.Write(&out); out.Err() != nil {
			return nil, fmt.Errorf("serialize the split %v: %w", split, out.Err())
		}
		serialized[i] = out.Bytes()
	}
	return serialized, nil
}
