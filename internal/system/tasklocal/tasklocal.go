// Package tasklocal gives each task its own copy of a value that tasks share.
//
// On a cluster each task has a process, and so its own static fields. Local tasks share one. A type
// that Java jobs keep in a static field and change as they go, such as a calendar, holds an [Owner].
// Its methods work on the value itself in the task that made it, and on a [Copy] in any other.
//
// Those methods take no context, so a task is known by the profiler's labels of its goroutine.
// The goroutines that it starts inherit them.
package tasklocal

import (
	"context"
	"runtime/pprof"
	"sync"
	"sync/atomic"
	"unsafe"
)

// labels returns the address of the calling goroutine's labels, or nil. Package pprof can only set
// them, but the runtime has promised to keep this function: see go.dev/issue/67401.
//
//go:linkname labels runtime/pprof.runtime_getProfLabel
func labels() unsafe.Pointer

// running maps the labels of each task to a *sync.Map, which maps the id of an Owner to the task's copy.
var running sync.Map

// Start makes the calling goroutine a task with a name, which profiles show. The goroutine
// must do nothing else afterwards. Calling end drops the task's copies.
func Start(ctx context.Context, name string) (end func()) {
	pprof.SetGoroutineLabels(pprof.WithLabels(ctx, pprof.Labels("task", name)))
	task := labels()
	running.Store(task, new(sync.Map))
	return func() { running.Delete(task) }
}

// Owner tells who has made one value. The zero Owner is the process, outside any task.
type Owner struct {
	task unsafe.Pointer
	id   uint32 // 0 until the value is first copied. Its address would not do, as it may be on a stack.
}

var lastID atomic.Uint32

// Here returns the Owner for a value that the caller is making.
func Here() Owner { return Owner{task: labels()} }

// IsHere reports whether the caller is the owner.
func (o *Owner) IsHere() bool { return o.task == labels() }

// IsTask reports whether the value was made by a task.
func (o *Owner) IsTask() bool { return o.task != nil }

// IsCopied reports whether any task has had a copy. Until one has, all can read the value itself.
func (o *Owner) IsCopied() bool { return atomic.LoadUint32(&o.id) != 0 }

// Copy returns the calling task's copy of the value that holds o. If the task has none yet, that is
// what clone returns. The result is nil outside a task, and if there is neither a copy nor a clone.
func Copy[T any](o *Owner, clone func() *T) *T {
	task, isTask := running.Load(labels())
	if !isTask {
		return nil
	}
	if !o.IsCopied() {
		atomic.CompareAndSwapUint32(&o.id, 0, lastID.Add(1))
	}
	copies, id := task.(*sync.Map), atomic.LoadUint32(&o.id)
	own, found := copies.Load(id)
	if !found {
		if clone == nil {
			return nil
		}
		own, _ = copies.LoadOrStore(id, clone())
	}
	return own.(*T)
}
