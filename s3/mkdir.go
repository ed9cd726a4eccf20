package s3

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
	"github.com/howdah-mr/howdah/s3/internal/output"
)

func parentOf(key string) string { return strings.TrimSuffix(bucket.ParentPrefix(key), "/") }

func (f *fileSystem) Mkdir(ctx context.Context, p filesystem.Path) error {
	key, err := f.keyOf(p)
	if err != nil {
		return err
	}
	if err := f.wantNothingAt(ctx, "mkdir", key); err != nil {
		return err
	}
	if work := output.WorkDirOf(f.bucket, key); work != nil {
		return work.MkdirAll(key)
	}
	return f.makeMarker(ctx, key, bucket.New)
}

func (f *fileSystem) MkdirAll(ctx context.Context, p filesystem.Path) error {
	key, err := f.keyOf(p)
	if err != nil {
		return err
	}
	if work := output.WorkDirOf(f.bucket, key); work != nil {
		return work.MkdirAll(key)
	}
	switch object, isDir, err := f.find(ctx, key); {
	case isDir || err != nil:
		return err
	case object != nil:
		return f.bucket.Error("mkdir", key, syscall.ENOTDIR)
	}
	return f.makeMarker(ctx, key, bucket.Replace)
}

func (f *fileSystem) makeMarker(ctx context.Context, key string, mode bucket.Mode) error {
	if err := f.wantNoFileAbove(ctx, "mkdir", key); err != nil {
		return err
	}
	return f.bucket.PutBytes(ctx, key+"/", nil, mode)
}

// wantNoFileAbove keeps new keys from being hidden by an object. It stops where the user may not look.
func (f *fileSystem) wantNoFileAbove(ctx context.Context, op, key string) error {
	for dir := parentOf(key); dir != ""; dir = parentOf(dir) {
		switch object, isDir, err := f.find(ctx, dir); {
		case isDir, errors.Is(err, fs.ErrPermission):
			return nil
		case object != nil:
			return f.bucket.Error(op, dir, syscall.ENOTDIR)
		case err != nil:
			return err
		}
	}
	return nil
}

// keepParent gives a marker to a directory whose last entry has gone, as Hadoop does. The entry
// has gone whether or not that succeeds, and the user may have no right to the parent.
func (f *fileSystem) keepParent(ctx context.Context, key string) {
	parent := bucket.ParentPrefix(key)
	if parent == "" || output.WorkDirOf(f.bucket, key) != nil {
		return
	}
	if isThere, err := f.bucket.HasAny(ctx, parent); !isThere && err == nil {
		_ = f.bucket.PutBytes(ctx, parent, nil, bucket.Replace)
	}
}
