package shuffle

import (
	"context"
	"errors"
	"math"
	"slices"
)

// Combine turns the sorted records of one partition into those to be stored.
type Combine func(in Records, out *SegmentWriter) error

// Collector sorts the output of one map attempt.
type Collector struct {
	buffer   *buffer
	order    Order
	combine  Combine
	out      SegmentWriter
	flushing bool
	// What the workspace held before, for Discard.
	keptBefore    int
	spilledBefore int64
}

// MapOutput is the result of a map attempt.
type MapOutput struct {
	Segments SegmentList
	// SpilledRecords counts the records that went to a file.
	SpilledRecords int64
	// StoredBytes is the size that the records have in Hadoop's file of map output.
	StoredBytes int64
}

// NewCollector starts a map attempt. combine may be nil.
func (w *Workspace) NewCollector(partitions int, order Order, combine Combine) *Collector {
	if combine == nil {
		combine = copyRecords
	}
	w.resizeWork()
	if len(w.byPartition) != partitions {
		w.byPartition = unshared[[]entry](partitions)
	}
	return &Collector{
		buffer:        newBuffer(w.work, w.byPartition, &order),
		order:         order,
		combine:       combine,
		out:           SegmentWriter{space: w, file: w.spill.newWriter(w.writeBuffer), keptStart: len(w.kept), segments: SegmentList{held: w.absorbed}},
		keptBefore:    len(w.kept),
		spilledBefore: w.spill.size,
	}
}

// KeyPartitioner gives the partition of a serialized key.
type KeyPartitioner func(key []byte) int

// PartitionBy has c ask f in place of each [Span], which saves asking again for a key
// that repeats. It must come before the first record.
func (c *Collector) PartitionBy(f KeyPartitioner) {
	c.buffer.partitionOf, c.buffer.table.headMask = f, math.MaxUint32<<32
}

// BatchSize is how many records are handled at a time.
const BatchSize = 128

// Span is the place of a serialized record in a batch: the offsets at which its key
// and its value begin, and at which it ends.
type Span struct{ Partition, Key, Value, End uint32 }

func (s Span) key(data []byte) []byte   { return data[s.Key:s.Value] }
func (s Span) value(data []byte) []byte { return data[s.Value:s.End] }

// Collect takes a copy of a batch: up to [BatchSize] records, which lie in data in
// their order. It reads a few bytes past the last, and saves a copy if data has
// the capacity for that.
func (c *Collector) Collect(data []byte, spans []Span) error {
	data = slices.Grow(data, maxShort)
	for len(spans) > 0 {
		added := c.buffer.add(data, spans)
		if added == 0 {
			var err error
			if added, err = c.makeRoom(data, spans[0]); err != nil {
				return err
			}
		}
		spans = spans[added:]
	}
	return nil
}

// makeRoom deals with a record that the buffer has refused. It returns 1 if it has stored
// the record itself, and 0 if it has emptied the buffer for another try.
func (c *Collector) makeRoom(data []byte, refused Span) (stored int, err error) {
	if c.buffer.records > 0 {
		err = c.flush()
	} else {
		stored, err = 1, c.writeAlone(data, refused)
	}
	if err != nil {
		return 0, err
	}
	return stored, c.out.segments.listIfLarge(c.out.space)
}

// writeAlone makes a run of a record that is larger than the buffer. As in Hadoop,
// it bypasses the combiner.
func (c *Collector) writeAlone(data []byte, s Span) error {
	if err := c.out.Append(s.key(data), s.value(data)); err != nil {
		return err
	}
	if partitionOf := c.buffer.partitionOf; partitionOf != nil {
		return c.out.endRun(partitionOf(s.key(data)))
	}
	return c.out.endRun(int(s.Partition))
}

// Finish sorts what is still in the buffer, and returns the whole output. In the
// Workspace of an [Export], the output goes there and has no segments.
func (c *Collector) Finish(ctx context.Context) (MapOutput, error) {
	if export := c.out.space.export; export != nil {
		return export.write(ctx, c)
	}
	err := c.flush()
	return MapOutput{c.out.segments, c.out.spilledRecords, c.out.segments.StoredBytes(c.partitions())}, err
}

func (c *Collector) partitions() int { return len(c.buffer.perPartition) }

// Discard gives back the room that a failed attempt took.
func (c *Collector) Discard() {
	space := c.out.space
	space.kept, space.spill.size = space.kept[:c.keptBefore], c.spilledBefore
}

// flush makes a run of each partition in the buffer.
func (c *Collector) flush() error {
	return c.drain(func(partition int, records Records) error {
		if err := c.combine(records, &c.out); err != nil {
			return err
		}
		return c.out.endRun(partition)
	})
}

// drain sorts the buffer, gives store each partition that has records, and empties it.
func (c *Collector) drain(store func(partition int, records Records) error) error {
	// A mapper that recovers from a comparator's panic must not finish without
	// the records of a half-sorted buffer.
	if c.flushing {
		return errors.New("an earlier sort of the map's output did not finish")
	}
	c.flushing = true
	for partition, records := range c.buffer.sorted(&c.order) {
		if err := store(partition, records); err != nil {
			return err
		}
	}
	c.buffer.reset()
	c.flushing = false
	return nil
}

func copyRecords(in Records, out *SegmentWriter) error {
	if ties, ok := in.(TieWatcher); ok && !ties.KeysMayTie() {
		out.VouchForKeys()
	}
	repeater, _ := in.(Repeater)
	for key, value, ok := in.Next(); ok; key, value, ok = in.Next() {
		var err error
		if repeater != nil {
			err = out.appendRepeated(key, value, repeater.SkipRepeats())
		} else {
			err = out.Append(key, value)
		}
		if err != nil {
			return err
		}
	}
	return in.Err()
}
