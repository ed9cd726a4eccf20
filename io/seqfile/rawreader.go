package seqfile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// RawReader reads a file's records as serialized bytes, whatever their classes.
// It is SequenceFile.Reader used through nextRaw, except that values come
// decompressed.
//
// Its first error ends the reading for good, and is kept for [RawReader.Err].
type RawReader struct {
	src    *source
	closer io.Closer // nil if the file is the caller's
	path   filesystem.Path

	header    Header
	headerEnd int64
	sync      [syncSize]byte
	codec     compress.Codec
	blocks    *blocks // nil unless under BlockCompression

	key, value []byte
	offset     int64 // of the current record or block
	position   int64 // of the next one
	end        int64 // a sync at or after it ends the reading
	err        error
	closed     bool

	plain []byte // a decompressed value
	in    writable.DataInput
}

// OpenRaw opens a file and reads its header. It succeeds even if the codec is
// unknown, so that the header can be shown: [RawReader.Err] then tells so at once.
func OpenRaw(ctx context.Context, c *conf.Configuration, path filesystem.Path) (*RawReader, error) {
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		return nil, err
	}
	return openRaw(ctx, fsys, path)
}

func openRaw(ctx context.Context, fsys filesystem.FileSystem, path filesystem.Path) (*RawReader, error) {
	file, err := fsys.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	r, err := newRawReader(ctx, file, path)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	r.closer = file
	return r, nil
}

// NewRawReader is like [OpenRaw], for a file that fills src from its offset 0 to
// its end. Close leaves src open.
func NewRawReader(src io.ReadSeeker) (*RawReader, error) {
	return newRawReader(context.Background(), src, filesystem.Path{})
}

func newRawReader(ctx context.Context, file io.ReadSeeker, path filesystem.Path) (*RawReader, error) {
	src, err := newSource(ctx, file)
	if err != nil {
		return nil, &Error{path, 0, err}
	}
	header, err := readHeader(src)
	if err != nil {
		return nil, &Error{path, 0, err}
	}
	r := &RawReader{
		src: src, path: path, header: header, sync: header.sync(),
		headerEnd: src.offset(), position: src.offset(), end: math.MaxInt64,
	}
	if header.Compression != NoCompression {
		if r.codec, err = compress.ByName(header.CodecClass); err == nil {
			err = checkCodec(r.codec)
		}
		if err != nil {
			r.fail(err)
		}
	}
	if header.Compression == BlockCompression {
		r.blocks = new(blocks)
	}
	return r, nil
}

// Header returns the file's header.
func (r *RawReader) Header() Header { return r.header }

// Next moves to the next record. It returns false at the end and after an error.
func (r *RawReader) Next() bool {
	if r.blocks != nil {
		return r.nextInBlock()
	}
	return r.nextRecord() && (r.codec == compress.None || r.decompressValue())
}

// Find moves on to the first record whose key match accepts. It is faster than
// calling Next, because it need not decompress the values that it passes.
func (r *RawReader) Find(match func(key []byte) bool) bool {
	if r.blocks != nil {
		for r.nextInBlock() {
			if match(r.key) {
				return true
			}
		}
		return false
	}
	for r.nextRecord() {
		if match(r.key) {
			return r.codec == compress.None || r.decompressValue()
		}
	}
	return false
}

// Key returns the current key, as its class serialized it.
func (r *RawReader) Key() []byte { return r.key }

// Value returns the current value, as its class serialized it.
func (r *RawReader) Value() []byte { return r.value }

// All returns the remaining keys and values. Check [RawReader.Err] afterwards.
func (r *RawReader) All() iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		for r.Next() {
			if !yield(r.key, r.value) {
				return
			}
		}
	}
}

// CheckTypes tells why the records cannot be read into key and value: the codec is
// unknown, or they are not of the file's Java classes ([ErrWrongClass]).
// A [writable.Ignored] fits any class.
func (r *RawReader) CheckTypes(key, value writable.Writable) error {
	if err := r.header.checkClasses(classToRead(key, r.header.KeyClass), classToRead(value, r.header.ValueClass)); err != nil {
		return &Error{r.path, 0, err}
	}
	return r.err
}

