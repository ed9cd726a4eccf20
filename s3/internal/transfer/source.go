package transfer

import (
	"context"
	"io"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// Source is what a [Reader] reads.
type Source struct {
	Bucket *bucket.Bucket
	Object bucket.Object

	// These are for a map, and may be nil.
	Pieces  []objectstore.Piece // the ranges that it is going to read
	Head    *Head
	Release func() // is called at Close
}

// body is a range of a source. It makes a request only for what the head lacks.
type body struct {
	ctx         context.Context
	source      *Source
	offset, end int64
	rest        *bucket.Range
}

func (s *Source) open(ctx context.Context, start, end int64) *body {
	return &body{ctx: ctx, source: s, offset: start, end: end}
}

// fill reads as many bytes as p holds, which must not go beyond the range.
func (b *body) fill(p []byte) error {
	for len(p) > 0 && b.rest == nil {
		n := b.source.Head.copyTo(b.ctx, p, b.offset)
		if p, b.offset = p[n:], b.offset+int64(n); n == 0 {
			b.rest = b.source.Bucket.Range(b.ctx, b.source.Object, b.offset, b.end)
		}
	}
	if len(p) == 0 {
		return nil
	}
	_, err := io.ReadFull(b.rest, p)
	return err
}

func (b *body) close() {
	if b.rest != nil {
		b.rest.Close()
	}
}
