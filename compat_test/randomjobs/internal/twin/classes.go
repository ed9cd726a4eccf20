//go:build hadoop

package twin

import (
	"iter"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
)

// The classes in this file put the types of a job, and the methods of an API, on [steps].

// erased returns a pointer to a key or a value as a Writable.
func erased[T any](pointer *T) writable.Writable { return any(pointer).(writable.Writable) }

func erasedValues[V any](values mapreduce.Values[V]) iter.Seq[writable.Writable] {
	return func(yield func(writable.Writable) bool) {
		for value := range values.All() {
			if !yield(erased(&value)) {
				return
			}
		}
	}
}

func taskOf[K, V any](ctx mapreduce.TaskContext, write func(K, V) error) task {
	return task{ctx, func(key, value writable.Writable) error { return write(*any(key).(*K), *any(value).(*V)) }}
}

// newClass is a mapper or a reducer of the new API, which writes K and V.
type newClass[KeyIn, ValueIn, K, V any] struct {
	steps
	task task
}

func (c *newClass[KeyIn, ValueIn, K, V]) Setup(ctx *mapreduce.Context[K, V]) error {
	c.task = taskOf(ctx, ctx.Write)
	return c.setUp()
}

func (c *newClass[KeyIn, ValueIn, K, V]) Map(_ *mapreduce.Context[K, V], key KeyIn, value ValueIn) error {
	return c.mapRecord(c.task, erased(&key), erased(&value))
}

func (c *newClass[KeyIn, ValueIn, K, V]) Reduce(_ *mapreduce.Context[K, V], key *KeyIn, values mapreduce.Values[ValueIn]) error {
	return c.reduceGroup(c.task, erased(key), erasedValues(values))
}

func (c *newClass[KeyIn, ValueIn, K, V]) Cleanup(*mapreduce.Context[K, V]) error {
	return c.cleanUp(c.task)
}

// oldClass is a mapper or a reducer of the old API, which writes K and V.
type oldClass[KeyIn, ValueIn, K, V any] struct {
	steps
	task task
}

func (c *oldClass[KeyIn, ValueIn, K, V]) Configure(*conf.Configuration) error { return c.setUp() }

func (c *oldClass[KeyIn, ValueIn, K, V]) Map(key KeyIn, value ValueIn, output mapred.OutputCollector[K, V], reporter mapred.Reporter) error {
	c.task = taskOf(reporter, output.Collect)
	return c.mapRecord(c.task, erased(&key), erased(&value))
}

func (c *oldClass[KeyIn, ValueIn, K, V]) Reduce(
	key KeyIn, values mapreduce.Values[ValueIn], output mapred.OutputCollector[K, V], reporter mapred.Reporter,
) error {
	return c.reduceGroup(taskOf(reporter, output.Collect), erased(&key), erasedValues(values))
}

func (c *oldClass[KeyIn, ValueIn, K, V]) Close() error { return c.cleanUp(c.task) }

// constructor returns the constructor of one of the classes above.
func constructor[C any, P interface {
	*C
	start(*job, string)
}](j *job, role string) func() P {
	return func() P {
		class := P(new(C))
		class.start(j, role)
		return class
	}
}

func mapperClass[KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	j *job,
) mapreduce.MapperClass[KeyIn, ValueIn, K, V] {
	if j.OldAPI {
		return mapred.MapperOf[*oldClass[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V, PK, PV](constructor[oldClass[KeyIn, ValueIn, K, V]](j, "map"))
	}
	return mapreduce.MapperOf[*newClass[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V, PK, PV](constructor[newClass[KeyIn, ValueIn, K, V]](j, "map"))
}

func reducerClass[KeyIn, ValueIn, K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](
	j *job, role string,
) mapreduce.ReducerClass[KeyIn, ValueIn, K, V] {
	if j.OldAPI {
		return mapred.ReducerOf[*oldClass[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V, PK, PV](constructor[oldClass[KeyIn, ValueIn, K, V]](j, role))
	}
	return mapreduce.ReducerOf[*newClass[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V, PK, PV](constructor[newClass[KeyIn, ValueIn, K, V]](j, role))
}
