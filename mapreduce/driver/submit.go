package driver

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/internal/bridge"
)

// submission is a job that runs, or has run.
type submission struct {
	job  *mapreduce.Job
	done chan struct{}
	// These are set once done is closed.
	err        error
	isCanceled bool

	kill      context.CancelCauseFunc
	isVerbose bool
}

var errKilled = errors.New("the driver has killed the job")

// Submit starts the job, and does not wait for it. The error tells why it could not start, as with an output
// directory that exists. [Main] does not exit while the job runs.
func (j *Job) Submit(ctx context.Context) error { return j.submit(ctx, false) }

// WaitForCompletion is [Job.Submit], unless that has been called, and then waits for the job. If a task fails, it
// says why on standard error, and returns false.
func (j *Job) WaitForCompletion(ctx context.Context, verbose bool) (succeeded bool, err error) {
	if j.run == nil {
		if err := j.submit(ctx, verbose); err != nil {
			return false, err
		}
	}
	<-j.run.done
	if succeeded = j.IsSuccessful(); succeeded && verbose && !j.run.isVerbose {
		fmt.Fprintln(os.Stderr, j.Counters())
	}
	return succeeded, nil
}

func (j *Job) submit(ctx context.Context, verbose bool) error {
	job, err := prepare(ctx, j.defining())
	if err != nil {
		return err
	}
	running, kill := context.WithCancelCause(ctx)
	run, err := bridge.Submit(running, job)
	if err != nil {
		kill(nil)
		return asException(err)
	}
	s := &submission{job: job, done: make(chan struct{}), kill: kill}
	s.isVerbose = verbose || os.Getenv(settings.LogCountersVariable) != ""
	j.run = s
	inBackground(ctx, func() {
		defer close(s.done)
		defer kill(nil)
		s.err, s.isCanceled = run(verbose), ctx.Err() != nil
		if s.err != nil && !s.isFatal() {
			reportFailure(job.JobID(), s.err.Error())
		}
	})
	return nil
}

func reportFailure(job, why string) { fmt.Fprintf(os.Stderr, "Job %s failed: %s\n", job, why) }

// inBackground calls f in a goroutine, for which [Main] waits.
func inBackground(ctx context.Context, f func()) {
	if c := commandOf(ctx); c != nil {
		c.jobs.Go(f)
	} else {
		go f()
	}
}

// isFatal tells that the job has ended as Java's would not have, so that the driver must not go on.
func (s *submission) isFatal() bool {
	return s.err != nil && (s.isCanceled || errors.Is(s.err, errors.ErrUnsupported))
}

// asException returns Java's exception for a job that could not start. Where Java may have had none, as when Howdah
// refuses a setting, the driver must not catch the error and go on.
func asException(err error) error {
	switch {
	case errors.As(err, new(*mapreduce.OutputExistsError)):
		return lang.OutputExistsException.New(err.Error())
	case errors.As(err, new(*input.InvalidInputError)):
		return lang.InvalidInputException.New(err.Error())
	case errors.Is(err, errors.ErrUnsupported), errors.As(err, new(*lang.Thrown)), errors.As(err, new(*fs.PathError)),
		errors.Is(err, commit.ErrNoDirectory), lang.ClassOfError(err) != lang.IOException:
		return err
	}
	return unsupported("%v", err)
}

// submitted returns the submission, for a method that needs one.
func (j *Job) submitted() *submission {
	if j.run == nil {
		lang.Throw(lang.IllegalStateException.New("Job in state DEFINE instead of RUNNING"))
	}
	return j.run
}

// Wait returns once a job that has been submitted has ended.
//
// Java: RunningJob.waitForCompletion.
func (j *Job) Wait() {
	<-j.submitted().done
	j.IsComplete()
}

// IsComplete is isComplete.
func (j *Job) IsComplete() bool {
	s := j.submitted()
	select {
	case <-s.done:
		if s.isFatal() {
			lang.Unsupported(fmt.Sprintf("go on after the job %s: %v", s.job.JobID(), s.err))
		}
		return true
	default:
		return false
	}
}

// IsSuccessful is isSuccessful. It is false while the job runs.
func (j *Job) IsSuccessful() bool { return j.IsComplete() && j.run.err == nil }

