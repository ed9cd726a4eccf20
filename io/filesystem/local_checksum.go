package filesystem

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/howdah-mr/howdah/io/baddata"
)

// Hadoop keeps the checksums of a local file NAME in the side file .NAME.crc:
//
//	+---------+------------+-------------------+-------------------+---
//	| "crc\0" | chunk size | CRC-32 of chunk 0 | CRC-32 of chunk 1 | ...
//	+---------+------------+-------------------+-------------------+---
//
// Each field has four bytes, big-endian. The last chunk may be short.
const (
	sideMagic  = "crc\x00"
	headerSize = 8
	sumSize    = 4

	// unfinishedMagic stands in for sideMagic while a file is being written.
	// Hadoop ignores such a side file and so do we, so that whatever a killed
	// writer leaves behind is never rejected.
	unfinishedMagic = "crc?"

	// maxChunkSize bounds what a side file can make a reader allocate.
	maxChunkSize = 16 << 20
)

// ChecksumError reports a local file that disagrees with its .crc side file.
//
// Java: org.apache.hadoop.fs.ChecksumException.
type ChecksumError struct {
	Path     Path
	Offset   int64  // of the first chunk that cannot be trusted
	SideFile string // the system's name for it
	reason   string
}

// Error starts with Hadoop's words, and ends with the remedy.
func (e *ChecksumError) Error() string {
	return fmt.Sprintf("Checksum error: %s at %d: the side file %s %s. If the file is as it should be, delete the side file; if not, restore both",
		e.Path, e.Offset, e.SideFile, e.reason)
}

// JavaException returns the name of the class that Java throws in its place.
func (e *ChecksumError) JavaException() string {
	return "org.apache.hadoop.fs.ChecksumException"
}

// Unwrap marks the error as bad data: see [baddata.Is].
func (e *ChecksumError) Unwrap() error { return baddata.Kind("checksum error") }

func sideName(name string) string {
	dir, base := filepath.Split(name)
	return dir + "." + base + ".crc"
}

func isSideFile(entry fs.DirEntry) bool {
	return strings.HasPrefix(entry.Name(), ".") && strings.HasSuffix(entry.Name(), ".crc")
}

func sideHeader(magic string, chunkSize int) []byte {
	return binary.BigEndian.AppendUint32([]byte(magic), uint32(chunkSize))
}

// sumOffset returns where a side file has the checksum for the byte at offset.
func sumOffset(offset int64, chunkSize int) int64 {
	return headerSize + offset/int64(chunkSize)*sumSize
}

// noSideFile reports whether err says that there is none, or can be none.
func noSideFile(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.ENAMETOOLONG)
}

// removeSide removes the side file of name, if there is one.
func removeSide(name string) error {
	if err := os.Remove(sideName(name)); err != nil && !noSideFile(err) {
		return sideError(sideName(name), err)
	}
	return nil
}

// renameWithSide never leaves a file beside another's checksums, even if it is interrupted.
func renameWithSide(from, to string) error {
	if err := removeSide(to); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	err := os.Rename(sideName(from), sideName(to))
	switch {
	case err == nil || errors.Is(err, fs.ErrNotExist):
		return nil
	case noSideFile(err): // The new name is too long to have one.
		return removeSide(from)
	}
	_ = os.Rename(to, from) // The first error is the one to tell.
	return sideError(sideName(from), err)
}
