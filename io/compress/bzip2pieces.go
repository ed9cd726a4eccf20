package compress

import (
	"github.com/howdah-mr/howdah/internal/format/bzip2"
	"github.com/howdah-mr/howdah/internal/system/spare"
)

const (
	// usualBZip2Piece is a block, and the few runs that are shortened in most text.
	usualBZip2Piece = 1 << 20
	// maxBZip2Piece ends a block of long runs, which could stand for 46 MB.
	maxBZip2Piece = 4 << 20
)

// bzip2Pieces makes one stream, with a block for each piece.
type bzip2Pieces struct {
	cutter bzip2.Cutter
	joiner bzip2.Joiner
}

func newBZip2Pieces() pieceFormat { return new(bzip2Pieces) }

func (*bzip2Pieces) limits() pieceLimits { return pieceLimits{usual: usualBZip2Piece, work: 28 << 20} }

func (f *bzip2Pieces) reset() { *f = bzip2Pieces{} }

func (f *bzip2Pieces) take(size int, next []byte) int {
	if size == 0 {
		f.cutter = bzip2.Cutter{}
	}
	return f.cutter.Take(next[:min(len(next), maxBZip2Piece-size)])
}

type bzip2Compressor struct {
	encoder encoder
	out     appender
}

var idleBZip2Compressors spare.Shelf[bzip2Compressor]

// compress makes a whole stream, since the library cannot write a block alone.
func (*bzip2Pieces) compress(dst []byte, p *piece) []byte {
	c := idleBZip2Compressors.Get()
	defer idleBZip2Compressors.Put(c)
	if c.encoder == nil {
		c.encoder = newBZip2Encoder()
	}
	c.out = dst
	c.encoder.Reset(&c.out)
	_, err := c.encoder.Write(p.plain())
	must(err)
	must(c.encoder.Close())
	return c.out
}

func (f *bzip2Pieces) join(packed []byte, p *piece) []byte {
	if p.first && p.last {
		return packed
	}
	joined, err := f.joiner.Join(packed)
	must(err)
	if p.last {
		return f.joiner.End(joined)
	}
	return joined
}
