// Package dataset reads all the files of a dataset, for the Read functions of the formats.
package dataset

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/listing"
	"github.com/howdah-mr/howdah/internal/io/mapdir"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// Files returns the files of a dataset, by the rules that seqfile.Files states.
func Files(ctx context.Context, c *conf.Configuration, pattern filesystem.Path) ([]filesystem.FileStatus, error) {
	fsys, _, err := filesystem.Get(ctx, c, pattern)
	if err != nil {
		return nil, err
	}
	matches, err := filesystem.Glob(ctx, fsys, pattern)
	if err != nil {
		return nil, err
	}
	matches = slices.DeleteFunc(matches, func(match filesystem.FileStatus) bool {
		return listing.IsHidden(match) && match.Path.Name() != pattern.Name()
	})
	if len(matches) == 0 {
		return nil, fmt.Errorf("%s matches 0 files: %w", pattern, fs.ErrNotExist)
	}
	var files []filesystem.FileStatus
	visit := func(entry *listing.Entry) error {
		if !entry.IsDir {
			files = append(files, entry.FileStatus)
		}
		entry.DropHidden()
		entry.Children = mapdir.WithoutIndex(entry.Children)
		return nil
	}
	fsys = objectstore.SurveyDirs(ctx, fsys, matches)
	for _, match := range matches {
		if err := listing.WalkAll(ctx, fsys, match, visit); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Reader is an open file of records.
type Reader[T any] interface {
	Next() bool
	Record() T
	Err() error
	Close() error
}

// Opener opens one file of a dataset. Its configuration is never nil.
type Opener[T any] func(c *conf.Configuration, file filesystem.FileStatus) (Reader[T], error)

// Read returns the records of all the [Files] that path names. An error comes last, with a zero record.
func Read[T any](ctx context.Context, c *conf.Configuration, path string, open Opener[T]) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		err := EachFile(ctx, c, path, func(c *conf.Configuration, file filesystem.FileStatus) (bool, error) {
			reader, err := open(c, file)
			if err != nil {
				return false, err
			}
			return drain(reader, yield)
		})
		if err != nil {
			var zero T
			yield(zero, err)
		}
	}
}

// Visitor reads one file of a dataset. Its configuration is never nil.
type Visitor func(c *conf.Configuration, file filesystem.FileStatus) (stopped bool, err error)

// EachFile visits the [Files] that path names, up to the first error. It returns no error once visit has stopped.
func EachFile(ctx context.Context, c *conf.Configuration, path string, visit Visitor) error {
	pattern, err := filesystem.ParsePath(path)
	if err != nil {
		return err
	}
	if c, err = settings.OrSiteFiles(c); err != nil {
		return err
	}
	files, err := Files(ctx, c, pattern)
	if err != nil {
		return err
	}
	for _, file := range files {
		if stopped, err := visit(c, file); stopped {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// drain closes the reader, even if yield panics.
func drain[T any](reader Reader[T], yield func(T, error) bool) (stopped bool, err error) {
	defer func() { err = errors.Join(err, reader.Close()) }()
	for reader.Next() {
		if !yield(reader.Record(), nil) {
			return true, nil
		}
	}
	return false, reader.Err()
}
