package avrodriver

import (
	"errors"
	"strings"

	"github.com/howdah-mr/howdah/internal/io/avro/container"
	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/stream"
)

// A DatumWriter stands for Java's GenericDatumWriter. It holds nothing, since a file has its own schema.
type DatumWriter struct{}

// A Codec is the compression of a file, and its level, which is -1 for the usual one.
//
// Java: CodecFactory.
type Codec struct {
	Name  avro.Codec
	Level int
}

// A FileWriter writes a container file, which is complete only once it has been closed. The zero value is ready for
// [FileWriter.Create].
//
// Java: DataFileWriter.
type FileWriter struct {
	codec    *Codec
	metadata map[string]string
	schema   *Schema
	file     *container.Writer // nil unless it is open
}

func (w *FileWriter) requireOpen(open bool) {
	switch {
	case open && w.file == nil:
		lang.Throw(AvroRuntimeException.New("not open"))
	case !open && w.file != nil:
		lang.Throw(AvroRuntimeException.New("already open"))
	}
}

// SetCodec is setCodec. It returns w.
func (w *FileWriter) SetCodec(codec Codec) *FileWriter {
	w.requireOpen(false)
	w.codec = &codec
	return w
}

// SetMeta is setMeta. It returns w.
func (w *FileWriter) SetMeta(key, value string) *FileWriter {
	if strings.HasPrefix(key, "avro.") {
		lang.Throw(AvroRuntimeException.New("Cannot set reserved meta key: " + key))
	}
	w.requireOpen(false)
	if w.metadata == nil {
		w.metadata = map[string]string{}
	}
	w.metadata[key] = value
	return w
}

// CreateFile is [FileWriter.Create] for a local file, which it overwrites.
func (w *FileWriter) CreateFile(s *Schema, file stream.File) (*FileWriter, error) {
	dst, err := file.Create(false)
	if err != nil {
		return nil, err
	}
	return w.Create(s, dst)
}

// Create starts a file in dst, which Close closes. Until then, dst is the writer's alone. It returns w.
func (w *FileWriter) Create(s *Schema, dst *stream.Output) (*FileWriter, error) {
	w.requireOpen(false)
	options := container.Options{
		Header: container.Header{Schema: s.definition, Codec: string(avro.Uncompressed), Metadata: w.metadata},
		Level:  container.DefaultLevel, SyncInterval: container.DefaultSyncInterval,
	}
	if w.codec != nil {
		if options.Codec = string(w.codec.Name); w.codec.Level != -1 {
			options.Level = w.codec.Level
		}
	}
	if err := options.Check(); err != nil {
		return nil, unsupported("%v", err)
	}
	w.schema, w.file = s, container.NewWriter(dst, options)
	return w, nil
}

// Append adds a datum. If that does not suit the schema, the error is an [AppendWriteException], and the writer
// can go on.
func (w *FileWriter) Append(datum any) error {
	w.requireOpen(true)
	block, err := genericModel.encode(w.file.Block(), w.schema, datum)
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		return err
	case err != nil:
		return AppendWriteException.From(err)
	}
	return w.file.Add(block)
}

// Close completes the file, if one is open.
func (w *FileWriter) Close() error {
	file := w.file
	if w.file = nil; file == nil {
		return nil
	}
	return file.Close()
}
