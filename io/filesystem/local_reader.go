package filesystem

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"syscall"
)

const (
	// smallRead is about how much is read and verified to serve a smaller request.
	smallRead = 8 << 10
	// sumsAtOnce is how many checksums are read or written at a time: those of 4 MiB, by default.
	sumsAtOnce = 8 << 10
)

// checkedReader reads a file as it was when opened, and hands out no byte that
// it has not verified. Whole chunks go straight to the caller's buffer.
type checkedReader struct {
	path       Path
	data, side *os.File
	size       int64
	chunkSize  int
	lastSum    uint32 // of a short last chunk; an append overwrites it in the side file

	offset int64
	buffer window // verified data
	sums   window // part of the side file
	closed bool
}

// window holds the bytes of a file from some offset on.
type window struct {
	start int64
	bytes []byte
}

// from returns what the window holds from offset on.
func (w *window) from(offset int64) []byte {
	if i := offset - w.start; 0 <= i && i < int64(len(w.bytes)) {
		return w.bytes[i:]
	}
	return nil
}

// space empties the window, moves it to start, and returns n bytes to fill it from.
func (w *window) space(start int64, n int) []byte {
	if cap(w.bytes) < n {
		w.bytes = make([]byte, n)
	}
	w.start, w.bytes = start, w.bytes[:0]
	return w.bytes[:n]
}

// checked takes over data, and verifies it if it has a side file.
func checked(p Path, data *os.File) (io.ReadSeekCloser, error) {
	r, err := newCheckedReader(p, data, os.O_RDONLY)
	switch {
	case errors.Is(err, fs.ErrPermission): // `chmod a+r *` misses it, and the reader cannot mend that.
		slog.Warn("reading without checksums", "path", p.String(), "error", err)
	case err != nil:
		return nil, errors.Join(err, data.Close())
	case r != nil:
		return r, nil
	}
	return data, nil
}

// newCheckedReader opens data's side file with the given flag. It returns nil
// if there is no finished one.
func newCheckedReader(p Path, data *os.File, flag int) (*checkedReader, error) {
	name := sideName(data.Name())
	switch info, err := os.Stat(name); {
	case noSideFile(err):
		return nil, nil
	case err != nil:
		return nil, sideError(name, err)
	case !info.Mode().IsRegular(): // Opening a pipe would block.
		return nil, &ChecksumError{p, 0, name, "is not a regular file"}
	}
	side, err := os.OpenFile(name, flag, 0)
	if err != nil {
		return nil, sideError(name, err)
	}
	r := &checkedReader{path: p, data: data, side: side}
	if finished, err := r.readHeader(); err != nil || !finished {
		return nil, errors.Join(err, side.Close())
	}
	return r, nil
}

// readHeader also checks that the side file is as long as the data needs.
func (r *checkedReader) readHeader() (finished bool, err error) {
	var header [headerSize]byte
	if err := r.readSide(header[:], 0); err != nil {
		return false, err
	}
	magic, chunkSize := string(header[:4]), binary.BigEndian.Uint32(header[4:])
	switch {
	case magic == unfinishedMagic:
		return false, nil
	case magic != sideMagic:
		return false, r.mismatch(0, "is not a checksum file")
	case chunkSize == 0 || chunkSize > maxChunkSize:
		return false, r.mismatch(0, fmt.Sprintf("claims chunks of %d bytes, where the range is 1 to %d", chunkSize, maxChunkSize))
	}
	r.chunkSize = int(chunkSize)

	if r.size, err = r.data.Seek(0, io.SeekEnd); err != nil {
		return false, err
	}
	sideSize, err := r.side.Seek(0, io.SeekEnd)
	if err != nil {
		return false, sideError(r.side.Name(), err)
	}
	if want := sumOffset(r.size+int64(chunkSize)-1, r.chunkSize); sideSize != want {
		covered := (sideSize - headerSize) / sumSize * int64(chunkSize)
		return false, r.mismatch(min(covered, r.size), fmt.Sprintf("has %d bytes, but one for a file of %d bytes has %d", sideSize, r.size, want))
	}
	if r.size%int64(chunkSize) != 0 {
		var sum [sumSize]byte
		err = r.readSide(sum[:], sideSize-sumSize)
		r.lastSum = binary.BigEndian.Uint32(sum[:])
	}
	return true, err
}

