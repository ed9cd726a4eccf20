package mapred

import (
	"fmt"
	"io"
	"reflect"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Mapper is the counterpart of org.apache.hadoop.mapred.Mapper. It may also have
// the methods Configure and Close.
type Mapper[KeyIn, ValueIn, KeyOut, ValueOut any] interface {
	Map(key KeyIn, value ValueIn, output OutputCollector[KeyOut, ValueOut], reporter Reporter) error
}

// Reducer is the counterpart of org.apache.hadoop.mapred.Reducer. It may also have
// the methods Configure and Close.
type Reducer[KeyIn, ValueIn, KeyOut, ValueOut any] interface {
	Reduce(key KeyIn, values mapreduce.Values[ValueIn], output OutputCollector[KeyOut, ValueOut], reporter Reporter) error
}

// MapperFunc returns the class of a mapper that has no state.
func MapperFunc[KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	f func(key KeyIn, value ValueIn, output OutputCollector[K, V], reporter Reporter) error,
) mapreduce.MapperClass[KeyIn, ValueIn, K, V] {
	return mapreduce.MapperFunc[KeyIn, ValueIn, K, V, PK, PV](mapperFunc[KeyIn, ValueIn, K, V](f).Map)
}

// MapperOf returns the class of the mappers that a constructor makes, one for each
// attempt.
func MapperOf[M Mapper[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	constructor func() M,
) mapreduce.MapperClass[KeyIn, ValueIn, K, V] {
	type adapter struct {
		mapperFunc[KeyIn, ValueIn, K, V]
		*hooks[K, V]
	}
	return mapreduce.MapperOf[adapter, KeyIn, ValueIn, K, V, PK, PV](func() adapter {
		mapper := constructor()
		task.WarnOfRun[OutputCollector[K, V]](mapper, "for that, make the class with MapRunnableOf, not MapperOf")
		return adapter{mapper.Map, &hooks[K, V]{instance: mapper}}
	})
}

// ReducerFunc returns the class of a reducer, or a combiner, that has no state.
func ReducerFunc[K, V, KeyOut, ValueOut any, PK writable.Pointer[KeyOut], PV writable.Pointer[ValueOut]](
	f func(key K, values mapreduce.Values[V], output OutputCollector[KeyOut, ValueOut], reporter Reporter) error,
) mapreduce.ReducerClass[K, V, KeyOut, ValueOut] {
	return mapreduce.ReducerFunc[K, V, KeyOut, ValueOut, PK, PV](reducerFunc[K, V, KeyOut, ValueOut](f).Reduce)
}

// ReducerOf returns the class of the reducers that a constructor makes: one for each
// attempt or, as combiners, one for each batch of a partition's records.
func ReducerOf[R Reducer[K, V, KeyOut, ValueOut], K, V, KeyOut, ValueOut any, PK writable.Pointer[KeyOut], PV writable.Pointer[ValueOut]](
	constructor func() R,
) mapreduce.ReducerClass[K, V, KeyOut, ValueOut] {
	type adapter struct {
		reducerFunc[K, V, KeyOut, ValueOut]
		*hooks[KeyOut, ValueOut]
	}
	return mapreduce.ReducerOf[adapter, K, V, KeyOut, ValueOut, PK, PV](func() adapter {
		reducer := constructor()
		return adapter{reducer.Reduce, &hooks[KeyOut, ValueOut]{instance: reducer}}
	})
}

// mapperFunc adapts a mapper of the old API to the new API.
type mapperFunc[KeyIn, ValueIn, K, V any] func(KeyIn, ValueIn, OutputCollector[K, V], Reporter) error

func (f mapperFunc[KeyIn, ValueIn, K, V]) Map(ctx *mapreduce.Context[K, V], key KeyIn, value ValueIn) error {
	return f(key, value, OutputCollector[K, V]{ctx}, Reporter{ctx})
}

// reducerFunc does the same for a reducer.
type reducerFunc[K, V, KeyOut, ValueOut any] func(K, mapreduce.Values[V], OutputCollector[KeyOut, ValueOut], Reporter) error

func (f reducerFunc[K, V, KeyOut, ValueOut]) Reduce(ctx *mapreduce.Context[KeyOut, ValueOut], key *K, values mapreduce.Values[V]) error {
	return f(*key, values, OutputCollector[KeyOut, ValueOut]{ctx}, Reporter{ctx})
}

// hooks passes the engine's Configure and Cleanup on to Configure and Close.
type hooks[K, V any] struct {
	instance any
	closer   io.Closer // nil if the instance has no Close
}

func (h *hooks[K, V]) Configure(c *conf.Configuration) (err error) {
	if h.closer, _, err = task.OptionalMethod[io.Closer](h.instance); err != nil {
		return err
	}
	for _, name := range []string{"Setup", "Cleanup"} {
		if found, ok := task.SimilarMethod(reflect.TypeOf(h.instance), name); ok {
			return mapreduce.Permanent(fmt.Errorf("the method %s of %T would never be called: the old API has Configure and Close", found, h.instance))
		}
	}
	return task.Configure(h.instance, c)
}

func (h *hooks[K, V]) Cleanup(*mapreduce.Context[K, V]) error {
	if h.closer == nil {
		return nil
	}
	return h.closer.Close()
}
