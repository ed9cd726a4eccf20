package shuffle

import (
	"errors"
	"fmt"
	"os"
)

// scratchFile is an append-only file, made on the first Write. Where the system
// allows, it loses its name at once, so that not even kill -9 leaves it behind.
type scratchFile struct {
	dir   string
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

// last returns the last size bytes of the file as a segment.
func (s *scratchFile) last(partition int, size int64, largest int) Segment {
	return Segment{Partition: partition, file: s.file, offset: s.size - size, size: size, largest: largest}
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
