package s3

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"
	"syscall"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
	"github.com/howdah-mr/howdah/s3/internal/output"
	"github.com/howdah-mr/howdah/s3/internal/transfer"
)

// Open returns a reader that is also an [io.ReaderAt].
func (f *fileSystem) Open(ctx context.Context, p filesystem.Path) (io.ReadSeekCloser, error) {
	key, err := f.keyOf(p)
	if err != nil {
		return nil, err
	}
	if pieces := objectstore.PiecesOf(ctx, f.Qualify(p)); len(pieces) > 0 {
		return f.openPieces(ctx, key, pieces), nil
	}
	if f.isPending(key) {
		return nil, f.bucket.Error("open", key, objectstore.ErrPending)
	}
	object, err := f.findFile(ctx, "open", key)
	if err != nil {
		return nil, err
	}
	return transfer.NewReader(ctx, transfer.Source{Bucket: f.bucket, Object: object}), nil
}

// openPieces is Open for a map's own file, whose version is known.
func (f *fileSystem) openPieces(ctx context.Context, key string, pieces []objectstore.Piece) *transfer.Reader {
	source := transfer.Source{Bucket: f.bucket, Object: bucket.Object{Key: key, Version: pieces[0].Version}, Pieces: pieces}
	head, release := objectstore.TakeHead(ctx, pieces, f.fetchHead)
	source.Head, _ = head.(*transfer.Head)
	source.Release = release
	return transfer.NewReader(ctx, source)
}

func (f *fileSystem) fetchHead(ctx context.Context, piece objectstore.Piece) objectstore.Head {
	if key, isInBucket := strings.CutPrefix(piece.Path, f.bucket.Root.String()); isInBucket {
		if head := transfer.FetchHead(ctx, f.bucket, key, piece); head != nil {
			return head
		}
	}
	return nil
}

// findFile costs one request if the file is there.
func (f *fileSystem) findFile(ctx context.Context, op, key string) (bucket.Object, error) {
	if key != "" && !f.surveyed.covers(key) {
		if object, err := f.bucket.Head(ctx, key); !errors.Is(err, fs.ErrNotExist) {
			return object, err
		}
	}
	switch object, isDir, err := f.find(ctx, key); {
	case err != nil:
		return bucket.Object{}, err
	case object != nil:
		return *object, nil
	case isDir:
		return bucket.Object{}, f.bucket.Error(op, key, syscall.EISDIR)
	}
	return bucket.Object{}, f.bucket.Error(op, key, fs.ErrNotExist)
}

// Create looks for what is in the way so as to fail early. The server decides at Close.
func (f *fileSystem) Create(ctx context.Context, p filesystem.Path) (io.WriteCloser, error) {
	key, err := f.keyOf(p)
	if err != nil {
		return nil, err
	}
	if work := output.WorkDirOf(f.bucket, key); work != nil {
		return work.Create(ctx, key)
	}
	if err := f.wantNothingAt(ctx, "create", key); err != nil {
		return nil, err
	}
	return f.newFile(ctx, key, bucket.New), nil
}

func (f *fileSystem) wantNothingAt(ctx context.Context, op, key string) error {
	switch _, err := f.stat(ctx, key); {
	case err == nil:
		return f.bucket.Error(op, key, fs.ErrExist)
	case errors.Is(err, fs.ErrNotExist):
		return nil
	default:
		return err
	}
}

func (f *fileSystem) Overwrite(ctx context.Context, p filesystem.Path) (io.WriteCloser, error) {
	key, err := f.keyOf(p)
	if err != nil {
		return nil, err
	}
	status, err := f.stat(ctx, key)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, err
	case status.IsDir:
		return nil, f.bucket.Error("create", key, syscall.EISDIR)
	case output.WorkDirOf(f.bucket, key) == nil:
		return f.newFile(ctx, key, bucket.Replace), nil
	}
	if err := f.RemoveAll(ctx, p); err != nil {
		return nil, err
	}
	return f.Create(ctx, p)
}

// file is one that appears when it is closed.
type file struct {
	writer *transfer.Writer
	mode   bucket.Mode
}

func (f *fileSystem) newFile(ctx context.Context, key string, mode bucket.Mode) file {
	return file{transfer.NewWriter(ctx, f.bucket, key, f.bucket.Begin), mode}
}

func (f file) Write(p []byte) (int, error) { return f.writer.Write(p) }

func (f file) Close() error {
	if f.writer.IsClosed() {
		return f.writer.Flush() // It only tells that.
	}
	return f.writer.Publish(f.mode)
}
