package compress

import (
	"io"

	"github.com/howdah-mr/howdah/internal/system/spare"
)

// A pieceFormat makes one stream out of pieces that are compressed apart. Where a piece
// ends depends on the plain bytes alone, so the stream is the same whoever compresses them.
type pieceFormat interface {
	// limits may be called at any time.
	limits() pieceLimits
	// reset starts a stream.
	reset()
	// take returns how many of the next bytes belong to a piece that has size bytes so far.
	// If that is not all of them, the next call is for a new piece.
	take(size int, next []byte) int
	// compress appends the compressed form of p to dst. Any goroutine may call it at any time.
	compress(dst []byte, p *piece) []byte
	// join is given the compressed pieces in their order, and returns the bytes of the
	// stream that each stands for. It may write over packed, and append to it.
	join(packed []byte, p *piece) []byte
}

// pieceLimits are sizes in bytes.
type pieceLimits struct {
	history int // what compress needs to see of the bytes before a piece
	usual   int // of a piece
	work    int // the memory that a call of compress needs
}

// piece is a part of a stream's plain bytes. Only an empty stream has an empty one.
type piece struct {
	data        []byte // the history, and then the piece's own bytes
	start       int    // of its own bytes
	first, last bool
	packed      *[]byte // from compress until join
}

func (p *piece) history() []byte { return p.data[:p.start] }
func (p *piece) plain() []byte   { return p.data[p.start:] }

var (
	idlePieces  spare.Shelf[piece]
	idleOutputs spare.Shelf[[]byte]
)

// pieceEncoder compresses on the cores that a job leaves idle. Between two writes, it
// holds no compressor, so that a task can have hundreds of files open.
type pieceEncoder struct {
	format  pieceFormat
	limits  pieceLimits
	dst     io.Writer
	filling *piece // nil before the first byte
	queue   spare.Queue[*piece]
}

func newPieceEncoder(format pieceFormat) encoder {
	e := &pieceEncoder{format: format, limits: format.limits()}
	e.queue.Work, e.queue.Finish, e.queue.WorkMemory = e.compress, e.join, e.limits.work
	return e
}

func (e *pieceEncoder) Reset(dst io.Writer) {
	e.queue.Drop()
	e.format.reset()
	e.dst, e.filling = dst, nil
}

func (e *pieceEncoder) Write(data []byte) (n int, err error) {
	for {
		p := e.current()
		taken := e.format.take(len(p.plain()), data[n:])
		e.extend(p, data[n:n+taken])
		// A full piece waits for more, since it may be the last.
		if n += taken; n == len(data) {
			return n, nil
		}
		e.filling = newPiece(p.data[len(p.data)-e.limits.history:])
		if err := e.queue.Add(p, 2*cap(p.data)); err != nil { // Its compressed form is about as large at worst.
			return n, err
		}
	}
}

func (e *pieceEncoder) Close() error {
	p := e.current()
	p.last, e.filling = true, nil
	return e.queue.Last(p)
}

func (e *pieceEncoder) current() *piece {
	if e.filling == nil {
		e.filling = newPiece(nil)
		e.filling.first = true
	}
	return e.filling
}

func newPiece(history []byte) *piece {
	p := idlePieces.Get()
	*p = piece{data: append(p.data[:0], history...), start: len(history)}
	return p
}

// extend appends to a piece. The memory of a short stream stays small, and that of a long
// one reaches its usual size in a few steps, which leave less garbage than those of append.
func (e *pieceEncoder) extend(p *piece, data []byte) {
	usual := e.limits.history + e.limits.usual
	if needed := len(p.data) + len(data); needed > cap(p.data) && needed <= usual {
		size := usual
		for p.first && needed > 0 && size/4 >= needed {
			size /= 4
		}
		p.data = append(make([]byte, 0, size), p.data...)
	}
	p.data = append(p.data, data...)
}

func (e *pieceEncoder) compress(p *piece) {
	p.packed = idleOutputs.Get()
	*p.packed = e.format.compress((*p.packed)[:0], p)
}

func (e *pieceEncoder) join(p *piece) error {
	packed := p.packed
	*packed = e.format.join(*packed, p)
	p.packed = nil
	idlePieces.Put(p)
	defer idleOutputs.Put(packed)
	_, err := e.dst.Write(*packed)
	return err
}
