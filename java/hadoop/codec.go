package hadoop

import (
	"io"

	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/stream"
)

// CodecOf is CompressionCodecFactory.getCodec, with false for null.
func CodecOf(p filesystem.Path) (compress.Codec, bool) {
	codec := lang.Must(compress.ByExtension(p.Name()))
	return codec, codec != compress.None
}

// Decompress is CompressionCodec.createInputStream.
func Decompress(codec compress.Codec, in *stream.Input) *stream.Input {
	return stream.NewInput(struct {
		io.Reader
		io.Closer
	}{codec.NewReader(in), in})
}
