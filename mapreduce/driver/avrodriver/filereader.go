package avrodriver

import (
	"bytes"
	"errors"
	"io"
	"os"
	"unsafe"

	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/container"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/stream"
)

// A DatumReader tells a [FileReader] which schema to resolve its records to. If that is nil, it becomes the schema of
// the first file that it is used for.
//
// Java: GenericDatumReader.
type DatumReader struct{ Expected *Schema }

// A FileReader reads datums of the type T from a container file. For a damaged file, of which Java may read a part,
// it calls [lang.Unsupported].
//
// Java: DataFileReader, FileReader and DataFileStream.
type FileReader[T any] struct {
	file    *container.Reader
	closer  io.Closer
	schema  *Schema
	read    bind.ReadFunc // into an any
	isAhead bool          // The file has moved to a record that is yet to be read.
	current any
}

// OpenFile opens a local file.
func OpenFile[T any](file stream.File, datums *DatumReader) (*FileReader[T], error) {
	src, err := os.Open(file.String())
	if err != nil {
		return nil, err
	}
	r, err := newFileReader[T](src, src, file.String(), datums)
	if err != nil {
		return nil, errors.Join(err, src.Close())
	}
	return r, nil
}

// NewFileReader reads src, which Close closes.
func NewFileReader[T any](src io.ReadSeekCloser, datums *DatumReader) (*FileReader[T], error) {
	return newFileReader[T](src, src, "Avro file", datums)
}

// NewStreamReader is new DataFileStream. It reads all of src into memory.
func NewStreamReader[T any](src *stream.Input, datums *DatumReader) (*FileReader[T], error) {
	data, err := io.ReadAll(src)
	if err != nil {
		return nil, err
	}
	return newFileReader[T](bytes.NewReader(data), src, "Avro stream", datums)
}

func newFileReader[T any](src io.ReadSeeker, closer io.Closer, name string, datums *DatumReader) (*FileReader[T], error) {
	file, err := container.NewReader(src, name)
	if err != nil {
		return nil, err
	}
	r := &FileReader[T]{file: file, closer: closer, schema: schemaOf(file.Header.Schema)}
	if datums.Expected == nil {
		datums.Expected = r.schema
	}
	objects, expected := new(decoder), datums.Expected
	r.read, err = bind.Resolving(func(d *datum.Decoder, into unsafe.Pointer) {
		*(*any)(into) = objects.read(d, expected, *(*any)(into))
	}, file.Header.Schema, expected.definition)
	if err != nil {
		return nil, unsupported("%s: %v", name, err)
	}
	return r, nil
}

// Schema returns the schema that the file was written with.
func (r *FileReader[T]) Schema() *Schema { return r.schema }

// MetaString is getMetaString, for a key that does not start with "avro.".
func (r *FileReader[T]) MetaString(key string) (value string, ok bool) {
	if key == "avro.schema" || key == "avro.codec" {
		lang.Unsupported("read " + key + " as metadata")
	}
	value, ok = r.file.Header.Metadata[key]
	return NewUtf8(value).String(), ok
}

// HasNext is hasNext.
func (r *FileReader[T]) HasNext() bool {
	r.isAhead = r.isAhead || r.file.Next()
	r.check()
	return r.isAhead
}

// Next returns the next datum. It fills reuse, which may be nil, if that suits.
func (r *FileReader[T]) Next(reuse any) T {
	if !r.HasNext() {
		lang.Throw(lang.NoSuchElementException.From(nil))
	}
	r.isAhead, r.current = false, reuse
	r.read(&r.file.Records, unsafe.Pointer(&r.current))
	r.file.Fail(r.file.Records.Err())
	r.check()
	var zero T
	if r.current == nil && lang.AsObject(zero) != nil {
		lang.Unsupported("read null from an Avro file as a string or a number")
	}
	return lang.Cast[T](r.current)
}

func (r *FileReader[T]) check() {
	if err := r.file.Err(); err != nil {
		lang.Unsupported("read on: " + err.Error())
	}
}

// Iterator returns the datums that remain, each as a new object.
func (r *FileReader[T]) Iterator() *collection.Iterator[T] {
	return collection.NewIterator(r.HasNext, func() T { return r.Next(nil) })
}

// Close closes the file. A second call does nothing.
func (r *FileReader[T]) Close() error {
	closer := r.closer
	if r.closer = nil; closer == nil {
		return nil
	}
	return closer.Close()
}
