package yarn

import (
	"context"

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

// noteEvent hears of each attempt that has ended.
func (j *Job) noteEvent(event *yarnpb.Event, diagnostics string) {
	if isFailure(event) {
		j.failures.add(event, diagnostics)
	}
	if j.committer.RunsInClient() {
		j.dead.add(event, diagnostics)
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
	return j.committer.CommitJob(ctx, nil, markSuccess)
}
