package mapreduce

import (
	"iter"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// ReducerRunner is a Java Reducer that overrides run, and so reads its own input. It may also
// have the method Configure. As in Java, nothing but Run calls its Setup, Reduce and Cleanup.
//
// Run may return before the input has ended. The rest is then dropped, also by a combiner.
// Run may read in one goroutine while others write: see [Context.Go].
type ReducerRunner[KeyIn, ValueIn, KeyOut, ValueOut any] interface {
	Run(ctx *Context[KeyOut, ValueOut], in *ReduceInput[KeyIn, ValueIn]) error
}

// ReducerRunFunc returns the class of a reducer, or a combiner, that is only a Run method.
func ReducerRunFunc[K, V, KeyOut, ValueOut any, PK writable.Pointer[KeyOut], PV writable.Pointer[ValueOut]](
	run func(ctx *Context[KeyOut, ValueOut], in *ReduceInput[K, V]) error,
) ReducerClass[K, V, KeyOut, ValueOut] {
	return ReducerClass[K, V, KeyOut, ValueOut]{
		newOutput: newRecord[KeyOut, ValueOut, PK, PV],
		run: func(a *task.Attempt, groups *task.Groups, sink task.Sink) error {
			return runReducer(a, groups, sink, run)
		},
	}
}

// ReducerRunOf is like [ReducerOf], but the task calls the reducer's Run method, once.
func ReducerRunOf[R ReducerRunner[K, V, KeyOut, ValueOut], K, V, KeyOut, ValueOut any, PK writable.Pointer[KeyOut], PV writable.Pointer[ValueOut]](
	constructor func() R,
) ReducerClass[K, V, KeyOut, ValueOut] {
	return ReducerClass[K, V, KeyOut, ValueOut]{
		newOutput: newRecord[KeyOut, ValueOut, PK, PV],
		run: func(a *task.Attempt, groups *task.Groups, sink task.Sink) error {
			reducer, err := construct(a, constructor)
			if err != nil {
				return err
			}
			return runReducer(a, groups, sink, reducer.Run)
		},
	}
}

func runReducer[K, V, KeyOut, ValueOut any](
	a *task.Attempt, groups *task.Groups, sink task.Sink, run func(*Context[KeyOut, ValueOut], *ReduceInput[K, V]) error,
) error {
	in := &ReduceInput[K, V]{cursor: cursor{attempt: a, keepsLast: true}, groups: groups}
	in.key, in.value = fields[K, V](groups.Record)
	in.values = task.ValuesFrom(func() bool { return in.cursor.step(groups.NextValue) })
	inner := newContext[KeyOut, ValueOut](a, sink, newWrittenRecord[KeyOut, ValueOut]())
	return runShared(inner, func(ctx *Context[KeyOut, ValueOut]) error { return run(ctx, in) }, in.cursor.close)
}

// ReduceInput is the half of Java's Reducer.Context that reads. It serves one goroutine at a
// time, which need not be that of Run. The current key and value are valid until the next
// record is read. Two goroutines that are caught reading at once fail the attempt.
type ReduceInput[K, V any] struct {
	cursor         cursor
	groups, values *task.Groups
	key            *K
	value          *V
}

// NextKey is nextKey: it moves to the first record of the next group. It returns false at
// the end of the input, and also where Java would throw: see [ReduceInput.Err].
func (in *ReduceInput[K, V]) NextKey() bool { return in.cursor.step(in.groups.NextKey) }

// NextKeyValue is nextKeyValue: it moves to the next record, whichever group that is of.
// As in Hadoop, only NextKey adds to the counter of groups.
func (in *ReduceInput[K, V]) NextKeyValue() bool { return in.cursor.step(in.groups.NextRecord) }

// CurrentKey is getCurrentKey. It returns the pointer that [Reducer]'s method is given.
// Before the first record it fails the attempt. At the end, the last record stays current.
func (in *ReduceInput[K, V]) CurrentKey() *K {
	in.cursor.checkCurrent()
	return in.key
}

// CurrentValue is getCurrentValue, under the same rule as CurrentKey.
func (in *ReduceInput[K, V]) CurrentValue() V {
	in.cursor.checkCurrent()
	return *in.value
}

// Values is getValues: the values of the current group that have not been read yet. The
// first of a group counts as unread until Values has yielded it.
func (in *ReduceInput[K, V]) Values() Values[V] { return Values[V]{in.values, in.value} }

// All yields the groups that have not been begun yet. As with [MapInput.All], there may be one
// such loop at a time.
func (in *ReduceInput[K, V]) All() iter.Seq2[*K, Values[V]] {
	return func(yield func(*K, Values[V]) bool) {
		in.cursor.loop(func() {
			for in.NextKey() {
				if !yield(in.key, in.Values()) {
					return
				}
			}
		})
	}
}

// Err is like [MapInput.Err].
func (in *ReduceInput[K, V]) Err() error { return in.cursor.attempt.Err() }