func classToRead(field writable.Writable, inFile string) string {
	if erased.IsIgnored(field) {
		return inFile
	}
	return field.JavaClass()
}

// Decode reads the current record into key and value, either of which may be nil.
// It fails, and so ends the reading, unless each takes exactly its bytes. To check
// their classes, call [RawReader.CheckTypes] first.
func (r *RawReader) Decode(key, value writable.Writable) error {
	if key != nil && !r.decode("key", r.key, key) || value != nil && !r.decode("value", r.value, value) {
		return r.err
	}
	return nil
}

func (r *RawReader) decode(field string, data []byte, into writable.Writable) bool {
	r.in.Reset(data)
	into.ReadFields(&r.in)
	if err := r.in.Err(); err != nil {
		return r.fail(decodeError(into, fmt.Errorf("%T cannot read a %s of %d bytes: %w", into, field, len(data), err)))
	}
	if left := r.in.Remaining(); left > 0 && !erased.IsIgnored(into) {
		return r.fail(decodeError(into, fmt.Errorf("%T read %d bytes of a %s, should read %d", into, len(data)-left, field, len(data))))
	}
	return true
}

// Err returns the error that ended the reading, or nil.
func (r *RawReader) Err() error { return r.err }

// Offset returns where the current record starts or, under [BlockCompression], its
// block.
func (r *RawReader) Offset() int64 { return r.offset }

// Position is getPosition: where the next record or block starts.
func (r *RawReader) Position() int64 { return r.position }

// SeekTo is seek: it moves to an offset that came from [RawReader.Offset],
// [RawReader.Position] or [RawWriter.Length]. To start anywhere, use Sync.
func (r *RawReader) SeekTo(offset int64) error {
	if !r.usable() {
		return r.err
	}
	if offset < r.headerEnd || offset > r.src.size {
		return &Error{r.path, offset, fmt.Errorf("cannot seek outside the records, which span %d to %d", r.headerEnd, r.src.size)}
	}
	r.moveTo(offset, math.MaxInt64)
	return nil
}

// Sync is sync: it moves to the first sync point at or after any offset, or else
// to the end. The end of the header counts as one, so Sync(0) rewinds.
func (r *RawReader) Sync(offset int64) error { return r.Split(offset, math.MaxInt64) }

// Split confines the reader, until it is moved again, to the records that follow
// the sync points in a range of bytes, as SequenceFileRecordReader does. Ranges
// that divide a file between them give each record exactly once.
func (r *RawReader) Split(start, length int64) error {
	if !r.usable() {
		return r.err
	}
	if start < 0 || length < 0 {
		return &Error{r.path, start, fmt.Errorf("invalid range %d+%d", start, length)}
	}
	end := start + min(length, math.MaxInt64-start)
	switch {
	case end <= r.headerEnd || start >= r.src.size:
		r.moveTo(r.src.size, end)
	case start <= r.headerEnd:
		r.moveTo(r.headerEnd, end)
	default:
		r.moveTo(start, end)
		if err := r.src.find(r.sync[:], end); err != nil {
			r.offset = r.src.offset()
			r.fail(err)
		}
		r.position = r.src.offset()
	}
	return r.err
}

func (r *RawReader) moveTo(offset, end int64) {
	if r.blocks != nil {
		r.blocks.reset()
	}
	r.src.seek(offset)
	r.key, r.value, r.offset, r.position, r.end = nil, nil, offset, offset, end
}

// Close releases the file. It does not repeat the error of [RawReader.Err].
func (r *RawReader) Close() error {
	if r.closed {
		return nil
	}
	r.closed = true
	if r.blocks != nil {
		r.blocks.reset()
	}
	if r.closer == nil {
		return nil
	}
	return r.closer.Close()
}

func (r *RawReader) usable() bool {
	if r.closed {
		return r.fail(fs.ErrClosed)
	}
	return r.err == nil
}

// fail ends the reading. It returns false, for Next to pass on.
func (r *RawReader) fail(err error) bool {
	if r.err == nil {
		r.err = &Error{r.path, r.offset, err}
	}
	if r.blocks != nil {
		r.blocks.reset()
	}
	r.key, r.value = nil, nil
	return false
}
