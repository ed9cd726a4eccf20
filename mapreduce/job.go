package mapreduce

import (
	"context"
	"errors"
	"os"
	"strings"
	"sync/atomic"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/job"
	"github.com/howdah-mr/howdah/internal/settings"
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
	// pathList is the list that was last added to. It grows in place, since a driver
	// may add 100,000 files one by one.
	pathList strings.Builder
	started  atomic.Bool
	runner   atomic.Pointer[job.Runner]
}

// Configuration is getConfiguration. Changes to it count until the job starts.
func (j *Job) Configuration() *conf.Configuration { return j.conf }

// SetNumReduceTasks is setNumReduceTasks. It overrides both the definition and
// the configuration.
func (j *Job) SetNumReduceTasks(n int) { j.conf.SetInt(settings.ReducesKey, n) }

// AddInputPath is FileInputFormat.addInputPath: it adds one file, directory or glob,
// whose name may hold commas. WaitForCompletion reports a malformed one.
func (j *Job) AddInputPath(name string) {
	j.addPaths(settings.InputDirKey, "input", func(c *conf.Configuration) error {
		path, err := filesystem.ParsePath(name)
		if err != nil {
			return err
		}
		return input.AddPath(c, path)
	})
}

// AddInputPaths is FileInputFormat.addInputPaths: it adds files, directories and
// globs, separated by commas. WaitForCompletion reports a malformed one.
func (j *Job) AddInputPaths(commaSeparated string) {
	j.addPaths(settings.InputDirKey, "input", func(c *conf.Configuration) error { return input.AddPaths(c, commaSeparated) })
}

// addPaths appends to the list at key the input paths that add gives a configuration.
func (j *Job) addPaths(key, step string, add func(*conf.Configuration) error) {
	own := j.conf.Clone()
	own.Unset(settings.InputDirKey)
	if err := add(own); err != nil {
		j.pathErr = errors.Join(j.pathErr, annotate(step, err))
		return
	}
	if list, _ := j.conf.GetRaw(key); list != j.pathList.String() {
		j.pathList.Reset()
		j.pathList.WriteString(list)
	}
	if j.pathList.Len() > 0 {
		j.pathList.WriteByte(',')
	}
	added, _ := own.GetRaw(settings.InputDirKey)
	j.pathList.WriteString(added)
	j.conf.Set(key, j.pathList.String())
}

// SetOutputPath is FileOutputFormat.setOutputPath. The directory must not exist. A job
// whose format is an output.Fileless needs none. WaitForCompletion reports a malformed path.
func (j *Job) SetOutputPath(dir string) {
	_, err := filesystem.ParsePath(dir)
	j.pathErr = errors.Join(j.pathErr, annotate("output", err))
	j.conf.Set(settings.OutputDirKey, dir)
}

// WaitForCompletion is waitForCompletion: it runs the job, once, and returns nil
// if it succeeded. If verbose, progress and counters go to standard error.
//
// A job that is refused, as with an [*OutputExistsError] or an
// [*input.InvalidInputError], has changed nothing. One that fails later, as with
// a [*TaskError], leaves an empty output directory. So does one whose ctx ends: it
// returns the context's cause, as soon as the calls to user code have returned.
// A Run method is given mapreduce.task.timeout to return.
//
// The job runs in this process, or on a cluster if mapreduce.framework.name is
// "yarn": see docs/cluster.md. There, the end of ctx kills it.
func (j *Job) WaitForCompletion(ctx context.Context, verbose bool) error {
	run, err := j.submit(ctx)
	if err != nil {
		return err
	}
	return run(verbose)
}

// submit checks the job and claims its output. The caller must then call run.
func (j *Job) submit(ctx context.Context) (run func(verbose bool) error, err error) {
	if j.started.Swap(true) {
		return nil, errors.New("the job has been run already: make another with NewJob")
	}
	if j.pathErr != nil {
		return nil, j.pathErr
	}
	runner, err := job.Submit(ctx, j.conf.Clone())
	if err != nil {
		return nil, publicError(err)
	}
	j.runner.Store(&runner)
	return func(verbose bool) error {
		if verbose || os.Getenv(settings.LogCountersVariable) != "" {
			return publicError(runOnConsole(ctx, runner))
		}
		return publicError(runner.Run(ctx, logWarning))
	}, nil
}

// JobID is getJobID, such as "job_1700000000000_0001". It is "" until the job has
// been submitted, and may be called while it runs.
func (j *Job) JobID() string {
	if runner := j.runner.Load(); runner != nil {
		return (*runner).JobID()
	}
	return ""
}

// TrackingURL is getTrackingURL: the job's page on a cluster. It is "" for a local
// job, and until the job has been submitted.
func (j *Job) TrackingURL() string {
	if runner := j.runner.Load(); runner != nil {
		return (*runner).TrackingURL()
	}
	return ""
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
// succeeded so far, and may be called while the job runs. On YARN, running attempts
// count too.
func (j *Job) Counters() *counters.Set {
	if runner := j.runner.Load(); runner != nil {
		return (*runner).Counters()
	}
	return new(counters.Set)
}
