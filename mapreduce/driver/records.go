package driver

import (
	"context"
	"errors"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// In Hadoop the reader decides the classes of a mapper's input, and in the engine the mapper does. So the engine
// is given slots, which are filled when the reader is made.

// A slot stands for the key or the value of a reader.
type slot struct {
	// object is the one that the reader fills, unless it has objects of its own.
	object writable.Writable
	own    objectReader
	// outside is that of the reader. Like own, it is set only for the key.
	outside outside
	// class is the one that a sampler wants of a key.
	class string
}

// objectReader is the reader of a Java class, which may give any objects, and others with each record.
type objectReader interface{ Current() (key, value any) }

func newSlots(sampledClass string) task.Record {
	return task.Record{Key: &slot{class: sampledClass}, Value: new(slot)}
}

func (s *slot) JavaClass() string { return s.class }

// Write is for a sampler, which copies keys.
func (s *slot) Write(out *writable.DataOutput) {
	key := s.object
	if s.own != nil {
		object, _ := s.own.Current()
		key = asWritable(object)
	}
	if key.JavaClass() != s.class {
		out.Fail(lang.IOException.New(wrongClass("key", s.class, key.JavaClass())))
	}
	key.Write(out)
}

func (s *slot) ReadFields(in *writable.DataInput) { s.object.ReadFields(in) }

// anyInput fills slots with whatever its format reads.
type anyInput struct{ input.Format }

func (anyInput) CheckTypes(_, _ writable.Writable) error { return nil }

func (f anyInput) NewRecordReader(
	ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable,
) (input.RecordReader, error) {
	record, err := recordOf(ctx, c, f.Format, split)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(Configure(ctx, record.Key, c), Configure(ctx, record.Value, c)); err != nil {
		return nil, err
	}
	reader, err := f.Format.NewRecordReader(context.WithValue(ctx, confKey{}, c), c, split, record.Key, record.Value)
	keySlot, valueSlot := key.(*slot), value.(*slot)
	keySlot.object, valueSlot.object = record.Key, record.Value
	keySlot.own, _ = reader.(objectReader)
	keySlot.outside = outsideOf(f.Format, reader)
	return reader, err
}

// recordOf returns a zero key and value of the types that a format reads from a split.
func recordOf(ctx context.Context, c *conf.Configuration, format input.Format, split input.Split) (task.Record, error) {
	switch format := format.(type) {
	case interface{ Unwrap() input.Format }:
		return recordOf(ctx, c, format.Unwrap(), split)
	case input.SequenceFile:
		return sequenceRecord(ctx, c, split)
	}
	// Only a format that reads any types, or objects of its own, takes the first.
	for _, record := range []task.Record{
		{Key: new(writable.Null), Value: new(writable.Null)},
		{Key: new(writable.Long), Value: new(writable.Text)},
		{Key: new(writable.Text), Value: new(writable.Text)},
		{Key: new(writable.Long), Value: new(writable.Bytes)},
		{Key: new(writable.Bytes), Value: new(writable.Bytes)},
	} {
		if format.CheckTypes(record.Key, record.Value) != nil {
			continue
		}
		if _, takesAny := record.Key.(*writable.Null); takesAny {
			return task.Record{Key: new(writable.Ignored), Value: new(writable.Ignored)}, nil
		}
		return record, nil
	}
	return task.Record{}, unsupported("the classes that %T reads are not known", format)
}

func sequenceRecord(ctx context.Context, c *conf.Configuration, split input.Split) (task.Record, error) {
	file, ok := split.(*input.FileSplit)
	if !ok {
		return task.Record{}, unsupported("a SequenceFile cannot be read from a split of type %T", split)
	}
	reader, err := seqfile.OpenRaw(ctx, c, file.Path())
	if err != nil {
		return task.Record{}, err
	}
	key, keyErr := newWritable(reader.Header().KeyClass)
	value, valueErr := newWritable(reader.Header().ValueClass)
	return task.Record{Key: key, Value: value}, errors.Join(keyErr, valueErr, reader.Close())
}
