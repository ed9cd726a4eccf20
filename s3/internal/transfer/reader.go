package transfer

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// Reader reads one version of an object. Only ReadAt may be called concurrently.
type Reader struct {
	ctx    context.Context
	source *Source
	window window

	position int64
	isClosed bool

	// current has the bytes before fetched, and spans are the requests for those from there on.
	current filled
	fetched int64
	spans   []*span
}

// NewReader makes no request before the first Read.
func NewReader(ctx context.Context, source Source) *Reader {
	return &Reader{ctx: ctx, source: &source, window: window{size: source.Object.Size, pieces: source.Pieces}}
}

func (r *Reader) error(op string, err error) error {
	return r.source.Bucket.Error(op, r.source.Object.Key, err)
}

func (r *Reader) usable(op string) error {
	if r.isClosed {
		return r.error(op, fs.ErrClosed)
	}
	if r.ctx.Err() != nil {
		return r.error(op, context.Cause(r.ctx))
	}
	return nil
}

// Read fills p, unless the object ends or an error comes first.
func (r *Reader) Read(p []byte) (n int, err error) {
	if err := r.usable("read"); err != nil {
		return 0, err
	}
	if r.position >= r.source.Object.Size && len(p) > 0 {
		return 0, io.EOF
	}
	for n < len(p) && r.position < r.source.Object.Size {
		if err := r.fetch(int64(len(p) - n)); err != nil {
			return n, err
		}
		unread := r.current.data[int64(len(r.current.data))-(r.fetched-r.position):]
		copied := copy(p[n:], unread)
		n, r.position = n+copied, r.position+int64(copied)
	}
	return n, nil
}

// fetch makes the current chunk the one that holds the position.
func (r *Reader) fetch(wanted int64) error {
	if r.position < r.fetched-int64(len(r.current.data)) || r.position > r.requested() {
		r.window.jump(r.position, len(r.spans) > 0)
		r.restart()
	}
	for r.position >= r.fetched {
		r.requestAhead(wanted)
		first := r.spans[0]
		next, ok := <-first.arrived
		if !ok {
			r.restart() // Another Read tries again.
			return first.err
		}
		r.current.free()
		r.current, r.fetched = next, r.fetched+int64(len(next.data))
		if r.fetched == first.end {
			first.drop()
			r.spans = r.spans[1:]
		}
	}
	return nil
}

// requested returns where the bytes end that have been asked for.
func (r *Reader) requested() int64 {
	if len(r.spans) == 0 {
		return r.fetched
	}
	return r.spans[len(r.spans)-1].end
}

// requestAhead leaves at least one span.
func (r *Reader) requestAhead(wanted int64) {
	for {
		start := r.requested()
		end := r.window.nextRequest(r.position, wanted, start)
		if end == start {
			return
		}
		loan := int(end - start)
		if !objectstore.BorrowToRead(loan) {
			if len(r.spans) > 0 {
				return
			}
			loan = 0
		}
		r.spans = append(r.spans, startSpan(r.ctx, r.source, start, end, loan))
	}
}

// restart forgets all that has been fetched or asked for.
func (r *Reader) restart() {
	for _, s := range r.spans {
		s.drop()
	}
	r.current.free()
	r.current, r.fetched, r.spans = filled{}, r.position, nil
}

// Seek makes no request.
func (r *Reader) Seek(offset int64, whence int) (int64, error) {
	if r.isClosed {
		return 0, r.usable("seek")
	}
	switch whence {
	case io.SeekCurrent:
		offset += r.position
	case io.SeekEnd:
		offset += r.source.Object.Size
	}
	if offset < 0 {
		return 0, r.error("seek", errNegative)
	}
	r.position = offset
	return offset, nil
}

var errNegative = errors.New("the offset is negative")

// ReadAt asks for just those bytes, in one request for each 8 MiB.
func (r *Reader) ReadAt(p []byte, offset int64) (int, error) {
	if err := r.usable("read"); err != nil {
		return 0, err
	}
	if offset < 0 {
		return 0, r.error("read", errNegative)
	}
	there := p[:min(int64(len(p)), max(r.source.Object.Size-offset, 0))]
	err := bucket.Each(r.ctx, slices.Collect(slices.Chunk(there, maxRequest)), func(i int, to []byte) error {
		start := offset + int64(i)*maxRequest
		body := r.source.open(r.ctx, start, start+int64(len(to)))
		defer body.close()
		return body.fill(to)
	})
	switch {
	case err != nil:
		return 0, err
	case len(there) < len(p):
		return len(there), io.EOF
	}
	return len(p), nil
}

// Close ends the requests that are still running.
func (r *Reader) Close() error {
	if r.isClosed {
		return r.usable("close")
	}
	r.restart()
	r.isClosed = true
	if r.source.Release != nil {
		r.source.Release()
	}
	return nil
}
