//go:build linux

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"path/filepath"
)

// digest stands for some lines, whatever their order.
type digest struct {
	lines, bytes int64
	checksum     uint64 // the sum of each line's CRC
}

// lineScanner digests the lines that are written to it. It holds no more of one
// than its key, since this process's peak memory would count as that of the job.
type lineScanner struct {
	digest
	checkKey func(key []byte) error // may be nil

	key     []byte
	inValue bool
	crc     uint32
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func (s *lineScanner) Write(data []byte) (int, error) {
	for piece := range bytes.Lines(data) {
		s.crc = crc32.Update(s.crc, castagnoli, piece)
		if !s.inValue {
			key, _, found := bytes.Cut(piece, []byte{'\t'})
			s.key, s.inValue = append(s.key, key...), found
		}
		if piece[len(piece)-1] != '\n' {
			break
		}
		if s.checkKey != nil {
			if err := s.checkKey(s.key); err != nil {
				return 0, err
			}
		}
		s.lines++
		s.checksum += uint64(s.crc)
		s.key, s.inValue, s.crc = s.key[:0], false, 0
	}
	s.bytes += int64(len(data))
	return len(data), nil
}

// checkOutput wants the lines of the input, each in its part, and in order there.
func checkOutput(dir string, reducers int, want digest) error {
	if _, err := os.Stat(filepath.Join(dir, "_SUCCESS")); err != nil {
		return err
	}
	var got lineScanner
	for part := range reducers {
		var previous []byte
		got.checkKey = func(key []byte) error {
			if bytes.Compare(previous, key) > 0 {
				return fmt.Errorf("in part %d, %q follows %q", part, key, previous)
			}
			if home := partOf(key, reducers); home != part {
				return fmt.Errorf("part %d has %q, which belongs in part %d", part, key, home)
			}
			previous = append(previous[:0], key...)
			return nil
		}
		file, err := os.Open(filepath.Join(dir, fmt.Sprintf("part-r-%05d", part)))
		if err != nil {
			return err
		}
		_, err = io.Copy(&got, file)
		if err = cmp.Or(err, file.Close()); err != nil {
			return err
		}
	}
	if got.digest != want {
		return fmt.Errorf("the output has %+v, but the input %+v", got.digest, want)
	}
	return nil
}

// partOf is Hadoop's HashPartitioner for a Text, written apart from the code that it checks.
func partOf(key []byte, reducers int) int {
	hash := int32(1)
	for _, b := range key {
		hash = 31*hash + int32(int8(b))
	}
	return int(hash&math.MaxInt32) % reducers
}
