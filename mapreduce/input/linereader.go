package input

import (
	"context"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/internal/io/readerr"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// lineReader is what the readers of the line formats share: all but Next.
type lineReader struct {
	lines *lines.Reader
	file  io.Closer
	path  filesystem.Path
}

// splitsByCodec cuts the files whose codecs allow it, and refuses a codec that no task could read.
func splitsByCodec(ctx context.Context, c *conf.Configuration, canSplit func(compress.Codec) bool) ([]Split, error) {
	var problems []error
	splits, err := FileSplits(ctx, c, func(file filesystem.Path) bool {
		codec, err := codecOf(file)
		if err != nil {
			problems = append(problems, err)
		}
		return canSplit(codec)
	})
	if err == nil && len(problems) > 0 {
		return nil, &InvalidInputError{problems}
	}
	return splits, err
}

// codecOf goes by the extension alone, as Hadoop does.
func codecOf(file filesystem.Path) (compress.Codec, error) {
	codec, err := compress.ByExtension(file.Name())
	if err != nil {
		return codec, fmt.Errorf("%s: %w", file, err)
	}
	return codec, nil
}

// openLines opens a task's split.
func openLines(ctx context.Context, c *conf.Configuration, split Split, options lines.Options) (lineReader, error) {
	s, ok := split.(*FileSplit)
	if !ok || s == nil {
		return lineReader{}, fmt.Errorf("cannot read lines from a split of type %T: want a *input.FileSplit", split)
	}
	options.Head = func(head []byte) { warnUnlessText(ctx, s.path, head) }
	return openRange(ctx, c, s, options)
}

func openRange(ctx context.Context, c *conf.Configuration, s *FileSplit, options lines.Options) (lineReader, error) {
	codec, err := codecOf(s.path)
	if err != nil {
		return lineReader{}, err
	}
	fsys, path, err := filesystem.Get(ctx, c, s.path)
	if err != nil {
		return lineReader{}, err
	}
	file, err := fsys.Open(ctx, path)
	if err != nil {
		return lineReader{}, err
	}
	return lineReader{lines.NewCompressedReader(ctx, file, codec, s.start, s.length, options), file, path}, nil
}

// err tells why there is no next line: nil at the end of the split.
func (r *lineReader) err() error {
	if err := r.lines.Err(); err != nil {
		return readerr.At(r.path.String(), r.lines.Offset(), err)
	}
	return nil
}

func (r *lineReader) Position() Position { return Position{r.path, r.lines.Offset()} }

func (r *lineReader) BytesRead() int64 { return r.lines.Consumed() }

// close also empties the texts that point into the buffer, which is about to be
// another reader's: whoever set them next would write over that reader's lines.
func (r *lineReader) close(texts ...*writable.Text) error {
	for _, text := range texts {
		*text = nil
	}
	r.lines.Release()
	return r.file.Close()
}

// recordOf returns key and value as the types that the named format fills.
func recordOf[K, V any](format string, key, value any) (*K, *V, error) {
	k, v := fieldOf[K](key), fieldOf[V](value)
	if k == nil || v == nil {
		return nil, nil, fmt.Errorf("%s gives keys and values of types %T and %T, but the mapper takes %T and %T", format, k, v, key, value)
	}
	return k, v, nil
}

// fieldOf returns nil if field is of another type. For a field that the mapper ignores, it
// returns one that nobody reads, so that a reader needs no second way through a record.
func fieldOf[T any](field any) *T {
	if _, ignored := field.(*writable.Ignored); ignored {
		return new(T)
	}
	typed, _ := field.(*T)
	return typed
}
