package ifile

import (
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/internal/format/vint"
	"github.com/howdah-mr/howdah/io/compress"
)

// ErrCorrupt marks damaged data, as opposed to a failure to read it.
var ErrCorrupt = errors.New("corrupt map output")

// Reader reads one segment. A bad checksum is found only at the segment's end, so
// records that go to a job's code need a source that checks them earlier.
type Reader struct {
	// Key and Value are the current record. They are valid until Next.
	Key, Value []byte

	window []byte // loaded, and not yet parsed
	unread int64  // bytes of records that src still holds
	src    io.Reader
	buf    []byte
	err    error

	mayRepeat bool
	repeated  uint32 // of the copies that the mark at the start of window stands for
}

// ReadRecords returns a Reader of what AppendRecord made.
func ReadRecords(records []byte) Reader { return Reader{window: records} }

// ReadSegment returns a Reader of the segment that src holds. It reads through
// buf, which it replaces only for a record that does not fit.
func ReadSegment(src io.Reader, size Size, codec compress.Codec, buf []byte) Reader {
	if size.Stored < checksumSize || size.Raw < int64(len(endMarker)) {
		return Reader{err: fmt.Errorf("%w: a segment of %d bytes", ErrCorrupt, size.Stored)}
	}
	src = &checkingReader{src: src, unread: size.Stored - checksumSize}
	if codec != compress.None {
		src = codec.NewReader(src)
	}
	return Reader{src: src, unread: size.Records(), buf: buf}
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

// Ahead returns what has been loaded of the records that are still to come.
func (r *Reader) Ahead() []byte { return r.window }

// Remaining returns the size of the records that are still to come.
func (r *Reader) Remaining() int64 { return int64(len(r.window)) + r.unread }

// Err returns the error that stopped Next, if any.
func (r *Reader) Err() error { return r.err }

func (r *Reader) nextSlowly() bool {
	if r.atMark() {
		r.repeat()
		return true
	}
	keyLen, end, ok := r.nextHeader()
	if !ok {
		return false
	}
	if err := r.load(end); err != nil {
		return r.fail(err)
	}
	r.Key, r.Value, r.window = r.window[:keyLen], r.window[keyLen:end], r.window[end:]
	return true
}

// nextHeader returns the lengths of the next key, and of the key with its value.
func (r *Reader) nextHeader() (keyLen, size int64, ok bool) {
	if r.err != nil {
		return 0, 0, false
	}
	if r.Remaining() == 0 {
		return 0, 0, r.fail(r.checkTrailer())
	}
	if err := r.load(min(MaxHeaderSize, r.Remaining())); err != nil {
		return 0, 0, r.fail(err)
	}
	keyLen, n := vint.Decode(r.window)
	valueLen, m := vint.Decode(r.window[n:])
	r.window = r.window[n+m:]
	if n == 0 || m == 0 || keyLen < 0 || valueLen < 0 || keyLen > r.Remaining() || valueLen > r.Remaining()-keyLen {
		return 0, 0, r.fail(fmt.Errorf("%w: a key of %d and a value of %d bytes, with %d bytes left",
			ErrCorrupt, keyLen, valueLen, r.Remaining()))
	}
	return keyLen, keyLen + valueLen, true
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
	if err := readFull(r.src, fresh); err != nil {
		return err
	}
	r.unread -= int64(len(fresh))
	r.window = r.buf[:kept+len(fresh)]
	if r.unread == 0 { // At once, so that a decompressor can serve the next segment of a merge.
		return r.checkTrailer()
	}
	return nil
}

func (r *Reader) checkTrailer() error {
	src := r.src
	if r.src = nil; src == nil {
		return nil
	}
	// Reading to the end is what checks the checksum.
	trailer, err := io.ReadAll(io.LimitReader(src, int64(len(endMarker))+1))
	if err == nil && string(trailer) != endMarker {
		return fmt.Errorf("%w: no end marker", ErrCorrupt)
	}
	return classify(err)
}

func readFull(src io.Reader, buf []byte) error {
	_, err := io.ReadFull(src, buf)
	return classify(err)
}

// classify marks the errors that the data is to blame for.
func classify(err error) error {
	switch {
	case errors.Is(err, compress.ErrCorrupt):
		return fmt.Errorf("%w: %w", ErrCorrupt, err)
	case errors.Is(err, errors.ErrUnsupported): // A map writes nothing that the codec refuses.
		return fmt.Errorf("%w: %s", ErrCorrupt, err.Error())
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%w: the segment is cut short", ErrCorrupt)
	default:
		return err
	}
}
