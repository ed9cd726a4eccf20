package driver

import (
	"io"

	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Reducer is embedded by a reducer of the new API, for the methods that it does not override.
//
// Java: org.apache.hadoop.mapreduce.Reducer.
type Reducer[KeyIn, ValueIn, K, V any] struct{}

// Setup does nothing.
func (Reducer[KeyIn, ValueIn, K, V]) Setup(*mapreduce.Context[K, V]) error { return nil }

// Reduce writes each record as it is.
func (Reducer[KeyIn, ValueIn, K, V]) Reduce(ctx *mapreduce.Context[K, V], key KeyIn, values collection.Iterable[ValueIn]) error {
	for value := range values.Iterator().All() {
		if err := Write(ctx, key, value); err != nil {
			return err
		}
	}
	return nil
}

// Cleanup does nothing.
func (Reducer[KeyIn, ValueIn, K, V]) Cleanup(*mapreduce.Context[K, V]) error { return nil }

// RegisterReducer makes class a reducer, or a combiner, of the new API. The values can be read once. As in Hadoop,
// they are one object, and the key changes along with it. For a method Run, see [RegisterMapper].
func RegisterReducer[R interface {
	Setup(ctx *mapreduce.Context[K, V]) error
	Reduce(ctx *mapreduce.Context[K, V], key KeyIn, values collection.Iterable[ValueIn]) error
	Cleanup(ctx *mapreduce.Context[K, V]) error
}, KeyIn, ValueIn, K, V any](class *lang.Class, construct func() R) {
	lang.Attach(class, reducerClass(func(s *step) (*worker, error) {
		reducer, ctx := construct(), contextOf[K, V](s)
		w, reduce, values := newWorker(ctx, reducer), reducer.Reduce, collection.Iterable[ValueIn](valuesOf[ValueIn](s))
		w.reduceGroup = func() error { return reduce(ctx, cast[KeyIn](s.groups.Key), values) }
		return w, Configure(s, reducer, s.conf)
	}))
}

// RegisterOldReducer makes class a reducer, or a combiner, of the old API. Its key is the first of its group.
// If it keeps or changes that key, call [WatchInput] too.
func RegisterOldReducer[R interface {
	JobConfigurable
	Reduce(key KeyIn, values *collection.Iterator[ValueIn], output *mapreduce.Context[K, V], reporter mapreduce.TaskContext) error
	io.Closer
}, KeyIn, ValueIn, K, V any](class *lang.Class, construct func() R) {
	lang.Attach(class, oldReducerClass(func(s *step) (*worker, error) {
		reducer, ctx := construct(), contextOf[K, V](s)
		w, reduce, values := &worker{setup: nothing, cleanup: reducer.Close}, reducer.Reduce, valuesOf[ValueIn](s)
		w.reduceGroup = func() error { return reduce(cast[KeyIn](s.groups.Key), values, ctx, ctx) }
		if _, ok := lang.Attached[inputWatched](class); ok {
			w.reduceGroup = watchKeys(s.groups.Groups, values, func(key any, watched *collection.Iterator[ValueIn]) error {
				return reduce(cast[KeyIn](key), watched, ctx, ctx)
			})
		}
		return w, Configure(s, reducer, s.conf)
	}))
}

// Values returns the values of a reducer's current group that have not been read yet. It is for a method Run.
//
// Java: Context.getValues.
func Values[V any](ctx mapreduce.TaskContext) collection.Iterable[V] { return valuesOf[V](stepOf(ctx)) }

func valuesOf[V any](s *step) *collection.Iterator[V] {
	groups := s.groups.Groups
	value, fits := groups.Value.(V)
	return collection.NewIterator(groups.HasValue, func() V {
		if !groups.NextValue() {
			lang.Throw(s.attempt.Err())
			lang.Throw(lang.NoSuchElementException.New("iterate past last value"))
		}
		if fits {
			return value
		}
		return castOtherwise[V](groups.Value)
	})
}
