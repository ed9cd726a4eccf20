package mapreduce

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/internal/engine/task"
)

// sharedContext lets several goroutines take turns at an ordinary Context.
type sharedContext[K, V any] struct {
	mu    sync.Mutex
	inner *Context[K, V]

	// goroutines is nil unless the Context is that of a Run method.
	goroutines    *sync.WaitGroup
	hasGoroutines atomic.Bool
}

// newContext returns a Context that is safe for concurrent use.
func (s *sharedContext[K, V]) newContext(a *task.Attempt) *Context[K, V] {
	return &Context[K, V]{
		Context: a.UntilFailure(), attempt: a, busy: true, shared: s,
		unnamed: &task.Output{NewRecord: newWrittenRecord[K, V]},
	}
}

func (s *sharedContext[K, V]) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inner.close()
}

// unshared returns the ordinary Context behind c, and the lock to hold while using it, if any.
func (c *Context[K, V]) unshared() (TaskContext, *sync.Mutex) {
	if c.shared == nil {
		return c, nil
	}
	return c.shared.inner, &c.shared.mu
}

// Go calls f in a new goroutine, where Java would start a thread. An error or a panic of f
// fails the attempt, and then ctx is done, which tells the other goroutines to stop. The
// task waits for f after Run has returned.
//
// Go is only for the Context of a Run method: see [MapperRunOf] and [ReducerRunOf].
func (c *Context[K, V]) Go(f func() error) {
	if c.shared == nil || c.shared.goroutines == nil {
		_ = c.attempt.Fail(errGoWithoutRun) // The attempt keeps the error.
		return
	}
	c.shared.hasGoroutines.Store(true)
	c.shared.goroutines.Go(func() { _ = c.attempt.Guard(func() error { return callStarted(f) }) })
}

// callStarted marks the stack of a goroutine that Go has started.
//
//go:noinline
func callStarted(f func() error) error { return f() }

var errWaitInGo = Permanent(errors.New("ctx.Wait was called in a goroutine that ctx.Go had started, which would wait for itself"))

var errGoWithoutRun = Permanent(errors.New("ctx.Go is only for a class that MapperRunOf, ReducerRunOf or their like have made"))

// Wait waits for the goroutines that [Context.Go] has started, so none of them may call it.
// It returns why the attempt has failed, if it has.
func (c *Context[K, V]) Wait() error {
	if c.shared != nil && c.shared.goroutines != nil {
		if task.CalledFrom(callStarted) {
			return c.attempt.Fail(errWaitInGo)
		}
		c.shared.goroutines.Wait()
	}
	return c.attempt.Err()
}

// runShared calls a Run method. By the time it returns, no goroutine can read or write any more,
// not even one that the method has left behind.
func runShared[K, V any](inner *Context[K, V], run func(*Context[K, V]) error, closeInput func()) error {
	a := inner.attempt
	return a.Share(func() (blamesLastRecord bool) {
		shared := &sharedContext[K, V]{inner: inner, goroutines: new(sync.WaitGroup)}
		ctx := shared.newContext(a)
		a.Await(func() {
			_ = a.Guard(func() error { return run(ctx) }) // The attempt keeps the error.
			shared.goroutines.Wait()
		})
		shared.close()
		closeInput()
		return !shared.hasGoroutines.Load()
	})
}
