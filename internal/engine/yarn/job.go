package yarn

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/yarnpb"
	"github.com/howdah-mr/howdah/internal/system/backoff"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// quietTime is how long a job may wait for its master, or the master be out of
// reach, before the user is told.
const quietTime = time.Minute

// Job is one that the cluster has accepted. All its methods but Run may be called
// at any time.
type Job struct {
	id          *yarnpb.ApplicationID
	trackingURL string
	conf        *conf.Configuration
	settings    *Settings
	tasks       task.Settings
	mapTasks    int
	writesToS3  bool
	committer   commit.Committer
	cluster     *Cluster
	servers     *jobServers
	staging     *staging
	failures    failures
	dead        deadAttempts
	results     taskResults

	mu            sync.Mutex    // guards the fields below
	maps, reduces float64       // the share of each phase that is done
	counters      *counters.Set // the latest that a server has given
	countersFinal bool
	reducerInputs []int64
}

func newJob(s *submission, servers *jobServers, report *yarnpb.ApplicationReport) *Job {
	return &Job{
		id:          s.id,
		trackingURL: report.GetTrackingUrl(),
		conf:        s.conf,
		settings:    s.settings,
		tasks:       s.plan.Settings,
		mapTasks:    len(s.plan.Splits),
		writesToS3:  onS3(s.output),
		committer:   s.plan.Committer,
		cluster:     s.cluster,
		servers:     servers,
		staging:     s.staging,
		failures:    failures{conf: s.conf, settings: s.settings},
		counters:    counterSet(),
	}
}

// JobID returns the job's name in Hadoop's form.
func (j *Job) JobID() string { return "job_" + jobName(j.id) }

// TrackingURL returns the job's page, which later leads to its history.
func (j *Job) TrackingURL() string { return j.trackingURL }

// MapOnly tells whether the job has no reducers.
func (j *Job) MapOnly() bool { return j.tasks.Reduces == 0 }

// Progress returns the share of each phase that the master last gave as done.
func (j *Job) Progress() (maps, reduces float64) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.maps, j.reduces
}

// Counters asks the master of a running job, which counts running attempts too.
// If there is no answer, it returns the last one.
func (j *Job) Counters() *counters.Set {
	var latest *yarnpb.Counters
	if master := j.servers.lastMaster(); master != nil {
		latest, _ = master.counters(context.Background()) // Once the job has ended, this fails at once.
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if latest != nil && !j.countersFinal {
		j.counters = counterSet(latest)
	}
	copied := counterSet()
	_ = copied.IncrementAll(j.counters) // It has no limit to pass.
	return copied
}

func (j *Job) setFinal(final *counters.Set, reducerInputs []int64) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.counters, j.countersFinal, j.reducerInputs = final, true, reducerInputs
}

// ReducerInputs returns how many records each reducer was given, if the job has succeeded.
func (j *Job) ReducerInputs() []int64 {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.reducerInputs
}

// Run follows the job to its end, and tells warn of what does not end it. It kills
// the job if ctx ends, or if a task fails in a way that no other attempt could mend.
// A job that does not succeed leaves an empty output directory, or on S3 none.
func (j *Job) Run(ctx context.Context, warn func(error)) error {
	defer j.cluster.Close()
	defer j.servers.close()
	j.failures.warn = warn
	report, cause := j.follow(ctx, warn)
	mustKill := report == nil && (ctx.Err() != nil || j.failures.fatal != nil)
	j.failures.warn = func(error) {} // No attempt follows a failure that is learnt of from here on.

	// What is left must be done even if ctx has ended.
	callerCtx := ctx
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanupTimeout)
	defer cancel()
	switch {
	case mustKill:
		var err error
		if report, err = j.kill(ctx); err != nil {
			return errors.Join(cause, j.giveUp(ctx, err))
		}
	case report == nil:
		return j.giveUp(ctx, cause)
	}

	// A job may succeed though it was to be killed, if the kill came too late.
	if report.GetOutcome() == yarnpb.ApplicationReport_SUCCESS {
		cause = j.endInSuccess(ctx, warn)
	} else {
		cause = j.endInFailure(ctx, report, cause)
	}
	if j.committer.RunsInClient() {
		return j.commitOrAbort(callerCtx, report, cause)
	}
	return cause
}

