package driver

import (
	"context"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// An InputFormat is an input format with Java's methods, of either API. It has those of them that
// it overrides, and embeds a [FileInputFormat], a [CombineFileInputFormat] or a [StockInputFormat] for the rest:
//
//	Splits(ctx context.Context, job JobContext) (*collection.List[input.Split], error)
//	ListStatus(ctx context.Context, job JobContext) (*collection.List[*filesystem.FileStatus], error)
//	IsSplitable(ctx context.Context, job JobContext, file filesystem.Path) bool
//	CreateRecordReader(split input.Split, task mapreduce.TaskContext) (RecordReader, error)
//
// In the old API they are:
//
//	Splits(ctx context.Context, job *JobConf, count int32) ([]input.Split, error)
//	IsSplitable(ctx context.Context, fs *hadoop.FileSystem, file filesystem.Path) bool
//	RecordReader(split input.Split, job *JobConf, reporter mapreduce.TaskContext) (OldRecordReader[K, V], error)
//
// Its own splits must have been given to [RegisterWritable].
type InputFormat any

// RegisterInputFormat makes class an input format that a job can name.
func RegisterInputFormat[F any](class *lang.Class, construct func() F) {
	format := javaInput{construct: func() InputFormat { return construct() }}
	var kind F
	if _, hasReader := any(kind).(readerMaker); hasReader {
		format.open = openReader
	}
	format.register(class, kind)
}

// RegisterOldInputFormat is [RegisterInputFormat] for a format of the old API that has a reader of its own.
func RegisterOldInputFormat[K, V any, F interface {
	RecordReader(input.Split, *JobConf, mapreduce.TaskContext) (OldRecordReader[K, V], error)
}](class *lang.Class, construct func() F) {
	var kind F
	javaInput{
		construct: func() InputFormat { return construct() },
		open: func(format InputFormat, split input.Split, task mapreduce.TaskContext) (RecordReader, error) {
			reader, err := format.(F).RecordReader(split, &JobConf{task.Configuration()}, task)
			if err != nil {
				return nil, err
			}
			return &oldReader[K, V]{reader, reader.CreateKey(), reader.CreateValue()}, nil
		},
	}.register(class, kind)
}

// javaInput is an InputFormat as the engine needs it. As in Hadoop, each use constructs the format anew.
type javaInput struct {
	construct func() InputFormat
	// open returns an initialized reader. It is nil if the reader is that of the stock format.
	open      func(InputFormat, input.Split, mapreduce.TaskContext) (RecordReader, error)
	ownSplits bool
}

// register takes a nil pointer of the format's type, to learn its methods from.
func (f javaInput) register(class *lang.Class, kind any) {
	_, hasNew := kind.(splitter)
	_, hasOld := kind.(oldSplitter)
	if f.ownSplits = hasNew || hasOld; f.open == nil {
		input.Register(class.Name(), stockInput{f})
	} else {
		input.Register(class.Name(), f)
	}
}

// stockInput is a javaInput that differs from its stock format only in its splits.
type stockInput struct{ javaInput }

func (f stockInput) Unwrap() input.Format { return baseOf(f.construct()).reader }

func (f stockInput) NewRecordReader(
	ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable,
) (input.RecordReader, error) {
	return f.Unwrap().NewRecordReader(ctx, c, split, key, value)
}

func (javaInput) CheckTypes(_, _ writable.Writable) error { return nil }

func (f javaInput) NewSplit() input.Split {
	switch {
	case f.ownSplits:
		return new(taggedSplit)
	case baseOf(f.construct()).combines:
		return new(input.CombineFileSplit)
	}
	return new(input.FileSplit)
}

func (f javaInput) Splits(ctx context.Context, c *conf.Configuration) (splits []input.Split, err error) {
	err = lang.Try(func() error {
		format := f.construct()
		if err := Configure(ctx, format, c); err != nil {
			return err
		}
		splits, err = Splits(ctx, format, c)
		return err
	})
	if f.ownSplits {
		splits = slices.Clone(splits)
		for i, split := range splits {
			splits[i] = &taggedSplit{split}
		}
	}
	return splits, err
}

func (f javaInput) NewRecordReader(
	ctx context.Context, c *conf.Configuration, split input.Split, _, _ writable.Writable,
) (input.RecordReader, error) {
	task, format := TaskOf(ctx), f.construct()
	if tagged, ok := split.(*taggedSplit); ok { // A sampler's have not been through the engine.
		split = tagged.Split
	}
	if err := Configure(task, format, c); err != nil {
		return nil, err
	}
	reader, err := f.open(format, split, task)
	if err != nil {
		return nil, err
	}
	return &javaReader{reader: reader, split: split}, nil
}

type readerMaker interface {
	CreateRecordReader(input.Split, mapreduce.TaskContext) (RecordReader, error)
}

func openReader(format InputFormat, split input.Split, task mapreduce.TaskContext) (RecordReader, error) {
	reader, err := CreateRecordReader(format, split, task)
	if err != nil {
		return nil, err
	}
	return reader, reader.Initialize(split, task)
}

// CreateRecordReader calls the method of that name, or else returns the reader of the stock format.
//
// Java: format.createRecordReader(split, task).
func CreateRecordReader(format InputFormat, split input.Split, task mapreduce.TaskContext) (RecordReader, error) {
	if own, ok := format.(readerMaker); ok {
		return own.CreateRecordReader(split, task)
	}
	return InheritedRecordReader(format), nil
}

// InheritedRecordReader returns the reader of the [StockInputFormat] that a format embeds.
//
// Java: super.createRecordReader(split, task).
func InheritedRecordReader(format InputFormat) RecordReader {
	return NewStockReader(baseOf(format).reader)
}

// A taggedSplit starts with the name of its class, since a format's own splits may be of any.
type taggedSplit struct{ input.Split }

func (s *taggedSplit) Untagged() input.Split { return s.Split }

func (s *taggedSplit) Write(out *writable.DataOutput) {
	out.WriteText(s.JavaClass())
	s.Split.Write(out)
}

func (s *taggedSplit) ReadFields(in *writable.DataInput) {
	switch class := in.ReadText(); class {
	case new(input.FileSplit).JavaClass():
		s.Split = new(input.FileSplit)
	case new(input.CombineFileSplit).JavaClass():
		s.Split = new(input.CombineFileSplit)
	default:
		split, err := newWritable(class)
		if in.Fail(err); err != nil {
			return
		}
		s.Split = cast[input.Split](split)
	}
	s.Split.ReadFields(in)
}

// InputSplit is what a split of your own embeds.
//
// Java: InputSplit, of either API.
type InputSplit struct{}

// String describes a split that has no toString.
func (InputSplit) String() string { return "a split of the job's own" }

// Locations returns the hosts that a split names. Howdah keeps none with a split of a file, and
// gives "localhost" for a local one, as Hadoop does in the driver.
//
// Java: split.getLocations().
func Locations(split input.Split) ([]string, error) {
	switch split := split.(type) {
	case interface{ Locations() ([]string, error) }:
		return split.Locations()
	case interface{ Path() filesystem.Path }:
		if split.Path().Scheme() == "file" {
			return []string{"localhost"}, nil
		}
	}
	return []string{}, nil
}
