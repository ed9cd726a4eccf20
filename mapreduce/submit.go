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
	"github.com/howdah-mr/howdah/internal/local"
	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// submit checks all that can be checked before a task runs. Only then does it
// create the output directory.
func submit(ctx context.Context, c *conf.Configuration) (runner *local.Runner, err error) {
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
		program, err := loadProgram(c)
		if err != nil {
			return err
		}
		if err := checkTypes(c, program, settings.Reduces); err != nil {
			return err
		}
		if _, err := out.FS.Stat(ctx, out.Dir); err == nil {
			return &OutputExistsError{out.Dir}
		}
		splits, err := numberSplits(ctx, c, program.InputFormat)
		if err != nil {
			return err
		}
		if runner, err = local.New(c, settings, loadProgram, splits); err != nil {
			return err
		}
		if err = out.Claim(ctx); errors.Is(err, fs.ErrExist) {
			return &OutputExistsError{out.Dir}
		}
		return annotate("create the output directory", err)
	})
	return runner, err
}

// javaClassKeys name Java code. To ignore one would give another job's output.
var javaClassKeys = []string{
	"mapreduce.job.map.class",
	"mapreduce.job.combine.class",
	"mapreduce.job.partitioner.class",
	"mapreduce.job.output.key.comparator.class",
	"mapreduce.job.output.group.comparator.class",
	"mapreduce.job.combiner.group.comparator.class",
	"mapreduce.job.reduce.class",
	"mapred.input.format.class",
	"mapred.mapper.class",
	"mapred.combiner.class",
	"mapred.partitioner.class",
	"mapred.reducer.class",
	"mapred.output.format.class",
}

func refuseUnsupported(c *conf.Configuration) error {
	const frameworkKey = "mapreduce.framework.name"
	r := task.SettingsReader{Conf: c}
	if name := strings.TrimSpace(r.String(frameworkKey, "local")); name != "local" {
		r.Fail(fmt.Errorf("%s is %q, but jobs run only locally: pass -D %[1]s=local", frameworkKey, name))
	}
	for _, key := range javaClassKeys {
		if class := r.String(key, ""); class != "" {
			r.Fail(fmt.Errorf("%s is %q, but that class is chosen only in the job's definition", key, class))
		}
	}
	return r.Err()
}

func checkTypes(c *conf.Configuration, program *task.Program, reduces int) error {
	in, out := program.NewInput(), program.NewIntermediate()
	var keyErr error
	if reduces > 0 {
		out, keyErr = program.NewOutput(), errors.Join(program.CheckKey(), checkReceivers(out))
	}
	return errors.Join(
		annotate("the mapper (by default, the identity) does not fit the input format", program.InputFormat.CheckTypes(in.Key, in.Value)),
		checkReceivers(in), keyErr,
		program.OutputFormat.CheckOutputSpecs(c, out.Key, out.Value))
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
