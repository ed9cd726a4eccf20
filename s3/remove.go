package s3

import (
	"context"
	"errors"
	"path"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
	"github.com/howdah-mr/howdah/s3/internal/output"
)

var errRoot = errors.New("it is the root of a bucket")

// RemoveAll removes only the object of a key that is also a prefix, as Hadoop does.
func (f *fileSystem) RemoveAll(ctx context.Context, p filesystem.Path) error {
	key, err := f.keyOf(p)
	if err != nil {
		return err
	}
	if key == "" {
		return f.bucket.Error("remove", key, errRoot)
	}
	if work := output.WorkDirOf(f.bucket, key); work != nil {
		if err := work.RemoveAll(ctx, key); err != nil {
			return err
		}
	}
	objects, err := f.objectsAt(ctx, key)
	if err != nil || len(objects) == 0 {
		return err
	}
	return f.remove(ctx, key, objects)
}

// objectsAt returns the object of a key, or else all below it.
func (f *fileSystem) objectsAt(ctx context.Context, key string) ([]bucket.Object, error) {
	live := *f
	live.surveyed = nil // What is about to be deleted must be looked at anew.
	switch object, isDir, err := live.find(ctx, key); {
	case object != nil:
		return []bucket.Object{*object}, nil
	case isDir:
		return f.bucket.Objects(ctx, key+"/")
	default:
		return nil, err
	}
}

// remove deletes the objects at key. That ends a job whose output is among them, even if they have
// been copied elsewhere, as to the trash: its uploads cannot follow.
func (f *fileSystem) remove(ctx context.Context, key string, objects []bucket.Object) error {
	if err := output.EndJobsAmong(ctx, f.bucket, bucket.KeysOf(objects)); err != nil {
		return err
	}
	successes, others := splitOffSuccess(objects)
	batches := [][]bucket.Object{successes, others}
	if isDir := objects[0].Key != key; isDir && len(successes) == 0 {
		// A job may have been at its very end, and have written this since the listing.
		batches = append(batches, []bucket.Object{{Key: key + "/" + layout.Success}})
	}
	for _, batch := range batches {
		if err := f.bucket.Delete(ctx, bucket.KeysOf(batch)...); err != nil {
			return err
		}
	}
	f.keepParent(ctx, key)
	return nil
}

// splitOffSuccess lets each _SUCCESS be deleted first and written last, so that it never stands
// beside a part of a dataset.
func splitOffSuccess(objects []bucket.Object) (successes, others []bucket.Object) {
	for _, object := range objects {
		if path.Base(object.Key) == layout.Success && !bucket.IsMarker(object.Key) {
			successes = append(successes, object)
		} else {
			others = append(others, object)
		}
	}
	return successes, others
}
