package s3

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// Rename deletes nothing before all has been copied. So whenever it fails, one side is whole.
func (f *fileSystem) Rename(ctx context.Context, from, to filesystem.Path) error {
	source, err := f.keyOf(from)
	if err != nil {
		return err
	}
	target, err := f.keyOf(to)
	if err != nil {
		return err
	}
	objects, err := f.checkRename(ctx, source, target)
	if err != nil {
		return err
	}
	if err := f.copyAll(ctx, objects, source, target); err != nil {
		return err
	}
	if err := f.remove(ctx, source, objects); err != nil {
		return fmt.Errorf("%v is whole, but some of %v is still there: %w", f.Qualify(to), f.Qualify(from), err)
	}
	return nil
}

// checkRename returns the objects to move.
func (f *fileSystem) checkRename(ctx context.Context, source, target string) ([]bucket.Object, error) {
	switch {
	case source == "":
		return nil, f.bucket.Error("rename", source, errRoot)
	case strings.HasPrefix(target, source+"/"):
		return nil, f.bucket.Error("rename", source, fmt.Errorf("it cannot be moved into itself: %w", fs.ErrInvalid))
	case f.isPending(source):
		return nil, f.bucket.Error("rename", source, errPending)
	}
	var objects []bucket.Object
	err := bucket.Together(
		func() (err error) {
			if objects, err = f.objectsAt(ctx, source); err == nil && len(objects) == 0 {
				return f.bucket.Error("rename", source, fs.ErrNotExist)
			}
			return err
		},
		func() error { return f.wantNothingAt(ctx, "rename to", target) },
		func() error { return f.wantNoFileAbove(ctx, "rename to", target) })
	return objects, err
}

// copyAll removes its copies if it fails before the first _SUCCESS.
func (f *fileSystem) copyAll(ctx context.Context, objects []bucket.Object, source, target string) error {
	copyOf := func(object bucket.Object) string { return target + strings.TrimPrefix(object.Key, source) }
	successes, others := splitOffSuccess(objects)
	begun := make([]string, len(others))
	err := bucket.Each(ctx, others, func(i int, object bucket.Object) error {
		begun[i] = copyOf(object)
		return f.bucket.Copy(ctx, object, begun[i])
	})
	if err != nil {
		begun = slices.DeleteFunc(begun, func(key string) bool { return key == "" })
		return errors.Join(err, f.bucket.Delete(context.WithoutCancel(ctx), begun...))
	}
	return bucket.Each(ctx, successes, func(_ int, object bucket.Object) error { return f.bucket.Copy(ctx, object, copyOf(object)) })
}
