package lines

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/howdah-mr/howdah/internal/system/overlap"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/compress"
)

// ErrUnclosed is wrapped by the error for a start tag that no end tag follows.
const ErrUnclosed = baddata.Kind("the file ends within a record")

// Tags say what a record is: it runs from a start tag to the next end tag, and includes
// both. Neither may be empty.
type Tags struct {
	Start, End []byte

	// Head, if set, is shown the first plain bytes of the file, if the split starts there.
	// Its error ends the reading.
	Head func([]byte) error

	// Notice, if set, is told of the first oddity of each kind in the split, and of its offset.
	Notice func(Oddity, int64)

	limit, bufferSize int // for tests
}

// Oddity is a place that a simpler reader may take in another way.
type Oddity int

const (
	// TagAfterItsPart is a tag that follows a part of itself, as in <<a>.
	TagAfterItsPart Oddity = iota
	// SecondStart is a start tag within a record.
	SecondStart
	oddityCount
)

// CanSplit tells whether a reader can start in the middle of a file. It goes by the last
// tag before that place, which tells nothing if a start tag and an end tag can share a byte.
func (t Tags) CanSplit(codec compress.Codec) bool {
	return codec == compress.None && !beginsWithin(t.Start, t.End) && !beginsWithin(t.End, t.Start)
}

// beginsWithin tells whether a can begin at one of the bytes of b.
func beginsWithin(a, b []byte) bool {
	for i := range b {
		if bytes.HasPrefix(b[i:], a) || bytes.HasPrefix(a, b[i:]) {
			return true
		}
	}
	return false
}

// TagReader reads the records whose start tags begin within one split. They are those that
// a reader of the whole file finds, even if a record holds a second start tag.
type TagReader struct {
	window
	tags       Tags
	file       io.ReadSeeker
	compressed *compressedSplit // nil for a plain file
	start, end int64            // in plain bytes
	length     int64            // of the split, in the file's bytes
	offset     int64            // of the current record
	inStep     bool             // It is known that no record is open at the window's position.
	ended      bool
	noticed    [oddityCount]bool
}

// NewTagReader returns a reader for a split of file, which must be all of the file unless
// [Tags.CanSplit]. Errors surface through [TagReader.Err]. The caller closes file.
func NewTagReader(ctx context.Context, file io.ReadSeeker, codec compress.Codec, start, length int64, tags Tags) *TagReader {
	tags.limit = cmp.Or(tags.limit, Limit)
	r := &TagReader{tags: tags, file: file, start: start, end: start + length, length: length, offset: start, inStep: start == 0}
	r.window = window{ctx: ctx, src: file, buf: getBuffer(cmp.Or(tags.bufferSize, bufferSizeFor(length))), minEnd: r.end, maxSize: tags.limit}
	switch {
	case start > 0 && !tags.CanSplit(codec):
		r.fail(errors.New("the file must be one split, as it is compressed or its tags can overlap"))
	case start > 0:
		r.seek(file, start)
	default:
		r.beginFile(codec)
	}
	return r
}

func (r *TagReader) beginFile(codec compress.Codec) {
	if codec != compress.None {
		s := &compressedSplit{file: meteredFile{ReadSeeker: r.file, end: r.end}}
		s.file.ctx, s.cancel = context.WithCancel(r.ctx)
		s.plain = overlap.NewReader(codec.NewReader(&s.file))
		r.compressed, r.src, r.end, r.minEnd = s, s.plain, math.MaxInt64, 0
	}
	if r.fill(); r.tags.Head != nil && r.err == nil {
		if err := r.tags.Head(r.buf); err != nil {
			r.fail(err)
		}
	}
}

// Next returns the next record, which is valid until the next call.
func (r *TagReader) Next() (record []byte, ok bool) {
	if r.ended || !r.skipToRecord() {
		r.ended = true
		return nil, false
	}
	r.offset = r.position()
	for searched := len(r.tags.Start); ; r.fill() {
		if r.err != nil {
			return nil, false
		}
		rest := r.buf[r.pos:min(len(r.buf), r.pos+r.tags.limit)]
		if i := bytes.Index(rest[searched:], r.tags.End); i >= 0 {
			size := searched + i + len(r.tags.End)
			r.inspect(rest[len(r.tags.Start) : searched+i])
			r.pos += size
			return rest[:size:size], true
		}
		switch {
		case len(rest) == r.tags.limit:
			r.fail(fmt.Errorf("no %q follows within %d bytes of %q, which is the most that a record may have: %w",
				r.tags.End, r.tags.limit, r.tags.Start, errors.ErrUnsupported))
			return nil, false
		case r.eof:
			r.fail(fmt.Errorf("%w: no %q follows %q", ErrUnclosed, r.tags.End, r.tags.Start))
			return nil, false
		}
		searched = max(searched, len(rest)-len(r.tags.End)+1)
	}
}

