package compress

import (
	"bufio"

	"github.com/klauspost/compress/zstd"
)

const (
	// maxZstdWindow is the most history that a frame may ask for. It is also the limit
	// of the C library, and so of Hadoop.
	maxZstdWindow = 128 << 20
	// zstdWindow is that of Hadoop's default level, 3.
	zstdWindow = 2 << 20
)

// With a concurrency of 1 the library starts no goroutine, and so needs no closing.

func newZstdEncoder() encoder {
	e, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(zstdWindow), zstd.WithZeroFrames(true))
	must(err)
	return e
}

type zstdDecoder struct {
	frames  *zstd.Decoder
	pending *bufio.Reader // the source, until the first Read
}

func newZstdDecoder() decoder {
	d, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow), zstd.WithDecoderLowmem(false))
	must(err)
	return &zstdDecoder{frames: d}
}

func (d *zstdDecoder) reset(src *bufio.Reader) { d.pending = src }

func (d *zstdDecoder) Read(p []byte) (int, error) {
	if src := d.pending; src != nil {
		// The library takes no bytes at all for an empty stream, but Hadoop does not.
		if _, err := src.Peek(1); err != nil {
			return 0, noEOF(err)
		}
		must(d.frames.Reset(src))
		d.pending = nil
	}
	return d.frames.Read(p)
}