// FailureInfo is getFailureInfo, in Howdah's words. It is "NA" unless the job has failed.
func (j *Job) FailureInfo() string {
	if j.IsComplete() && j.run.err != nil {
		return j.run.err.Error()
	}
	return "NA"
}

// Kill is killJob. It returns once the job has ended.
func (j *Job) Kill() {
	j.submitted().kill(errKilled)
	<-j.run.done
}

// Counters is getCounters.
func (j *Job) Counters() *counters.Set { return j.submitted().job.Counters() }

// MapProgress is mapProgress.
func (j *Job) MapProgress() float32 {
	maps, _ := j.Running().Progress()
	return float32(maps)
}

// ReduceProgress is reduceProgress.
func (j *Job) ReduceProgress() float32 {
	_, reduces := j.Running().Progress()
	return float32(reduces)
}

// Running returns the job that was submitted, which tells its ID and its page on a cluster.
func (j *Job) Running() *mapreduce.Job { return j.submitted().job }

// prepare returns a job for the engine, with a copy of c.
func prepare(ctx context.Context, c *conf.Configuration) (*mapreduce.Job, error) {
	c = c.Clone()
	a, err := chooseAPI(c)
	if err != nil {
		return nil, err
	}
	settings.SetOldAPI(c, a.isOld)
	c.Set(task.DefinitionKey, definitionName)
	setJDK(ctx, c)
	if isLocal(c) {
		c.SetInt(settings.MapsKey, 1) // Hadoop's local runner does so.
	}
	hideClasses(c, a)
	if err := setNamedPaths(c, a); err != nil {
		return nil, err
	}
	return bridge.NewJob(c).(*mapreduce.Job), nil
}

// chooseAPI refuses, in Hadoop's words, a job that has classes of both.
func chooseAPI(c *conf.Configuration) (*api, error) {
	r := settings.Reader{Conf: c}
	hasReducers := r.Int(settings.ReducesKey, 1, 0, settings.NoMax) > 0
	isNewMapper := r.Boolean(newMapperAPIKey, className(c, oldAPI.mapperKey) == "")
	isNewReducer := r.Boolean(newReducerAPIKey, className(c, oldAPI.reducerKey) == "")
	if err := r.Err(); err != nil {
		return nil, err
	}
	own, other, mapMode, reduceMode := newAPI, oldAPI, "new map API", "new reduce API"
	if !isNewMapper {
		own, other, mapMode, reduceMode = oldAPI, newAPI, "map compatibility", "reduce compatibility"
	}
	if hasReducers && isNewMapper != isNewReducer {
		return nil, unsupported("the job's mapper and its reducer are of different APIs")
	}
	conflicts := [][2]string{{other.inputFormatKey, mapMode}, {other.mapperKey, mapMode}}
	if hasReducers {
		conflicts = append(conflicts, [2]string{other.partitionerKey, mapMode},
			[2]string{other.outputFormatKey, reduceMode}, [2]string{other.reducerKey, reduceMode})
	} else {
		conflicts = append(conflicts, [2]string{other.outputFormatKey, mapMode})
	}
	for _, conflict := range conflicts {
		if key, mode := conflict[0], conflict[1]; className(c, key) != "" {
			return nil, lang.IOException.New(key + " is incompatible with " + mode + " mode.")
		}
	}
	return own, nil
}

// hideClasses moves the names of the classes that this package runs out of the engine's sight.
func hideClasses(c *conf.Configuration, a *api) {
	hide := func(key string) {
		if name := className(c, key); name != "" {
			c.Set(hiddenPrefix+key, name)
			c.Unset(key)
		}
	}
	for _, either := range []*api{newAPI, oldAPI} {
		hide(either.mapperKey)
		hide(either.reducerKey)
		hide(either.combinerKey)
	}
	if _, ok := registered[partitionerClass](className(c, a.partitionerKey)); ok {
		hide(a.partitionerKey)
	}
	for _, key := range []string{settings.SortComparatorKey, settings.GroupingComparatorKey, settings.CombinerComparatorKey} {
		if _, ok := registered[comparatorClass](className(c, key)); ok {
			hide(key)
		}
	}
}
