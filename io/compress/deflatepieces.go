package compress

import (
	"encoding/binary"
	"hash"
	"hash/adler32"
	"hash/crc32"

	"github.com/klauspost/compress/flate"

	"github.com/howdah-mr/howdah/internal/system/spare"
)

const (
	// deflateHistory is how far back a match can reach. A piece is compressed with that
	// much of the one before, so hardly any match is lost at the cut.
	deflateHistory = 32 << 10
	// deflatePiece is a whole number of the library's blocks, and large enough that going
	// through the history again costs a few percent of the time.
	deflatePiece = 8 * 65535
)

// deflatePieces makes one gzip member or one zlib stream. Each piece but the last ends
// with an empty stored block, which brings it to the end of a byte.
type deflatePieces struct {
	header        string
	appendTrailer func(dst []byte, sum, size uint32) []byte

	sum  hash.Hash32
	size uint32 // modulo 4 GiB, as gzip has it
}

func newGzipPieces() pieceFormat {
	return &deflatePieces{
		header: "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x00", // no name and no time, as Hadoop writes it
		sum:    crc32.NewIEEE(),
		appendTrailer: func(dst []byte, sum, size uint32) []byte {
			return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(dst, sum), size)
		},
	}
}

func newZlibPieces() pieceFormat {
	return &deflatePieces{
		header: "\x78\x9c", // a window of 32 KiB, and the default level
		sum:    adler32.New(),
		appendTrailer: func(dst []byte, sum, _ uint32) []byte {
			return binary.BigEndian.AppendUint32(dst, sum)
		},
	}
}

func (*deflatePieces) limits() pieceLimits {
	return pieceLimits{history: deflateHistory, usual: deflatePiece, work: 1200 << 10}
}

func (f *deflatePieces) reset() {
	f.sum.Reset()
	f.size = 0
}

func (*deflatePieces) take(size int, next []byte) int { return min(len(next), deflatePiece-size) }

type deflater struct {
	writer *flate.Writer
	out    appender
}

var idleDeflaters spare.Shelf[deflater]

func (f *deflatePieces) compress(dst []byte, p *piece) []byte {
	d := idleDeflaters.Get()
	defer idleDeflaters.Put(d)
	var err error
	if d.writer == nil {
		d.writer, err = flate.NewWriter(nil, deflateLevel)
		must(err)
	}
	if d.out = dst; p.first {
		d.out = append(dst, f.header...)
	}
	d.writer.ResetDict(&d.out, p.history())
	_, err = d.writer.Write(p.plain())
	must(err)
	if p.last {
		must(d.writer.Close())
	} else {
		must(d.writer.Flush())
	}
	return d.out
}

func (f *deflatePieces) join(packed []byte, p *piece) []byte {
	_, _ = f.sum.Write(p.plain()) // A hash returns no error.
	f.size += uint32(len(p.plain()))
	if p.last {
		return f.appendTrailer(packed, f.sum.Sum32(), f.size)
	}
	return packed
}
