package mapreduce

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/internal/engine/task"
)

// cursor is the lock around an input that any goroutine may read, and that ends for good.
// Two goroutines that read at once would tear each other's records, so that fails the attempt.
type cursor struct {
	attempt  *task.Attempt
	mu       sync.Mutex
	isClosed bool

	isMoving, isInLoop atomic.Bool
	// hasRecord tells that there is a current record.
	hasRecord atomic.Bool
	// keepsLast tells that the last record stays current at the end, as a reducer's does in Java.
	keepsLast bool
}

var (
	errTwoReaders = Permanent(errors.New("the input of a Run method was read by two goroutines at once, or by two loops over All: " +
		"read in one, and send copies of the records to the others, or use MultithreadedMapper"))
	errNoRecord = Permanent(errors.New("CurrentKey or CurrentValue was called where the input has no current record: before the first, or after the last"))
)

// step calls move for the job's code, unless the input has been closed or the attempt must stop.
func (c *cursor) step(move func() bool) bool {
	if c.isMoving.Swap(true) {
		_ = c.attempt.Abort(errTwoReaders) // The attempt keeps the error.
		return false
	}
	hasMoved := c.stepInTurn(move)
	if hasMoved != c.hasRecord.Load() && (hasMoved || !c.keepsLast) {
		c.hasRecord.Store(hasMoved)
	}
	c.isMoving.Store(false)
	return hasMoved
}

// stepInTurn is step for threads that each copy their record within move.
func (c *cursor) stepInTurn(move func() bool) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer c.attempt.FailOnPanic(nil)
	return !c.isClosed && c.attempt.Err() == nil && move()
}

// loop runs a loop over the input, of which there may be one at a time.
func (c *cursor) loop(run func()) {
	if c.isInLoop.Swap(true) {
		_ = c.attempt.Abort(errTwoReaders) // The attempt keeps the error.
		return
	}
	defer c.isInLoop.Store(false)
	run()
}

// checkCurrent fails the attempt unless there is a current record to look at.
func (c *cursor) checkCurrent() {
	switch {
	case c.attempt.Err() != nil:
	case c.isMoving.Load():
		_ = c.attempt.Abort(errTwoReaders) // The attempt keeps the error.
	case !c.hasRecord.Load():
		_ = c.attempt.Abort(errNoRecord) // The attempt keeps the error.
	}
}

func (c *cursor) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.isClosed = true
}
