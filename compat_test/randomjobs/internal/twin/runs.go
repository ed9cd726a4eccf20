package twin

import (
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
)

// A run that stops early does so after this many records or groups.
const earlyStop = 6

// runMap stands for an overridden Mapper.run.
func (c *newClass[KeyIn, ValueIn, K, V]) runMap(ctx *mapreduce.Context[K, V], in *mapreduce.MapInput[KeyIn, ValueIn]) error {
	err := c.Setup(ctx)
	for err == nil && c.calls < earlyStop && in.NextKeyValue() {
		err = c.Map(ctx, in.CurrentKey(), in.CurrentValue())
	}
	if err != nil {
		return err
	}
	return c.Cleanup(ctx)
}

// runReduce stands for an overridden Reducer.run.
func (c *newClass[KeyIn, ValueIn, K, V]) runReduce(ctx *mapreduce.Context[K, V], in *mapreduce.ReduceInput[KeyIn, ValueIn]) error {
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
	mapper *oldClass[KeyIn, ValueIn, K, V]
}

func (r *oldRunner[KeyIn, ValueIn, K, V]) Run(in *mapred.RecordReader[KeyIn, ValueIn], output mapred.OutputCollector[K, V], reporter mapred.Reporter) error {
	if err := r.mapper.setUp(); err != nil {
		return err
	}
	var key KeyIn
	var value ValueIn
	for r.mapper.calls < earlyStop {
		more, err := in.Next(&key, &value)
		if err != nil {
			return err
		}
		if !more {
			break
		}
		if err := r.mapper.Map(key, value, output, reporter); err != nil {
			return err
		}
	}
	return r.mapper.Close()
}
