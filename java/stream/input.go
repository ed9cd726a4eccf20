package stream

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"math"
	"os"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

const bufferSize = 64 << 10

// Stdin is System.in.
var Stdin = NewInput(os.Stdin)

// An Input is a stream of bytes. It is buffered, and reads numbers by way of [Input.DataInput], so
// it also stands for a BufferedInputStream or a DataInputStream around itself.
//
// Java: InputStream, FSDataInputStream, DataInputBuffer.
type Input struct {
	source   io.Reader     // nil for an array
	buffer   *bufio.Reader // of source; made by the first read
	array    bytes.Reader
	position int64
	size     int64 // of a file, when it was last asked
	closed   bool
	data     *writable.DataInput
}

// NewInput returns the stream of r. Close closes r if that is an [io.Closer], and SeekTo needs an [io.Seeker].
func NewInput(r io.Reader) *Input { return &Input{source: r} }

// NewByteArrayInput returns a stream that reads b, and does not copy it.
//
// Java: new ByteArrayInputStream(b).
func NewByteArrayInput(b []byte) *Input {
	in := new(Input)
	in.array.Reset(b)
	return in
}

type byteReader interface {
	io.Reader
	io.ByteScanner
}

func (in *Input) reader() (byteReader, error) {
	switch {
	case in.source == nil:
		return &in.array, nil
	case in.closed:
		return nil, errClosed()
	case in.buffer == nil:
		in.buffer = bufio.NewReaderSize(in.source, bufferSize)
	}
	return in.buffer, nil
}

// Read implements [io.Reader].
func (in *Input) Read(p []byte) (int, error) {
	r, err := in.reader()
	if err != nil {
		return 0, err
	}
	n, err := r.Read(p)
	in.position += int64(n)
	return n, err
}

// ReadByte implements [io.ByteReader].
func (in *Input) ReadByte() (byte, error) {
	r, err := in.reader()
	if err != nil {
		return 0, err
	}
	b, err := r.ReadByte()
	if err == nil {
		in.position++
	}
	return b, err
}

// Next returns the next byte, from 0 to 255, or -1 at the end.
//
// Java: read().
func (in *Input) Next() (int32, error) {
	b, err := in.ReadByte()
	if err != nil {
		return -1, unlessEOF(err)
	}
	return int32(b), nil
}

// Fill reads until p is full or the stream ends, and returns the number of bytes, or -1 at the end.
//
// Java: read(byte[]).
func (in *Input) Fill(p []byte) (int32, error) {
	filled := 0
	for filled < len(p) {
		n, err := in.Read(p[filled:])
		filled += n
		if err != nil && filled == 0 {
			return -1, unlessEOF(err)
		}
		if err != nil {
			return int32(filled), unlessEOF(err)
		}
	}
	return int32(filled), nil
}

// Skip passes over n bytes, or as many as are left, and returns their number.
//
// Java: skip, skipBytes.
func (in *Input) Skip(n int64) (int64, error) {
	skipped, err := io.CopyN(io.Discard, in, max(n, 0))
	return skipped, unlessEOF(err)
}

// Available returns how many bytes are left in a file or an array. For other streams it returns 1, or 0 at the end.
//
// Java: available.
func (in *Input) Available() (int32, error) {
	r, err := in.reader()
	if err != nil {
		return 0, err
	}
	if in.source == nil {
		return int32(in.array.Len()), nil
	}
	if size, ok := in.sizeBeyond(in.position); ok {
		return int32(min(max(size-in.position, 0), math.MaxInt32)), nil
	}
	if _, err := r.ReadByte(); err != nil {
		return 0, unlessEOF(err)
	}
	return 1, r.UnreadByte()
}

// sizeBeyond returns the size of the source, if that can seek. Asking a remote file is slow, so it
// asks again only if the file is not known to go on beyond an offset.
func (in *Input) sizeBeyond(offset int64) (int64, bool) {
	seeker, ok := in.source.(io.Seeker)
	if !ok || in.size > max(offset, 0) {
		return in.size, ok
	}
	here, hereErr := seeker.Seek(0, io.SeekCurrent)
	size, sizeErr := seeker.Seek(0, io.SeekEnd)
	_, backErr := seeker.Seek(here, io.SeekStart)
	in.size = size
	return size, errors.Join(hereErr, sizeErr, backErr) == nil
}

// Position returns the offset of the next byte.
//
// Java: FSDataInputStream.getPos.
func (in *Input) Position() int64 { return in.position }

// SeekTo moves to an offset in a file. One outside the file is an EOFException.
//
// Java: FSDataInputStream.seek.
func (in *Input) SeekTo(offset int64) error {
	if in.closed {
		return errClosed()
	}
	size, ok := in.sizeBeyond(offset)
	switch {
	case !ok:
		lang.Unsupported("seek in a stream that is no file")
	case offset < 0:
		return lang.EOFException.New("Cannot seek to a negative offset")
	case offset > size:
		return lang.EOFException.New("Cannot seek after EOF")
	}
	if _, err := in.source.(io.Seeker).Seek(offset, io.SeekStart); err != nil {
		return err
	}
	if in.buffer != nil {
		in.buffer.Reset(in.source)
	}
	in.position = offset
	return nil
}

// Reset makes a stream of [NewByteArrayInput] read b[start:].
//
// Java: DataInputBuffer.reset.
func (in *Input) Reset(b []byte, start int32) {
	in.array.Reset(b[start:])
	in.position = int64(start)
}

// DataInput returns what reads numbers and Writables from the stream. It keeps a failure until its TakeErr.
//
// Java: a DataInputStream as a DataInput.
func (in *Input) DataInput() *writable.DataInput {
	if in.data == nil {
		in.data = writable.NewDataInput(in)
	}
	return in.data
}

// Close closes the stream. Closing again does nothing.
func (in *Input) Close() error {
	closer, ok := in.source.(io.Closer)
	if in.closed || !ok {
		return nil
	}
	in.closed = true
	return closer.Close()
}

// errClosed has Howdah's words, since Java's differ from class to class.
func errClosed() error { return errors.New("the stream is closed") }

func unlessEOF(err error) error {
	if err == io.EOF { //nolint:errorlint // One that is wrapped is an exception.
		return nil
	}
	return err
}
