package mapreduce

import (
	"errors"
	"iter"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// MapperRunner is a Java Mapper that overrides run, and so reads its own input. It may also
// have the method Configure. As in Java, nothing but Run calls its Setup, Map and Cleanup.
//
// Run may return before the input has ended. It may read in one goroutine while others write:
// see [Context.Go].
type MapperRunner[KeyIn, ValueIn, KeyOut, ValueOut any] interface {
	Run(ctx *Context[KeyOut, ValueOut], in *MapInput[KeyIn, ValueIn]) error
}

// MapperRunFunc returns the class of a mapper that is only a Run method.
func MapperRunFunc[KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	run func(ctx *Context[K, V], in *MapInput[KeyIn, ValueIn]) error,
) MapperClass[KeyIn, ValueIn, K, V] {
	return MapperClass[KeyIn, ValueIn, K, V]{
		newInput: newRecord[KeyIn, ValueIn, PK, PV],
		run: func(a *task.Attempt, sink task.Sink, feed feeder[KeyIn, ValueIn]) error {
			return runMapper(a, sink, feed, run)
		},
	}
}

// MapperRunOf is like [MapperOf], but the task calls the mapper's Run method, once.
func MapperRunOf[M MapperRunner[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	constructor func() M,
) MapperClass[KeyIn, ValueIn, K, V] {
	return MapperClass[KeyIn, ValueIn, K, V]{
		newInput: newRecord[KeyIn, ValueIn, PK, PV],
		run: func(a *task.Attempt, sink task.Sink, feed feeder[KeyIn, ValueIn]) error {
			mapper, err := construct(a, constructor)
			if err != nil {
				return err
			}
			return runMapper(a, sink, feed, mapper.Run)
		},
	}
}

func runMapper[KeyIn, ValueIn, K, V any](
	a *task.Attempt, sink task.Sink, feed feeder[KeyIn, ValueIn], run func(*Context[K, V], *MapInput[KeyIn, ValueIn]) error,
) error {
	if feed.threads > 0 {
		return Permanent(errors.New("a mapper with a Run method has no Map for several goroutines to call"))
	}
	in, closeInput := feed.open(a)
	inner := newContext[K, V](a, sink, newWrittenRecord[K, V]())
	return runShared(inner, func(ctx *Context[K, V]) error { return run(ctx, in) }, closeInput)
}

// MapInput is the half of Java's Mapper.Context that reads. It serves one goroutine at a
// time, which need not be that of Run. The current key and value are valid until the next
// record is read. Two goroutines that are caught reading at once fail the attempt.
type MapInput[K, V any] struct {
	cursor cursor
	next   func() bool
	key    *K
	value  *V
}

// NextKeyValue is nextKeyValue: it moves to the next record. It returns false at the end of
// the input, and also where Java would throw: see [MapInput.Err].
func (in *MapInput[K, V]) NextKeyValue() bool { return in.cursor.step(in.next) }

// CurrentKey is getCurrentKey. Before the first record and after the last, it fails the attempt.
func (in *MapInput[K, V]) CurrentKey() K {
	in.cursor.checkCurrent()
	return *in.key
}

// CurrentValue is getCurrentValue, under the same rule as CurrentKey.
func (in *MapInput[K, V]) CurrentValue() V {
	in.cursor.checkCurrent()
	return *in.value
}

// All yields the records that have not been read yet. A second loop over All, while one is
// going on, fails the attempt. To read ahead within the loop, call NextKeyValue.
func (in *MapInput[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		in.cursor.loop(func() {
			for in.NextKeyValue() {
				if !yield(*in.key, *in.value) {
					return
				}
			}
		})
	}
}

// Err tells whether the input has ended early, because the attempt has failed or has been
// cancelled. The attempt then fails whatever Run returns, and nothing more can be written.
// So only a Run that has effects outside the job needs to ask.
func (in *MapInput[K, V]) Err() error { return in.cursor.attempt.Err() }

// open returns the records in a form that can be pulled, and a function to call after the last use.
func (f feeder[K, V]) open(a *task.Attempt) (in *MapInput[K, V], closeInput func()) {
	if f.pull != nil {
		return f.pull, f.pull.cursor.close
	}
	in = &MapInput[K, V]{cursor: cursor{attempt: a}}
	if f.in != nil {
		in.key, in.value = fields[K, V](f.in.Record)
		hasMore := true // A format's reader is not asked again after its end.
		in.next = func() bool {
			hasMore = hasMore && f.in.Next()
			return hasMore
		}
		return in, in.cursor.close
	}

	// What is before this mapper in the chain runs as a coroutine.
	in.key, in.value = new(K), new(V)
	next, stop := iter.Pull(func(yield func(struct{}) bool) {
		_ = a.Guard(func() error { // The attempt keeps the error.
			return f.push(func(key K, value V) error {
				*in.key, *in.value = key, value
				yield(struct{}{})
				return a.Err()
			})
		})
	})
	in.next = func() bool {
		_, ok := next()
		return ok
	}
	return in, func() {
		in.cursor.close()
		// The mappers before this one finish their work, though nobody reads it any more.
		for in.next() {
		}
		stop()
	}
}
