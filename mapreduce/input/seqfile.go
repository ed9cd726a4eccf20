package input

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// SequenceFile is SequenceFileInputFormat: the records of SequenceFiles, whose Java
// classes must be those of the mapper's input types, unless a type is
// [writable.Ignored]. A MapFile is read as its data file. Splits are at least
// [seqfile.SyncInterval] bytes, whatever the compression.
type SequenceFile struct{}

// CheckTypes implements [Format]. Any types will do until a file is opened.
func (SequenceFile) CheckTypes(_, _ writable.Writable) error { return nil }

// Splits implements [Format].
func (SequenceFile) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	minSize, err := c.GetLong(minSizeKey, 1)
	if err != nil {
		return nil, err
	}
	l := lister{mapFiles: true}
	files, err := l.list(ctx, c)
	if err != nil {
		return nil, err
	}
	c = c.Clone()
	c.SetLong(minSizeKey, max(minSize, seqfile.SyncInterval))
	return SplitFiles(c, files, nil)
}

// NewSplit implements [Format]. It returns a [*FileSplit].
func (SequenceFile) NewSplit() Split { return new(FileSplit) }

// NewRecordReader implements [Format]. The reader is Hadoop's SequenceFileRecordReader.
func (SequenceFile) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	r, err := openSequence(ctx, c, split)
	if err != nil {
		return nil, err
	}
	if err = r.file.CheckTypes(key, value); errors.Is(err, seqfile.ErrWrongClass) {
		err = fmt.Errorf("%w (a mapper that has no use for it can take a writable.Ignored)", err)
	}
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	r.key, r.value = key, value
	return r, nil
}

// openSequence returns a reader that decodes nothing until it is given a key and a value.
func openSequence(ctx context.Context, c *conf.Configuration, split Split) (*sequenceReader, error) {
	s, ok := split.(*FileSplit)
	if !ok || s == nil {
		return nil, fmt.Errorf("cannot read a SequenceFile from a split of type %T: want a *input.FileSplit", split)
	}
	file, err := seqfile.OpenRaw(ctx, c, s.Path())
	if err != nil {
		return nil, err
	}
	if err := file.Split(s.Start(), s.Length()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &sequenceReader{file: file, split: s}, nil
}

type sequenceReader struct {
	file       *seqfile.RawReader
	split      *FileSplit
	key, value writable.Writable
	ended      bool
}

func (r *sequenceReader) Next() (bool, error) {
	if !r.file.Next() {
		err := cmp.Or(r.file.Err(), r.checkLength())
		r.ended = err == nil
		return false, err
	}
	err := r.file.Decode(r.key, r.value)
	return err == nil, err
}

// checkLength is for when the records have run out. The reader then stands at a
// sync point beyond the split, or at the end of the file.
func (r *sequenceReader) checkLength() error {
	at, end := r.file.Position(), r.split.Start()+r.split.Length()
	if at >= end {
		return nil
	}
	err := fmt.Errorf("the file has shrunk to fewer than the %d bytes that its split needs: %w", end, io.ErrUnexpectedEOF)
	return &seqfile.Error{Path: r.split.Path(), Offset: at, Err: err}
}

func (r *sequenceReader) Position() Position { return Position{r.split.Path(), r.file.Offset()} }

func (r *sequenceReader) BytesRead() int64 {
	if r.ended {
		return r.split.Length()
	}
	return min(max(r.file.Position()-r.split.Start(), 0), r.split.Length())
}

func (r *sequenceReader) Close() error { return r.file.Close() }
