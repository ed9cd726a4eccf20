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
	"github.com/howdah-mr/howdah/s3/internal/output"
)

// oldMarkerSuffix ends the keys by which EMR and Hadoop's first clients mark directories.
const oldMarkerSuffix = "_$folder$"

// List returns two entries of one name for a key that is also a prefix, the file first.
func (f *fileSystem) List(ctx context.Context, dir filesystem.Path) ([]filesystem.FileStatus, error) {
	key, err := f.keyOf(dir)
	if err != nil {
		return nil, err
	}
	page, err := f.children(ctx, key)
	if err != nil {
		return nil, err
	}
	entries, err := f.entriesOf(ctx, key, page)
	if err != nil {
		return nil, err
	}
	isThere := key == "" || len(page.Objects)+len(page.Prefixes) > 0
	if work := output.WorkDirOf(f.bucket, key); work != nil {
		status, ok := work.Stat(key)
		isThere = isThere || ok && status.IsDir
		entries = append(entries, work.List(key)...)
	}
	if !isThere {
		return nil, f.bucket.Error("list", key, fs.ErrNotExist)
	}
	slices.SortStableFunc(entries, func(a, b filesystem.FileStatus) int { return strings.Compare(a.Path.Name(), b.Path.Name()) })
	return slices.CompactFunc(entries, func(a, b filesystem.FileStatus) bool { return a.Path == b.Path && a.IsDir == b.IsDir }), nil
}

// children returns the whole listing of a directory as one page.
func (f *fileSystem) children(ctx context.Context, dir string) (all bucket.Page, err error) {
	if f.surveyed.covers(bucket.Prefix(dir)) {
		return f.surveyed.dirs[bucket.Prefix(dir)], nil
	}
	for page, err := range f.bucket.Pages(ctx, bucket.Query{Prefix: bucket.Prefix(dir), Shallow: true}) {
		if err != nil {
			return all, err
		}
		all.Objects, all.Prefixes = append(all.Objects, page.Objects...), append(all.Prefixes, page.Prefixes...)
	}
	return all, nil
}

var errNoPath = errors.New(`no path can name it, since it has an empty name, "." or ".." between its slashes. Rename or delete it with another tool`)

func (f *fileSystem) entriesOf(ctx context.Context, dir string, page bucket.Page) (entries []filesystem.FileStatus, err error) {
	prefix, subdirs := bucket.Prefix(dir), slices.Clone(page.Prefixes)
	// To pass over such a key would lose its records, and to clean it would read another object.
	refuse := func(key string) error {
		return f.bucket.Error("list", prefix, fmt.Errorf("the key %q: %w", key, errNoPath))
	}
	for _, object := range page.Objects {
		switch name := strings.TrimPrefix(object.Key, prefix); {
		case name == "" || strings.HasSuffix(name, oldMarkerSuffix):
		case bucket.IsMarker(name): // Some servers list a subdirectory's marker as an object.
			subdirs = append(subdirs, object.Key)
		case !isName(name):
			return nil, refuse(object.Key)
		default:
			entries = append(entries, f.fileStatus(ctx, object))
		}
	}
	for _, subdir := range subdirs {
		name := strings.TrimSuffix(strings.TrimPrefix(subdir, prefix), "/")
		if subdir == prefix {
			continue
		}
		if !isName(name) {
			return nil, refuse(subdir)
		}
		entries = append(entries, f.dirStatus(prefix+name))
	}
	return entries, nil
}

func isName(name string) bool {
	return name != "" && name != "." && name != ".." && !strings.Contains(name, "/")
}
