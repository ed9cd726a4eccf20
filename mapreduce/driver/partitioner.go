package driver

import (
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/partitioner"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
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

// partitioner returns the job's own, or false if the engine has it.
func (l *loader) partitioner(key *lang.Class) (partitionerClass, bool) {
	name := className(l.conf, l.api.partitionerKey)
	isDefault := name == "" || name == newLibrary+"partition.HashPartitioner" || name == oldLibrary+"HashPartitioner"
	// The bytes of Avro's keys do not tell their hash, so their class brings the default. A user's key that is also a
	// partitioner does not.
	if isDefault && strings.HasPrefix(key.Name(), "org.apache.avro.") {
		name = key.Name()
	}
	return registered[partitionerClass](name)
}

// HashPartitioner is the default partitioner, for code that calls it or embeds it.
//
// Java: HashPartitioner, of both APIs.
type HashPartitioner[K, V any] struct{ MapReduceBase }

// GetPartition is getPartition.
func (HashPartitioner[K, V]) GetPartition(key K, _ V, numPartitions int) int {
	return partitioner.OfHash(lang.HashCode(key), numPartitions)
}
