package mapreduce

import (
	"fmt"
	"math"

	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// Partitioner is the counterpart of org.apache.hadoop.mapreduce.Partitioner. It
// may also have the method Configure.
//
// It is constructed, and called once for each record, only in a job with two or
// more reducers. A result outside 0 to numPartitions-1 fails the job with an
// [*IllegalPartitionError]. A partition that is never chosen is an empty file.
type Partitioner[K, V any] interface {
	GetPartition(key K, value V, numPartitions int) int
}

// PartitionerClass makes partitioners. See [PartitionerFunc] and [PartitionerOf].
type PartitionerClass[K, V any] struct {
	construct func(*task.Attempt) (func(K, V, int) int, error)
}

// PartitionerFunc returns the class of a partitioner that has no state.
func PartitionerFunc[K, V any](f func(key K, value V, numPartitions int) int) PartitionerClass[K, V] {
	return PartitionerClass[K, V]{func(*task.Attempt) (func(K, V, int) int, error) { return f, nil }}
}

// PartitionerOf returns the class of the partitioners that a constructor makes,
// one for each map attempt.
func PartitionerOf[P Partitioner[K, V], K, V any](constructor func() P) PartitionerClass[K, V] {
	return PartitionerClass[K, V]{func(a *task.Attempt) (func(K, V, int) int, error) {
		partitioner, err := construct(a, constructor)
		return partitioner.GetPartition, err
	}}
}

// HashPartitioner is getPartition of Hadoop's HashPartitioner, which a job uses
// unless it sets another. Call it to partition by a part of a key.
func HashPartitioner[K writable.Hasher, V any](key K, _ V, numPartitions int) int {
	return partitionOfHash(key.HashCode(), numPartitions)
}

func partitionOfHash(hash int32, numPartitions int) int {
	return int(uint32(hash&math.MaxInt32) % uint32(numPartitions))
}

func (c PartitionerClass[K, V]) check() error {
	if _, hashes := any(new(K)).(writable.Hasher); !hashes && c.construct == nil {
		return fmt.Errorf("the key %T needs a method with exactly the signature HashCode() int32, unless the job calls SetPartitionerClass", *new(K))
	}
	return nil
}

func (c PartitionerClass[K, V]) erased(a *task.Attempt) (task.Partitioner, error) {
	n := a.Settings.Reduces
	if c.construct == nil {
		return func(key, _ writable.Writable) (int, error) {
			return partitionOfHash(key.(writable.Hasher).HashCode(), n), nil
		}, nil
	}
	getPartition, err := c.construct(a)
	return func(key, value writable.Writable) (int, error) {
		partition := getPartition(*any(key).(*K), *any(value).(*V), n)
		if partition < 0 || partition >= n {
			return 0, illegalPartition(a, key, partition)
		}
		return partition, nil
	}, err
}

func illegalPartition(a *task.Attempt, key writable.Writable, partition int) error {
	at := a.Position()
	return Permanent(&IllegalPartitionError{
		Key: task.Describe(key), Partition: partition, NumReduceTasks: a.Settings.Reduces,
		Path: at.Path, Offset: at.Offset,
	})
}
