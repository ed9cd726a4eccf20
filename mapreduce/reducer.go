package mapreduce

import (
	"iter"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// Reducer is the counterpart of org.apache.hadoop.mapreduce.Reducer. It may also
// have the methods Configure, Setup and Cleanup.
//
// As in Hadoop, *key changes with each value to the key that was written with it.
// That shows only where a grouping comparator joins keys that differ.
type Reducer[KeyIn, ValueIn, KeyOut, ValueOut any] interface {
	Reduce(ctx *Context[KeyOut, ValueOut], key *KeyIn, values Values[ValueIn]) error
}

// Values is the Iterable of a group's values, of which there is at least one.
// Each can be read once, and only during the call to Reduce.
type Values[V any] struct {
	groups *task.Groups
	value  *V
}

// All yields the values that have not been read yet. Ranging over the call costs
// no allocation, as ranging over an [iter.Seq] parameter would for each key.
func (v Values[V]) All() iter.Seq[V] {
	return func(yield func(V) bool) {
		for nextRepeat(v.groups) || v.groups.NextValue() {
			if !yield(*v.value) {
				return
			}
		}
	}
}

// nextRepeat is here for the same reason as [stopped].
func nextRepeat(groups *task.Groups) bool { return groups.NextRepeat() }

// Next returns the next value, or false if there is none. It is the iterator's
// hasNext and next in one.
func (v Values[V]) Next() (value V, ok bool) {
	if !v.groups.NextValue() {
		return value, false
	}
	return *v.value, true
}

// ReducerClass makes reducers, or combiners. See [ReducerFunc], [ReducerOf],
// [ReducerRunOf] and [ChainReducer].
type ReducerClass[K, V, KeyOut, ValueOut any] struct {
	newOutput func() task.Record
	run       func(*task.Attempt, *task.Groups, task.Sink) error
}

// ReducerFor is any [ReducerClass] that reads K and V, whatever it writes.
type ReducerFor[K, V any] interface {
	reads(K, V)
	erased() (newOutput func() task.Record, reduce func(*task.Attempt, *task.Groups, task.Sink) error)
}

func (ReducerClass[K, V, KeyOut, ValueOut]) reads(K, V) {}

func (c ReducerClass[K, V, KeyOut, ValueOut]) erased() (func() task.Record, func(*task.Attempt, *task.Groups, task.Sink) error) {
	return c.newOutput, c.run
}

// ReducerFunc returns the class of a reducer that has no state.
func ReducerFunc[K, V, KeyOut, ValueOut any, PK writable.Pointer[KeyOut], PV writable.Pointer[ValueOut]](
	f func(ctx *Context[KeyOut, ValueOut], key *K, values Values[V]) error,
) ReducerClass[K, V, KeyOut, ValueOut] {
	return ReducerClass[K, V, KeyOut, ValueOut]{
		newOutput: newRecord[KeyOut, ValueOut, PK, PV],
		run: func(a *task.Attempt, groups *task.Groups, sink task.Sink) error {
			ctx := newContext[KeyOut, ValueOut](a, sink, newRecord[KeyOut, ValueOut, PK, PV]())
			defer ctx.close()
			return a.Guard(func() error { return reduceAll(ctx, groups, f) })
		},
	}
}

// ReducerOf returns the class of the reducers that a constructor makes: one for
// each attempt or, as combiners, one for each batch of a partition's records.
func ReducerOf[R Reducer[K, V, KeyOut, ValueOut], K, V, KeyOut, ValueOut any, PK writable.Pointer[KeyOut], PV writable.Pointer[ValueOut]](
	constructor func() R,
) ReducerClass[K, V, KeyOut, ValueOut] {
	return ReducerClass[K, V, KeyOut, ValueOut]{
		newOutput: newRecord[KeyOut, ValueOut, PK, PV],
		run: func(a *task.Attempt, groups *task.Groups, sink task.Sink) error {
			ctx := newContext[KeyOut, ValueOut](a, sink, newRecord[KeyOut, ValueOut, PK, PV]())
			defer ctx.close()
			reducer, err := construct(a, constructor)
			if err != nil {
				return err
			}
			task.WarnOfRun[*Context[KeyOut, ValueOut]](reducer, "for that, make the class with ReducerRunOf, not ReducerOf")
			return runBetweenHooks(ctx, reducer, func() error { return reduceAll(ctx, groups, reducer.Reduce) })
		},
	}
}

func reduceAll[K, V, KeyOut, ValueOut any](
	ctx *Context[KeyOut, ValueOut], groups *task.Groups, f func(*Context[KeyOut, ValueOut], *K, Values[V]) error,
) error {
	key, value := fields[K, V](groups.Record)
	for groups.NextKey() {
		if err := f(ctx, key, Values[V]{groups, value}); err != nil {
			return err
		}
	}
	return nil
}

// identityReduce is Hadoop's default reducer.
func identityReduce[K, V any](ctx *Context[K, V], key *K, values Values[V]) error {
	for value := range values.All() {
		if err := ctx.Write(*key, value); err != nil {
			return err
		}
	}
	return nil
}
