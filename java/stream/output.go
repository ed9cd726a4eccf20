package stream

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"sync"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/internal/system/unclosed"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

// Stdout and Stderr are System.out and System.err.
var (
	Stdout = NewPrinter(NewOutput(processFile{&os.Stdout}), false)
	Stderr = NewPrinter(NewOutput(processFile{&os.Stderr}), false)
)

// processFile follows its variable, which a test may change. It is never closed.
type processFile struct{ file **os.File }

func (p processFile) Write(b []byte) (int, error) { return (*p.file).Write(b) }

// An Output is a stream of bytes, to which it can also write text in a charset. Its methods may be
// called concurrently, but those of its [Output.DataOutput] may not.
//
// Java: OutputStream, PrintStream, FSDataOutputStream, DataOutputBuffer, Writer.
type Output struct {
	mu   sync.Mutex
	sink io.Writer
	// next is the stream that this one is around, or nil. It is flushed and closed after this one.
	next    *Output
	charset lang.Charset

	held     []byte // not yet given to sink
	capacity int    // of held
	split    bool   // held has overflowed since the last flush

	printer   bool // errors only set failed
	autoFlush bool
	failed    bool
	closed    bool
	size      int64
	data      *writable.DataOutput
}

// NewOutput returns the stream of w, with no buffer. Close closes w if that is an [io.Closer].
func NewOutput(w io.Writer) *Output { return &Output{sink: w, charset: lang.UTF8} }

// NewByteArrayOutput returns a stream that collects its bytes for [Output.Bytes]. Closing it has no effect.
//
// Java: new ByteArrayOutputStream(), new DataOutputBuffer(), new StringWriter().
func NewByteArrayOutput() *Output { return NewOutput(new(bytes.Buffer)) }

// NewBuffered returns a stream that holds up to size bytes back from out.
//
// Java: new BufferedOutputStream(out, size), new BufferedWriter(out). With 0, new DataOutputStream(out).
func NewBuffered(out *Output, size int32) *Output {
	return &Output{sink: inner{out}, next: out, charset: out.charset, capacity: int(size)}
}

// inner hides an Output's Close.
type inner struct{ io.Writer }

// NewWriter returns a buffered stream that writes text to out in a charset.
//
// Java: new OutputStreamWriter(out, charset).
func NewWriter(out *Output, charset lang.Charset) *Output {
	writer := NewBuffered(out, DefaultBufferSize)
	writer.charset = plain(charset)
	return writer
}

// DefaultBufferSize is that of Java's buffered streams.
const DefaultBufferSize = 8192

// NewPrinter returns a stream that keeps the errors of out for [Output.CheckError]. With autoFlush,
// Println and PrintFormatted flush.
//
// Java: new PrintWriter(out, autoFlush), new PrintStream(out).
func NewPrinter(out *Output, autoFlush bool) *Output {
	printer := NewBuffered(out, 0)
	printer.printer, printer.autoFlush = true, autoFlush
	return printer
}

// NewGzipOutput returns a stream that compresses into out. The compressed bytes are not Java's.
//
// Java: new GZIPOutputStream(out).
func NewGzipOutput(out *Output) *Output { return NewFilter(out, gzip.NewWriter(out)) }

// NewFilter returns a stream that writes to filter, which in turn writes to out. Closing the
// stream closes both.
//
// Java: a FilterOutputStream.
func NewFilter(out *Output, filter io.WriteCloser) *Output {
	return &Output{sink: filter, next: out, charset: lang.UTF8}
}

// Write implements [io.Writer].
func (out *Output) Write(p []byte) (int, error) {
	if err := out.WriteBytes(p); err != nil {
		return 0, err
	}
	return len(p), nil
}

// WriteBytes is write(byte[]).
func (out *Output) WriteBytes(p []byte) error {
	out.mu.Lock()
	defer out.mu.Unlock()
	return out.outcome(out.write(p))
}

func (out *Output) write(p []byte) error {
	if out.closed && (out.next == nil || out.printer || out.capacity > 0) { // Other streams leave the refusal to next.
		return errClosed()
	}
	out.size += int64(len(p))
	if len(out.held)+len(p) > out.capacity {
		if err := out.drain(); err != nil {
			return err
		}
		out.setSplit(out.capacity > 0)
	}
	if len(p) < out.capacity {
		out.held = append(out.held, p...)
		return nil
	}
	_, err := out.sink.Write(p)
	return err
}

// setSplit tells the program's exit whether the stream would be cut at the end of a buffer, since Java's end elsewhere.
func (out *Output) setSplit(split bool) {
	if split == out.split {
		return
	}
	if out.split = split; split {
		unclosed.Add(out, func() error { return errSplit })
	} else {
		unclosed.Remove(out)
	}
}

