package seqfile

import (
	"context"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// Writer is SequenceFile.Writer, for keys of type K and values of type V.
//
// It writes in the background, so a failure to write is returned by a later call,
// and by all after that. The file is complete only once Close has returned nil.
type Writer[K, V any] struct {
	raw    *RawWriter
	record Record[K, V]
	// These point into record, so that the arguments of Append do not escape.
	key, value writable.Writable
}

// Create is SequenceFile.createWriter. It treats the path as [CreateRaw] does.
//
//	w, err := seqfile.Create[writable.Text, writable.Long](ctx, c, path, seqfile.Options{})
func Create[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](ctx context.Context, c *conf.Configuration, path filesystem.Path, options Options) (*Writer[K, V], error) {
	return typedWriter[K, V, PK, PV](func(keyClass, valueClass string) (*RawWriter, error) {
		return CreateRaw(ctx, c, path, keyClass, valueClass, options)
	})
}

// NewWriter is like [Create], for a stream as in [NewRawWriter].
func NewWriter[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](dst io.Writer, options Options) (*Writer[K, V], error) {
	return typedWriter[K, V, PK, PV](func(keyClass, valueClass string) (*RawWriter, error) {
		return NewRawWriter(dst, keyClass, valueClass, options)
	})
}

func typedWriter[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](create func(keyClass, valueClass string) (*RawWriter, error)) (_ *Writer[K, V], err error) {
	w := new(Writer[K, V])
	w.key, w.value = PK(&w.record.Key), PV(&w.record.Value)
	if w.raw, err = create(w.key.JavaClass(), w.value.JavaClass()); err != nil {
		return nil, err
	}
	return w, nil
}

// Header returns the file's header.
func (w *Writer[K, V]) Header() Header { return w.raw.Header() }

// Append is append: it adds a record. The caller may go on to reuse key and value.
func (w *Writer[K, V]) Append(key K, value V) error {
	w.record = Record[K, V]{key, value}
	return w.raw.Encode(w.key, w.value)
}

// Sync is as [RawWriter.Sync].
func (w *Writer[K, V]) Sync() error { return w.raw.Sync() }

// Length is as [RawWriter.Length].
func (w *Writer[K, V]) Length() int64 { return w.raw.Length() }

// Close is as [RawWriter.Close].
func (w *Writer[K, V]) Close() error { return w.raw.Close() }
