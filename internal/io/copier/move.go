package copier

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/howdah-mr/howdah/internal/io/distributed"
	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

var (
	errKeptChanged = errors.New("was copied but not deleted, since it has changed meanwhile")
	errKeptOpen    = errors.New("was copied but not deleted, since it is still being written")
	errUnlisted    = errors.New("is named like a file of checksums but is none, so it would be lost")
)

// Move calls transfer, which must put all that src holds into dst, and then deletes src.
// It does so only once dst is safely stored, and only if src has not changed.
func Move(ctx context.Context, src, dst inode.File, transfer func() error) error {
	if err := CheckApart(ctx, src, dst); err != nil {
		return err
	}
	before, after := survey{}, survey{}
	// An object's time has whole seconds, so only its version tells that it was replaced.
	var versionsBefore, versionsAfter objectstore.Versions
	if err := before.take(versionsBefore.Watch(ctx), src); err != nil {
		return err
	}
	if err := transfer(); err != nil {
		return err
	}
	if err := dst.FS.SyncAll(ctx, dst.Path); err != nil {
		return err
	}
	if err := after.take(versionsAfter.Watch(ctx), src); err != nil {
		return err
	}
	unchanged := func(a, b filesystem.FileStatus) bool {
		then, _ := versionsBefore.Of(a.Path)
		now, _ := versionsAfter.Of(b.Path)
		return a.Length == b.Length && a.ModTime.Equal(b.ModTime) && then.ETag == now.ETag
	}
	if !maps.EqualFunc(before, after, unchanged) {
		return src.Fault(errKeptChanged)
	}
	switch open, err := distributed.BeingWritten(ctx, src.FS, slices.Collect(maps.Values(after))); {
	case err != nil:
		return err
	case len(open) > 0:
		return src.Fault(errKeptOpen)
	}
	return src.FS.RemoveAll(ctx, src.Path)
}

// survey holds the files of a tree, and refuses one with files that its listing hides.
type survey map[filesystem.Path]filesystem.FileStatus

// take looks at the tree anew, and by the paths that its own file system has for it.
func (s survey) take(ctx context.Context, root inode.File) error {
	if place, err := root.Locate(ctx); err == nil && place.IsObject() {
		root.FS, root.Path = place.FS, place.Path
	}
	root, err := root.Refresh(ctx)
	if err != nil {
		return err
	}
	return s.add(ctx, root)
}

func (s survey) add(ctx context.Context, f inode.File) error {
	if !f.IsDir {
		s[f.Path] = f.FileStatus
		return nil
	}
	children, err := f.Children(ctx)
	if err != nil {
		return err
	}
	switch unlisted, err := f.Unlisted(ctx, children); {
	case err != nil:
		return err
	case len(unlisted) > 0:
		return unlisted[0].Fault(errUnlisted)
	}
	inode.SurveyDirs(ctx, children)
	for _, child := range children {
		if err := s.add(ctx, child); err != nil {
			return err
		}
	}
	return nil
}
