package hadoop

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/stream"
)

// LineReader is org.apache.hadoop.util.LineReader, for lines that LF, CR or CRLF ends.
type LineReader struct {
	in     *stream.Input
	buffer *bufio.Reader
}

// NewLineReader is new LineReader(in).
func NewLineReader(in *stream.Input) *LineReader {
	return &LineReader{in, bufio.NewReaderSize(in, 64<<10)}
}

// ReadLine is readLine: it stores at most maxLength bytes of the next line, and returns how many bytes it has
// passed, which is 0 at the end. Java gives up within a line that is longer than maxConsumed, at a
// place that depends on its buffer. So if that may matter, ReadLine calls [lang.Unsupported].
func (r *LineReader) ReadLine(line *writable.Text, maxLength, maxConsumed int32) (int32, error) {
	*line = (*line)[:0]
	consumed := 0
	for {
		if _, err := r.buffer.Peek(1); errors.Is(err, io.EOF) {
			return int32(consumed), nil
		} else if err != nil {
			return 0, err
		}
		if consumed > 0 && consumed >= int(maxConsumed) {
			lang.Unsupported("stop within a line where LineReader's buffer would end")
		}
		window, _ := r.buffer.Peek(r.buffer.Buffered())
		text, ended := window, false
		if end := indexOfLineEnd(window); end >= 0 {
			text, ended = window[:end], true
		}
		*line = append(*line, text[:min(len(text), max(int(maxLength)-len(*line), 0))]...)
		passed, _ := r.buffer.Discard(len(text))
		if consumed += passed; ended {
			return int32(consumed + r.passLineEnd()), nil
		}
	}
}

// indexOfLineEnd searches twice, since that is much faster than bytes.IndexAny.
func indexOfLineEnd(b []byte) int {
	lf := bytes.IndexByte(b, '\n')
	if lf >= 0 {
		b = b[:lf]
	}
	if cr := bytes.IndexByte(b, '\r'); cr >= 0 {
		return cr
	}
	return lf
}

func (r *LineReader) passLineEnd() int {
	size := 1
	if next, _ := r.buffer.Peek(2); string(next) == "\r\n" {
		size = 2
	}
	size, _ = r.buffer.Discard(size)
	return size
}

// Close closes the stream.
func (r *LineReader) Close() error { return r.in.Close() }
