package copier

import (
	"cmp"
	"context"
	"errors"
	"hash/crc32"
	"io"

	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/internal/system/overlap"
)

var errChanged = errors.New("changed while it was being copied")

// stream is io.Copy, with the reading and the writing overlapped. It ends with its context,
// as a local file does not.
func stream(ctx context.Context, w io.Writer, r io.Reader) (int64, error) {
	ahead := overlap.NewReader(r)
	defer ahead.Close()
	return ahead.WriteTo(&meter{ctx: ctx, file: w})
}

// Read writes the bytes of src to w.
func Read(ctx context.Context, w io.Writer, src inode.File) (int64, error) {
	return read(ctx, src, func(file io.Reader) (int64, error) { return stream(ctx, w, file) })
}

func read(ctx context.Context, src inode.File, use func(io.Reader) (int64, error)) (int64, error) {
	file, err := src.FS.Open(ctx, src.Path)
	if err != nil {
		return 0, err
	}
	n, err := use(file)
	return n, cmp.Or(err, file.Close())
}

// ReadSteady is [Read], and fails if what it wrote may mix two versions of src. A file
// that only grows, as a log does, is read as far as it went at some moment.
func ReadSteady(ctx context.Context, w io.Writer, src inode.File) (int64, error) {
	if src.IsObject(ctx) { // Its reader holds on to one version.
		return Read(ctx, w, src)
	}
	castagnoli := crc32.MakeTable(crc32.Castagnoli)
	first, second := crc32.New(castagnoli), crc32.New(castagnoli)
	n, err := read(ctx, src, func(file io.Reader) (int64, error) { return stream(ctx, w, io.TeeReader(file, first)) })
	if err != nil {
		return n, err
	}
	now, err := src.FS.Stat(ctx, src.Path)
	switch {
	case err != nil:
		return n, err
	case n < src.Length:
		return n, src.Fault(errChanged)
	case now.Length == src.Length && now.ModTime.Equal(src.ModTime):
		return n, nil
	}
	again, err := read(ctx, src, func(file io.Reader) (int64, error) {
		return stream(ctx, second, io.LimitReader(file, n))
	})
	if err == nil && (again != n || first.Sum32() != second.Sum32()) {
		err = src.Fault(errChanged)
	}
	return n, err
}

// Merge writes the files to w, one after the other, and after each what end gives for its length.
func Merge(ctx context.Context, w io.Writer, files []inode.File, end func(length int64) string) error {
	inode.Survey(ctx, files)
	for _, file := range files {
		n, err := ReadSteady(ctx, w, file)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(w, end(n)); err != nil {
			return err
		}
	}
	return nil
}