func (r *checkedReader) readSide(p []byte, offset int64) error {
	switch _, err := r.side.ReadAt(p, offset); {
	case errors.Is(err, io.EOF):
		return r.mismatch(r.offset, "is cut short")
	case err != nil:
		return sideError(r.side.Name(), err)
	}
	return nil
}

func (r *checkedReader) mismatch(offset int64, reason string) error {
	return &ChecksumError{r.path, offset, r.side.Name(), reason}
}

func (r *checkedReader) Read(p []byte) (n int, err error) {
	switch {
	case r.closed:
		return 0, pathError("read", r.path, fs.ErrClosed)
	case len(p) == 0:
		return 0, nil
	case r.offset >= r.size:
		return 0, io.EOF
	}
	if r.buffer.from(r.offset) == nil {
		into, bufferSize := int(r.offset%int64(r.chunkSize)), max(1, smallRead/r.chunkSize)*r.chunkSize
		if into == 0 && len(p) >= bufferSize {
			n, err = r.readChunks(p[:len(p)-len(p)%r.chunkSize], r.offset)
			return r.advance(n, err)
		}
		space := r.buffer.space(r.offset-int64(into), int(min(int64(bufferSize), r.size)))
		n, err = r.readChunks(space, r.buffer.start)
		r.buffer.bytes = space[:n]
	}
	return r.advance(copy(p, r.buffer.from(r.offset)), err)
}

// advance delivers the n good bytes before an error. The next Read meets it again.
func (r *checkedReader) advance(n int, err error) (int, error) {
	if n == 0 {
		return 0, err
	}
	r.offset += int64(n)
	return n, nil
}

// readChunks reads whole chunks from offset, and returns how many bytes are sound.
func (r *checkedReader) readChunks(p []byte, offset int64) (int, error) {
	p = p[:min(int64(len(p)), r.size-offset)]
	switch n, err := r.data.ReadAt(p, offset); {
	case errors.Is(err, io.EOF):
		return 0, r.mismatch(offset+int64(n), "covers more than is left of the file")
	case err != nil:
		return 0, pathError("read", r.path, err)
	}
	var sums []byte
	for n := 0; n < len(p); {
		chunk, at, want := p[n:min(n+r.chunkSize, len(p))], offset+int64(n), r.lastSum
		if len(chunk) == r.chunkSize {
			if len(sums) == 0 {
				var err error
				if sums, err = r.sumsFrom(at); err != nil {
					return n, err
				}
			}
			want, sums = binary.BigEndian.Uint32(sums), sums[sumSize:]
		}
		if got := crc32.ChecksumIEEE(chunk); got != want {
			return n, r.mismatch(at, fmt.Sprintf("has the CRC %08x, but the data has %08x", want, got))
		}
		n += len(chunk)
	}
	return len(p), nil
}

// sumsFrom returns at least one checksum, starting with that of the whole chunk at offset.
func (r *checkedReader) sumsFrom(offset int64) ([]byte, error) {
	start := sumOffset(offset, r.chunkSize)
	if r.sums.from(start) == nil {
		space := r.sums.space(start, int(min(sumsAtOnce*sumSize, sumOffset(r.size, r.chunkSize)-start)))
		if err := r.readSide(space, start); err != nil {
			return nil, err
		}
		r.sums.bytes = space
	}
	return r.sums.from(start), nil
}

func (r *checkedReader) Seek(offset int64, whence int) (int64, error) {
	switch whence {
	case io.SeekCurrent:
		offset += r.offset
	case io.SeekEnd:
		offset += r.size
	}
	switch {
	case r.closed:
		return 0, pathError("seek", r.path, fs.ErrClosed)
	case offset < 0 || whence < io.SeekStart || whence > io.SeekEnd:
		return 0, pathError("seek", r.path, syscall.EINVAL)
	}
	r.offset = offset
	return offset, nil
}

func (r *checkedReader) Close() error {
	if r.closed {
		return pathError("close", r.path, fs.ErrClosed)
	}
	r.closed = true
	return errors.Join(r.data.Close(), r.side.Close())
}
