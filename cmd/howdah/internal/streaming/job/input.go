package job

import (
	"context"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

func init() { input.Register("org.apache.hadoop.streaming.AutoInputFormat", autoFormat{}) }

// autoFormat is AutoInputFormat. It is text, but [anyFormat] reads those of its files that
// are SequenceFiles as such.
type autoFormat struct{ input.Text }

// anyField stands for a key or a value whose class is not known yet. An [anyFormat] puts the
// real one in it. The engine sees it only while it checks the job, and opens the output.
type anyField struct{ real writable.Writable }

func newAnyRecord() task.Record {
	return task.Record{Key: &anyField{new(writable.Text)}, Value: &anyField{new(writable.Text)}}
}

func (f *anyField) Write(out *writable.DataOutput)    { f.real.Write(out) }
func (f *anyField) ReadFields(in *writable.DataInput) { f.real.ReadFields(in) }
func (f *anyField) JavaClass() string                 { return f.real.JavaClass() }
func (f *anyField) String() string                    { return task.Describe(f.real) }

// IsNull makes TextOutputFormat ask of each record whether a half is null.
func (f *anyField) IsNull() bool { return textform.IsNull(f.real) }

// anyFormat reads records of whatever types a format has, into two anyFields.
type anyFormat struct{ input.Format }

func (anyFormat) CheckTypes(_, _ writable.Writable) error { return nil }

func (f anyFormat) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable) (input.RecordReader, error) {
	format, record, err := f.choose(ctx, c, split)
	if err != nil {
		return nil, err
	}
	key.(*anyField).real, value.(*anyField).real = record.Key, record.Value
	return format.NewRecordReader(ctx, c, split, record.Key, record.Value)
}

// realRecord returns what an anyFormat fills.
func realRecord(in *task.Input) (key, value writable.Writable) {
	return in.Key.(*anyField).real, in.Value.(*anyField).real
}

// choose returns the format that reads a split, and a record for it.
func (f anyFormat) choose(ctx context.Context, c *conf.Configuration, split input.Split) (input.Format, task.Record, error) {
	_, isAuto := f.Format.(autoFormat)
	_, isSequence := f.Format.(input.SequenceFile)
	if file, ok := split.(*input.FileSplit); ok && (isAuto || isSequence) {
		record, err := sequenceRecord(ctx, c, file)
		if isSequence || !errors.Is(err, seqfile.ErrNotSequenceFile) {
			return input.SequenceFile{}, record, err
		}
	}
	for _, record := range []task.Record{
		{Key: new(writable.Long), Value: new(writable.Text)},
		{Key: new(writable.Text), Value: new(writable.Text)},
		{Key: new(writable.Long), Value: new(writable.Bytes)},
		{Key: new(writable.Bytes), Value: new(writable.Bytes)},
	} {
		if f.Format.CheckTypes(record.Key, record.Value) == nil {
			return f.Format, record, nil
		}
	}
	return nil, task.Record{}, fmt.Errorf("%w: a streaming job cannot read the records of %T", errors.ErrUnsupported, f.Format)
}

func sequenceRecord(ctx context.Context, c *conf.Configuration, split *input.FileSplit) (task.Record, error) {
	file, err := seqfile.OpenRaw(ctx, c, split.Path())
	if err != nil {
		return task.Record{}, err
	}
	record, err := classPair{file.Header().KeyClass, file.Header().ValueClass}.newRecord()
	return record, errors.Join(task.Permanent(err), file.Close())
}
