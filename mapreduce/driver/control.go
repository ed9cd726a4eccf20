package driver

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
)

// JobState is where a [ControlledJob] stands.
//
// Java: ControlledJob.State.
type JobState string

// The states of a [ControlledJob].
const (
	Waiting         JobState = "WAITING"
	Running         JobState = "RUNNING"
	Success         JobState = "SUCCESS"
	Failed          JobState = "FAILED"
	DependentFailed JobState = "DEPENDENT_FAILED"
)

// A ControlledJob is a job that waits for others. It is safe for concurrent use.
//
// Java: ControlledJob, and the old API's jobcontrol.Job.
type ControlledJob struct {
	mu    sync.Mutex
	job   *Job
	after []*ControlledJob
	state JobState
}

// NewControlledJob returns a job that waits for those in after, which may be nil.
func NewControlledJob(job *Job, after *collection.List[*ControlledJob]) *ControlledJob {
	c := &ControlledJob{job: job, state: Waiting}
	if after != nil {
		c.after = slices.Collect(after.All())
	}
	return c
}

// Job is getJob.
func (c *ControlledJob) Job() *Job {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.job
}

// SetJob is setJob.
func (c *ControlledJob) SetJob(job *Job) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.job = job
}

// AddDependingJob has c wait for other. It returns false if c is no longer waiting.
func (c *ControlledJob) AddDependingJob(other *ControlledJob) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state == Waiting {
		c.after = append(c.after, other)
	}
	return c.state == Waiting
}

// State is getJobState.
func (c *ControlledJob) State() JobState {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.state
}

// advance submits the job if it is ready, and notes if it has ended.
func (c *ControlledJob) advance(ctx context.Context) {
	c.mu.Lock()
	job, after, state := c.job, c.after, c.state
	c.mu.Unlock()

	switch state {
	case Waiting:
		if state = stateAfter(after); state == Running {
			if err := job.Submit(ctx); err != nil {
				reportFailure(JobName(job.conf), lang.LogDescribe(err))
				state = Failed
			}
		}
	case Running:
		if job.IsSuccessful() {
			state = Success
		} else if job.IsComplete() && !job.IsSuccessful() {
			state = Failed
		}
	case Success, Failed, DependentFailed:
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.state = state
}

// stateAfter returns the next state of a job that waits for others.
func stateAfter(others []*ControlledJob) JobState {
	for _, other := range others {
		switch other.State() {
		case Waiting, Running:
			return Waiting
		case Failed, DependentFailed:
			return DependentFailed
		case Success:
		}
	}
	return Running
}

// JobControl runs each of its jobs once those that it waits for have succeeded. It is safe for concurrent use.
// Package jobcontrol is simpler, for code that need not follow Java's.
//
// Java: JobControl, of both APIs.
type JobControl struct {
	mu        sync.Mutex
	jobs      []*ControlledJob
	isStopped bool
}

// Add is addJob and addJobCollection.
func (c *JobControl) Add(jobs ...*ControlledJob) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.jobs = append(c.jobs, jobs...)
}

// Jobs returns the jobs that are in one of the states.
//
// Java: getFailedJobList, and its like.
func (c *JobControl) Jobs(states ...JobState) *collection.List[*ControlledJob] {
	c.mu.Lock()
	defer c.mu.Unlock()
	found := collection.NewList[*ControlledJob]()
	for _, job := range c.jobs {
		if slices.Contains(states, job.State()) {
			found.Add(job)
		}
	}
	return found
}

// AllFinished is allFinished.
func (c *JobControl) AllFinished() bool { return c.Jobs(Waiting, Running).Size() == 0 }

// Stop makes [JobControl.Run] return. Jobs that are running go on.
func (c *JobControl) Stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.isStopped = true
}

// Run runs the jobs. As in Hadoop, it returns only after [JobControl.Stop], even if all have finished.
func (c *JobControl) Run(ctx context.Context) {
	for ; ; time.Sleep(10 * time.Millisecond) {
		c.mu.Lock()
		jobs, isStopped := c.jobs, c.isStopped
		c.mu.Unlock()
		if isStopped {
			return
		}
		for _, job := range jobs {
			job.advance(ctx)
		}
	}
}

// Start calls Run in a new goroutine.
//
// Java: new Thread(control).start().
func (c *JobControl) Start(ctx context.Context) { go c.Run(ctx) }
