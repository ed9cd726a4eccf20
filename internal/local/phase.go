package local

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/internal/task"
)

// phase hands out the map tasks, or the reduce tasks, in order.
//
// When a task fails, those after it are cancelled and those before it go on. So
// the job reports the first failing task, however many run at once.
type phase struct {
	phaseSettings
	kind  task.Kind
	tasks int

	mu        sync.Mutex
	started   int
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

func newPhase(kind task.Kind, tasks int, s phaseSettings) *phase {
	return &phase{phaseSettings: s, kind: kind, tasks: tasks, running: map[int]*runningTask{}}
}

func (p *phase) workers() int { return min(p.tasks, p.parallel) }

// start returns the next task, or nil if there is none to run.
func (p *phase) start(ctx context.Context) *runningTask {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.started == p.tasks || p.err != nil || ctx.Err() != nil {
		return nil
	}
	t := &runningTask{number: p.started}
	t.ctx, t.cancel = context.WithCancel(ctx)
	p.running[t.number] = t
	p.started++
	return t
}

func (p *phase) finish(t *runningTask, err error) {
	t.cancel()
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.running, t.number)
	switch {
	case err == nil:
		p.succeeded++
	case p.err == nil || t.number < p.errTask:
		p.err, p.errTask = err, t.number
		for _, other := range p.running {
			if other.number > t.number {
				other.cancel()
			}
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
