package transfer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

const (
	// Parts double in size after each partsPerSize of them, so that S3's 10,000 parts hold its largest object.
	firstPartSize = 8 << 20
	partsPerSize  = 1000
	// partsAtOnce is how many parts of one file may be on their way.
	partsAtOnce = 4
)

// sending bounds the parts that are on their way from this process.
var sending = make(chan struct{}, 2*bucket.Parallel)

// Writer sends a file in parts while it is being written. End it in one of three ways:
// by Publish, by Flush and Wait, or by Abort. Its methods may be called concurrently.
type Writer struct {
	bucket *bucket.Bucket
	key    string
	// ctx ends with the first error of a part.
	ctx  context.Context
	fail context.CancelCauseFunc
	// open begins the upload at its first call.
	open     func() (bucket.Upload, error)
	slots    chan struct{}
	inFlight sync.WaitGroup

	mu       sync.Mutex
	filling  *part // nil once the Writer is closed
	size     int64
	receipts []*bucket.Part
}

// BeginFunc opens the upload for a key.
type BeginFunc func(ctx context.Context, key string) (bucket.Upload, error)

// NewWriter makes no request before the first part is full.
func NewWriter(ctx context.Context, b *bucket.Bucket, key string, begin BeginFunc) *Writer {
	w := &Writer{bucket: b, key: key, slots: make(chan struct{}, partsAtOnce), filling: &part{dirs: b.BufferDirs}}
	w.ctx, w.fail = context.WithCancelCause(ctx)
	w.open = sync.OnceValues(func() (bucket.Upload, error) { return begin(w.ctx, key) })
	return w
}

// Size returns how many bytes have been written.
func (w *Writer) Size() int64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.size
}

// IsClosed tells whether the Writer takes no more bytes.
func (w *Writer) IsClosed() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.filling == nil
}

// Write may return the error of an earlier part.
func (w *Writer) Write(data []byte) (n int, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for n < len(data) && w.err() == nil {
		room := w.partSize() - w.filling.size
		if room == 0 {
			w.sendFilling()
			w.filling = &part{dirs: w.bucket.BufferDirs}
			continue
		}
		piece := data[n:][:min(int64(len(data)-n), room)]
		if err := w.filling.write(piece); err != nil {
			w.fail(w.bucket.Error("write", w.key, err))
			break
		}
		n, w.size = n+len(piece), w.size+int64(len(piece))
	}
	return n, w.err()
}

func (w *Writer) err() error {
	if w.filling == nil {
		return cmp.Or(context.Cause(w.ctx), w.bucket.Error("write", w.key, fs.ErrClosed))
	}
	return context.Cause(w.ctx)
}

func (w *Writer) partSize() int64 {
	return cmp.Or(w.bucket.PartSize, firstPartSize<<(len(w.receipts)/partsPerSize))
}

// sendFilling waits for the part's turn, which keeps a fast task from running far ahead.
func (w *Writer) sendFilling() {
	full, index := w.filling, len(w.receipts)
	w.filling = nil
	if index == bucket.MaxParts {
		w.fail(w.bucket.Error("write", w.key, fmt.Errorf("it needs more than %d parts: raise fs.s3a.multipart.size, or unset it", bucket.MaxParts)))
	}
	if !w.take(w.slots) || !w.take(sending) {
		full.free()
		return
	}
	receipt := new(bucket.Part)
	w.receipts = append(w.receipts, receipt)
	w.inFlight.Go(func() {
		upload, err := w.open()
		if err == nil {
			*receipt, err = w.bucket.Send(w.ctx, upload, index, full.reader())
		}
		if err != nil {
			w.fail(err)
		}
		full.free()
		<-sending
		<-w.slots
	})
}

func (w *Writer) take(slots chan<- struct{}) bool {
	if w.ctx.Err() != nil {
		return false
	}
	select {
	case slots <- struct{}{}:
		return true
	case <-w.ctx.Done():
		return false
	}
}

// Flush closes the Writer and sends its last part, but does not wait for that to arrive.
func (w *Writer) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.filling == nil {
		return w.err()
	}
	w.sendFilling() // It is empty only in an empty file, whose upload needs a part too.
	return context.Cause(w.ctx)
}

// Wait returns the upload, which is open and has all its parts.
func (w *Writer) Wait() (bucket.Upload, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.filling != nil {
		return bucket.Upload{}, w.bucket.Error("write", w.key, errors.New("the file has not been closed"))
	}
	w.inFlight.Wait()
	if w.ctx.Err() != nil {
		return bucket.Upload{}, context.Cause(w.ctx)
	}
	upload, err := w.open()
	for _, receipt := range w.receipts {
		upload.Parts = append(upload.Parts, *receipt)
	}
	return upload, err
}

// Publish makes the object appear, or else leaves no upload open.
func (w *Writer) Publish(mode bucket.Mode) error {
	defer w.fail(w.bucket.Error("write", w.key, fs.ErrClosed))
	if whole := w.takeOnlyPart(); whole != nil {
		defer whole.free()
		return w.bucket.Put(w.ctx, w.key, whole.reader(), mode)
	}
	_ = w.Flush() // Wait has the same error.
	upload, err := w.Wait()
	if err == nil {
		err = w.bucket.Complete(w.ctx, upload, mode)
	}
	if err != nil {
		return errors.Join(err, w.Abort())
	}
	return nil
}

// takeOnlyPart closes a Writer whose file fits one request. For any other it returns nil.
func (w *Writer) takeOnlyPart() (whole *part) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.receipts) == 0 && w.err() == nil {
		whole, w.filling = w.filling, nil
	}
	return whole
}

// Abort drops the file, even if the context has ended.
func (w *Writer) Abort() error {
	w.fail(w.bucket.Error("write", w.key, fs.ErrClosed))
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.filling != nil {
		w.filling.free()
		w.filling = nil
	}
	w.inFlight.Wait()
	if len(w.receipts) == 0 {
		return nil
	}
	w.receipts = nil
	if upload, err := w.open(); err == nil {
		return w.bucket.Abort(context.WithoutCancel(w.ctx), upload)
	}
	return nil
}
