package driver

import (
	"context"
	"io"

	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Mapper is embedded by a mapper of the new API, for the methods that it does not override.
//
// Java: org.apache.hadoop.mapreduce.Mapper.
type Mapper[KeyIn, ValueIn, K, V any] struct{}

// Setup does nothing.
func (Mapper[KeyIn, ValueIn, K, V]) Setup(*mapreduce.Context[K, V]) error { return nil }

// Map writes the record as it is.
func (Mapper[KeyIn, ValueIn, K, V]) Map(ctx *mapreduce.Context[K, V], key KeyIn, value ValueIn) error {
	return Write(ctx, key, value)
}

// Cleanup does nothing.
func (Mapper[KeyIn, ValueIn, K, V]) Cleanup(*mapreduce.Context[K, V]) error { return nil }

// RegisterMapper makes class a mapper of the new API. Each attempt constructs its own. If the mapper has the method
//
//	Run(ctx *mapreduce.Context[K, V]) error
//
// then the task calls only that: see [NextKeyValue] and [RunDefault].
func RegisterMapper[M interface {
	Setup(ctx *mapreduce.Context[K, V]) error
	Map(ctx *mapreduce.Context[K, V], key KeyIn, value ValueIn) error
	Cleanup(ctx *mapreduce.Context[K, V]) error
}, KeyIn, ValueIn, K, V any](class *lang.Class, construct func() M) {
	lang.Attach(class, mapperClass(func(s *step) (*worker, error) {
		mapper, ctx := construct(), contextOf[K, V](s)
		w, mapRecord := newWorker(ctx, mapper), mapper.Map
		w.mapRecord = func(key, value any) error { return mapRecord(ctx, cast[KeyIn](key), cast[ValueIn](value)) }
		return w, Configure(s, mapper, s.conf)
	}))
}

// hooks are the methods that the new API's mappers and reducers share.
type hooks[K, V any] interface {
	Setup(*mapreduce.Context[K, V]) error
	Cleanup(*mapreduce.Context[K, V]) error
}

func newWorker[K, V any](ctx *mapreduce.Context[K, V], instance hooks[K, V]) *worker {
	w := &worker{
		setup:   func() error { return instance.Setup(ctx) },
		cleanup: func() error { return instance.Cleanup(ctx) },
	}
	if runner, ok := instance.(interface {
		Run(*mapreduce.Context[K, V]) error
	}); ok {
		w.run = func() error { return runner.Run(ctx) }
	}
	return w
}

// MapReduceBase is embedded by a mapper or a reducer of the old API, for the methods that it does not override.
//
// Java: org.apache.hadoop.mapred.MapReduceBase.
type MapReduceBase struct{}

// Configure does nothing.
func (MapReduceBase) Configure(context.Context, *JobConf) error { return nil }

// Close does nothing.
func (MapReduceBase) Close() error { return nil }

// RegisterOldMapper makes class a mapper of the old API. Its output stands for Java's OutputCollector, and may be
// kept for Close to write to. If it keeps its key or its value, call [WatchInput] too.
func RegisterOldMapper[M interface {
	JobConfigurable
	Map(key KeyIn, value ValueIn, output *mapreduce.Context[K, V], reporter mapreduce.TaskContext) error
	io.Closer
}, KeyIn, ValueIn, K, V any](class *lang.Class, construct func() M) {
	lang.Attach(class, oldMapperClass(func(s *step) (*worker, error) {
		mapper, ctx := construct(), contextOf[K, V](s)
		w, mapRecord := &worker{setup: nothing, cleanup: mapper.Close}, mapper.Map
		w.mapRecord = func(key, value any) error { return mapRecord(cast[KeyIn](key), cast[ValueIn](value), ctx, ctx) }
		return w, Configure(s, mapper, s.conf)
	}))
}
