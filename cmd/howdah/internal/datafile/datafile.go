// Package datafile opens a file whose format is not known beforehand.
package datafile

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// File is an open file, at its start.
type File struct {
	io.ReadSeekCloser
	filesystem.FileStatus
	Kind
}

// Open opens a file and tells its kind. It fails on LZO, which it cannot look into.
func Open(ctx context.Context, fsys filesystem.FileSystem, status filesystem.FileStatus) (*File, error) {
	src, err := fsys.Open(ctx, status.Path)
	if err != nil {
		return nil, err
	}
	kind, err := detect(src, status.Path.Name(), status.Length)
	if err == nil {
		_, err = src.Seek(0, io.SeekStart)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("read %s: %w", status.Path, err), src.Close())
	}
	return &File{src, status, kind}, nil
}

// Unreadable returns the error for a file in a format that can only be named.
func (f *File) Unreadable() error {
	return fmt.Errorf("read %s: %w: the format is %s, and only text and SequenceFiles can be read", f.Path, errors.ErrUnsupported, f.Format)
}

// CopyTo writes the file's bytes to dst, decompressed. It returns an error of
// dst as it is.
func (f *File) CopyTo(ctx context.Context, dst io.Writer) error {
	src := &meter{ctx: ctx, src: f}
	var plain io.Reader = src
	if f.Codec != compress.None {
		plain = f.Codec.NewReader(src)
	}
	buf := make([]byte, 128<<10)
	for copied := int64(0); ; {
		n, err := plain.Read(buf)
		if _, err := dst.Write(buf[:n]); err != nil {
			return err
		}
		copied += int64(n)
		switch atEnd := err == io.EOF; { //nolint:errorlint // A wrapped EOF is not the end of the file.
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case atEnd && src.count < f.Length:
			return fmt.Errorf("read %s at offset %d: it had %d bytes: %w", f.Path, src.count, f.Length, io.ErrUnexpectedEOF)
		case atEnd:
			return nil
		case err != nil && f.Codec != compress.None:
			return fmt.Errorf("read %s at offset %d of its decompressed bytes: %w", f.Path, copied, err)
		case err != nil:
			return fmt.Errorf("read %s at offset %d: %w", f.Path, copied, err)
		}
	}
}

// meter counts what is read, and fails once ctx is done.
type meter struct {
	ctx   context.Context // any number of compressed bytes may hold no plain one
	src   io.Reader
	count int64
}

func (m *meter) Read(p []byte) (int, error) {
	if m.ctx.Err() != nil {
		return 0, context.Cause(m.ctx)
	}
	n, err := m.src.Read(p)
	m.count += int64(n)
	return n, err
}
