package s3

import (
	"context"
	"fmt"
	"io/fs"
	"strings"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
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
		return fmt.Errorf("nothing has been deleted, but %v may hold some copies: %w", f.Qualify(to), err)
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
		return nil, f.bucket.Error("rename", source, objectstore.ErrPending)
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

// copyAll leaves its copies if it fails. They may by now be all that is left of a source which
// another process has moved to the same place.
func (f *fileSystem) copyAll(ctx context.Context, objects []bucket.Object, source, target string) error {
	successes, others := splitOffSuccess(objects)
	for _, batch := range [][]bucket.Object{others, successes} {
		err := bucket.Each(ctx, batch, func(_ int, object bucket.Object) error {
			return f.bucket.Copy(ctx, object, target+strings.TrimPrefix(object.Key, source))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
