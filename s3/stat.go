package s3

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"sync"
	"time"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
	"github.com/howdah-mr/howdah/s3/internal/output"
)

func (f *fileSystem) Stat(ctx context.Context, p filesystem.Path) (filesystem.FileStatus, error) {
	key, err := f.keyOf(p)
	if err != nil {
		return filesystem.FileStatus{}, err
	}
	return f.stat(ctx, key)
}

func (f *fileSystem) stat(ctx context.Context, key string) (filesystem.FileStatus, error) {
	if work := output.WorkDirOf(f.bucket, key); work != nil {
		if status, ok := work.Stat(key); ok {
			return status, nil
		}
	}
	object, isDir, err := f.find(ctx, key)
	switch {
	case err != nil:
		return filesystem.FileStatus{}, err
	case object != nil:
		if isDir {
			warnOfHiddenDir(f.bucket.Root.Join(key))
		}
		return f.fileStatus(ctx, *object), nil
	case isDir:
		return f.dirStatus(key), nil
	}
	return filesystem.FileStatus{}, f.bucket.Error("stat", key, fs.ErrNotExist)
}

// find tells what a key names: an object, a directory, neither, or both.
func (f *fileSystem) find(ctx context.Context, key string) (object *bucket.Object, isDir bool, err error) {
	if f.surveyed.covers(key) {
		object, isDir = f.surveyed.find(key)
		return object, isDir, nil
	}
	if key == "" { // Listing it is the way to learn that the bucket is missing.
		_, err := f.bucket.HasAny(ctx, "")
		return nil, true, err
	}
	var listErr error
	var listing sync.WaitGroup
	listing.Go(func() { isDir, listErr = f.bucket.HasAny(ctx, key+"/") })
	found, headErr := f.bucket.Head(ctx, key)
	listing.Wait()

	// A policy may allow only one of the two requests. The listing is the one to tell of a missing bucket.
	switch {
	case headErr == nil:
		return &found, isDir, nil
	case listErr != nil:
		return nil, false, listErr
	case errors.Is(headErr, fs.ErrNotExist), isDir && errors.Is(headErr, fs.ErrPermission):
		return nil, isDir, nil
	}
	return nil, false, headErr
}

var warnedOf sync.Map

// warnOfHiddenDir is for a key that is also a prefix, where Hadoop sees only the object, and says nothing.
func warnOfHiddenDir(p filesystem.Path) {
	if _, hasWarned := warnedOf.LoadOrStore(p, true); !hasWarned {
		slog.Warn("this path is both an object and a directory. As in Hadoop it means the object: add /* for what is below it", "path", p.String())
	}
}

func (f *fileSystem) fileStatus(ctx context.Context, object bucket.Object) filesystem.FileStatus {
	path := f.bucket.Root.Join(object.Key)
	objectstore.NoteVersion(ctx, path, object.Version)
	// A listing has fractions of a second and a HEAD has none, yet the two must agree.
	return filesystem.FileStatus{Path: path, Length: object.Size, BlockSize: f.bucket.BlockSize, ModTime: object.Modified.Truncate(time.Second)}
}

// dirStatus has the time of the call, as Hadoop's has.
func (f *fileSystem) dirStatus(key string) filesystem.FileStatus {
	return filesystem.FileStatus{Path: f.bucket.Root.Join(key), IsDir: true, ModTime: time.Now()}
}
