package mapreduce

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/internal/bridge"
)

func init() {
	bridge.OpenContext = func(ctx any, parts bridge.Context) func() {
		return ctx.(interface{ open(bridge.Context) func() }).open(parts)
	}
	bridge.DescribeShuffle = func(spec any, shuffle bridge.Shuffle, p *task.Program) {
		spec.(interface {
			describeErased(bridge.Shuffle, *task.Program)
		}).describeErased(shuffle, p)
	}
	bridge.NewJob = func(c *conf.Configuration) any { return &Job{conf: c} }
	bridge.Submit = func(ctx context.Context, job any) (func(bool) error, error) { return job.(*Job).submit(ctx) }
}

func (c *Context[K, V]) open(parts bridge.Context) (finish func()) {
	*c = Context[K, V]{
		Context: parts.Parent, attempt: parts.Attempt, conf: parts.Conf,
		key: parts.Key.(*K), value: parts.Value.(*V), record: parts.Record, sink: parts.Sink,
	}
	return c.close
}

func (s *Spec[K, V]) describeErased(shuffle bridge.Shuffle, p *task.Program) {
	s.sort = typedComparator[K](shuffle.Sort)
	s.grouping = typedComparator[K](shuffle.Grouping)
	s.combinerGrouping = typedComparator[K](shuffle.CombinerGrouping)
	if shuffle.HasPartitioner {
		s.partitioner = PartitionerFunc(func(K, V, int) int { return 0 })
	}
	s.describeShuffle(p)
}

func typedComparator[K any](erased bridge.Comparator) ComparatorClass[K] {
	if erased == nil {
		return ComparatorClass[K]{}
	}
	return ComparatorClass[K]{construct: func(*conf.Configuration) (comparison[K], error) {
		c, err := erased()
		if err != nil || c.Raw != nil {
			return comparison[K]{compareRaw: c.Raw}, err
		}
		compare := func(a, b K) int { return c.Objects(any(&a).(writable.Writable), any(&b).(writable.Writable)) }
		if serialization.IsNeeded(zeroOf[K]()) { // The engine's readers then hold adapters, and not the keys.
			return comparison[K]{compare: compare}, nil
		}
		return comparison[K]{compare: compare, compareObjects: c.Objects}, nil
	}}
}
