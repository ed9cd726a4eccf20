package hadoop

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

// A FileOption is an option of the readers and writers of SequenceFile and MapFile.
type FileOption func(*fileSpec)

type fileSpec struct {
	path                 filesystem.Path
	keyClass, valueClass *lang.Class
	options              seqfile.Options
}

// specOf applies the options. Of two of a kind, the first counts.
func specOf(options []FileOption) (spec fileSpec) {
	for _, option := range slices.Backward(options) {
		option(&spec)
	}
	return spec
}

// WithFile is the option file.
func WithFile(p filesystem.Path) FileOption { return func(s *fileSpec) { s.path = p } }

// WithKeyClass is the option keyClass.
func WithKeyClass(class *lang.Class) FileOption { return func(s *fileSpec) { s.keyClass = class } }

// WithValueClass is the option valueClass.
func WithValueClass(class *lang.Class) FileOption { return func(s *fileSpec) { s.valueClass = class } }

// WithCompression is the option compression.
func WithCompression(kind seqfile.Compression, codec compress.Codec) FileOption {
	return func(s *fileSpec) { s.options.Compression, s.options.Codec = kind, codec }
}

// CompressionTypeOf is CompressionType.valueOf.
func CompressionTypeOf(name string) (seqfile.Compression, error) {
	switch kind := seqfile.Compression(name); kind {
	case seqfile.NoCompression, seqfile.RecordCompression, seqfile.BlockCompression:
		return kind, nil
	}
	return "", lang.IllegalArgumentException.New("No enum constant org.apache.hadoop.io.SequenceFile.CompressionType." + name)
}

// SequenceFileWriter is SequenceFile.Writer.
type SequenceFileWriter struct {
	raw  *seqfile.RawWriter
	spec fileSpec
	file *openFile
}

// CreateSequenceFile is SequenceFile.createWriter. It overwrites.
func CreateSequenceFile(ctx context.Context, c *conf.Configuration, options ...FileOption) (*SequenceFileWriter, error) {
	spec := specOf(options)
	f, err := makeRoomFor(ctx, c, spec.path)
	if err != nil {
		return nil, err
	}
	writing, abandon := context.WithCancel(lasting(ctx))
	raw, err := seqfile.CreateRaw(writing, c, spec.path, spec.keyClass.Name(), spec.valueClass.Name(), spec.options)
	if err != nil {
		abandon()
		return nil, err
	}
	kind := spec.options.Compression
	if kind == "" {
		name, _ := c.GetRaw("io.seqfile.compression.type")
		kind = seqfile.Compression(name)
	}
	atExit := discard(spec.path, abandon, raw)
	switch {
	case f.isStore():
	case f.isLocal() || kind == seqfile.BlockCompression: // Java closes only the stream, and loses the last block.
		atExit = refusal(spec.path)
	default:
		atExit = raw.Close
	}
	return &SequenceFileWriter{raw, spec, f.opened(raw, atExit)}, nil
}

func makeRoomFor(ctx context.Context, c *conf.Configuration, file filesystem.Path) (*FileSystem, error) {
	f, err := FileSystemOf(ctx, c, file)
	if err == nil {
		_, err = f.makeRoom(ctx, file, true)
	}
	return f, err
}

// Append is append.
func (w *SequenceFileWriter) Append(key, value writable.Writable) error {
	if err := w.spec.check(key, value); err != nil {
		return err
	}
	return w.raw.Encode(key, value)
}

func (s *fileSpec) check(key, value writable.Writable) error {
	return cmp.Or(checkClass("key", key, s.keyClass.Name()), checkClass("value", value, s.valueClass.Name()))
}

func checkClass(role string, w writable.Writable, class string) error {
	if w.JavaClass() != class {
		return fmt.Errorf("wrong %s class: %s is not %s", role, w.JavaClass(), class)
	}
	return nil
}

// Length is getLength.
func (w *SequenceFileWriter) Length() int64 { return w.raw.Length() }

// Sync is sync.
func (w *SequenceFileWriter) Sync() error { return w.raw.Sync() }

// Close completes the file.
func (w *SequenceFileWriter) Close() error { return w.file.Close() }

// SequenceFileReader is SequenceFile.Reader.
type SequenceFileReader struct {
	raw    *seqfile.RawReader
	header seqfile.Header
}

// OpenSequenceFile is new SequenceFile.Reader(c, options).
func OpenSequenceFile(ctx context.Context, c *conf.Configuration, options ...FileOption) (*SequenceFileReader, error) {
	p := specOf(options).path
	f, err := FileSystemOf(ctx, c, p)
	if err == nil {
		p, err = f.source(p)
	}
	if err != nil {
		return nil, err
	}
	raw, err := seqfile.OpenRaw(ctx, c, p)
	if err != nil {
		return nil, err
	}
	return &SequenceFileReader{raw, raw.Header()}, nil
}

// Header returns the file's header.
func (r *SequenceFileReader) Header() seqfile.Header { return r.header }

// Next is next: it reads a record, or returns false at the end. With a nil value it reads only the key.
func (r *SequenceFileReader) Next(key, value writable.Writable) (bool, error) {
	if key.JavaClass() != r.header.KeyClass || value != nil && value.JavaClass() != r.header.ValueClass {
		if err := r.raw.CheckTypes(key, cmp.Or[writable.Writable](value, new(writable.Ignored))); err != nil { // It knows old names.
			return false, err
		}
	}
	if !r.raw.Next() {
		return false, r.raw.Err()
	}
	return true, r.raw.Decode(key, value)
}

// CurrentValue is getCurrentValue.
func (r *SequenceFileReader) CurrentValue(value writable.Writable) error {
	return r.raw.Decode(nil, value)
}

// Position is getPosition.
func (r *SequenceFileReader) Position() int64 { return r.raw.Position() }

// SeekTo is seek.
func (r *SequenceFileReader) SeekTo(offset int64) error { return r.raw.SeekTo(offset) }

// Close releases the file.
func (r *SequenceFileReader) Close() error { return r.raw.Close() }
