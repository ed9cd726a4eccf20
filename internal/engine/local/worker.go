package local

import (
	"context"
	"fmt"

	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
)

// worker runs one task at a time, in its share of the budget.
type worker struct {
	*Runner
	catalog *shuffle.Catalog
	space   *shuffle.Workspace
	stage   *shuffle.Workspace // nil unless the job has batches of several maps
	// partitionSizes is about how many bytes its maps have made for each reducer.
	partitionSizes []int64
}

// open takes the worker's memory. Call close even if it fails.
func (w *worker) open(scratchDirs []string) (err error) {
	w.space, err = shuffle.NewWorkspace(w.plan.space, scratchDirs, w.job.MapOutputCodec)
	if err == nil && w.plan.stage > 0 {
		w.stage, err = shuffle.NewStage(w.plan.stage, scratchDirs)
	}
	if err != nil {
		return fmt.Errorf("%w (see %s)", err, memoryKey)
	}
	if w.settings.sharesMemory {
		w.space.Borrow(&defaultBudget)
		if w.stage != nil {
			w.stage.Borrow(&defaultBudget)
		}
	}
	if w.plan.streamed {
		w.space.StreamSpills()
	}
	return nil
}

func (w *worker) close() {
	for _, space := range []*shuffle.Workspace{w.space, w.stage} {
		if space != nil {
			_ = space.Close() // Nothing in it is needed any more.
		}
	}
}

// runMaps returns only the errors that are not those of a task, which the phase has.
func (w *worker) runMaps(ctx context.Context, b batch) error {
	if b.end-b.first == 1 {
		segments, _ := w.runMap(ctx, b.first, w.space)
		return w.publish(b, segments)
	}
	outputs := func(yield func(shuffle.SegmentList) bool) {
		for number := b.first; number < b.end; number++ {
			if segments, ok := w.runMap(ctx, number, w.stage); !ok || !yield(segments) {
				return
			}
		}
	}
	// It has no second attempt, since its maps have been counted and committed.
	sorter := w.newAttempt(task.ID{Job: w.id, Kind: task.Map, Number: b.first})
	segments, err := sorter.RunBatch(ctx, outputs, w.stage, w.space)
	if err == nil {
		err = w.succeed(sorter)
	}
	if err != nil {
		return err
	}
	return w.publish(b, segments)
}

// publish makes the output of a batch known to the reducers.
func (w *worker) publish(b batch, segments shuffle.SegmentList) error {
	segments.AddSizes(w.partitionSizes)
	return w.catalog.Add(b.first, w.space, segments)
}

// partitionSizes adds up those of all the workers.
func partitionSizes(workers []*worker) []int64 {
	total := make([]int64, len(workers[0].partitionSizes))
	for _, w := range workers {
		for partition, size := range w.partitionSizes {
			total[partition] += size
		}
	}
	return total
}

func (w *worker) runMap(ctx context.Context, number int, space *shuffle.Workspace) (segments shuffle.SegmentList, ok bool) {
	ok = w.runTask(ctx, w.maps, number, func(ctx context.Context, a *task.Attempt) (err error) {
		segments, err = a.RunMap(ctx, w.splits[number].Serialized, space)
		return err
	})
	if !ok {
		return shuffle.SegmentList{}, false
	}
	return segments, true
}

// runReduce is runMaps for a batch of one reducer.
func (w *worker) runReduce(ctx context.Context, b batch) error {
	segments, err := w.catalog.Segments(b.first)
	if err == nil {
		w.runTask(ctx, w.reduces, b.first, func(ctx context.Context, a *task.Attempt) error {
			return a.RunReduce(ctx, segments, len(w.splits), w.space)
		})
	}
	return err
}
