// Package lines reads the lines of one split of a file, by the rules of Hadoop's
// LineRecordReader, without copying or allocating for each line. A [TagReader] does
// the same for records that lie between two tags.
//
// A line belongs to the split that holds the terminator before it: the LF of a
// CRLF, or the first byte of a custom delimiter. The first line belongs to the
// split that starts at 0. So however a file is cut, each line is read once:
//
//	file    a a a \n b b b \n c c c \n
//	splits  [------] [------] [------]
//	lines   aaa, bbb  ccc      none
package lines

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"math"

	"github.com/howdah-mr/howdah/io/baddata"
)

// Limit is the length of the longest line that a Reader returns. A longer one is
// an error, as the file is probably not text and would otherwise fill the memory.
const Limit = 512 << 20

const byteOrderMark = "\xef\xbb\xbf"

// Options say what a line is. The zero value gives Hadoop's defaults.
type Options struct {
	// Delimiter ends a line. If it is empty, LF, CR and CRLF do.
	Delimiter []byte
	// MaxLength, if positive, drops each line that has this many bytes or more,
	// counting its terminator.
	MaxLength int
	// Head, if set, is shown the first plain bytes of the file, if the split starts there.
	Head func([]byte)

	bufferSize, limit int // for tests, which need small ones
}

// Reader reads the lines of a split. It is not safe for concurrent use.
type Reader struct {
	window
	delimiter  []byte
	compressed *compressedSplit // nil for a plain file
	blocks     Blocks           // nil but in a Reader of NewBlockReader
	head       func([]byte)     // nil once called

	start, end int64 // of the split
	stop       int64 // a line that starts here or later is another split's
	limit      int
	maxLength  int // at most limit; 0 if no line is dropped
	ordinary   int // a line of fewer bytes is neither dropped nor refused

	offset, key int64 // of the current line
}

// NewReader returns a Reader for the split of src that has the given start and
// length. Errors surface through [Reader.Err]. The caller closes src.
func NewReader(ctx context.Context, src io.ReadSeeker, start, length int64, options Options) *Reader {
	r := newReader(ctx, src, start, length, options)
	r.minEnd = r.end
	if start > 0 {
		r.seek(src, r.safeStart(src))
		r.skipForeignLines()
	}
	return r
}

func newReader(ctx context.Context, src io.Reader, start, length int64, options Options) *Reader {
	r := &Reader{start: start, limit: cmp.Or(options.limit, Limit), offset: start}
	if start == 0 {
		r.head = options.Head
	}
	if len(options.Delimiter) > 0 {
		r.delimiter = options.Delimiter
	}
	if 0 < options.MaxLength && options.MaxLength <= r.limit {
		r.maxLength = options.MaxLength
	}
	r.ordinary = cmp.Or(r.maxLength, r.limit)
	r.setEnd(start + length)
	r.window = window{
		ctx:     ctx,
		src:     src,
		buf:     getBuffer(cmp.Or(options.bufferSize, bufferSizeFor(length))),
		cr:      -1,
		maxSize: r.limit + len(byteOrderMark) + int(r.reach()) + 1,
	}
	return r
}

// reach is how far beyond the byte that decides its split a line starts.
func (r *Reader) reach() int64 { return int64(max(1, len(r.delimiter))) }

func (r *Reader) setEnd(end int64) {
	r.end, r.stop = end, min(end, math.MaxInt64-r.reach())+r.reach()
}

// skipForeignLines passes over what belongs to earlier splits.
func (r *Reader) skipForeignLines() {
	for r.more() && r.position() < r.start+r.reach() {
		r.discard()
	}
}

// fill is that of the window, and also learns where a compressed split ends.
func (r *Reader) fill() {
	r.window.fill()
	if r.head != nil {
		r.head(r.buf)
		r.head = nil
	}
	if r.compressed != nil {
		r.setEnd(r.compressed.end.Load())
	}
	if r.blocks != nil {
		if size, known := r.blocks.SplitSize(); known {
			r.setEnd(r.start + size)
		}
	}
}

