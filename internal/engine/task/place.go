package task

import (
	"reflect"
	"runtime"
	"slices"

	"github.com/howdah-mr/howdah/mapreduce/input"
)

// Position returns the last input record that a map has read.
func (a *Attempt) Position() input.Position {
	if a.thread != nil {
		return a.thread.currentPosition()
	}
	if a.input == nil {
		return input.Position{}
	}
	if a.input.isShared {
		a.input.mu.Lock()
		defer a.input.mu.Unlock()
	}
	return a.input.reader.Position()
}

// Culprit is [Attempt.Position] for an error that the caller has met. It is the zero
// Position in a goroutine that the job's code has started. The task has read on since it
// handed work to that goroutine, so its position is that of an innocent record, and is
// not safe to look at.
func (a *Attempt) Culprit() input.Position {
	if !onTaskGoroutine() || a.input != nil && a.input.isShared {
		return input.Position{}
	}
	return a.Position()
}

// notePlace adds to a failure the key or the input record that was being worked on, under
// the same rule as [Attempt.Culprit]. While the input is shared, that is left to the end
// of [Attempt.Share].
func (a *Attempt) notePlace(failure *Error) {
	switch {
	case !onTaskGoroutine():
	case a.thread != nil:
		failure.Position = a.thread.currentPosition()
	case a.groups != nil:
		if !a.groups.isShared && a.groups.inGroup {
			failure.Key = new(Describe(a.groups.Key))
		}
	case a.input != nil && !a.input.isShared && a.input.inRecord:
		failure.Position = a.Position()
	}
}

// onTaskGoroutine tells whether the caller's goroutine was started by [Protect], as all
// those are in which the engine calls a job's code. It walks the stack, so it is for
// errors and not for each record.
func onTaskGoroutine() bool { return CalledFrom(runProtected) }

// CalledFrom tells whether a plain function is on the caller's stack.
func CalledFrom(function any) bool {
	callers := make([]uintptr, 256)
	n := runtime.Callers(1, callers)
	for n == len(callers) {
		callers = slices.Repeat(callers, 2)
		n = runtime.Callers(1, callers)
	}
	root := runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name()
	frames := runtime.CallersFrames(callers[:n])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if frame.Function == root {
			return true
		}
	}
	return false
}
