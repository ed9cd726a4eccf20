package mapreduce

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/console"
	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// Job is one run of a [Definition], and the counterpart of
// org.apache.hadoop.mapreduce.Job. Get one from [Definition.NewJob].
type Job struct {
	conf *conf.Configuration
	// pathErr keeps what the setters found, for WaitForCompletion to return.
	pathErr error
	started atomic.Bool
	runner  atomic.Pointer[runner]
}

// runner runs a job that has been submitted.
type runner interface {
	JobID() string
	MapOnly() bool
	// Run tells onRetry of each failure that another attempt follows.
	Run(ctx context.Context, onRetry func(error)) error
	// These may be called at any time.
	Progress() (maps, reduces float64)
	Counters() *counters.Set
	// ReducerInputs returns, after Run, the records that each reducer was given.
	ReducerInputs() []int64
}

// Configuration is getConfiguration. Changes to it count until the job starts.
func (j *Job) Configuration() *conf.Configuration { return j.conf }

// SetNumReduceTasks is setNumReduceTasks. It overrides both the definition and
// the configuration.
func (j *Job) SetNumReduceTasks(n int) { j.conf.SetInt(task.ReducesKey, n) }

// AddInputPaths is FileInputFormat.addInputPaths: it adds files, directories and
// globs, separated by commas. WaitForCompletion reports a malformed one.
func (j *Job) AddInputPaths(commaSeparated string) {
	j.pathErr = errors.Join(j.pathErr, annotate("input", input.AddPaths(j.conf, commaSeparated)))
}

// SetOutputPath is FileOutputFormat.setOutputPath. The directory must not exist.
// WaitForCompletion reports a malformed path.
func (j *Job) SetOutputPath(dir string) {
	_, err := filesystem.ParsePath(dir)
	j.pathErr = errors.Join(j.pathErr, annotate("output", err))
	j.conf.Set(task.OutputDirKey, dir)
}

// WaitForCompletion is waitForCompletion: it runs the job, once, and returns nil
// if it succeeded. If verbose, progress and counters go to standard error.
//
// A job that is refused, as with an [*OutputExistsError] or an
// [*input.InvalidInputError], has changed nothing. One that fails later, as with
// a [*TaskError], leaves an empty output directory. So does one whose ctx ends: it
// returns the context's cause, as soon as the calls to user code have returned.
func (j *Job) WaitForCompletion(ctx context.Context, verbose bool) error {
	if j.started.Swap(true) {
		return errors.New("the job has been run already: make another with NewJob")
	}
	if j.pathErr != nil {
		return j.pathErr
	}
	runner, err := submit(ctx, j.conf.Clone())
	if err != nil {
		return err
	}
	j.runner.Store(&runner)
	if verbose {
		return publicError(runOnConsole(ctx, runner))
	}
	return publicError(runner.Run(ctx, logRetry))
}

// Progress is mapProgress and reduceProgress, each from 0 to 1. It may be called
// while the job runs.
func (j *Job) Progress() (maps, reduces float64) {
	if runner := j.runner.Load(); runner != nil {
		return (*runner).Progress()
	}
	return 0, 0
}

// Counters is getCounters. It returns the sums over the attempts that have
// succeeded so far, and may be called while the job runs.
func (j *Job) Counters() *counters.Set {
	if runner := j.runner.Load(); runner != nil {
		return (*runner).Counters()
	}
	return new(counters.Set)
}

func runOnConsole(ctx context.Context, runner runner) error {
	start := time.Now()
	fmt.Fprintf(os.Stderr, "Running job: %s\n", runner.JobID())
	display := console.Follow(os.Stderr, runner.MapOnly(), runner.Progress)
	err := runner.Run(ctx, func(err error) { display.Interrupt(func() { logRetry(err) }) })
	display.Stop()
	if err == nil {
		fmt.Fprintf(os.Stderr, "Job %s completed successfully in %.2f s\n%v\n",
			runner.JobID(), time.Since(start).Seconds(), runner.Counters())
		fmt.Fprint(os.Stderr, console.SkewWarning(runner.ReducerInputs()))
	}
	return err
}

// logRetry gives one line. The error of a last attempt is returned whole.
func logRetry(err error) {
	summary, _, _ := strings.Cut(publicError(err).Error(), "\n")
	slog.Warn("retrying a task", "error", summary)
}
