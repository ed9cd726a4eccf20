package shuffle

import (
	"errors"
	"fmt"
	"os"

	"github.com/howdah-mr/howdah/internal/ifile"
	"github.com/howdah-mr/howdah/io/compress"
)

// scratchFile is an append-only file, made on the first Write. Where the system
// allows, it loses its name at once, so that not even kill -9 leaves it behind.
type scratchFile struct {
	dir   string
	codec compress.Codec
	file  *os.File
	size  int64
	named bool
}

// ErrSpill marks a failure to write to this machine's disk.
var ErrSpill = errors.New("spill map output")

func (s *scratchFile) Write(data []byte) (int, error) {
	offset, err := s.reserve(int64(len(data)))
	if err != nil {
		return 0, err
	}
	return s.WriteAt(data, offset)
}

// reserve returns the offset of size new bytes, for WriteAt to fill.
func (s *scratchFile) reserve(size int64) (offset int64, err error) {
	if s.file == nil {
		if err := s.create(); err != nil {
			return 0, fmt.Errorf("%w: %w", ErrSpill, err)
		}
	}
	s.size += size
	return s.size - size, nil
}

// WriteAt may be called by several goroutines at once.
func (s *scratchFile) WriteAt(data []byte, offset int64) (int, error) {
	n, err := s.file.WriteAt(data, offset)
	if err != nil {
		return n, fmt.Errorf("%w: %w", ErrSpill, err)
	}
	return n, nil
}

func (s *scratchFile) create() (err error) {
	if err := os.MkdirAll(s.dir, 0o777); err != nil {
		return err
	}
	if s.file, err = os.CreateTemp(s.dir, "howdah-*.spill"); err != nil {
		return err
	}
	s.named = os.Remove(s.file.Name()) != nil
	return nil
}

func (s *scratchFile) newWriter(buf []byte) *ifile.Writer { return ifile.NewWriter(s, s.codec, buf) }

// last returns the segment at the end of the file.
func (s *scratchFile) last(partition int, size ifile.Size, largest int) Segment {
	return Segment{Partition: partition, file: s, offset: s.size - size.Stored, size: size, largest: largest}
}

func (s *scratchFile) close() error {
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	if s.named {
		err = errors.Join(err, os.Remove(s.file.Name()))
	}
	return err
}
