package mapreduce

import (
	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// Mapper is the counterpart of org.apache.hadoop.mapreduce.Mapper. It may also
// have the methods Configure, Setup and Cleanup.
type Mapper[KeyIn, ValueIn, KeyOut, ValueOut any] interface {
	Map(ctx *Context[KeyOut, ValueOut], key KeyIn, value ValueIn) error
}

// MapperClass makes mappers that write K and V. See [MapperFunc] and [MapperOf].
type MapperClass[K, V any] struct {
	newInput func() task.Record
	run      func(ctx *Context[K, V], in *task.Input) error
}

// MapperFunc returns the class of a mapper that has no state.
func MapperFunc[KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	f func(ctx *Context[K, V], key KeyIn, value ValueIn) error,
) MapperClass[K, V] {
	return MapperClass[K, V]{
		newInput: newRecord[KeyIn, ValueIn, PK, PV],
		run: func(ctx *Context[K, V], in *task.Input) error {
			return ctx.attempt.Guard(func() error { return mapAll(ctx, in, f) })
		},
	}
}

// MapperOf returns the class of the mappers that a constructor makes, one for
// each attempt.
func MapperOf[M Mapper[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	constructor func() M,
) MapperClass[K, V] {
	return MapperClass[K, V]{
		newInput: newRecord[KeyIn, ValueIn, PK, PV],
		run: func(ctx *Context[K, V], in *task.Input) error {
			mapper, err := construct(ctx.attempt, constructor)
			if err != nil {
				return err
			}
			return runBetweenHooks(ctx, mapper, func() error { return mapAll(ctx, in, mapper.Map) })
		},
	}
}

func mapAll[KeyIn, ValueIn, K, V any](ctx *Context[K, V], in *task.Input, f func(*Context[K, V], KeyIn, ValueIn) error) error {
	key, value := fields[KeyIn, ValueIn](in.Record)
	for in.Next() {
		if err := f(ctx, *key, *value); err != nil {
			return err
		}
	}
	return nil
}