// giveUp is for a job of which no ResourceManager tells whether it has ended.
func (j *Job) giveUp(ctx context.Context, cause error) error {
	if !j.writesToS3 {
		return fmt.Errorf("%s may still be running, so its files are left as they are: %w", j.JobID(), cause)
	}
	// Nobody else will complete its uploads, and they cost money for as long as they are open.
	// The wait for a ResourceManager may have used up the time of ctx.
	if err := j.committer.Clear(context.WithoutCancel(ctx)); err != nil {
		return fmt.Errorf("%s may still be running: %w\nIts uploads could not be aborted: %w", j.JobID(), cause, err)
	}
	return fmt.Errorf("%s may still be running, but its uploads are aborted and it can begin no more: %w", j.JobID(), cause)
}

// follow returns the job's last report, or why it has stopped waiting for that.
func (j *Job) follow(ctx context.Context, warn func(error)) (*yarnpb.ApplicationReport, error) {
	lastHeard, warned := time.Now(), false
	for {
		report, err := j.cluster.manager.report(ctx, j.id)
		switch {
		case err == nil && hasEnded(report):
			return report, nil
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case err != nil:
			return nil, err
		}

		silence := j.askMaster(ctx, report)
		switch {
		case j.failures.fatal != nil:
			return nil, j.failures.fatal
		case silence == nil:
			lastHeard, warned = time.Now(), false
		case !warned && time.Since(lastHeard) > quietTime:
			warn(silence)
			warned = true
		}
		if err := backoff.Sleep(ctx, j.settings.pollInterval); err != nil {
			return nil, err
		}
	}
}

// askMaster takes the progress and the new failures from the master that a report names.
// Its error tells why there is no news, which does not mean that the job is in trouble.
func (j *Job) askMaster(ctx context.Context, report *yarnpb.ApplicationReport) error {
	master := j.servers.locate(report)
	if master == nil {
		return fmt.Errorf("%s is waiting for its master to start: %s", j.JobID(), strings.TrimSpace(report.GetDiagnostics()))
	}
	maps, reduces, err := master.progress(ctx)
	if err == nil {
		err = master.readEvents(ctx, j.noteEvent)
		j.abortDeadAttempts(ctx)
		if !j.failures.doomed { // The master counts the tasks of a failed job as done.
			j.setProgress(maps, reduces)
		}
	}
	if err != nil {
		return fmt.Errorf("the progress of %s is unknown, as its master does not answer: %w", j.JobID(), err)
	}
	return nil
}

func (j *Job) setProgress(maps, reduces float64) {
	if j.MapOnly() {
		reduces = 0
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.maps, j.reduces = maps, reduces
}

// kill ends the job, and returns its last report. It asks the master first, which then
// stops the tasks and writes the job's history. If there is no master to ask, or it takes
// too long, the ResourceManager kills the whole application.
func (j *Job) kill(ctx context.Context) (*yarnpb.ApplicationReport, error) {
	manager := j.cluster.manager
	manager.patience = min(failoverTime, manager.maxWait)
	var masterAgreed time.Time // zero until it has
	for {
		report, err := manager.report(ctx, j.id)
		if err != nil || hasEnded(report) {
			return report, err
		}
		master := j.servers.locate(report)
		if masterAgreed.IsZero() && master != nil && master.kill(ctx) == nil {
			masterAgreed = time.Now()
		}
		if masterAgreed.IsZero() || time.Since(masterAgreed) > j.settings.killTimeout {
			if err := manager.kill(ctx, j.id); err != nil {
				return nil, err
			}
		}
		if err := backoff.Sleep(ctx, min(j.settings.pollInterval, 200*time.Millisecond)); err != nil {
			return nil, err
		}
	}
}
