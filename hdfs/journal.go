package hdfs

import (
	"bytes"
	"fmt"
	"io"
	"os"
)

// journalMemory is how much of a block is kept in memory.
const journalMemory = 4 << 20

// journal keeps the bytes of the block being written, in case they must be sent
// again. All but the first go to a temporary file, which seldom leaves the page
// cache, as the next block overwrites it. If that file cannot be written, only
// the replay fails.
type journal struct {
	size int64
	head []byte
	tail *os.File
	err  error
}

func (j *journal) add(p []byte) {
	n := min(len(p), journalMemory-len(j.head))
	j.head = append(j.head, p[:n]...)
	j.size += int64(n)
	if p = p[n:]; len(p) > 0 && j.err == nil {
		j.err = j.spill(p)
	}
	j.size += int64(len(p))
}

func (j *journal) spill(p []byte) (err error) {
	if j.tail == nil {
		if j.tail, err = os.CreateTemp("", "howdah-block-"); err != nil {
			return err
		}
		_ = os.Remove(j.tail.Name()) // So that a crash leaves nothing. Windows must wait for close.
	}
	_, err = j.tail.WriteAt(p, j.size-journalMemory)
	return err
}

// replay returns all that was added since the last reset.
func (j *journal) replay() (io.Reader, error) {
	switch {
	case j.err != nil:
		return nil, fmt.Errorf("no copy of the block could be kept: %w", j.err)
	case j.size <= journalMemory:
		return bytes.NewReader(j.head), nil
	}
	return io.MultiReader(bytes.NewReader(j.head), io.NewSectionReader(j.tail, 0, j.size-journalMemory)), nil
}

func (j *journal) reset() { j.size, j.head, j.err = 0, j.head[:0], nil }

func (j *journal) close() {
	if j.tail != nil {
		_ = j.tail.Close()
		_ = os.Remove(j.tail.Name())
	}
	*j = journal{}
}
