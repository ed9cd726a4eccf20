// Package objectstore says what the engine and the commands may ask of an object store, which
// is a file system with no rename to speak of, and in which every call is a slow request.
// Package s3 is the one that exists. This package links none of its code.
package objectstore

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/io/filesystem"
)

// Store is what an object store adds to a file system. A file that it creates appears whole
// when Close returns nil, and not at all if its context has ended by then.
type Store interface {
	filesystem.FileSystem

	// Survey is the function of that name.
	Survey(ctx context.Context, paths []filesystem.Path) filesystem.FileSystem
	// Tree is the function of that name.
	Tree(ctx context.Context, dir filesystem.Path) (filesystem.FileSystem, error)
	// Overwrite is Create, but it replaces a file that is there, in one step.
	Overwrite(ctx context.Context, p filesystem.Path) (io.WriteCloser, error)
	// Uploads returns the uploads below dir that are neither completed nor aborted.
	Uploads(ctx context.Context, dir filesystem.Path) ([]Upload, error)

	// Output returns the way to commit a job's files to dir. It calls job for the job's ID,
	// which a client does not yet have when it checks the output.
	Output(dir filesystem.Path, job func() string) (Output, error)
	// HasPending tells whether this process has written files at or below p that only
	// [Output.CommitTask] can keep.
	HasPending(p filesystem.Path) bool
}

// Upload is a file that is being written. No listing shows it, but it is paid for.
type Upload struct {
	Path  filesystem.Path
	Began time.Time
}

// Is tells whether fsys is an object store.
func Is(fsys filesystem.FileSystem) bool {
	_, ok := fsys.(Store)
	return ok
}

// Survey is for one who is about to stat or list each of paths. It returns a view of fsys
// that answers for those paths, and for all below them, from one flat listing of what was
// there just now. If that would cost more requests than it saves, or in any other file system,
// it returns fsys. The view does not show later changes.
func Survey(ctx context.Context, fsys filesystem.FileSystem, paths []filesystem.Path) filesystem.FileSystem {
	if store, ok := fsys.(Store); ok {
		return store.Survey(ctx, paths)
	}
	return fsys
}

// Tree is [Survey] for all that is below one directory, which need not exist, whatever that
// costs. Like any view it is a [Store], whose Open and Create trust the listing too.
func Tree(ctx context.Context, fsys filesystem.FileSystem, dir filesystem.Path) (filesystem.FileSystem, error) {
	if store, ok := fsys.(Store); ok {
		return store.Tree(ctx, dir)
	}
	return fsys, nil
}

// SurveyDirs is [Survey] for the directories among entries.
func SurveyDirs(ctx context.Context, fsys filesystem.FileSystem, entries []filesystem.FileStatus) filesystem.FileSystem {
	if !Is(fsys) {
		return fsys
	}
	var dirs []filesystem.Path
	for _, entry := range entries {
		if entry.IsDir {
			dirs = append(dirs, entry.Path)
		}
	}
	return Survey(ctx, fsys, dirs)
}

// CompareListed gives the order of Hadoop's listing, which numbers the maps of equal splits:
// objects by their keys, and then directories by their prefixes.
func CompareListed(a, b filesystem.FileStatus) int {
	switch {
	case a.IsDir && b.IsDir:
		return strings.Compare(a.Path.Name()+"/", b.Path.Name()+"/")
	case a.IsDir:
		return 1
	case b.IsDir:
		return -1
	}
	return strings.Compare(a.Path.Name(), b.Path.Name())
}
