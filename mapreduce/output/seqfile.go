package output

import (
	"context"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

const (
	compressionTypeKey = "mapreduce.output.fileoutputformat.compress.type"
	blockSizeKey       = "io.seqfile.compress.blocksize"
)

// SequenceFile is SequenceFileOutputFormat. Its files name the Java classes of the
// job's output types, and take no extension.
//
// They are compressed if mapreduce.output.fileoutputformat.compress is true. Then
// mapreduce.output.fileoutputformat.compress.type is RECORD (the default), BLOCK or
// NONE, and mapreduce.output.fileoutputformat.compress.codec names the codec, by
// default DefaultCodec. io.seqfile.compress.blocksize is the size of a block.
type SequenceFile struct{}

// CheckOutputSpecs implements [Format].
func (SequenceFile) CheckOutputSpecs(_ context.Context, c *conf.Configuration, key, value writable.Writable) error {
	options, err := sequenceOptions(c)
	if err != nil {
		return err
	}
	// A writer of a stream has no configuration, so the trial leaves this out.
	if _, err := c.GetInt(blockSizeKey, 0); err != nil {
		return err
	}
	trial, err := seqfile.NewRawWriter(io.Discard, key.JavaClass(), value.JavaClass(), options)
	if err != nil {
		return err
	}
	return trial.Close()
}

// NewRecordWriter implements [Format].
func (SequenceFile) NewRecordWriter(ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable) (RecordWriter, error) {
	options, err := sequenceOptions(c)
	if err != nil {
		return nil, err
	}
	file, err := seqfile.CreateRaw(ctx, c, path, key.JavaClass(), value.JavaClass(), options)
	if err != nil {
		return nil, err
	}
	return sequenceWriter{file}, nil
}

func sequenceOptions(c *conf.Configuration) (seqfile.Options, error) {
	codec, err := configuredCodec(c)
	if err != nil || codec == compress.None {
		return seqfile.Options{Compression: seqfile.NoCompression}, err
	}
	name, err := c.GetTrimmed(compressionTypeKey, string(seqfile.RecordCompression))
	if err != nil {
		return seqfile.Options{}, err
	}
	switch compression := seqfile.Compression(name); compression {
	case seqfile.NoCompression, seqfile.RecordCompression, seqfile.BlockCompression:
		return seqfile.Options{Compression: compression, Codec: codec}, nil
	}
	return seqfile.Options{}, fmt.Errorf("%s is %q: want NONE, RECORD or BLOCK", compressionTypeKey, name)
}

type sequenceWriter struct{ file *seqfile.RawWriter }

func (w sequenceWriter) Write(key, value writable.Writable) error { return w.file.Encode(key, value) }
func (w sequenceWriter) Close() error                             { return w.file.Close() }
func (w sequenceWriter) BytesWritten() int64                      { return w.file.Length() }
