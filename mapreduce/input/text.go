package input

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
)

// Text is TextInputFormat: each line is a record, whose key is its offset in the
// file (a [writable.Long]) and whose value is its bytes (a [writable.Text]).
//
// LF, CR and CRLF end a line, unless textinputformat.record.delimiter is set.
// A line of more than 512 MiB is an error.
//
// A file whose extension names a codec is decompressed. It is one split unless the
// codec is bzip2, and its keys count decompressed bytes from the split's start on.
type Text struct{}

// CheckTypes implements [Format].
func (Text) CheckTypes(key, value writable.Writable) error {
	_, _, err := recordOf[writable.Long, writable.Text]("input.Text", key, value)
	return err
}

// Splits implements [Format].
func (Text) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	options, err := lines.TextOptions(c)
	if err != nil {
		return nil, err
	}
	return splitsByCodec(ctx, c, options.CanSplit)
}

// NewSplit implements [Format]. It returns a [*FileSplit].
func (Text) NewSplit() Split { return new(FileSplit) }

// NewRecordReader implements [Format]. The reader is Hadoop's LineRecordReader.
func (Text) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	offset, line, err := recordOf[writable.Long, writable.Text]("input.Text", key, value)
	if err != nil {
		return nil, err
	}
	options, err := lines.TextOptions(c)
	if err != nil {
		return nil, err
	}
	reader, err := openLines(ctx, c, split, options)
	if err != nil {
		return nil, err
	}
	return &textReader{reader, offset, line, settings.IsOldAPI(c)}, nil
}

type textReader struct {
	lineReader
	key   *writable.Long
	value *writable.Text
	// ownOffsets is the old API's rule: a line keeps its own offset as its key, even after dropped lines.
	ownOffsets bool
}

func (r *textReader) Next() (bool, error) {
	line, ok := r.lines.Next()
	if !ok {
		r.end()
		return false, r.err()
	}
	*r.key, *r.value = writable.Long(r.lines.Key()), line
	if r.ownOffsets {
		*r.key = writable.Long(r.lines.Offset())
	}
	return true, nil
}

// end leaves the key and the value as Hadoop does, for a mapper that has kept them. Within its
// split, LineRecordReader tries to read one more line.
func (r *textReader) end() {
	if r.lines.WithinSplit() {
		*r.value = nil
	}
	if r.lines.WithinSplit() || !r.ownOffsets {
		*r.key = writable.Long(r.lines.Key())
	}
}

func (r *textReader) Close() error { return r.close(r.value) }
