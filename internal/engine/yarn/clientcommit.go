package yarn

import (
	"context"
	"fmt"

	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/failure"
	"github.com/howdah-mr/howdah/internal/engine/yarn/yarnpb"
)

// A Java master cannot call a committer that is written in Go. It still gives the tasks leave
// to commit, but the calls that it would make itself are made here.

// deadAttempts finds the attempts that have ended without the chance to abort themselves.
type deadAttempts struct {
	// seen has each attempt that has ended. A map that has succeeded is told of again if its
	// output is lost, and must not then be aborted.
	seen      map[task.ID]bool
	unaborted []task.ID
}

func (d *deadAttempts) add(event *yarnpb.Event, diagnostics string) {
	id, _ := attemptID(event.Attempt)
	if d.seen[id] {
		return
	}
	if d.seen == nil {
		d.seen = map[task.ID]bool{}
	}
	d.seen[id] = true
	_, hasReported := failure.Parse(diagnostics)
	if event.GetStatus() == yarnpb.Event_KILLED || isFailure(event) && !hasReported {
		d.unaborted = append(d.unaborted, id)
	}
}

// taskResults tells which tasks a successful job has done without. It does not rely on the
// mark of a task's last attempt, which the history server does not keep, and which a second
// master disregards.
type taskResults struct {
	failed, succeeded map[string]bool // by the names of tasks, for any of their attempts
	areComplete       bool            // whether a server has told of every attempt
}

func (r *taskResults) add(event *yarnpb.Event) {
	if r.failed == nil {
		r.failed, r.succeeded = map[string]bool{}, map[string]bool{}
	}
	id, _ := attemptID(event.Attempt)
	switch {
	case isFailure(event):
		r.failed[id.Task()] = true
	case event.GetStatus() == yarnpb.Event_SUCCEEDED:
		r.succeeded[id.Task()] = true
	}
}

func (r *taskResults) isGivenUp(task string) bool { return r.failed[task] && !r.succeeded[task] }

// noteEvent hears of each attempt that has ended.
func (j *Job) noteEvent(event *yarnpb.Event, diagnostics string) {
	if isFailure(event) {
		j.failures.add(event, diagnostics)
	}
	if j.committer.RunsInClient() {
		j.dead.add(event, diagnostics)
		j.results.add(event)
	}
}

func (j *Job) abortDeadAttempts(ctx context.Context) {
	for _, id := range j.dead.unaborted {
		j.noteCleanUp(j.committer.AbortTask(ctx, id.String()))
	}
	j.dead.unaborted = nil
}

// commitOrAbort ends a job whose application has ended, with err if that has not succeeded.
// Its context is the caller's, so a commit may take as long as it needs.
func (j *Job) commitOrAbort(ctx context.Context, report *yarnpb.ApplicationReport, err error) error {
	j.abortDeadAttempts(ctx)
	if err == nil {
		err = context.Cause(ctx)
	}
	if err == nil {
		err = j.commit(ctx)
	}
	if err != nil {
		// The client also kills a job whose task has failed for good, but that is a failure.
		killedByOthers := report.GetOutcome() == yarnpb.ApplicationReport_KILL && j.failures.fatal == nil
		j.noteCleanUp(j.committer.AbortJob(ctx, ctx.Err() != nil || killedByOthers))
	}
	return err
}

func (j *Job) commit(ctx context.Context) error {
	markSuccess, err := j.conf.GetBoolean(commit.MarkSuccessKey, true)
	if err != nil {
		return err
	}
	side, tasks := j.writers()
	err = j.committer.CommitJob(ctx, tasks, markSuccess)
	if err != nil && j.settings.mayFail[side] && !j.results.areComplete {
		return fmt.Errorf("%w\nNeither the master nor the history server (see %s) has told which tasks were given up under %s",
			err, historyAddressKey, side.Key("failures.maxpercent"))
	}
	return err
}

// writers returns the last side of a job that has succeeded, and its tasks that must have
// committed. Each of them has a part to commit, so a commit that is lost is an error.
func (j *Job) writers() (side task.Side, tasks []string) {
	side, kind, count := task.ReduceSide, task.Reduce, j.tasks.Reduces
	if j.MapOnly() {
		side, kind, count = task.MapSide, task.Map, j.mapTasks
	}
	for number := range count {
		name := task.ID{Job: jobName(j.id), Kind: kind, Number: number}.Task()
		if !j.settings.mayFail[side] || !j.results.isGivenUp(name) {
			tasks = append(tasks, name)
		}
	}
	return side, tasks
}
