package child

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/failure"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/engine/yarn/umbilical"
)

// master is an [umbilical.Client] that has been given its task.
type master interface {
	StatusUpdate(context.Context, *umbilical.Status) error
	MapEvents(ctx context.Context, from, limit int) ([]umbilical.MapEvent, error)
	CommitPending(context.Context, *umbilical.Status) error
	CanCommit(context.Context) (bool, error)
	Done(context.Context) error
	FatalError(ctx context.Context, diagnostics string, permanent bool) error
}

// worker runs one attempt.
type worker struct {
	container
	conf   *conf.Configuration
	task   *umbilical.Task
	master master
	load   task.Loader
	limit  func(budget)
	secret jobfile.SecretSource

	settings task.Settings
	budget   budget
	attempt  *task.Attempt
	reporter *reporter
}

// stopGrace is how long an attempt that must stop has to remove its files.
const stopGrace = 2 * time.Second

// run tells the master how the attempt has ended, or returns why it cannot.
func (w *worker) run(ctx context.Context) error {
	err := w.prepare(ctx)
	if err == nil {
		err = w.supervise(ctx)
	}
	if err == nil {
		err = w.reporter.finish(ctx)
	}
	if err == nil {
		return w.master.Done(ctx)
	}
	if errors.Is(err, umbilical.ErrDismissed) || errors.Is(err, umbilical.ErrLost) {
		return err
	}
	diagnostics := failure.Format(blame(w.id, err))
	fmt.Fprintln(os.Stderr, diagnostics)
	return w.master.FatalError(ctx, diagnostics, task.IsPermanent(err))
}

// prepare makes the checks that come before any work, and sets up the attempt.
func (w *worker) prepare(ctx context.Context) (err error) {
	if err := refuseUnsupported(w.conf, w.task); err != nil {
		return task.Permanent(err)
	}
	if err := jobfile.RestoreSecrets(w.conf, w.secret); err != nil {
		return task.Permanent(err)
	}
	if err := w.checkStores(ctx); err != nil {
		return task.Permanent(err)
	}
	if w.settings, err = task.ReadSettings(ctx, w.conf); err != nil {
		return task.Permanent(err)
	}
	if err := w.checkOutput(ctx); err != nil {
		return err
	}
	if w.budget, err = readBudget(w.conf, w.id.Kind, w.settings.Reduces > 0); err != nil {
		return task.Permanent(err)
	}
	w.limit(w.budget)

	w.attempt = task.NewAttempt(w.id, w.conf, w.load)
	w.attempt.CacheDir, w.attempt.BeforeCommit = w.workDir, w.awaitCommit
	w.reporter, err = newReporter(w.conf, w.master, w.attempt, w.settings.Reduces > 0)
	return task.Permanent(err)
}

// supervise reports while the attempt works. If a report fails, it does not wait
// for user code that will not stop.
func (w *worker) supervise(ctx context.Context) error {
	work := w.runMap
	if w.id.Kind == task.Reduce {
		work = w.runReduce
	}
	workCtx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	var result error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		result = task.Protect(func() error { return work(workCtx) })
	}()
	err := w.reporter.run(ctx, ended)
	if err == nil {
		return result
	}
	cancel(err)
	select {
	case <-ended:
	case <-time.After(stopGrace):
	}
	return err
}

// awaitCommit returns once this attempt is the one of its task that may commit.
// Any other attempt waits here until the master dismisses or kills it.
func (w *worker) awaitCommit(ctx context.Context) error {
	if err := w.checkMaster(ctx); err != nil {
		return err
	}
	// The master will write _SUCCESS without syncing the files, so each task syncs its own.
	if err := w.attempt.Committer.SyncTask(ctx, w.id.String()); err != nil {
		return err
	}
	// A job with too many counters must fail before it commits.
	status, err := w.reporter.status(w.attempt.Counters)
	if err == nil {
		err = w.master.CommitPending(ctx, status)
	}
	if err != nil {
		return err
	}
	return poll(ctx, func() (bool, error) { return w.master.CanCommit(ctx) })
}
