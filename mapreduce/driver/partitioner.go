package driver

import (
	"github.com/howdah-mr/howdah/internal/engine/partitioner"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
)

const (
	hashPartitionerName    = "org.apache.hadoop.mapreduce.lib.partition.HashPartitioner"
	oldHashPartitionerName = "org.apache.hadoop.mapred.lib.HashPartitioner"
)

type partitionerClass func(*task.Attempt) (task.Partitioner, error)

// RegisterPartitioner makes class a partitioner, of either API. Each map attempt constructs its own, unless the job
// has only one reducer.
func RegisterPartitioner[P mapreduce.Partitioner[K, V], K, V any](class *lang.Class, construct func() P) {
	lang.Attach(class, partitionerClass(func(a *task.Attempt) (task.Partitioner, error) {
		instance, n := construct(), a.Settings.Reduces
		getPartition := instance.GetPartition
		return func(key, value writable.Writable) (int, error) {
			partition := getPartition(cast[K](key), cast[V](value), n)
			if partition < 0 || partition >= n {
				return 0, mapreduce.Permanent(&mapreduce.IllegalPartitionError{Key: task.Describe(key), Partition: partition, NumReduceTasks: n})
			}
			return partition, nil
		}, Configure(a.Context, instance, a.Conf)
	}))
}

// HashPartitioner is the default partitioner, for code that calls it or embeds it.
//
// Java: HashPartitioner, of both APIs.
type HashPartitioner[K, V any] struct{ MapReduceBase }

// GetPartition is getPartition.
func (HashPartitioner[K, V]) GetPartition(key K, _ V, numPartitions int) int {
	return partitioner.OfHash(lang.HashCode(key), numPartitions)
}
