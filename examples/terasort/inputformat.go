package terasort

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// batchSize is how much is read or written at a time: whole records, and whole
// chunks of a file's checksums.
const batchSize = 2560 * recordSize

// inputFormat is TeraInputFormat. It leaves the finding and cutting of files to
// package input.
type inputFormat struct{}

func (inputFormat) CheckTypes(key, value writable.Writable) error { return checkTexts(key, value) }

func checkTexts(key, value writable.Writable) error {
	_, keyIsText := key.(*writable.Text)
	_, valueIsText := value.(*writable.Text)
	if !keyIsText || !valueIsText {
		return fmt.Errorf("a record is two of writable.Text, not %T and %T", key, value)
	}
	return nil
}

// Splits refuses a file of another kind now, rather than when its last map ends.
func (inputFormat) Splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	splits, err := input.FileSplits(ctx, c, nil)
	for i, split := range splits {
		s := split.(*input.FileSplit)
		endsFile := i == len(splits)-1 || splits[i+1].(*input.FileSplit).Start() == 0
		if size := s.Start() + s.Length(); endsFile && size%recordSize != 0 {
			return nil, fmt.Errorf("%s has %d bytes, and so is not made of %d-byte records", s.Path(), size, recordSize)
		}
	}
	return splits, err
}

func (inputFormat) NewSplit() input.Split { return new(input.FileSplit) }

func (inputFormat) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable) (input.RecordReader, error) {
	s := split.(*input.FileSplit)
	file, err := filesystem.Open(ctx, c, s.Path())
	if err != nil {
		return nil, err
	}
	// A record belongs to the split that holds its first byte.
	r := &recordReader{
		ctx: ctx, split: s, file: file, key: key.(*writable.Text), value: value.(*writable.Text),
		next: roundUpToRecord(s.Start()), end: roundUpToRecord(s.Start() + s.Length()),
	}
	if _, err := file.Seek(r.next, io.SeekStart); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	r.batch = make([]byte, min(batchSize, r.end-r.next))
	return r, nil
}

func roundUpToRecord(offset int64) int64 { return (offset + recordSize - 1) / recordSize * recordSize }

type recordReader struct {
	ctx        context.Context
	split      *input.FileSplit
	file       io.ReadCloser
	key, value *writable.Text

	next, end     int64 // offsets in the file
	batch, unread []byte
}

// Next copies nothing: the key and the value point into the batch.
func (r *recordReader) Next() (bool, error) {
	if r.next >= r.end {
		return false, nil
	}
	if len(r.unread) == 0 {
		if r.ctx.Err() != nil {
			return false, context.Cause(r.ctx)
		}
		r.unread = r.batch[:min(batchSize, r.end-r.next)]
		switch _, err := io.ReadFull(r.file, r.unread); {
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
			return false, fmt.Errorf("read %s at offset %d: %w", r.split.Path(), r.next, err)
		case err != nil: // The file system's errors name the place.
			return false, err
		}
	}
	*r.key, *r.value = r.unread[:keySize:keySize], r.unread[keySize:recordSize:recordSize]
	r.unread, r.next = r.unread[recordSize:], r.next+recordSize
	return true, nil
}

func (r *recordReader) Position() input.Position {
	return input.Position{Path: r.split.Path(), Offset: r.next - recordSize}
}

func (r *recordReader) BytesRead() int64 { return min(r.next-r.split.Start(), r.split.Length()) }
func (r *recordReader) Close() error     { return r.file.Close() }
