// Package ifile reads and writes the segments in which Hadoop keeps map output.
//
// A segment is a sequence of records, an end marker and a checksum:
//
//	+------+------+-----+-------+-- ... --+-------+--------+
//	| klen | vlen | key | value |         | ff ff | CRC-32 |
//	+------+------+-----+-------+-- ... --+-------+--------+
//
// The lengths are VInts. With a codec, all but the checksum is one compressed
// stream. The checksum is big-endian, and covers the bytes before it as stored.
// Records that stay in memory need neither the marker nor the checksum.
package ifile

import (
	"io"

	"github.com/howdah-mr/howdah/internal/format/vint"
	"github.com/howdah-mr/howdah/internal/system/shortcopy"
	"github.com/howdah-mr/howdah/io/compress"
)

const (
	endMarker = "\xff\xff"

	// TrailerSize is the number of bytes after a segment's last record.
	TrailerSize = len(endMarker) + checksumSize
	// MaxHeaderSize bounds the bytes that a record adds to its key and value.
	MaxHeaderSize = 10
)

// AppendRecord appends one record to dst.
func AppendRecord(dst, key, value []byte) []byte {
	return shortcopy.Append(shortcopy.Append(appendHeader(dst, key, value), key), value)
}

func appendHeader(dst, key, value []byte) []byte {
	return vint.Append(vint.Append(dst, int64(len(key))), int64(len(value)))
}

// Size is what Hadoop's index tells of a segment.
type Size struct {
	Stored int64 // the whole segment
	Raw    int64 // the records and the end marker, before compression
}

// Records returns the size of the records alone.
func (s Size) Records() int64 { return s.Raw - int64(len(endMarker)) }

// Writer writes segments one after another.
type Writer struct {
	stored     summingWriter
	compressor *compress.Writer // nil without a codec
	buf        []byte
	raw        int64 // of the current segment, without what is in buf
	err        error
}

// NewWriter returns a Writer that buffers in buf, which must hold a header.
func NewWriter(dst io.Writer, codec compress.Codec, buf []byte) *Writer {
	w := &Writer{stored: summingWriter{dst: dst}, buf: buf[:0]}
	if codec != compress.None {
		w.compressor = codec.NewWriter(&w.stored)
	}
	return w
}

// Append adds a record to the current segment.
func (w *Writer) Append(key, value []byte) error {
	size := MaxHeaderSize + len(key) + len(value)
	if len(w.buf)+size > cap(w.buf) {
		w.flush()
	}
	if size <= cap(w.buf) {
		w.buf = AppendRecord(w.buf, key, value)
		return w.err
	}
	w.write(appendHeader(w.buf, key, value))
	w.write(key)
	w.write(value)
	return w.err
}

// EndSegment writes out the current segment.
func (w *Writer) EndSegment() (size Size, err error) {
	w.buf = append(w.buf, endMarker...)
	w.flush()
	if w.compressor != nil && w.err == nil {
		w.err = w.compressor.Close()
		w.compressor.Reset(&w.stored)
	}
	if w.err == nil {
		size.Stored, w.err = w.stored.finish()
	}
	size.Raw, w.raw = w.raw, 0
	return size, w.err
}

func (w *Writer) flush() {
	w.write(w.buf)
	w.buf = w.buf[:0]
}

func (w *Writer) write(data []byte) {
	w.raw += int64(len(data))
	switch {
	case w.err != nil:
	case w.compressor != nil:
		_, w.err = w.compressor.Write(data)
	default:
		_, w.err = w.stored.Write(data)
	}
}
