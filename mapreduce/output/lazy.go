package output

import (
	"context"
	"errors"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// Lazy is LazyOutputFormat: it writes as Format does, but creates a file only for
// its first record. So a task that writes nothing leaves no empty part file.
type Lazy struct{ Format Format }

// Unwrap returns the format that writes the file. See [Format].
func (l Lazy) Unwrap() Format { return l.Format }

// CheckOutputSpecs implements [Format].
func (l Lazy) CheckOutputSpecs(ctx context.Context, c *conf.Configuration, key, value writable.Writable) error {
	if l.Format == nil {
		return errors.New("output.Lazy has no Format")
	}
	return l.Format.CheckOutputSpecs(ctx, c, key, value)
}

// NewRecordWriter implements [Format].
func (l Lazy) NewRecordWriter(ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable) (RecordWriter, error) {
	return &lazyWriter{nullWriter{}, func() (RecordWriter, error) { return l.Format.NewRecordWriter(ctx, c, path, key, value) }}, nil
}

type lazyWriter struct {
	RecordWriter
	create func() (RecordWriter, error) // nil once it has succeeded
}

func (w *lazyWriter) Write(key, value writable.Writable) error {
	if w.create != nil {
		created, err := w.create()
		if err != nil {
			return err
		}
		w.RecordWriter, w.create = created, nil
	}
	return w.RecordWriter.Write(key, value)
}
