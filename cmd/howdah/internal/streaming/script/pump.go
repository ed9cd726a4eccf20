package script

import (
	"errors"
	"io"
	"os"
	"sync"
)

const (
	// inputBatch is the size of Hadoop's buffer. It shows, because a script that exits
	// without reading succeeds if all of its input was in the last batch.
	inputBatch = 128 << 10
	// bufferSize has room for the record that completes a batch, unless that is long.
	bufferSize = inputBatch + 16<<10
	// chunksAhead is how many a pump may read before the task has taken one.
	chunksAhead = 4
)

// buffers spares the garbage of a combiner, which is started for each partition of each spill.
var buffers = sync.Pool{New: func() any { return new([bufferSize]byte) }}

func newBuffer() []byte { return buffers.Get().(*[bufferSize]byte)[:] }

func recycle(buffer []byte) {
	if cap(buffer) == bufferSize {
		buffers.Put((*[bufferSize]byte)(buffer[:bufferSize]))
	}
}

// pump reads one of a script's output streams.
type pump struct {
	// chunks belongs to the task, which makes it nil at the end of the stream.
	chunks <-chan []byte

	file    *os.File
	out     chan<- []byte
	stopped chan struct{}
	err     error // is set before out is closed
}

func newPump(file *os.File) *pump {
	chunks := make(chan []byte, chunksAhead)
	return &pump{chunks: chunks, file: file, out: chunks, stopped: make(chan struct{})}
}

func (p *pump) run() {
	defer close(p.out)
	for {
		buffer := newBuffer()
		n, err := p.file.Read(buffer)
		if err != nil {
			recycle(buffer)
			p.err = err
			return
		}
		select {
		case p.out <- buffer[:n]:
		case <-p.stopped:
			return
		}
	}
}

func (p *pump) stop() {
	close(p.stopped)
	closeAll(p.file)
}

// streamDecoder takes a stream in chunks.
type streamDecoder interface {
	Decode(chunk []byte) error
	Finish() error
}

// serve passes on the result of a receive from chunks.
func (p *pump) serve(chunk []byte, isOpen bool, to streamDecoder) error {
	if isOpen {
		defer recycle(chunk)
		return to.Decode(chunk)
	}
	if p.chunks = nil; !errors.Is(p.err, io.EOF) {
		return p.err
	}
	return to.Finish()
}