var errSplit = errors.New("a buffered stream was neither flushed nor closed, so its data is cut short, as it is in Java but elsewhere: close it")

func (out *Output) drain() error {
	if len(out.held) == 0 {
		return nil
	}
	_, err := out.sink.Write(out.held)
	out.held = out.held[:0]
	return err
}

// outcome returns what a method reports for err.
func (out *Output) outcome(err error) error {
	if out.printer {
		out.failed = out.failed || err != nil
		return nil
	}
	return err
}

// WriteSignedByte is OutputStream.write(int).
func (out *Output) WriteSignedByte(b int8) error { return out.WriteBytes([]byte{byte(b)}) }

// WriteText is Writer.write(String).
func (out *Output) WriteText(s string) error { return out.WriteBytes(out.charset.Encode(s)) }

// WriteChar is Writer.write(int). It calls [lang.Unsupported] for half a surrogate pair.
func (out *Output) WriteChar(c uint16) error {
	if utf16.IsSurrogate(rune(c)) {
		lang.Unsupported("write half a surrogate pair")
	}
	return out.WriteText(string(rune(c)))
}

// Print is print, for a stream of [NewPrinter].
func (out *Output) Print(s string) { _ = out.WriteText(s) }

// Println is println, for a stream of [NewPrinter]. The line ends with LF on every system.
func (out *Output) Println(s string) { out.PrintFormatted(s + "\n") }

// PrintFormatted is printf, for a stream of [NewPrinter] and text that is already formatted.
func (out *Output) PrintFormatted(formatted string) {
	out.Print(formatted)
	if out.autoFlush {
		_ = out.Flush()
	}
}

// CheckError flushes a stream of [NewPrinter], and reports whether it has ever failed.
//
// Java: checkError.
func (out *Output) CheckError() bool {
	_ = out.Flush()
	out.mu.Lock()
	defer out.mu.Unlock()
	return out.failed
}

// DataOutput returns what writes numbers and Writables to the stream. They get there by its Flush.
//
// Java: a DataOutputStream as a DataOutput.
func (out *Output) DataOutput() *writable.DataOutput {
	if out.data == nil {
		out.data = writable.NewDataOutput(out)
	}
	return out.data
}

// Size returns how many bytes the stream has been given.
//
// Java: size, FSDataOutputStream.getPos.
func (out *Output) Size() int64 {
	out.mu.Lock()
	defer out.mu.Unlock()
	return out.size
}

// Bytes returns what a stream of [NewByteArrayOutput] holds. It is not a copy, and never nil.
//
// Java: DataOutputBuffer.getData.
func (out *Output) Bytes() []byte {
	if b := out.sink.(*bytes.Buffer).Bytes(); b != nil {
		return b
	}
	return []byte{}
}

// Reset empties a stream of [NewByteArrayOutput].
func (out *Output) Reset() {
	out.mu.Lock()
	defer out.mu.Unlock()
	out.sink.(*bytes.Buffer).Reset()
	out.size = 0
}

// Flush passes on what this stream and those beneath it hold back.
func (out *Output) Flush() error {
	out.mu.Lock()
	defer out.mu.Unlock()
	if out.closed {
		return nil
	}
	out.setSplit(false)
	err := out.drain()
	if err == nil && out.next != nil {
		err = out.next.Flush()
	}
	return out.outcome(err)
}

// Finish completes the data of a compressed stream, and leaves the stream beneath it open.
//
// Java: finish.
func (out *Output) Finish() error {
	out.mu.Lock()
	defer out.mu.Unlock()
	return out.finish()
}

func (out *Output) finish() error {
	out.setSplit(false)
	err := out.drain()
	if closer, ok := out.sink.(io.Closer); ok {
		return cmp.Or(err, closer.Close())
	}
	return err
}

// Close flushes and closes the stream and those beneath it. Closing again does nothing.
func (out *Output) Close() error {
	out.mu.Lock()
	defer out.mu.Unlock()
	if _, inMemory := out.sink.(*bytes.Buffer); inMemory || out.closed {
		return nil
	}
	out.closed = true
	err := out.finish()
	if out.next != nil {
		err = cmp.Or(err, out.next.Close())
	}
	return out.outcome(err)
}

// CloseQuietly closes each of the streams that is not nil, and ignores their errors.
//
// Java: IOUtils.closeStream.
func CloseQuietly(streams ...io.Closer) {
	for _, s := range streams {
		if s != nil {
			_ = s.Close()
		}
	}
}
