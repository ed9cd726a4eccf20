package mapreduce

import (
	"context"
	"errors"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/task"
)

// describeShuffle tells p how the job partitions, sorts and groups.
func (s *Spec[K, V]) describeShuffle(p *task.Program) error {
	order := keyOrder[K]{s.sort}
	p.CheckShuffle = func(context.Context, *conf.Configuration, task.Settings) error {
		return errors.Join(s.partitioner.check(), order.check())
	}
	p.NewPartitioner = s.partitioner.erased
	p.NewOrder = order.sorting
	p.NewGrouping = order.grouping(s.grouping)
	p.NewCombinerGrouping = order.grouping(s.combinerGrouping)
	return nil
}
