package har

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/howdah-mr/howdah/io/filesystem"
)

var errIsDir = errors.New("is a directory")

func (f *fileSystem) Open(ctx context.Context, p filesystem.Path) (io.ReadSeekCloser, error) {
	m, err := f.findFile(ctx, p)
	if err != nil {
		return nil, f.pathError("open", p, err)
	}
	part, err := f.under.Open(ctx, m.stored.Path)
	if err != nil {
		return nil, f.pathError("open", p, err)
	}
	opened := &file{part: part, path: m.path, start: m.Start, length: m.Length}
	if ranges, ok := part.(io.ReaderAt); ok {
		return rangedFile{opened, io.NewSectionReader(ranges, m.Start, m.Length)}, nil
	}
	return opened, nil
}

func (f *fileSystem) findFile(ctx context.Context, p filesystem.Path) (member, error) {
	m, err := f.find(ctx, p)
	if err == nil && m.IsDir {
		err = errIsDir
	}
	return m, err
}

// file is a range of a part.
type file struct {
	part          io.ReadSeekCloser
	path          filesystem.Path
	start, length int64

	offset  int64 // from start
	inPlace bool  // whether part is at offset; it is moved only when it is read
}

// rangedFile is a file whose part can be read at any offset, as one in an object store can.
type rangedFile struct {
	*file
	ranges io.ReaderAt
}

func (f rangedFile) ReadAt(p []byte, offset int64) (int, error) { return f.ranges.ReadAt(p, offset) }

func (f *file) Read(p []byte) (int, error) {
	if f.offset >= f.length {
		return 0, io.EOF
	}
	if !f.inPlace {
		if _, err := f.part.Seek(f.start+f.offset, io.SeekStart); err != nil {
			return 0, f.pathError("read", err)
		}
		f.inPlace = true
	}
	n, err := f.part.Read(p[:min(int64(len(p)), f.length-f.offset)])
	f.offset += int64(n)
	switch {
	case err == nil || f.offset == f.length && err == io.EOF: //nolint:errorlint // A wrapped EOF is an error as it is.
		return n, nil
	case err == io.EOF: //nolint:errorlint // As above.
		err = fmt.Errorf("%w: its part ends after %d of the file's %d bytes: %w", ErrCorrupt, f.offset, f.length, io.ErrUnexpectedEOF)
	}
	return n, f.pathError("read", err)
}

func (f *file) Seek(offset int64, whence int) (int64, error) {
	switch whence {
	case io.SeekCurrent:
		offset += f.offset
	case io.SeekEnd:
		offset += f.length
	}
	if offset < 0 {
		return f.offset, f.pathError("seek", fs.ErrInvalid)
	}
	f.offset, f.inPlace = offset, f.inPlace && offset == f.offset
	return offset, nil
}

func (f *file) Close() error { return f.part.Close() }

func (f *file) pathError(op string, err error) error {
	return &fs.PathError{Op: op, Path: f.path.String(), Err: err}
}
