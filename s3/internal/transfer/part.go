package transfer

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"sync"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
)

// part holds the bytes of one request until it has succeeded, since it may have to be repeated.
// They are in memory as far as that is lent, and from there on in a file.
type part struct {
	dirs   []string
	size   int64
	chunks []*chunk
	file   *os.File

	// mu keeps free from an HTTP transport that is still reading, as it may after a failed request.
	mu      sync.Mutex
	isFreed bool
}

func (p *part) inMemory() int64 { return int64(len(p.chunks)) * chunkSize }

func (p *part) write(data []byte) error {
	for len(data) > 0 && p.file == nil {
		if p.size == p.inMemory() {
			if !objectstore.BorrowToWrite(chunkSize) {
				break
			}
			p.chunks = append(p.chunks, newChunk())
		}
		n := copy(p.chunks[len(p.chunks)-1][p.size%chunkSize:], data)
		p.size, data = p.size+int64(n), data[n:]
	}
	if len(data) == 0 {
		return nil
	}
	if err := p.spill(data); err != nil {
		return fmt.Errorf("keep a part on disk until it is sent (see fs.s3a.buffer.dir): %w", err)
	}
	return nil
}

func (p *part) spill(data []byte) (err error) {
	if p.file == nil {
		dir := p.dirs[rand.N(len(p.dirs))]
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return err
		}
		if p.file, err = os.CreateTemp(dir, "howdah-part-"); err != nil {
			return err
		}
		_ = os.Remove(p.file.Name()) // Where the system allows this, not even kill -9 leaves the file.
	}
	n, err := p.file.Write(data)
	p.size += int64(n)
	return err
}

// ReadAt is only asked for bytes that the part has, through [part.reader].
func (p *part) ReadAt(to []byte, offset int64) (n int, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.isFreed {
		return 0, os.ErrClosed
	}
	for n < len(to) && offset < p.inMemory() {
		copied := copy(to[n:], p.chunks[offset/chunkSize][offset%chunkSize:])
		n, offset = n+copied, offset+int64(copied)
	}
	if n == len(to) {
		return n, nil
	}
	fromFile, err := p.file.ReadAt(to[n:], offset-p.inMemory())
	return n + fromFile, err
}

func (p *part) reader() io.ReadSeeker { return io.NewSectionReader(p, 0, p.size) }

func (p *part) free() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.chunks {
		chunks.Put(c)
	}
	objectstore.Repay(int(p.inMemory()))
	if p.file != nil {
		_ = p.file.Close() // Nothing in it is needed any more.
		_ = os.Remove(p.file.Name())
	}
	p.chunks, p.file, p.isFreed = nil, nil, true
}
