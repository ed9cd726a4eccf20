package shuffle

import (
	"sync"

	"github.com/howdah-mr/howdah/internal/system/offheap"
)

// Pool is one budget of memory for several jobs that run at once.
//
// Each job sizes its Workspaces as if it were alone, which costs only address space.
// The Pool then limits how much of them is touched. As each task starts, its Workspace
// shrinks or grows its work area to the job's fair share, and it asks for room to keep
// map output a step at a time. Nobody ever waits for memory, since one job may be waiting
// for another: a task that finds the Pool empty works in a small minimum, and spills.
type Pool struct {
	mu         sync.Mutex
	size, lent int
	jobs       int
}

// minPooledWork is the work area that a task gets even from an empty Pool.
const minPooledWork = 4 << 20

// Join counts a job among those that share size bytes, until it calls leave.
func (p *Pool) Join(size int) (leave func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.size = size
	p.jobs++
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.jobs--
	}
}

// fairShare returns the part of a size that is due to one job just now.
func (p *Pool) fairShare(size int) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return size / max(p.jobs, 1)
}

// trade takes back the bytes that the caller holds, and lends it as many as are free,
// from least to most.
func (p *Pool) trade(held, least, most int) (granted int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lent -= held
	granted = max(min(most, p.size-p.lent), least)
	p.lent += granted
	return granted
}

// Borrow makes the Workspace take its memory from a pool. Call it before any task.
func (w *Workspace) Borrow(pool *Pool) {
	w.pool, w.work = pool, w.work[:0]
}

// resizeWork is called as a task starts, when the work area holds nothing.
func (w *Workspace) resizeWork() {
	if w.pool == nil {
		return
	}
	least := min(minPooledWork, cap(w.work))
	size := w.pool.trade(len(w.work), least, w.workSize(w.pool.fairShare(len(w.memory))))
	if size < len(w.work) {
		offheap.Release(w.work[size:])
	}
	w.work = w.work[:size]
}

// growKept tells whether it could make room to keep so many more bytes.
func (w *Workspace) growKept(more int) bool {
	needed, due := len(w.kept)+more, len(w.keptArea)
	if w.pool != nil {
		due = w.pool.fairShare(due)
	}
	if needed > due {
		return false
	}
	room := min(w.pager.StepEnd(needed), due)
	if w.pool != nil {
		room = w.pool.trade(cap(w.kept), cap(w.kept), room)
	}
	w.pager.Prepare(room)
	w.kept = w.keptArea[:len(w.kept):room]
	return needed <= room
}

// repay gives all of the Workspace's memory back to its pool.
func (w *Workspace) repay() {
	if w.pool != nil {
		w.pool.trade(len(w.work)+cap(w.kept), 0, 0)
		w.pool = nil
	}
}
