package seqfile

import (
	"context"
	"errors"
	"io"
	"iter"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// Reader is SequenceFile.Reader, for keys of type K and values of type V. It reads
// each record into the same key and value.
//
// Its first error ends the reading for good, and is kept for [Reader.Err].
type Reader[K, V any] struct {
	raw    *RawReader
	record Record[K, V]
	// These point into record.
	key, value writable.Writable
}

// Open opens a file whose Java classes are those of K and V.
//
//	r, err := seqfile.Open[writable.Text, writable.Long](ctx, c, path)
func Open[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](ctx context.Context, c *conf.Configuration, path filesystem.Path) (*Reader[K, V], error) {
	raw, err := OpenRaw(ctx, c, path)
	if err != nil {
		return nil, err
	}
	return typedReader[K, V, PK, PV](raw)
}

// NewReader is like [Open], for a stream as in [NewRawReader].
func NewReader[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](src io.ReadSeeker) (*Reader[K, V], error) {
	raw, err := NewRawReader(src)
	if err != nil {
		return nil, err
	}
	return typedReader[K, V, PK, PV](raw)
}

func typedReader[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](raw *RawReader) (*Reader[K, V], error) {
	r := &Reader[K, V]{raw: raw}
	r.key, r.value = PK(&r.record.Key), PV(&r.record.Value)
	if err := raw.CheckTypes(r.key, r.value); err != nil {
		return nil, errors.Join(err, raw.Close())
	}
	return r, nil
}

// Header returns the file's header.
func (r *Reader[K, V]) Header() Header { return r.raw.Header() }

// Next is next: it moves to the next record. It returns false at the end and after
// an error.
func (r *Reader[K, V]) Next() bool {
	raw := r.raw
	return raw.Next() && raw.decode("key", raw.key, r.key) && raw.decode("value", raw.value, r.value)
}

// Key returns the current key.
func (r *Reader[K, V]) Key() K { return r.record.Key }

// Value returns the current value.
func (r *Reader[K, V]) Value() V { return r.record.Value }

// All returns the remaining keys and values. Check [Reader.Err] afterwards.
func (r *Reader[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for r.Next() {
			if !yield(r.record.Key, r.record.Value) {
				return
			}
		}
	}
}

// Err returns the error that ended the reading, or nil.
func (r *Reader[K, V]) Err() error { return r.raw.Err() }

// Offset is as [RawReader.Offset].
func (r *Reader[K, V]) Offset() int64 { return r.raw.Offset() }

// Position is as [RawReader.Position].
func (r *Reader[K, V]) Position() int64 { return r.raw.Position() }

// SeekTo is as [RawReader.SeekTo].
func (r *Reader[K, V]) SeekTo(offset int64) error { return r.raw.SeekTo(offset) }

// Sync is as [RawReader.Sync].
func (r *Reader[K, V]) Sync(offset int64) error { return r.raw.Sync(offset) }

// Split is as [RawReader.Split].
func (r *Reader[K, V]) Split(start, length int64) error { return r.raw.Split(start, length) }

// Close is as [RawReader.Close].
func (r *Reader[K, V]) Close() error { return r.raw.Close() }
