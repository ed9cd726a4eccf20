package local

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/system/spare"
)

// phase hands out the map tasks, or the reduce tasks.
//
// When a task fails, those with higher numbers are cancelled, and those with lower ones
// still run. So the job reports the first failing task, however many run at once and in
// whatever order they start.
type phase struct {
	phaseSettings
	kind  task.Kind
	tasks int

	mu        sync.Mutex
	waiting   []batch
	succeeded int
	running   map[int]*runningTask
	err       error
	errTask   int
}

type runningTask struct {
	number  int
	ctx     context.Context
	cancel  context.CancelFunc
	attempt atomic.Pointer[task.Attempt]
}

func newPhase(kind task.Kind, tasks int, batches []batch, s phaseSettings) *phase {
	return &phase{phaseSettings: s, kind: kind, tasks: tasks, waiting: batches, running: map[int]*runningTask{}}
}

// batchFunc runs a batch of maps or of reduces.
type batchFunc func(*worker, context.Context, batch) error

// run gives each batch to a worker, and returns once they have all stopped. An error
// from runBatch counts as that of the batch's first task.
func (p *phase) run(ctx context.Context, workers []*worker, runBatch batchFunc) error {
	var busy sync.WaitGroup
	for _, w := range workers[:min(len(workers), p.parallel)] {
		spare.Occupy()
		busy.Go(func() {
			defer spare.ReturnCore()
			for b, ok := p.next(ctx); ok; b, ok = p.next(ctx) {
				if err := runBatch(w, ctx, b); err != nil {
					p.fail(b.first, err)
				}
			}
		})
	}
	busy.Wait()
	if p.err == nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return p.err
}

func (p *phase) next(ctx context.Context) (b batch, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for len(p.waiting) > 0 && ctx.Err() == nil {
		b, p.waiting = p.waiting[0], p.waiting[1:]
		if p.err == nil || b.first < p.errTask {
			return b, true
		}
	}
	return b, false
}

// startLargestFirst orders tasks that have a batch each, so that no large one is left to run
// alone at the end. Tasks that run one at a time keep their order, as in Hadoop.
func (p *phase) startLargestFirst(sizes []int64, workers int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if min(workers, p.parallel) > 1 {
		slices.SortStableFunc(p.waiting, func(a, b batch) int { return cmp.Compare(sizes[b.first], sizes[a.first]) })
	}
}

// start returns nil if the task is not to run.
func (p *phase) start(ctx context.Context, number int) *runningTask {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.err != nil && p.errTask < number || ctx.Err() != nil {
		return nil
	}
	t := &runningTask{number: number}
	t.ctx, t.cancel = context.WithCancel(ctx)
	p.running[number] = t
	return t
}

func (p *phase) finish(t *runningTask, err error) {
	t.cancel()
	if err != nil {
		p.fail(t.number, err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.running, t.number)
	if err == nil {
		p.succeeded++
	}
}

func (p *phase) fail(number int, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.err != nil && p.errTask <= number {
		return
	}
	p.err, p.errTask = err, number
	for _, t := range p.running {
		if t.number > number {
			t.cancel()
		}
	}
}

func (p *phase) progress() float64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	done := float64(p.succeeded)
	for _, t := range p.running {
		if attempt := t.attempt.Load(); attempt != nil {
			done += 0.99 * attempt.Progress() // It has yet to sort or to commit.
		}
	}
	return done / float64(max(p.tasks, 1))
}
