package filesystem

import (
	"cmp"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// summingWriter writes a file and its side file. Data is not buffered.
type summingWriter struct {
	data      io.WriteCloser
	side      *os.File
	chunkSize int

	sum    uint32 // of the chunk being filled
	filled int    // how many bytes that has
	sums   []byte // those not yet in the side file
	err    error  // after which the checksums cannot be trusted
}

// createSummed makes a new file. With a chunkSize of 0 it gets no side file.
func createSummed(name string, chunkSize int, streamed bool) (io.WriteCloser, error) {
	const flag = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := os.OpenFile(name, flag, 0o666)
	if err != nil {
		return nil, err
	}
	data := &eagerFile{file: file, streamed: streamed}
	fail := func(err error) (io.WriteCloser, error) {
		return nil, errors.Join(err, data.Close(), os.Remove(name))
	}
	if err := removeSide(name); err != nil { // `rm *` leaves them behind.
		return fail(err)
	}
	if chunkSize == 0 {
		return data, nil
	}
	side, err := os.OpenFile(sideName(name), flag, 0o666)
	if noSideFile(err) {
		return data, nil
	} else if err != nil {
		return fail(sideError(sideName(name), err))
	}
	if _, err := side.Write(sideHeader(unfinishedMagic, chunkSize)); err != nil {
		return fail(errors.Join(sideError(side.Name(), err), side.Close(), removeSide(name)))
	}
	return &summingWriter{data: data, side: side, chunkSize: chunkSize}, nil
}

// appendSummed opens a file at its end. If it has a finished side file and
// keep is set, the checksums go on; otherwise the file is left without any.
func appendSummed(p Path, name string, keep bool) (io.WriteCloser, error) {
	data, err := openTarget(name)
	if err != nil {
		return nil, err
	}
	var r *checkedReader
	if keep {
		if r, err = newCheckedReader(p, data, os.O_RDWR); err != nil {
			return nil, errors.Join(err, data.Close())
		}
	}
	if r == nil {
		if err := removeSide(data.Name()); err != nil {
			return nil, errors.Join(err, data.Close())
		}
		return data, nil
	}
	w, err := resume(r)
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return w, nil
}

// openTarget opens a file for appending under its real name, where its side
// file is. One beside a link to it would go stale, and is removed.
func openTarget(name string) (*os.File, error) {
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return nil, err
	}
	if info, err := os.Lstat(name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		if err := removeSide(name); err != nil {
			return nil, err
		}
	}
	return os.OpenFile(target, os.O_RDWR|os.O_APPEND, 0)
}

// resume verifies the last chunk, and takes over r's files to write after it.
func resume(r *checkedReader) (*summingWriter, error) {
	r.offset = max(0, r.size-1)
	if _, err := r.Read(make([]byte, 1)); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if _, err := r.side.WriteAt([]byte(unfinishedMagic), 0); err != nil {
		return nil, sideError(r.side.Name(), err)
	}
	if _, err := r.side.Seek(sumOffset(r.size, r.chunkSize), io.SeekStart); err != nil {
		return nil, sideError(r.side.Name(), err)
	}
	return &summingWriter{
		data: r.data, side: r.side, chunkSize: r.chunkSize,
		sum: r.lastSum, filled: int(r.size % int64(r.chunkSize)),
	}, nil
}

func (w *summingWriter) Write(p []byte) (n int, err error) {
	if w.err != nil {
		return 0, w.err
	}
	n, w.err = w.data.Write(p)
	for p = p[:n]; len(p) > 0 && w.err == nil; {
		part := min(len(p), w.chunkSize-w.filled)
		w.sum, w.filled, p = crc32.Update(w.sum, crc32.IEEETable, p[:part]), w.filled+part, p[part:]
		if w.filled == w.chunkSize {
			w.endChunk()
			if len(w.sums) >= sumsAtOnce*sumSize {
				w.err = w.flushSums()
			}
		}
	}
	return n, w.err
}

func (w *summingWriter) endChunk() {
	w.sums, w.sum, w.filled = binary.BigEndian.AppendUint32(w.sums, w.sum), 0, 0
}

func (w *summingWriter) flushSums() error {
	_, err := w.side.Write(w.sums)
	w.sums = w.sums[:0]
	return err
}

// Close marks the side file as finished, once all else has succeeded.
func (w *summingWriter) Close() error {
	err := cmp.Or(w.err, w.data.Close())
	if w.filled > 0 {
		w.endChunk()
	}
	if err == nil {
		err = w.flushSums()
	}
	if err == nil {
		_, err = w.side.WriteAt([]byte(sideMagic), 0)
	}
	return cmp.Or(err, w.side.Close())
}
