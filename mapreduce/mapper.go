package mapreduce

import (
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// Mapper is the counterpart of org.apache.hadoop.mapreduce.Mapper. It may also
// have the methods Configure, Setup and Cleanup.
type Mapper[KeyIn, ValueIn, KeyOut, ValueOut any] interface {
	Map(ctx *Context[KeyOut, ValueOut], key KeyIn, value ValueIn) error
}

// MapperClass makes mappers. See [MapperFunc], [MapperOf], [MapperRunOf],
// [MultithreadedMapper] and [ChainMapper].
type MapperClass[KeyIn, ValueIn, K, V any] struct {
	newInput func() task.Record
	// run makes a mapper that writes to sink, and has feed give it records between
	// its Setup and its Cleanup.
	run func(a *task.Attempt, sink task.Sink, feed feeder[KeyIn, ValueIn]) error
}

// feeder gives records to a mapper, in one of three ways.
type feeder[KeyIn, ValueIn any] struct {
	// in is the task's input, for a mapper that reads it. For one further down a
	// chain, push runs what is before it.
	in   *task.Input
	push func(to func(KeyIn, ValueIn) error) error
	// pull is for a mapper that shares its input with others.
	pull *MapInput[KeyIn, ValueIn]
	// threads, if it is not zero, is how many goroutines pull records for the one mapper.
	threads int
}

// MapperFor is any [MapperClass] that writes K and V, whatever it reads.
type MapperFor[K, V any] interface {
	writes(K, V)
	source(input.Format) task.Source
}

func (MapperClass[KeyIn, ValueIn, K, V]) writes(K, V) {}

func (c MapperClass[KeyIn, ValueIn, K, V]) source(format input.Format) task.Source {
	return task.Source{Format: format, NewRecord: c.newInput, Map: func(a *task.Attempt, in *task.Input, sink task.Sink) error {
		return c.run(a, sink, feeder[KeyIn, ValueIn]{in: in})
	}}
}

// MapperFunc returns the class of a mapper that has no state.
func MapperFunc[KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	f func(ctx *Context[K, V], key KeyIn, value ValueIn) error,
) MapperClass[KeyIn, ValueIn, K, V] {
	return MapperClass[KeyIn, ValueIn, K, V]{
		newInput: newRecord[KeyIn, ValueIn, PK, PV],
		run: func(a *task.Attempt, sink task.Sink, feed feeder[KeyIn, ValueIn]) error {
			ctx := newContext[K, V](a, sink, newWrittenRecord[K, V]())
			defer ctx.close()
			return a.Guard(func() error { return mapAll(ctx, feed, f) })
		},
	}
}

// MapperOf returns the class of the mappers that a constructor makes, one for
// each attempt.
func MapperOf[M Mapper[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	constructor func() M,
) MapperClass[KeyIn, ValueIn, K, V] {
	return MapperClass[KeyIn, ValueIn, K, V]{
		newInput: newRecord[KeyIn, ValueIn, PK, PV],
		run: func(a *task.Attempt, sink task.Sink, feed feeder[KeyIn, ValueIn]) error {
			mapper, err := construct(a, constructor)
			if err != nil {
				return err
			}
			task.WarnOfRun[*Context[K, V]](mapper, "for that, make the class with MapperRunOf, not MapperOf")
			ctx := newContext[K, V](a, sink, newWrittenRecord[K, V]())
			defer ctx.close()
			return runBetweenHooks(ctx, mapper, func() error { return mapAll(ctx, feed, mapper.Map) })
		},
	}
}

func mapAll[KeyIn, ValueIn, K, V any](ctx *Context[K, V], feed feeder[KeyIn, ValueIn], f func(*Context[K, V], KeyIn, ValueIn) error) error {
	switch {
	case feed.threads > 0:
		return mapInThreads(ctx, feed, f)
	case feed.pull != nil:
		return mapPulled(ctx, feed.pull, f)
	case feed.push != nil:
		return feed.push(func(key KeyIn, value ValueIn) error { return f(ctx, key, value) })
	}
	key, value := fields[KeyIn, ValueIn](feed.in.Record)
	for feed.in.Next() {
		if err := f(ctx, *key, *value); err != nil {
			return err
		}
	}
	return nil
}
