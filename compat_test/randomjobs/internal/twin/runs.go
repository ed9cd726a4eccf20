//go:build hadoop

package twin

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
)

// A run that stops early does so after this many records or groups.
const earlyStop = 6

// runningMapperClass is like [mapperClass], for a job that may have a MapRun.
func runningMapperClass[KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	j *job,
) mapreduce.MapperClass[KeyIn, ValueIn, K, V] {
	switch {
	case j.MapRun == "":
		return mapperClass[KeyIn, ValueIn, K, V, PK, PV](j)
	case j.MapRun == "in threads":
		return mapreduce.MultithreadedMapper(mapperClass[KeyIn, ValueIn, K, V, PK, PV](j))
	case j.OldAPI:
		return mapred.MapRunnableOf[*oldRunner[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V, PK, PV](constructor[oldRunner[KeyIn, ValueIn, K, V]](j, "map"))
	}
	construct := constructor[runningMapper[KeyIn, ValueIn, K, V]](j, "map")
	return mapreduce.MapperRunOf[*runningMapper[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V, PK, PV](construct)
}

// runningMapper overrides Mapper.run.
type runningMapper[KeyIn, ValueIn, K, V any] struct{ newClass[KeyIn, ValueIn, K, V] }

func (c *runningMapper[KeyIn, ValueIn, K, V]) Run(ctx *mapreduce.Context[K, V], in *mapreduce.MapInput[KeyIn, ValueIn]) error {
	err := c.Setup(ctx)
	for err == nil && c.calls < earlyStop && in.NextKeyValue() {
		err = c.Map(ctx, in.CurrentKey(), in.CurrentValue())
	}
	if err != nil {
		return err
	}
	return c.Cleanup(ctx)
}

// runningReducer overrides Reducer.run.
type runningReducer[KeyIn, ValueIn, K, V any] struct{ newClass[KeyIn, ValueIn, K, V] }

func (c *runningReducer[KeyIn, ValueIn, K, V]) Run(ctx *mapreduce.Context[K, V], in *mapreduce.ReduceInput[KeyIn, ValueIn]) error {
	err := c.Setup(ctx)
	if c.ReduceRun == "record by record" {
		for err == nil && in.NextKeyValue() {
			err = c.task.write(erased(in.CurrentKey()), erased(new(in.CurrentValue())))
		}
	} else {
		for err == nil && c.calls < earlyStop && in.NextKey() {
			err = c.Reduce(ctx, in.CurrentKey(), in.Values())
		}
	}
	if err != nil {
		return err
	}
	return c.Cleanup(ctx)
}

// oldRunner is a MapRunnable that stops early.
type oldRunner[KeyIn, ValueIn, K, V any] struct {
	oldClass[KeyIn, ValueIn, K, V]
}

func (r *oldRunner[KeyIn, ValueIn, K, V]) Run(
	in *mapred.RecordReader[KeyIn, ValueIn], output mapred.OutputCollector[K, V], reporter mapred.Reporter,
) error {
	var key KeyIn
	var value ValueIn
	for r.calls < earlyStop {
		more, err := in.Next(&key, &value)
		if err != nil {
			return err
		}
		if !more {
			break
		}
		if err := r.Map(key, value, output, reporter); err != nil {
			return err
		}
	}
	return r.Close()
}
