package objectstore

import (
	"context"
	"sync"
)

// A map would idle until the first bytes of its file arrive, and a job on small files would do
// little else. So whenever a piece is opened, the heads of the next ones are fetched.

const (
	// MaxHead is as many bytes as keep a map busy until the rest begins to arrive.
	MaxHead = 8 << 20
	// maxHeads bounds how far ahead of each reader the heads of small pieces are fetched.
	maxHeads = 32
)

// Head is the beginning of a piece, which a store is fetching or has fetched.
type Head interface {
	// Release gives back its memory, and tells whether it was read.
	Release() (wasRead bool)
}

// FetchHead begins to fetch a head. It returns nil if it cannot, as for lack of memory.
type FetchHead func(context.Context, Piece) Head

type preloader struct {
	ctx     context.Context
	pieces  []Piece
	index   map[pieceName]int
	readers int

	mu       sync.Mutex
	isOpened []bool
	heads    map[int]Head // of pieces that have not been opened
	isOver   bool
}

type pieceName struct {
	path  string
	start int64
}

type preloaderKey struct{}

// WithPreloading returns a context for so many readers, who will open the pieces in about their
// order. It leaves a context alone that is one already. Call stop when they have finished.
func WithPreloading(ctx context.Context, pieces []Piece, readers int) (_ context.Context, stop func()) {
	if len(pieces) < 2 || ctx.Value(preloaderKey{}) != nil {
		return ctx, func() {}
	}
	p := &preloader{
		ctx: ctx, pieces: pieces, readers: readers,
		index: map[pieceName]int{}, isOpened: make([]bool, len(pieces)), heads: map[int]Head{},
	}
	for i, piece := range pieces {
		p.index[pieceName{piece.Path, piece.Start}] = i
	}
	return context.WithValue(ctx, preloaderKey{}, p), p.stop
}

func (p *preloader) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, head := range p.heads {
		head.Release()
	}
	p.heads, p.isOver = nil, true
}

// TakeHead is for a store that opens the file of these pieces. It returns the head of the first
// that has not been opened before, or nil. Call release when the file is closed.
func TakeHead(ctx context.Context, pieces []Piece, fetch FetchHead) (head Head, release func()) {
	p, ok := ctx.Value(preloaderKey{}).(*preloader)
	if ok {
		head = p.take(pieces, fetch)
	}
	return head, func() {
		if head != nil && !head.Release() {
			p.stop() // The format reads in another way, as Parquet does.
		}
	}
}

func (p *preloader) take(pieces []Piece, fetch FetchHead) Head {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, piece := range pieces {
		if i, ok := p.index[pieceName{piece.Path, piece.Start}]; ok && !p.isOpened[i] && !p.isOver {
			head := p.heads[i]
			delete(p.heads, i)
			p.isOpened[i] = true
			p.fetchFrom(i+1, fetch)
			return head
		}
	}
	return nil
}

// fetchFrom goes as far as one large head for each reader, or as many bytes of small ones.
func (p *preloader) fetchFrom(first int, fetch FetchHead) {
	bytesLeft := int64(p.readers) * MaxHead
	for i := first; i < min(first+p.readers+maxHeads, len(p.pieces)) && bytesLeft > 0; i++ {
		if p.isOpened[i] {
			continue
		}
		bytesLeft -= min(p.pieces[i].Length, MaxHead)
		if p.heads[i] != nil {
			continue
		}
		if head := fetch(p.ctx, p.pieces[i]); head != nil {
			p.heads[i] = head
		}
	}
}