// Next returns the next line without its terminator, or false at the end of the
// split or after an error. The line is valid until the next call to Next or
// Release. The caller may change it and append to it.
func (r *Reader) Next() ([]byte, bool) {
	start, offset := r.pos, r.position()
	if 0 < offset && offset < r.stop {
		end, next := 0, 0
		if start < r.cr { // This is the usual case of find, which it is worth a call to save.
			end = start + bytes.IndexByte(r.buf[start:r.cr], '\n')
			next = end + 1
		}
		if next <= start {
			end, next = r.find(start)
		}
		if next > 0 && next-start < r.ordinary {
			r.pos, r.offset, r.key = next, offset, offset
			return r.buf[start:end:end], true
		}
	}
	return r.nextSlowly()
}

// nextSlowly serves all that is rare: the first and last lines of a file, lines
// that cross the end of the buffer, and long ones.
func (r *Reader) nextSlowly() ([]byte, bool) {
	r.key = r.position()
	for r.more() {
		r.offset = r.position()
		line, whole := r.read(r.ordinary + len(byteOrderMark))
		size := r.position() - r.offset
		if r.offset == 0 && r.blocks == nil && bytes.HasPrefix(line, []byte(byteOrderMark)) {
			line, size = line[len(byteOrderMark):], size-int64(len(byteOrderMark))
		}
		switch {
		case r.err != nil || size == 0:
			return nil, false
		case r.maxLength == 0 && (!whole || len(line) > r.limit):
			r.fail(baddata.Mark(fmt.Errorf("the line is longer than the limit of %d bytes", r.limit)))
		case !whole:
			r.discard()
		case r.maxLength == 0 || size < int64(r.maxLength):
			return line, true
		}
	}
	return nil, false
}

// WithinSplit reports whether a line that started at the position would be this split's.
func (r *Reader) WithinSplit() bool { return r.position() < r.stop }

// more reports whether another line of this split may start at the position.
func (r *Reader) more() bool { return r.position() < r.stop && !r.exhausted() }

// read consumes a line. Rather than buffer more than keep bytes of it, it stops
// partway and returns false.
func (r *Reader) read(keep int) (line []byte, whole bool) {
	for searched := 0; r.err == nil; r.fill() {
		start := r.pos
		end, next := r.find(start + searched)
		if next > 0 || r.eof {
			if next == 0 { // The last line needs no terminator.
				end, next = len(r.buf), len(r.buf)
			}
			r.pos = next
			return r.buf[start:end:end], true
		}
		if searched = end - start; searched > keep {
			r.pos = end
			break
		}
	}
	return nil, false
}

// discard consumes the rest of a line without buffering it. It gives up where no
// line of this split can follow, so that a huge line is not read by every split.
func (r *Reader) discard() {
	for r.more() {
		end, next := r.find(r.pos)
		switch {
		case next > 0:
			r.pos = next
			return
		case r.eof:
			r.pos = len(r.buf)
		default:
			r.pos = end
			r.fill()
		}
	}
}

// Offset returns where in the file the current line starts, or the line that
// could not be read.
func (r *Reader) Offset() int64 { return r.offset }

// Key returns Hadoop's key for the current line: its offset, or that of the
// first of the dropped lines just before it.
func (r *Reader) Key() int64 { return r.key }

// Consumed returns how many bytes of the split lie behind the reader.
// Of a compressed split, that includes what has been read ahead.
func (r *Reader) Consumed() int64 {
	switch {
	case r.compressed == nil:
		return min(max(r.position(), r.start), r.end) - r.start
	case r.err == nil && !r.more():
		return r.compressed.file.end - r.start
	}
	return min(max(r.compressed.file.offset.Load(), r.start), r.compressed.file.end) - r.start
}

// Err returns the error that ended the reading, if any.
func (r *Reader) Err() error { return r.err }

// Release stops all reading of the source, and hands the buffer on to another Reader.
// Next then fails.
func (r *Reader) Release() {
	if r.compressed != nil {
		r.compressed.close()
	}
	putBuffer(r.buf)
	r.fail(errReleased)
}
