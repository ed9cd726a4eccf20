package hadoop

import (
	"context"
	"errors"
	"io/fs"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// List is listStatus: the entries of each directory in turn, sorted by name, that the filter accepts.
// The filter may be nil. Java's local file system promises no order.
func (f *FileSystem) List(ctx context.Context, filter func(filesystem.Path) bool, dirs ...filesystem.Path) ([]*filesystem.FileStatus, error) {
	var all []filesystem.FileStatus
	for _, dir := range dirs {
		dir, err := f.source(dir)
		if err != nil {
			return nil, err
		}
		entries, err := filesystem.ListStatus(ctx, f.fsys, dir, pathFilter(filter))
		if err != nil {
			return nil, err
		}
		all = append(all, entries...)
	}
	return pointers(all), nil
}

// Glob is globStatus. It returns nil if a pattern with no wildcards names nothing. The filter may be nil.
func (f *FileSystem) Glob(ctx context.Context, filter func(filesystem.Path) bool, pattern filesystem.Path) ([]*filesystem.FileStatus, error) {
	matches, err := filesystem.GlobStatus(ctx, f.fsys, Dot(pattern), pathFilter(filter))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return pointers(matches), err
}

// ListFiles is listFiles: the files in a directory and, if recursive, in all beneath it.
func (f *FileSystem) ListFiles(ctx context.Context, dir filesystem.Path, recursive bool) ([]*filesystem.FileStatus, error) {
	files := []*filesystem.FileStatus{}
	err := f.walk(ctx, dir, func(entry *filesystem.FileStatus) bool {
		if !entry.IsDir {
			files = append(files, entry)
		}
		return recursive
	})
	return files, err
}

// ContentSummary is the Java class of that name: the totals of a directory and all beneath it.
type ContentSummary struct{ Length, Files, Directories int64 }

// ContentSummary is getContentSummary.
func (f *FileSystem) ContentSummary(ctx context.Context, p filesystem.Path) (ContentSummary, error) {
	var total ContentSummary
	if isDir, _ := f.IsDirectory(ctx, p); isDir {
		total.Directories++
	}
	err := f.walk(ctx, p, func(entry *filesystem.FileStatus) bool {
		if total.Length += entry.Length; entry.IsDir {
			total.Directories++
		} else {
			total.Files++
		}
		return true
	})
	return total, err
}

// walk visits the entries of dir, and enters each directory for which visit returns true.
func (f *FileSystem) walk(ctx context.Context, dir filesystem.Path, visit func(*filesystem.FileStatus) bool) error {
	entries, err := f.List(ctx, nil, dir)
	var below *FileSystem // made only if the walk goes deeper
	for _, entry := range entries {
		if !visit(entry) || !entry.IsDir {
			continue
		}
		if below == nil {
			below = &FileSystem{objectstore.Survey(ctx, f.fsys, dirsAmong(entries)), f.conf}
		}
		if err := below.walk(ctx, entry.Path, visit); err != nil {
			return err
		}
	}
	return err
}

func dirsAmong(entries []*filesystem.FileStatus) (dirs []filesystem.Path) {
	for _, entry := range entries {
		if entry.IsDir {
			dirs = append(dirs, entry.Path)
		}
	}
	return dirs
}

func pathFilter(accept func(filesystem.Path) bool) filesystem.PathFilter {
	if accept == nil {
		return nil
	}
	return func(p filesystem.Path) (bool, error) { return accept(p), nil }
}

func pointers(statuses []filesystem.FileStatus) []*filesystem.FileStatus {
	each := make([]*filesystem.FileStatus, len(statuses))
	for i := range statuses {
		each[i] = &statuses[i]
	}
	return each
}
