package task

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/internal/system/atomiccounters"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// An attempt normally calls the job's code on one goroutine at a time, and takes no lock for
// a record. This file is for the code that may have several: a Run method, and a mapper with
// threads. Package mapreduce then puts one lock around reading and another around writing,
// and what is here protects the state that those two have in common.

type sharing struct {
	isShared atomic.Bool
	// hasGivenUp tells that [Attempt.Await] has left code running, so the input stays shared.
	hasGivenUp atomic.Bool
	// OutputsMu guards the named outputs and the work directory, once the attempt IsShared.
	// The mappers of a chain all reach those, each through a Context of its own.
	OutputsMu sync.Mutex

	untilFailure       context.Context
	cancelUntilFailure context.CancelCauseFunc
}

// IsShared tells whether Share has been called.
func (a *Attempt) IsShared() bool { return a.isShared.Load() }

// Share runs code that may read and write on different goroutines. The code must have
// stopped them all by the time it returns. Meanwhile no failure can look at the input to
// learn its place. So the code tells whether the last record read is the one to blame.
func (a *Attempt) Share(code func() (blamesLastRecord bool)) error {
	a.isShared.Store(true)
	a.countersMu.Lock()
	atomiccounters.Enable(a.Counters)
	a.countersMu.Unlock()

	inputIsShared := a.inputIsShared()
	if *inputIsShared { // A mapper further down the chain has seen to it.
		code()
		return a.Err()
	}
	if a.groups != nil {
		if err := a.groups.detachFromOutput(); err != nil {
			return a.Fail(err)
		}
	}
	*inputIsShared = true
	blamesLastRecord := code()
	if a.hasGivenUp.Load() {
		return a.Err()
	}
	*inputIsShared = false

	if failure := a.failure.Load(); failure != nil && blamesLastRecord && !failure.hasPlace() {
		a.notePlace(failure)
	}
	return a.Err()
}

func (a *Attempt) inputIsShared() *bool {
	if a.groups != nil {
		return &a.groups.isShared
	}
	return &a.input.isShared
}

func (e *Error) hasPlace() bool { return e.Key != nil || e.Position != input.Position{} }

// detachFromOutput gives up what the reading of a combiner's input shares with the writing
// of its output.
func (g *Groups) detachFromOutput() error {
	g.keepsFirstKey = false
	own, err := g.attempt.newSerializations()
	g.shuffled = own.adapt(g.Record)
	return err
}

// UntilFailure returns a context that is also done once the attempt has failed, so that a
// goroutine that waits can learn of the failure of another.
func (a *Attempt) UntilFailure() context.Context { return a.untilFailure }

// CodeContext returns the context for a mapper or a reducer.
func (a *Attempt) CodeContext() context.Context {
	if a.thread != nil {
		return a.untilFailure
	}
	return a.Context
}

// thread is one of several goroutines that map side by side.
type thread struct {
	// position is that of the record that it is working on, if any. Goroutines that its
	// mapper has started may ask for that.
	mu       sync.Mutex
	position input.Position
}

func (t *thread) currentPosition() input.Position {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.position
}

// NewThread returns a view of a for one of several goroutines that map side by side.
func (a *Attempt) NewThread() *Attempt {
	return &Attempt{attemptState: a.attemptState, groups: a.groups, thread: new(thread)}
}

// SetPosition tells a view from NewThread which record its goroutine is working on.
func (a *Attempt) SetPosition(position input.Position) {
	a.thread.mu.Lock()
	defer a.thread.mu.Unlock()
	a.thread.position = position
}

// FailOnPanic is for a function that holds a lock to defer. It fails the attempt before the lock
// is given up, so that no other goroutine goes on with what the panic has left half done.
// If err is not nil, the panic is also stored there.
func (a *Attempt) FailOnPanic(err *error) {
	if value := recover(); value != nil {
		failure := a.Fail(panicError(value))
		if err != nil {
			*err = failure
		}
	}
}

// NewLockingSink returns a thread's way to a sink that it shares with others.
func (a *Attempt) NewLockingSink(dst Sink, mu *sync.Mutex) Sink { return &lockingSink{a, mu, dst} }

type lockingSink struct {
	thread *Attempt
	mu     *sync.Mutex
	dst    Sink
}

func (s *lockingSink) Write(key, value writable.Writable) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.thread.FailOnPanic(&err)
	if err := s.thread.Err(); err != nil {
		return err
	}
	return s.thread.Fail(s.dst.Write(key, value))
}
