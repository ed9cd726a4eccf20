// Package subset copies some of the records of a job's input, in files of the same names
// and formats.
//
// A record is a line up to and including its LF, a record of a SequenceFile or a MapFile, or
// a row of Avro or Parquet. A file of any other format cannot be cut, and counts as one record.
package subset

import (
	"context"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/datafile"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/listing"
	"github.com/howdah-mr/howdah/internal/io/mapdir"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// Input is the files of one or more paths, each of which is a file, a directory or a glob.
type Input struct {
	settings *conf.Configuration
	// roots has, for each path, the name that stands for it within a copy.
	roots []string
	dirs  []string
	files []file
	// sources has the directories that were listed.
	sources []filesystem.Path
}

type file struct {
	filesystem.FileStatus
	fsys filesystem.FileSystem
	name string // within a copy
	role role
}

type role int

const (
	holdsRecords role = iota
	// A hidden file, such as _partition.lst, is in every copy, whole.
	hidden
	// The index of a MapFile would point to the wrong places, so its copy has no entries.
	// A reader then searches the data from its start.
	index
)

// List finds the files of the paths.
func List(ctx context.Context, c *conf.Configuration, paths []string) (*Input, error) {
	in := &Input{settings: c}
	for i, name := range paths {
		dir := "in"
		if len(paths) > 1 {
			dir += strconv.Itoa(i + 1)
		}
		if err := in.add(ctx, name, dir); err != nil {
			return nil, err
		}
	}
	return in, nil
}

func (in *Input) add(ctx context.Context, name, dir string) error {
	pattern, err := filesystem.ParsePath(name)
	if err != nil {
		return err
	}
	fsys, _, err := filesystem.Get(ctx, in.settings, pattern)
	if err != nil {
		return err
	}
	matches, err := filesystem.Glob(ctx, fsys, pattern)
	switch {
	case err != nil:
		return err
	case len(matches) == 0:
		return fmt.Errorf("%s matches no files", name)
	case len(matches) == 1:
		// The last name is kept, since a job may tell its inputs apart by it.
		root := path.Join(dir, matches[0].Path.Name())
		in.roots = append(in.roots, root)
		return in.walk(ctx, fsys, matches[0], root)
	}
	in.roots = append(in.roots, dir+"/*/*")
	for i, match := range matches {
		// Two matches can have the same name, so each gets a directory.
		if err := in.walk(ctx, fsys, match, fmt.Sprintf("%s/%05d/%s", dir, i, match.Path.Name())); err != nil {
			return err
		}
	}
	return nil
}

func (in *Input) walk(ctx context.Context, fsys filesystem.FileSystem, root filesystem.FileStatus, rootName string) error {
	indexes := map[string]bool{}
	return listing.Walk(ctx, fsys, root, func(entry *listing.Entry) error {
		name := path.Join(rootName, entry.Relative)
		if entry.IsDir {
			in.dirs = append(in.dirs, name)
			in.sources = append(in.sources, entry.Path)
			entry.Children = slices.DeleteFunc(datafile.WithoutLZOIndexes(entry.Children), isNeedless)
			_, isMapFile := mapdir.FindData(entry.Children)
			indexes[path.Join(name, mapdir.Index)] = isMapFile
			return nil
		}
		f := file{FileStatus: entry.FileStatus, fsys: fsys, name: name}
		if indexes[name] {
			f.role = index
		} else if !entry.IsRoot() && listing.IsHidden(entry.FileStatus) {
			f.role = hidden
		}
		in.files = append(in.files, f)
		return nil
	})
}

// isNeedless is true of checksums, and of directories such as _logs.
func isNeedless(entry filesystem.FileStatus) bool {
	return listing.IsHidden(entry) && (entry.IsDir || strings.HasSuffix(entry.Path.Name(), ".crc"))
}

// Roots returns, for each path that [List] was given, the one that stands for it in a
// copy. They are relative to the copy's directory.
func (in *Input) Roots() []string { return in.roots }

// Holds tells whether a directory is part of the input.
func (in *Input) Holds(dir filesystem.Path) bool { return slices.Contains(in.sources, dir) }

// Path returns where a file is.
func (in *Input) Path(file int) filesystem.Path { return in.files[file].Path }

// Name returns the path of a file's copy, relative to the copy's directory.
func (in *Input) Name(file int) string { return in.files[file].name }

// IsEmpty tells whether no file has a record.
func (in *Input) IsEmpty(ctx context.Context) (bool, error) {
	for _, f := range in.files {
		if f.role != holdsRecords {
			continue
		}
		if count, err := in.count(ctx, f, 1); count > 0 || err != nil {
			return false, err
		}
	}
	return true, nil
}

// All selects every record. It reads all the files, to count them.
func (in *Input) All(ctx context.Context) (Selection, error) { return in.Head(ctx, math.MaxInt64) }

// Head selects the first n records of each file, and reads no further.
func (in *Input) Head(ctx context.Context, n int64) (Selection, error) {
	var selection Selection
	for i, f := range in.files {
		if f.role != holdsRecords {
			continue
		}
		count, err := in.count(ctx, f, n)
		if err != nil {
			return nil, err
		}
		if count > 0 {
			selection = append(selection, Span{i, 0, count})
		}
	}
	return selection, nil
}

func (in *Input) count(ctx context.Context, f file, limit int64) (int64, error) {
	kind, err := f.kind(ctx)
	if err != nil || !canCut(kind) {
		return 1, err
	}
	records, err := datafile.OpenRecords(ctx, in.settings, f.fsys, f.FileStatus, datafile.AsOutput)
	if err != nil {
		return 0, err
	}
	defer records.Close()
	for records.Count < limit {
		if !records.Next() {
			break
		}
	}
	return records.Count, records.Err()
}

func (f file) kind(ctx context.Context) (datafile.Kind, error) {
	open, err := datafile.Open(ctx, f.fsys, f.FileStatus)
	if err != nil {
		return datafile.Kind{}, err
	}
	return open.Kind, open.Close()
}

func canCut(kind datafile.Kind) bool {
	switch kind.Format {
	case datafile.SequenceFile, datafile.Avro, datafile.Parquet:
		return true
	}
	return kind.Format == datafile.Text && !kind.Binary
}
