// Package ifile reads and writes the segments in which Hadoop keeps map output.
//
// A segment is a sequence of records, an end marker and a checksum:
//
//	+------+------+-----+-------+-- ... --+-------+--------+
//	| klen | vlen | key | value |         | ff ff | CRC-32 |
//	+------+------+-----+-------+-- ... --+-------+--------+
//
// The lengths are VInts. The checksum is big-endian, and covers all before it.
// Records that stay in memory need neither the marker nor the checksum.
package ifile

import (
	"encoding/binary"
	"hash/crc32"
	"io"

	"github.com/howdah-mr/howdah/internal/vint"
)

const (
	endMarker    = "\xff\xff"
	checksumSize = 4

	// TrailerSize is the number of bytes after a segment's last record.
	TrailerSize = len(endMarker) + checksumSize
	// MaxHeaderSize bounds the bytes that a record adds to its key and value.
	MaxHeaderSize = 10
)

// AppendRecord appends one record to dst.
func AppendRecord(dst, key, value []byte) []byte {
	return append(append(appendHeader(dst, key, value), key...), value...)
}

func appendHeader(dst, key, value []byte) []byte {
	return vint.Append(vint.Append(dst, int64(len(key))), int64(len(value)))
}

// Writer writes segments one after another.
type Writer struct {
	dst  io.Writer
	buf  []byte
	size int64 // of the current segment, without what is in buf
	crc  uint32
	err  error
}

// NewWriter returns a Writer that buffers in buf, which must hold a header.
func NewWriter(dst io.Writer, buf []byte) *Writer {
	return &Writer{dst: dst, buf: buf[:0]}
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

// EndSegment writes out the current segment, and returns its size.
func (w *Writer) EndSegment() (int64, error) {
	if len(w.buf)+TrailerSize > cap(w.buf) {
		w.flush()
	}
	w.buf = append(w.buf, endMarker...)
	w.buf = binary.BigEndian.AppendUint32(w.buf, crc32.Update(w.crc, crc32.IEEETable, w.buf))
	w.flush()
	size := w.size
	w.size, w.crc = 0, 0
	return size, w.err
}

func (w *Writer) flush() {
	w.write(w.buf)
	w.buf = w.buf[:0]
}

func (w *Writer) write(data []byte) {
	if w.err == nil {
		w.crc = crc32.Update(w.crc, crc32.IEEETable, data)
		w.size += int64(len(data))
		_, w.err = w.dst.Write(data)
	}
}
