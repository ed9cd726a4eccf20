package yarn

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/yarnpb"
	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// endInSuccess finishes a job that the ResourceManager says has succeeded.
func (j *Job) endInSuccess(ctx context.Context, warn func(error)) error {
	j.setProgress(1, 1)
	var fromTasks bool
	err := j.servers.askAny(func(server *jobServer) (err error) {
		fromTasks, err = j.collectSuccess(ctx, server)
		return err
	})
	switch {
	case err != nil:
		warn(fmt.Errorf("the counters of %s are unknown, as neither its master nor the history server (see %s) gives them: %w", j.JobID(), historyAddressKey, err))
	case fromTasks && j.mapTasks+j.tasks.Reduces > 0:
		warn(fmt.Errorf("%s has only the counters that its tasks reported, because %s", j.JobID(), diedAfterCommit))
	}
	j.noteCleanUp(j.staging.remove(ctx))
	j.failures.reportGivenUp(warn)
	if j.committer.RunsInClient() {
		return nil
	}
	return j.checkOutputArrived(ctx)
}

// collectSuccess takes the final counters from a server, and the failures that the job has borne with.
func (j *Job) collectSuccess(ctx context.Context, server *jobServer) (fromTasks bool, err error) {
	if j.settings.mayFail[task.MapSide] || j.settings.mayFail[task.ReduceSide] || j.committer.RunsInClient() {
		if err := server.readEvents(ctx, j.noteEvent); err != nil {
			return false, err
		}
		j.results.areComplete = true
	}
	final, fromTasks, err := server.finalCounters(ctx)
	if err != nil {
		return false, err
	}
	var inputs []int64
	if j.tasks.Reduces > 1 {
		inputs, _ = server.reducerInputs(ctx, j.tasks.Reduces) // They serve only for a hint about skew.
	}
	j.setFinal(final, inputs)
	return fromTasks, nil
}

// checkOutputArrived refuses to call a job a success if its tasks have written files, and
// its output directory has none. The tasks make sure that they agree with the master on
// where that directory is, but all nodes together may disagree with the client.
func (j *Job) checkOutputArrived(ctx context.Context) error {
	// A Java reducer's committer may put the files where it likes.
	if j.settings.Java == task.ReduceSide || j.Counters().Value(counters.FileOutputGroup, counters.BytesWritten) == 0 {
		return nil
	}
	if names, err := j.listOutput(ctx); err != nil || len(names) > 0 {
		return nil //nolint:nilerr // Without a listing, the master's word stands.
	}
	return fmt.Errorf("%s has committed its output, but %s is empty: the site files of the nodes lead that path to another place than "+
		"those of this client do (see fs.%s.impl and fs.viewfs.mounttable.*)", j.JobID(), j.tasks.OutputDir, j.tasks.OutputDir.Scheme())
}

// endInFailure finishes a job that has failed or was killed, and returns why. cause is the
// client's own reason, if it has killed the job.
func (j *Job) endInFailure(ctx context.Context, report *yarnpb.ApplicationReport, cause error) error {
	// If no server answers, the ResourceManager's report has to serve.
	_ = j.servers.askAny(func(server *jobServer) error { return j.collectFailure(ctx, server) })
	if cause == nil {
		cause = j.failures.explain(j.JobID(), report)
	}
	if j.committer.RunsInClient() {
		j.noteCleanUp(j.staging.remove(ctx))
		return cause
	}
	// A master that ends in good order leaves the state FINISHED, even if the job has failed.
	if report.GetState() == yarnpb.ApplicationReport_FAILED {
		if names, _ := j.listOutput(ctx); slices.Contains(names, layout.Success) {
			cause = fmt.Errorf("%s failed, because %s\n%w", j.JobID(), diedAfterCommit, cause)
		}
	}
	// The master cleans up too, unless it is killed or never starts.
	j.noteCleanUp(errors.Join(j.staging.remove(ctx), j.committer.Clear(ctx)))
	return cause
}

func (j *Job) collectFailure(ctx context.Context, server *jobServer) error {
	if err := server.readEvents(ctx, j.noteEvent); err != nil {
		return err
	}
	final, err := server.counters(ctx)
	if err == nil {
		j.setFinal(counterSet(final), nil)
	}
	return err
}

// listOutput returns the names in the output directory.
func (j *Job) listOutput(ctx context.Context) (names []string, err error) {
	fsys, dir, err := filesystem.Get(ctx, j.conf, j.tasks.OutputDir)
	if err != nil {
		return nil, err
	}
	entries, err := fsys.List(ctx, dir)
	for _, entry := range entries {
		names = append(names, entry.Path.Name())
	}
	return names, err
}

// noteCleanUp logs an error that does not change how the job has ended.
func (j *Job) noteCleanUp(err error) {
	if err != nil {
		slog.Warn("could not clean up after a job", "job", j.JobID(), "error", err)
	}
}
