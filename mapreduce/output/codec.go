package output

import (
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
)

const (
	compressKey = "mapreduce.output.fileoutputformat.compress"
	codecKey    = compressKey + ".codec"
)

// configuredCodec is getCompressOutput and getOutputCompressorClass.
func configuredCodec(c *conf.Configuration) (compress.Codec, error) {
	if on, err := c.GetBoolean(compressKey, false); !on || err != nil {
		return compress.None, err
	}
	name, err := c.GetTrimmed(codecKey, compress.Default.JavaClass())
	if err != nil {
		return compress.None, err
	}
	codec, err := compress.ByName(name)
	if err != nil {
		return compress.None, fmt.Errorf("%s: %w", codecKey, err)
	}
	return codec, nil
}

// compressedFile compresses into a file that it owns.
type compressedFile struct {
	stream *compress.Writer
	file   countedFile
	failed bool
}

func newCompressedFile(file io.WriteCloser, codec compress.Codec) *compressedFile {
	f := &compressedFile{file: countedFile{WriteCloser: file}}
	f.stream = codec.NewWriter(&f.file)
	return f
}

func (f *compressedFile) Write(p []byte) (int, error) {
	n, err := f.stream.Write(p)
	f.failed = err != nil
	return n, err
}

func (f *compressedFile) Close() error {
	err := f.stream.Close()
	if f.failed {
		err = nil // Write has reported it.
	}
	return errors.Join(err, f.file.Close())
}

type countedFile struct {
	io.WriteCloser
	size int64
}

func (f *countedFile) Write(p []byte) (int, error) {
	n, err := f.WriteCloser.Write(p)
	f.size += int64(n)
	return n, err
}
