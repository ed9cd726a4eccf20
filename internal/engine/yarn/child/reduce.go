package child

import (
	"context"
	"fmt"

	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/fetch"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
)

func (w *worker) runReduce(ctx context.Context) error {
	settings, err := fetch.ReadSettings(w.conf)
	if err != nil {
		return task.Permanent(err)
	}
	key, found := w.secret(jobfile.ShuffleSecret)
	if !found {
		return task.Permanent(fmt.Errorf("the container's credentials lack the secret %s", jobfile.ShuffleSecret))
	}
	inbox, err := shuffle.NewInbox(w.budget.buffers, w.dirs(), w.settings.MapOutputCodec)
	if err != nil {
		return err
	}
	defer inbox.Close() //nolint:errcheck // Nothing in it is needed any more.

	fetcher := fetch.Fetcher{
		Settings: settings, Reducer: w.id, Maps: w.task.Maps, Key: key,
		Events: w.master.MapEvents, Receive: inbox.Receive, Lost: w.reporter.lost,
		Progress: func(maps int) { w.reporter.fetched(maps, w.task.Maps) },
	}
	segments, err := fetcher.Run(ctx)
	if err != nil {
		return err
	}
	w.reporter.endFirstPhase()
	w.reporter.watch(inbox.Workspace)

	side, err := w.conf.GetTrimmed(jobfile.JavaSideKey, "")
	if err != nil {
		return task.Permanent(err)
	}
	w.attempt.ForeignInput = side == "map"
	return w.attempt.RunReduce(ctx, segments, len(segments), inbox.Workspace)
}
