package transfer

import (
	"context"
	"io"
	"sync"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// Head is the beginning of a piece, fetched before its map has opened the file. If that fails,
// the map asks for those bytes itself.
type Head struct {
	start, end int64
	cancel     context.CancelFunc
	fetched    chan struct{}

	mu      sync.Mutex
	chunks  []*chunk
	isWhole bool
	wasRead bool
}

// FetchHead returns nil if the piece is empty, or no memory is lent for it.
func FetchHead(ctx context.Context, b *bucket.Bucket, key string, piece objectstore.Piece) *Head {
	const early = 256 // A reader of lines may begin a little before its split.
	h := &Head{start: max(piece.Start-early, 0), fetched: make(chan struct{})}
	h.end = min(piece.Start+objectstore.MaxHead, likelyEnd(piece), piece.Version.Size)
	count := int((h.end - h.start + chunkSize - 1) / chunkSize)
	if h.end <= h.start || !objectstore.BorrowToRead(count*chunkSize) {
		return nil
	}
	for range count {
		h.chunks = append(h.chunks, newChunk())
	}
	ctx, h.cancel = context.WithCancel(ctx)
	go func() {
		defer close(h.fetched)
		body := b.Range(ctx, bucket.Object{Key: key, Version: piece.Version}, h.start, h.end)
		defer body.Close()
		for i, c := range h.chunks {
			if _, err := io.ReadFull(body, c[:min(chunkSize, h.end-h.start-int64(i)*chunkSize)]); err != nil {
				return
			}
		}
		h.isWhole = true
	}()
	return h
}

// copyTo copies some bytes from offset on, if it has them. The Head may be nil.
func (h *Head) copyTo(ctx context.Context, to []byte, offset int64) int {
	if h == nil || offset < h.start || offset >= h.end {
		return 0
	}
	select {
	case <-h.fetched:
	case <-ctx.Done():
		return 0
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wasRead = true
	if !h.isWhole {
		return 0
	}
	to = to[:min(int64(len(to)), h.end-offset)]
	offset -= h.start
	return copy(to, h.chunks[offset/chunkSize][offset%chunkSize:])
}

// Release implements [objectstore.Head].
func (h *Head) Release() (wasRead bool) {
	h.cancel()
	<-h.fetched
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, c := range h.chunks {
		chunks.Put(c)
	}
	objectstore.Repay(len(h.chunks) * chunkSize)
	h.chunks, h.isWhole = nil, false
	return h.wasRead
}
