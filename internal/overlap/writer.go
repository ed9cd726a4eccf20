// Package overlap lets a task compute while its next buffer is being read, or its
// last one written.
package overlap

import (
	"cmp"
	"io"
	"sync"
)

const (
	// flushSize is large enough that a hand-over costs nothing beside the write.
	flushSize = 256 << 10
	// bufferSize leaves room for the record that crosses flushSize.
	bufferSize = flushSize + 16<<10
)

var buffers = sync.Pool{New: func() any { return new([bufferSize]byte) }}

// Writer fills one buffer while a goroutine writes the other.
type Writer struct {
	// Buffer is what has not been handed over. Append to it, then call Advance.
	Buffer []byte

	dst     io.WriteCloser
	own     [2]*[bufferSize]byte
	turn    int
	written int64
	writing sync.WaitGroup
	err     error // read only after writing.Wait
}

// NewWriter returns a Writer that owns dst.
func NewWriter(dst io.WriteCloser) *Writer {
	w := &Writer{dst: dst}
	for i := range w.own {
		w.own[i] = buffers.Get().(*[bufferSize]byte)
	}
	w.Buffer = w.own[0][:0]
	return w
}

// Advance hands Buffer over if it is full. An error is that of an earlier write.
func (w *Writer) Advance() error {
	if len(w.Buffer) < flushSize {
		return nil
	}
	return w.handOver()
}

// Len returns how many bytes have been appended in all.
func (w *Writer) Len() int64 { return w.written + int64(len(w.Buffer)) }

func (w *Writer) handOver() error {
	w.writing.Wait()
	full := w.Buffer
	w.written += int64(len(full))
	w.turn ^= 1
	w.Buffer = w.own[w.turn][:0]
	if w.err != nil || len(full) == 0 {
		return w.err
	}
	w.writing.Go(func() { _, w.err = w.dst.Write(full) })
	return nil
}

// Close writes what is left and closes the destination. Call it once.
func (w *Writer) Close() error {
	_ = w.handOver() // The error stays in w.err.
	w.writing.Wait()
	w.Buffer = nil
	for _, buffer := range w.own {
		buffers.Put(buffer)
	}
	return cmp.Or(w.err, w.dst.Close()) // After a write has failed, Close only says so again.
}
