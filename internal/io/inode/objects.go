package inode

import (
	"context"
	"slices"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// objects is the Store of an object store. That keeps no attributes, so these are the ones
// that Hadoop's S3AFileSystem makes up: all is the user's, and open to everyone.
type objects struct{ plain }

func (o objects) Describe(ctx context.Context, p filesystem.Path) (Status, error) {
	status, err := o.fsys.Stat(ctx, p)
	return objectStatus(o.fsys, status), err
}

// DescribeAll has the order of a page of S3's listing: the objects, and then the prefixes.
func (o objects) DescribeAll(ctx context.Context, dir filesystem.Path) ([]Status, error) {
	list, err := o.fsys.List(ctx, dir)
	slices.SortFunc(list, objectstore.CompareListed)
	var statuses []Status
	for _, status := range list {
		statuses = append(statuses, objectStatus(o.fsys, status))
	}
	return statuses, err
}

var here, _ = filesystem.ParsePath(".")

func objectStatus(fsys filesystem.FileSystem, status filesystem.FileStatus) Status {
	user := fsys.Qualify(here).Name() // The working directory is /user/NAME.
	whole := plainStatus(status)
	whole.Owner, whole.Group, whole.Mode = user, user, 0o666
	if status.IsDir {
		whole.Mode = 0o777
	}
	return whole
}

// Object returns a file that an object store has listed, without asking for it again.
func Object(fsys filesystem.FileSystem, status filesystem.FileStatus) File {
	return File{FS: fsys, Name: status.Path.String(), Exists: true, Status: objectStatus(fsys, status)}
}

// IsObject tells whether the file is in an object store, or would be.
func (p Place) IsObject() bool { return objectstore.Is(p.FS) }

// IsObject is that of [Place]. Whoever uses a path that leads nowhere will hear of that.
func (f File) IsObject(ctx context.Context) bool {
	place, err := f.Locate(ctx)
	return err == nil && place.IsObject()
}

// Survey is for one who is about to use each of files, and all beneath them. Those in an object
// store then answer from one listing, as [objectstore.Survey] says, and show no later changes.
func Survey(ctx context.Context, files []File) {
	type bucket struct{ scheme, name string }
	members := map[bucket][]*File{}
	for i := range files {
		f := &files[i]
		// A mount point stays as it is, since its target may have another name.
		if place, err := f.Locate(ctx); err == nil && place.IsObject() && place.Path.Name() == f.Path.Name() {
			f.FS, f.Path = place.FS, place.Path // A mount table would not lead to the view.
			key := bucket{f.Path.Scheme(), f.Path.Authority()}
			members[key] = append(members[key], f)
		}
	}
	for _, group := range members {
		paths := make([]filesystem.Path, len(group))
		for i, f := range group {
			paths[i] = f.Path
		}
		view := objectstore.Survey(ctx, group[0].FS, paths)
		for _, f := range group {
			f.FS = view
		}
	}
}

// SurveyDirs is [Survey] for a walk that has no use for more than the listings.
func SurveyDirs(ctx context.Context, files []File) {
	var dirs []File
	for _, f := range files {
		if f.IsDir {
			dirs = append(dirs, f)
		}
	}
	Survey(ctx, dirs)
	for i := range files {
		if files[i].IsDir {
			files[i], dirs = dirs[0], dirs[1:]
		}
	}
}
