package filesystem

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/howdah-mr/howdah/internal/format/glob"
)

// PathFilter is the method accept of Java's PathFilter: it tells whether to keep a file
// or a directory, whose path is qualified. An error ends the listing. A nil PathFilter
// keeps all.
type PathFilter func(path Path) (bool, error)

// Select returns the entries that the filter accepts. It reuses the memory of entries.
func (accept PathFilter) Select(entries []FileStatus) ([]FileStatus, error) {
	if accept == nil {
		return entries, nil
	}
	kept := entries[:0]
	for _, entry := range entries {
		ok, err := accept(entry.Path)
		if err != nil {
			return nil, fmt.Errorf("the path filter failed on %s: %w", entry.Path, err)
		}
		if ok {
			kept = append(kept, entry)
		}
	}
	return kept, nil
}

// ListStatus is Java's listStatus(path, filter): it returns the entries of a directory
// that filter accepts, sorted by name. A file is listed as itself.
func ListStatus(ctx context.Context, fsys FileSystem, path Path, filter PathFilter) ([]FileStatus, error) {
	status, err := fsys.Stat(ctx, path)
	if err != nil {
		return nil, err
	}
	entries := []FileStatus{status}
	if status.IsDir {
		if entries, err = fsys.List(ctx, path); err != nil {
			return nil, err
		}
	}
	return filter.Select(entries)
}

// GlobStatus is Java's globStatus(pattern, filter): it returns the matches of [Glob] that
// filter accepts. The filter is not asked about the directories on the way to a match.
// If it rejects what a pattern with no wildcards names, the error is [fs.ErrNotExist],
// where Java returns null.
func GlobStatus(ctx context.Context, fsys FileSystem, pattern Path, filter PathFilter) ([]FileStatus, error) {
	matches, err := Glob(ctx, fsys, pattern)
	if err != nil {
		return nil, err
	}
	if matches, err = filter.Select(matches); err != nil || len(matches) > 0 {
		return matches, err
	}
	if parsed, err := glob.Parse(pattern.path); err == nil && parsed.IsLiteral() {
		return nil, pathError("glob", fsys.Qualify(pattern), fmt.Errorf("the path filter rejects it: %w", fs.ErrNotExist))
	}
	return nil, nil
}
