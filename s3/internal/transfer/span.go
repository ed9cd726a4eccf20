package transfer

import (
	"context"
	"sync"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
)

// span is one ranged request, which a goroutine reads ahead of need.
type span struct {
	end int64
	// arrived has room for the whole range if memory was lent for that. Otherwise the bytes
	// wait in the connection.
	arrived chan filled
	err     error // is set before arrived is closed
	repay   func()
	cancel  context.CancelFunc
}

// filled is a chunk, of which data is in use.
type filled struct {
	chunk *chunk
	data  []byte
}

func (f filled) free() {
	if f.chunk != nil {
		chunks.Put(f.chunk)
	}
}

// startSpan fetches a range into as many bytes as have been borrowed for it.
func startSpan(ctx context.Context, source *Source, start, end int64, loan int) *span {
	s := &span{end: end, arrived: make(chan filled, loan/chunkSize+1)}
	ctx, s.cancel = context.WithCancel(ctx)
	s.repay = sync.OnceFunc(func() { objectstore.Repay(loan) })
	context.AfterFunc(ctx, s.repay) // A task may never close its file.
	go func() {
		defer close(s.arrived)
		body := source.open(ctx, start, end)
		defer body.close()
		for left := end - start; left > 0 && s.err == nil; left -= chunkSize {
			s.err = s.fetchChunk(ctx, body, min(left, chunkSize))
		}
	}()
	return s
}

func (s *span) fetchChunk(ctx context.Context, body *body, size int64) error {
	c := newChunk()
	if err := body.fill(c[:size]); err != nil {
		return err
	}
	select {
	case s.arrived <- filled{c, c[:size]}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// drop ends the request, and gives back the memory.
func (s *span) drop() {
	s.cancel()
	for unread := range s.arrived {
		unread.free()
	}
	s.repay()
}