// inspect looks for oddities in what lies between the tags of the current record.
func (r *TagReader) inspect(content []byte) {
	start := r.offset + int64(len(r.tags.Start))
	if endsWithPartOf(content, r.tags.End) {
		r.notice(TagAfterItsPart, start+int64(len(content)))
	}
	if r.noticed[SecondStart] {
		return
	}
	if i := bytes.Index(content, r.tags.Start); i >= 0 {
		r.notice(SecondStart, start+int64(i))
	}
}

func (r *TagReader) notice(oddity Oddity, offset int64) {
	if !r.noticed[oddity] && r.tags.Notice != nil {
		r.tags.Notice(oddity, offset)
	}
	r.noticed[oddity] = true
}

// endsWithPartOf tells whether data ends with the first bytes of tag, but not with all.
func endsWithPartOf(data, tag []byte) bool {
	for i := max(len(data)-len(tag)+1, 0); i < len(data); i++ {
		if data[i] == tag[0] && bytes.HasPrefix(tag, data[i:]) {
			return true
		}
	}
	return false
}

// skipToRecord moves to the start tag of the split's next record, if there is one.
func (r *TagReader) skipToRecord() bool {
	found := r.skipTo(r.tags.Start)
	if !found || r.inStep {
		return found
	}
	r.inStep = true

	// The split's first start tag may lie within a record of an earlier split.
	isOpen, err := r.isRecordOpen(r.position())
	if err == nil {
		_, err = r.file.Seek(r.base+int64(len(r.buf)), io.SeekStart)
	}
	if err != nil {
		r.fail(err)
		return false
	}
	return !isOpen || r.skipTo(r.tags.End) && r.skipTo(r.tags.Start)
}

// skipTo moves to the next place within the split where a tag begins, if there is one.
func (r *TagReader) skipTo(tag []byte) bool {
	for {
		if i := bytes.Index(r.buf[r.pos:], tag); i >= 0 {
			skipped := r.buf[r.pos : r.pos+i]
			r.pos += i
			isWithin := r.position() < r.end
			if isWithin && endsWithPartOf(skipped, tag) {
				r.notice(TagAfterItsPart, r.position())
			}
			return isWithin
		}
		// What stays may be most of a tag, and a part of it before that.
		r.pos = max(r.pos, len(r.buf)-2*(len(tag)-1))
		if r.eof || r.position() >= r.end {
			return false
		}
		r.fill()
	}
}

// isRecordOpen tells whether the last tag before the start tag at offset is a start tag too.
// After an end tag no record is open, and after a start tag one is, whatever came before.
// It reads backwards, but no two splits read the same stretch, as each stops at a tag.
func (r *TagReader) isRecordOpen(offset int64) (bool, error) {
	shared := int64(max(len(r.tags.Start), len(r.tags.End)) - 1) // by two blocks, so that no tag is cut
	block := make([]byte, int64(cmp.Or(r.tags.bufferSize, 64<<10))+shared)
	for to := offset + int64(len(r.tags.Start)) - 1; r.ctx.Err() == nil; {
		from := max(to-int64(len(block)), 0)
		data := block[:to-from]
		if _, err := r.file.Seek(from, io.SeekStart); err != nil {
			return false, err
		}
		if _, err := io.ReadFull(r.file, data); err != nil {
			return false, err
		}
		lastStart, lastEnd := bytes.LastIndex(data, r.tags.Start), bytes.LastIndex(data, r.tags.End)
		if lastStart >= 0 || lastEnd >= 0 || from == 0 {
			return lastStart > lastEnd, nil
		}
		to = from + shared
	}
	return false, context.Cause(r.ctx)
}

// Offset returns where in the file the current record starts, or the one that could not be read.
func (r *TagReader) Offset() int64 { return r.offset }

// Consumed returns how many bytes of the split lie behind the reader.
func (r *TagReader) Consumed() int64 {
	switch {
	case r.ended:
		return r.length
	case r.compressed != nil:
		return min(r.compressed.file.offset.Load(), r.length)
	}
	return min(max(r.position()-r.start, 0), r.length)
}

// Err returns the error that ended the reading, if any.
func (r *TagReader) Err() error { return r.err }

// Release is as [Reader.Release].
func (r *TagReader) Release() {
	if r.compressed != nil {
		r.compressed.close()
	}
	putBuffer(r.buf)
	r.fail(errReleased)
}
