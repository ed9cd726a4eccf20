package avro

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"maps"
	"reflect"
	"unsafe"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/container"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/internal/io/avro/text"
	"github.com/howdah-mr/howdah/internal/io/dataset"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/record"
)

// Header is what a file says of itself.
type Header struct {
	Schema *Schema // the writer's
	Codec  Codec
	// Metadata has all entries but avro.schema and avro.codec. A value may be any bytes.
	Metadata map[string]string
}

// JSON is a record in Avro's JSON encoding, on one line, just as hadoop fs -text prints it.
// A Reader[JSON] reads a file of any schema.
type JSON string

// ReadOption changes how a file is read.
type ReadOption func(*readOptions)

type readOptions struct{ schema *schema.Schema }

// ReaderSchema has each record resolved to a schema, by Avro's rules for aliases, defaults and
// promotions, before it is stored in its Go type. Without it, the Go type is fitted to the
// file's own schema.
func ReaderSchema(s *Schema) ReadOption {
	return func(o *readOptions) {
		if s != nil {
			o.schema = s.root
		}
	}
}

// Read returns the records of a dataset: a file, a directory or a glob, as in [seqfile.Files].
// An error comes last, with a zero record.
func Read[T any](ctx context.Context, c *conf.Configuration, path string, options ...ReadOption) iter.Seq2[T, error] {
	return dataset.Read(ctx, c, path, func(c *conf.Configuration, file filesystem.FileStatus) (dataset.Reader[T], error) {
		return Open[T](ctx, c, file.Path, options...)
	})
}

// Reader is DataFileReader, for records of type T. Its first error ends the reading for good,
// and is kept for [Reader.Err].
type Reader[T any] struct {
	file   *container.Reader
	schema *schema.Schema
	closer io.Closer // nil for a stream, and once it is closed
	read   bind.ReadFunc
	record T
}

// Open opens a file. If its schema does not fit T, the error matches [record.ErrMismatch].
func Open[T any](ctx context.Context, c *conf.Configuration, path filesystem.Path, options ...ReadOption) (*Reader[T], error) {
	c, err := settings.OrSiteFiles(c)
	if err != nil {
		return nil, err
	}
	jdk, err := settings.JDK(c)
	if err != nil {
		return nil, err
	}
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		return nil, err
	}
	file, err := fsys.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	r, err := newReader[T](file, path.String(), jdk, options)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	r.closer = file
	return r, nil
}

// NewReader is like [Open], for a stream that holds a whole file. Close leaves src open.
func NewReader[T any](src io.ReadSeeker, options ...ReadOption) (*Reader[T], error) {
	return newReader[T](src, "Avro file", 0, options)
}

func newReader[T any](src io.ReadSeeker, name string, jdk javafmt.JDK, options []ReadOption) (*Reader[T], error) {
	var o readOptions
	for _, option := range options {
		option(&o)
	}
	file, err := container.NewReader(src, name)
	if err != nil {
		return nil, err
	}
	written := file.Header.Schema
	wanted := cmp.Or(o.schema, written)
	read, err := readerOf[T](wanted, jdk)
	if err == nil {
		read, err = bind.Resolving(read, written, wanted)
	}
	if file.Fail(err); err != nil {
		return nil, file.Err()
	}
	return &Reader[T]{file: file, schema: wanted, read: read}, nil
}

func readerOf[T any](s *schema.Schema, jdk javafmt.JDK) (bind.ReadFunc, error) {
	if goType := reflect.TypeFor[T](); goType != reflect.TypeFor[JSON]() {
		return bind.Reader(goType, s)
	}
	var line []byte
	return func(d *datum.Decoder, dst unsafe.Pointer) {
		line = text.AppendJSON(line[:0], s, d, jdk)
		*(*JSON)(dst) = JSON(line)
	}, nil
}

// Header returns the file's header.
func (r *Reader[T]) Header() Header {
	h := r.file.Header
	return Header{Schema: &Schema{h.Schema}, Codec: Codec(h.Codec), Metadata: maps.Clone(h.Metadata)}
}

// Type returns the type of the records as record.Values: that of the reader's schema, if one was
// given, and otherwise that of the file's.
func (r *Reader[T]) Type() *record.Type { return bind.TypeOf(r.schema) }

// Split limits the reading to the records that an input split owns, and moves to the first of
// them. They are those of each block whose preceding marker starts within the range. So ranges
// that cover a file without overlapping read each record once.
func (r *Reader[T]) Split(start, length int64) error { return r.file.Split(start, length) }

// Next moves to the next record. It returns false at the end and after an error.
func (r *Reader[T]) Next() bool {
	var zero T
	r.record = zero
	if !r.file.Next() {
		return false
	}
	r.read(&r.file.Records, unsafe.Pointer(&r.record))
	if err := r.file.Records.Err(); err != nil {
		r.record = zero
		r.file.Fail(err)
		return false
	}
	return true
}

// Record returns the current record.
func (r *Reader[T]) Record() T { return r.record }

// All returns the remaining records. Check [Reader.Err] afterwards.
func (r *Reader[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for r.Next() {
			if !yield(r.record) {
				return
			}
		}
	}
}

// Err returns the error that ended the reading, or nil.
func (r *Reader[T]) Err() error { return r.file.Err() }

// Offset is previousSync: it returns where the current record's block starts.
func (r *Reader[T]) Offset() int64 { return r.file.Offset() }

// Blocks returns how many blocks have been read so far.
func (r *Reader[T]) Blocks() int64 { return r.file.Blocks() }

// Close closes the file. A second call does nothing.
func (r *Reader[T]) Close() error {
	closer := r.closer
	if r.closer = nil; closer == nil {
		return nil
	}
	return closer.Close()
}
