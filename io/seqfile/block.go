package seqfile

import (
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/howdah-mr/howdah/internal/vint"
)

// minOverlap is the smallest block that is worth a goroutine.
const minOverlap = 32 << 10

// column is the keys or the values of a block, decompressed.
type column struct{ lengths, data []byte }

func (c *column) add(field []byte) {
	c.lengths, c.data = vint.Append(c.lengths, int64(len(field))), append(c.data, field...)
}

// cursor walks a column whose lengths have been checked. It holds indexes, which
// unlike slices are stored without the garbage collector's write barrier.
type cursor struct{ length, data int }

func (c *cursor) next(in *column) []byte {
	n, size := vint.Decode(in.lengths[c.length:])
	from := c.data
	c.length, c.data = c.length+size, from+int(n)
	return in.data[from:c.data:c.data]
}

// block is one in memory. The fields after count are the outcome of reading it.
type block struct {
	keys, values column
	count        int
	offset, end  int64
	err          error // io.EOF if the file or the split has ended
}

func (b *block) size() int { return len(b.keys.data) + len(b.values.data) }

func (b *block) clear() {
	b.keys = column{b.keys.lengths[:0], b.keys.data[:0]}
	b.values = column{b.values.lengths[:0], b.values.data[:0]}
	b.count = 0
}

// blocks is the state of reading under BlockCompression. In a scan, a goroutine
// reads and decompresses the next block while the caller takes the current one
// apart. The reader's source is that goroutine's until it is waited for.
type blocks struct {
	current    block
	key, value cursor
	left       int // records in current

	ahead    block
	loading  sync.WaitGroup
	started  bool // ahead is being loaded, or has been
	scanning bool // the reader has not been moved since current was loaded
}

// reset drops what has been read ahead. The current block stays, in case the reader
// is moved back to it, as look-ups in a MapFile often do.
func (b *blocks) reset() {
	b.loading.Wait()
	b.left, b.started, b.scanning = 0, false, false
}

func (r *RawReader) nextInBlock() bool {
	b := r.blocks
	for b.left == 0 {
		if !r.nextBlock() {
			return false
		}
	}
	b.left--
	r.key, r.value = b.key.next(&b.current.keys), b.value.next(&b.current.values)
	return true
}

func (r *RawReader) nextBlock() bool {
	if !r.usable() {
		return false
	}
	b := r.blocks
	if b.current.count > 0 && b.current.offset == r.position && r.position < r.end {
		r.src.seek(b.current.end)
	} else {
		if b.loading.Wait(); !b.started {
			r.load(&b.ahead)
		}
		b.started = false
		if b.ahead.err == io.EOF { //nolint:errorlint // Wrapped, it would be the file system's.
			return false
		}
		if b.ahead.err != nil {
			r.offset = b.ahead.offset
			return r.fail(b.ahead.err)
		}
		b.current, b.ahead = b.ahead, b.current
	}
	r.offset, r.position = b.current.offset, b.current.end
	b.key, b.value, b.left = cursor{}, cursor{}, b.current.count

	if b.scanning && b.current.size() >= minOverlap {
		b.started = true
		b.loading.Go(func() { r.load(&b.ahead) })
	}
	b.scanning = true
	return true
}

func (r *RawReader) load(b *block) {
	b.offset = r.src.offset()
	b.err = r.readBlock(b)
	b.end = r.src.offset()
}

func (r *RawReader) readBlock(b *block) error {
	if r.src.remaining() == 0 {
		return io.EOF
	}
	if more, err := r.passSync(); err != nil {
		return err
	} else if !more {
		return io.EOF
	}
	count, err := r.src.vint()
	if err != nil {
		return err
	}
	if count < 0 || count > maxSize {
		return corrupt("a block claims %d records", count)
	}
	b.count = int(count)
	if err := r.readColumn(&b.keys, count, "key"); err != nil {
		return err
	}
	return r.readColumn(&b.values, count, "value")
}

// readColumn holds each buffer to the size that the one before it implies.
func (r *RawReader) readColumn(c *column, count int64, field string) error {
	const maxVIntSize = 5
	stored, err := r.takeBuffer()
	if err != nil {
		return err
	}
	if c.lengths, err = r.codec.Decompress(c.lengths[:0], stored, int(min(maxVIntSize*count, maxSize))); err != nil {
		return corrupt("decompress a block's %s lengths: %w", field, err)
	}
	total, err := sumLengths(c.lengths, count)
	if err != nil {
		return corrupt("a block's %s lengths %w", field, err)
	}
	if stored, err = r.takeBuffer(); err != nil {
		return err
	}
	if c.data, err = r.codec.Decompress(c.data[:0], stored, total); err != nil {
		return corrupt("decompress a block's %ss: %w", field, err)
	}
	if len(c.data) != total {
		return corrupt("a block claims %d bytes of %ss, but holds %d", total, field, len(c.data))
	}
	return nil
}

func (r *RawReader) takeBuffer() ([]byte, error) {
	size, err := r.src.vint()
	if err != nil {
		return nil, err
	}
	return r.src.takeClaimed(size, "block's buffer")
}

func sumLengths(lengths []byte, count int64) (int, error) {
	var total, found int64
	for ; len(lengths) > 0; found++ {
		n, size := vint.Decode(lengths)
		if size == 0 || n < 0 {
			return 0, errors.New("are malformed")
		}
		if n > maxSize-total {
			return 0, fmt.Errorf("claim more than the limit of %d bytes", maxSize)
		}
		total, lengths = total+n, lengths[size:]
	}
	if found != count {
		return 0, fmt.Errorf("number %d, for %d records", found, count)
	}
	return int(total), nil
}
