package seqfile

import (
	"runtime"
	"slices"
	"sync"

	"github.com/howdah-mr/howdah/io/compress"
)

const (
	// maxAhead is the most blocks that are decompressed ahead of the caller.
	maxAhead = 4
	// maxAheadBytes keeps that from multiplying the memory of unusually large blocks.
	maxAheadBytes = 32 << 20
)

// readBlock is a block on its way from the file to the caller.
type readBlock struct {
	offset, end int64
	stored      block // as in the file

	// These are set once decompressing has been waited for.
	decompressing sync.WaitGroup
	plain         block
	err           error
}

func (b *readBlock) decompress(codec compress.Codec) {
	b.plain.count = b.stored.count
	if b.err = b.plain.keys.decompress(codec, &b.stored.keys, b.plain.count, "key"); b.err == nil {
		b.err = b.plain.values.decompress(codec, &b.stored.values, b.plain.count, "value")
	}
}

// blocks is the state of reading under BlockCompression. Only the caller's goroutine
// touches the file. In a scan it reads a few blocks ahead, for others to decompress.
type blocks struct {
	current    *readBlock
	key, value cursor
	left       int // records in current

	ahead  []*readBlock
	spare  []*readBlock
	passed int // blocks since the reader was moved
}

// reset drops what has been read ahead. The current block stays, in case the reader
// is moved back to it, as look-ups in a MapFile often do.
func (b *blocks) reset() {
	for _, dropped := range b.ahead {
		dropped.decompressing.Wait()
	}
	b.spare, b.ahead = append(b.spare, b.ahead...), b.ahead[:0]
	b.left, b.passed = 0, 0
}

// depth is how many blocks to read ahead. It grows as a scan goes on, so a look-up
// reads none.
func (b *blocks) depth() int {
	size, cores := b.current.plain.size(), runtime.GOMAXPROCS(0)
	if size < minOverlap || cores == 1 {
		return 0
	}
	return min(b.passed/2, cores+1, maxAhead, maxAheadBytes/size)
}

func (r *RawReader) nextInBlock() bool {
	b := r.blocks
	for b.left == 0 {
		if !r.nextBlock() {
			return false
		}
	}
	b.left--
	r.key, r.value = b.key.next(&b.current.plain.keys), b.value.next(&b.current.plain.values)
	return true
}

func (r *RawReader) nextBlock() bool {
	if !r.usable() {
		return false
	}
	b := r.blocks
	if b.current != nil && b.current.offset == r.position && r.position < r.end {
		r.src.seek(b.current.end)
	} else if !r.advance() {
		return false
	}
	r.offset, r.position = b.current.offset, b.current.end
	b.key, b.value, b.left = cursor{}, cursor{}, b.current.plain.count

	for depth := b.depth(); len(b.ahead) < depth; {
		next := r.fetch()
		if next == nil {
			break
		}
		if next.err == nil {
			next.decompressing.Go(func() { next.decompress(r.codec) })
		}
	}
	b.passed++
	return true
}

// advance makes the next block the current one.
func (r *RawReader) advance() bool {
	b := r.blocks
	if len(b.ahead) == 0 {
		next := r.fetch()
		if next == nil {
			return false
		}
		if next.err == nil {
			next.decompress(r.codec)
		}
	}
	next := b.ahead[0]
	if next.decompressing.Wait(); next.err != nil {
		r.offset = next.offset
		return r.fail(next.err)
	}
	if b.current != nil {
		b.spare = append(b.spare, b.current)
	}
	b.current, b.ahead = next, slices.Delete(b.ahead, 0, 1)
	return true
}

// fetch queues a block as it is stored, or returns nil if there are no more. One that
// cannot be read is the last, and keeps its error until its turn comes.
func (r *RawReader) fetch() *readBlock {
	b := r.blocks
	if r.src.remaining() == 0 {
		return nil
	}
	offset := r.src.offset()
	more, err := r.passSync()
	if !more && err == nil {
		return nil
	}
	var next *readBlock
	if last := len(b.spare) - 1; last >= 0 {
		next, b.spare = b.spare[last], b.spare[:last]
	} else {
		next = new(readBlock)
	}
	if err == nil {
		err = readStored(r.src, &next.stored)
	}
	if err != nil {
		r.src.seek(r.src.size)
	}
	next.offset, next.end, next.err = offset, r.src.offset(), err
	b.ahead = append(b.ahead, next)
	return next
}

func readStored(src *source, into *block) error {
	count, err := src.vint()
	if err != nil {
		return err
	}
	if count < 0 || count > maxSize {
		return corrupt("a block claims %d records", count)
	}
	into.count = int(count)
	for _, buffer := range [...]*[]byte{&into.keys.lengths, &into.keys.data, &into.values.lengths, &into.values.data} {
		size, err := src.vint()
		if err != nil {
			return err
		}
		if *buffer, err = src.copyClaimed(*buffer, size, "block's buffer"); err != nil {
			return err
		}
	}
	return nil
}
