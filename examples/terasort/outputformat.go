package terasort

import (
	"context"
	"errors"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// outputFormat is TeraOutputFormat: the bytes of each key and value, and no more.
type outputFormat struct{}

func (outputFormat) CheckOutputSpecs(_ context.Context, _ *conf.Configuration, key, value writable.Writable) error {
	return checkTexts(key, value)
}

func (outputFormat) NewRecordWriter(ctx context.Context, c *conf.Configuration, path filesystem.Path, _, _ writable.Writable) (output.RecordWriter, error) {
	file, err := create(ctx, c, path)
	if err != nil {
		return nil, err
	}
	return &recordWriter{file: file, batch: make([]byte, 0, batchSize)}, nil
}

func create(ctx context.Context, c *conf.Configuration, path filesystem.Path) (io.WriteCloser, error) {
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		return nil, err
	}
	return fsys.Create(ctx, path)
}

type recordWriter struct {
	file    io.WriteCloser
	batch   []byte
	written int64
}

func (w *recordWriter) Write(key, value writable.Writable) error {
	w.batch = append(append(w.batch, *key.(*writable.Text)...), *value.(*writable.Text)...)
	if len(w.batch) < batchSize {
		return nil
	}
	return w.flush()
}

func (w *recordWriter) flush() error {
	n, err := w.file.Write(w.batch)
	w.batch, w.written = w.batch[:0], w.written+int64(n)
	return err
}

func (w *recordWriter) Close() error        { return errors.Join(w.flush(), w.file.Close()) }
func (w *recordWriter) BytesWritten() int64 { return w.written }
