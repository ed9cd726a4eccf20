package ifile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/howdah-mr/howdah/internal/vint"
)

// ErrCorrupt marks damaged data, as opposed to a failure to read it.
var ErrCorrupt = errors.New("corrupt map output")

// Reader reads one segment. A bad checksum is found only at the segment's end.
type Reader struct {
	// Key and Value are the current record. They are valid until Next.
	Key, Value []byte

	window []byte // loaded, and not yet parsed
	unread int64  // bytes of records that src still holds
	src    io.Reader
	buf    []byte
	crc    uint32
	err    error
}

// ReadRecords returns a Reader of what AppendRecord made.
func ReadRecords(records []byte) Reader { return Reader{window: records} }

// ReadSegment returns a Reader of the size bytes that src holds. It reads
// through buf, which it replaces only for a record that does not fit.
func ReadSegment(src io.Reader, size int64, buf []byte) Reader {
	if size < int64(TrailerSize) {
		return Reader{err: fmt.Errorf("%w: a segment of %d bytes", ErrCorrupt, size)}
	}
	return Reader{src: src, unread: size - int64(TrailerSize), buf: buf}
}

// Next moves to the next record. It returns false at the end and on an error.
func (r *Reader) Next() bool {
	if w := r.window; len(w) >= 2 && w[0]|w[1] < 0x80 { // Both lengths take one byte.
		keyEnd := 2 + int(w[0])
		if end := keyEnd + int(w[1]); end <= len(w) {
			r.Key, r.Value, r.window = w[2:keyEnd], w[keyEnd:end], w[end:]
			return true
		}
	}
	return r.nextSlowly()
}

// Remaining returns the size of the records that are still to come.
func (r *Reader) Remaining() int64 { return int64(len(r.window)) + r.unread }

// Err returns the error that stopped Next, if any.
func (r *Reader) Err() error { return r.err }

func (r *Reader) nextSlowly() bool {
	if r.err != nil {
		return false
	}
	if r.Remaining() == 0 {
		return r.fail(r.checkTrailer())
	}
	if err := r.load(min(MaxHeaderSize, r.Remaining())); err != nil {
		return r.fail(err)
	}
	keyLen, n := vint.Decode(r.window)
	valueLen, m := vint.Decode(r.window[n:])
	r.window = r.window[n+m:]
	if n == 0 || m == 0 || keyLen < 0 || valueLen < 0 || keyLen > r.Remaining() || valueLen > r.Remaining()-keyLen {
		return r.fail(fmt.Errorf("%w: a key of %d and a value of %d bytes, with %d bytes left",
			ErrCorrupt, keyLen, valueLen, r.Remaining()))
	}
	end := keyLen + valueLen
	if err := r.load(end); err != nil {
		return r.fail(err)
	}
	r.Key, r.Value, r.window = r.window[:keyLen], r.window[keyLen:end], r.window[end:]
	return true
}

// fail ends the reading; a nil error is a clean end.
func (r *Reader) fail(err error) bool {
	*r = Reader{err: err}
	return false
}

// load makes the window at least size bytes long. That many must remain.
func (r *Reader) load(size int64) error {
	if int64(len(r.window)) >= size {
		return nil
	}
	if int64(len(r.buf)) < size {
		r.buf = make([]byte, size)
	}
	kept := copy(r.buf, r.window)
	fresh := r.buf[kept:min(int64(len(r.buf)), int64(kept)+r.unread)]
	if err := r.readFull(fresh); err != nil {
		return err
	}
	r.crc = crc32.Update(r.crc, crc32.IEEETable, fresh)
	r.unread -= int64(len(fresh))
	r.window = r.buf[:kept+len(fresh)]
	return nil
}

func (r *Reader) checkTrailer() error {
	if r.src == nil {
		return nil
	}
	trailer := make([]byte, TrailerSize)
	if err := r.readFull(trailer); err != nil {
		return err
	}
	marker, checksum := trailer[:len(endMarker)], binary.BigEndian.Uint32(trailer[len(endMarker):])
	if string(marker) != endMarker || checksum != crc32.Update(r.crc, crc32.IEEETable, marker) {
		return fmt.Errorf("%w: checksum error", ErrCorrupt)
	}
	return nil
}

func (r *Reader) readFull(buf []byte) error {
	_, err := io.ReadFull(r.src, buf)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%w: the segment is cut short", ErrCorrupt)
	}
	return err
}
