package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// plannedJob is a plan with the code that it was made for.
type plannedJob struct {
	task.Plan
	program *task.Program
}

// plan checks a job and cuts its input into splits. It changes no file. It leaves out
// the checks of the side that stays in Java, if there is one.
func plan(ctx context.Context, c *conf.Configuration, java task.Side) (job plannedJob, err error) {
	replaceShuffleCodec(c)
	if job.Settings, err = task.FixSettings(ctx, c); err != nil {
		return job, err
	}
	if job.program, err = task.LoadProgram(c); err != nil {
		return job, err
	}
	if !job.Settings.HasOutputDir() {
		if err := refuseFiles(job.program); err != nil {
			return job, err
		}
	}
	if err := refuseSettings(c, job, java); err != nil {
		return job, err
	}
	if err := checkProgram(ctx, c, job.program, job.Settings, java); err != nil {
		return job, err
	}
	if job.Committer, err = job.program.NewCommitter(ctx, c, job.Settings.OutputDir); err != nil {
		return job, err
	}
	if err := job.Committer.CheckOutput(ctx); err != nil {
		return job, err
	}
	var listed objectstore.Versions
	if job.Splits, err = numberSplits(listed.Watch(ctx), c, job.program.InputFormat); err != nil {
		return job, err
	}
	if job.UsesObjectStore, err = pinObjects(job.Splits, &listed); err != nil {
		return job, err
	}
	job.UsesObjectStore = job.UsesObjectStore || inObjectStore(ctx, c, job.Settings.OutputDir)
	return job, errors.Join(refuseWorkingDir(ctx, c, job), refuseForeignCodecs(ctx, c, job))
}

// refuseFiles is for a job that has no output directory.
func refuseFiles(p *task.Program) error {
	if task.NeedsDirectory(p.OutputFormat) {
		return fmt.Errorf("%w%s", commit.ErrNoDirectory, filelessAdvice(p.OutputFormat))
	}
	for _, name := range slices.Sorted(maps.Keys(p.NamedOutputs)) {
		if format := p.NamedOutputs[name].Format; task.NeedsDirectory(format) {
			return fmt.Errorf("%w, but the named output %q needs one%s", commit.ErrNoDirectory, name, filelessAdvice(format))
		}
	}
	return nil
}

// filelessAdvice is empty for the library's formats, which are known to write files.
func filelessAdvice(format output.Format) string {
	for task.WrappedFormat(format) != nil {
		format = task.WrappedFormat(format)
	}
	t := reflect.TypeOf(format)
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if strings.HasPrefix(t.PkgPath(), "github.com/howdah-mr/howdah/mapreduce/") {
		return ""
	}
	return fmt.Sprintf(": if %T writes no files, give it the method WritesNoFiles()", format)
}

// numberSplits serializes the splits in the order of Hadoop's maps: largest first.
func numberSplits(ctx context.Context, c *conf.Configuration, format input.Format) ([]task.Split, error) {
	splits, err := format.Splits(ctx, c)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(splits, func(a, b input.Split) int { return cmp.Compare(b.Length(), a.Length()) })
	numbered := make([]task.Split, len(splits))
	for i, split := range splits {
		var out writable.DataOutput
		split.Write(&out)
		if err := out.Err(); err != nil {
			return nil, fmt.Errorf("serialize the split %v: %w", split, err)
		}
		numbered[i] = task.Split{Split: split, Serialized: out.Bytes()}
	}
	return numbered, nil
}
