package mapreduce

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/internal/engine/partitioner"
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/internal/io/textform"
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

// PartitionerClass makes partitioners. See [PartitionerFunc], [PartitionerOf] and,
// for those of Hadoop's library, package partition.
type PartitionerClass[K, V any] struct {
	// At most one of these is set.
	construct func(*conf.Configuration) (func(K, V, int) int, error)
	javaClass string
}

// PartitionerFunc returns the class of a partitioner that has no state.
func PartitionerFunc[K, V any](f func(key K, value V, numPartitions int) int) PartitionerClass[K, V] {
	return PartitionerClass[K, V]{construct: func(*conf.Configuration) (func(K, V, int) int, error) { return f, nil }}
}

// PartitionerOf returns the class of the partitioners that a constructor makes,
// one for each map attempt.
func PartitionerOf[P Partitioner[K, V], K, V any](constructor func() P) PartitionerClass[K, V] {
	return PartitionerClass[K, V]{construct: func(c *conf.Configuration) (func(K, V, int) int, error) {
		instance, err := configured(c, constructor)
		return instance.GetPartition, err
	}}
}

// PartitionerNamed is Class.forName for a partitioner of Hadoop's library. A name
// that has no counterpart, or a class that does not fit K, stops the job before
// any task starts.
func PartitionerNamed[K, V any](javaClass string) PartitionerClass[K, V] {
	return PartitionerClass[K, V]{javaClass: javaClass}
}

// HashPartitioner is getPartition of Hadoop's HashPartitioner, which a job uses
// unless it sets another. Call it to partition by a part of a key.
func HashPartitioner[K writable.Hasher, V any](key K, _ V, numPartitions int) int {
	return partitioner.OfHash(key.HashCode(), numPartitions)
}

func (p PartitionerClass[K, V]) isSet() bool { return p.construct != nil || p.javaClass != "" }

// library returns the partitioner that the definition or else the configuration
// names, for a class that is not the user's own.
func (p PartitionerClass[K, V]) library(c *conf.Configuration) (class partitioner.Class, isDefault bool, err error) {
	name := p.javaClass
	if name == "" {
		if name, err = classes.ConfiguredPartitioner(c); name == "" || err != nil {
			return partitioner.Hash, true, err
		}
	}
	class, err = classes.PartitionerNamed(name)
	return class, false, err
}

// check constructs a partitioner of the library, and so reads its settings and files.
func (p PartitionerClass[K, V]) check(ctx context.Context, job partitioner.Job) error {
	if p.construct != nil {
		return nil
	}
	class, isDefault, err := p.library(job.Conf)
	if err == nil && (isDefault || job.Reduces > 1) {
		_, err = class(ctx, job)
	}
	return err
}

func (p PartitionerClass[K, V]) erased(a *task.Attempt, job partitioner.Job) (task.Partitioner, error) {
	if p.construct == nil {
		class, _, err := p.library(a.Conf)
		if err != nil {
			return nil, Permanent(err)
		}
		return class(a.Context, job)
	}
	n := job.Reduces
	getPartition, err := p.construct(a.Conf)
	return func(key, value writable.Writable) (int, error) {
		partition := getPartition(*any(key).(*K), *any(value).(*V), n)
		if partition < 0 || partition >= n {
			return 0, illegalPartition(a, key, partition)
		}
		return partition, nil
	}, err
}

// ofSerializedKeys returns nil but for the default partitioner of a key whose hash is dear
// enough to be worth computing once for each distinct key: a Text, or one with a serialization.
func (p PartitionerClass[K, V]) ofSerializedKeys(a *task.Attempt) shuffle.KeyPartitioner {
	if p.construct != nil {
		return nil
	}
	if _, isDefault, err := p.library(a.Conf); !isDefault || err != nil {
		return nil
	}
	n := a.Settings.Reduces
	if _, isText := any(new(K)).(*writable.Text); isText {
		return func(key []byte) int { return partitioner.OfHash(writable.Text(shuffle.TextOf(key)).HashCode(), n) }
	}
	// An error is left for the usual partitioner to report.
	if own, _ := serialization.For(a.Conf, zeroOf[K]()); own != nil {
		if order, err := own.Order(); err == nil {
			return func(key []byte) int { return partitioner.OfHash(order.HashCode(key), n) }
		}
	}
	return nil
}

func illegalPartition(a *task.Attempt, key writable.Writable, partition int) error {
	name := task.Describe(key)
	// A job that asks for an older JDK's floats gets them in Hadoop's message too.
	if printer, err := textform.NewPrinter(a.Conf); err == nil && printer != (textform.Printer{}) {
		if text, err := printer.Append(nil, key); err == nil {
			name = javafmt.DecodeUTF8(text)
		}
	}
	at := a.Culprit()
	return Permanent(&IllegalPartitionError{
		Key: name, Partition: partition, NumReduceTasks: a.Settings.Reduces,
		Path: at.Path, Offset: at.Offset,
	})
}
