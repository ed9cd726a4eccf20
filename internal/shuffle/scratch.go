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

func (s *scratchFile) Write(data []byte) (int, error) {
	if s.file == nil {
		if err := s.create(); err != nil {
			return 0, fmt.Errorf("spill map output: %w", err)
		}
	}
	n, err := s.file.WriteAt(data, s.size)
	s.size += int64(n)
	if err != nil {
		return n, fmt.Errorf("spill map output: %w", err)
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
