package input

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/glob"
	"github.com/howdah-mr/howdah/internal/io/listing"
	"github.com/howdah-mr/howdah/internal/io/mapdir"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

const (
	recursiveKey     = "mapreduce.input.fileinputformat.input.dir.recursive"
	ignoreSubdirsKey = "mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs"
)

// listFiles is FileInputFormat.listStatus: it returns the job's input files.
func listFiles(ctx context.Context, c *conf.Configuration) ([]filesystem.FileStatus, error) {
	return new(lister).list(ctx, c)
}

// lister gathers files depth first, and leaves a pattern at its first error.
type lister struct {
	mapFiles                 bool // A MapFile stands for its data file.
	recursive, ignoreSubdirs bool
	filter                   filesystem.PathFilter
	files                    []filesystem.FileStatus
	policies                 []string // of erasure coding, known to be readable
}

func (l *lister) list(ctx context.Context, c *conf.Configuration) ([]filesystem.FileStatus, error) {
	patterns, err := Paths(c)
	if err != nil {
		return nil, err
	}
	if l.filter, err = configuredFilter(ctx, c); err != nil {
		return nil, err
	}
	if l.recursive, err = c.GetBoolean(recursiveKey, false); err != nil {
		return nil, err
	}
	if l.ignoreSubdirs, err = c.GetBoolean(ignoreSubdirsKey, false); err != nil {
		return nil, err
	}

	var problems []error
	buckets := map[string]filesystem.FileSystem{}
	for _, pattern := range patterns {
		fsys, qualified, err := filesystem.Get(ctx, c, pattern)
		if err != nil {
			return nil, err
		}
		if objectstore.Is(fsys) { // A job may name thousands of files one by one.
			bucket := qualified.Scheme() + "://" + qualified.Authority()
			if buckets[bucket] == nil {
				buckets[bucket] = objectstore.Survey(ctx, fsys, patterns)
			}
			fsys = buckets[bucket]
		}
		err = l.addPattern(ctx, fsys, pattern)
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if err != nil {
			problems = append(problems, err)
		}
	}
	if problems != nil {
		return nil, &InvalidInputError{problems}
	}
	return l.files, nil
}

func (l *lister) addPattern(ctx context.Context, fsys filesystem.FileSystem, pattern filesystem.Path) error {
	matches, err := filesystem.Glob(ctx, fsys, pattern)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(matches) == 0 {
		return nothingAt(pattern, "")
	}
	if matches = slices.DeleteFunc(matches, listing.IsHidden); len(matches) == 0 {
		return nothingAt(pattern, " (names that start with _ or . are hidden)")
	}
	if matches, err = l.filter.Select(matches); err != nil {
		return err
	}
	if len(matches) == 0 {
		return nothingAt(pattern, " (the job's path filter rejects what is there: it is asked about directories too)")
	}
	before := len(l.files)
	visit := func(entry *listing.Entry) error {
		if entry.IsDir {
			if objectstore.Is(fsys) {
				slices.SortFunc(entry.Children, objectstore.CompareListed)
			}
			return l.chooseChildren(entry)
		}
		return l.addFile(ctx, fsys, entry.FileStatus)
	}
	fsys = objectstore.SurveyDirs(ctx, fsys, matches)
	for _, match := range matches {
		walk := listing.Walk
		if l.recursive && l.filter == nil { // A filter may leave out most of a huge tree.
			walk = listing.WalkAll
		}
		if err := walk(ctx, fsys, match, visit); err != nil {
			return err
		}
	}
	return warnOfOpenFiles(ctx, fsys, l.files[before:])
}

func (l *lister) addFile(ctx context.Context, fsys filesystem.FileSystem, entry filesystem.FileStatus) error {
	if err := l.checkPolicy(ctx, fsys, entry); err != nil {
		return err
	}
	if entry.Length == 0 && !objectstore.Is(fsys) { // Pipes and broken links are listed as empty files.
		if _, err := fsys.Stat(ctx, entry.Path); err != nil {
			return err
		}
	}
	l.files = append(l.files, entry)
	return nil
}

// checkPolicy opens the first file of each erasure coding policy. So a program that cannot
// read such files hears why from the file system, before its job starts.
func (l *lister) checkPolicy(ctx context.Context, fsys filesystem.FileSystem, entry filesystem.FileStatus) error {
	if entry.ErasureCoding == "" || slices.Contains(l.policies, entry.ErasureCoding) {
		return nil
	}
	file, err := fsys.Open(ctx, entry.Path)
	if err != nil {
		return err
	}
	l.policies = append(l.policies, entry.ErasureCoding)
	return file.Close()
}

// chooseChildren leaves in a directory's listing only what the job reads.
func (l *lister) chooseChildren(dir *listing.Entry) (err error) {
	if l.mapFiles && !l.recursive && !dir.IsRoot() {
		return l.chooseData(dir)
	}
	dir.DropHidden()
	if l.mapFiles {
		dir.Children = mapdir.WithoutIndex(dir.Children)
	}
	if dir.Children, err = l.filter.Select(dir.Children); err != nil || l.recursive || l.mapFiles {
		return err
	}
	isDir := func(child filesystem.FileStatus) bool { return child.IsDir }
	if i := slices.IndexFunc(dir.Children, isDir); i >= 0 && !l.ignoreSubdirs {
		return fmt.Errorf("Not a file: %s (to read subdirectories, set %s=true; to skip them, %s=true)", //nolint:staticcheck // Hadoop's wording.
			dir.Children[i].Path, recursiveKey, ignoreSubdirsKey)
	}
	dir.Children = slices.DeleteFunc(dir.Children, isDir)
	return nil
}

// chooseData is for a subdirectory in a listing that is not recursive, which counts only
// if it is a MapFile. As in Hadoop, the filter is not asked about its data file.
func (l *lister) chooseData(dir *listing.Entry) error {
	data, isMapFile := mapdir.FindData(dir.Children)
	dir.Children = nil
	switch {
	case isMapFile:
		dir.Children = append(dir.Children, data)
	case !l.ignoreSubdirs:
		return fmt.Errorf("%s is neither a file nor a MapFile (to read subdirectories, set %s=true; to skip them, %s=true)",
			dir.Path, recursiveKey, ignoreSubdirsKey)
	}
	return nil
}

func nothingAt(pattern filesystem.Path, hint string) error {
	if parsed, err := glob.Parse(pattern.Path()); err == nil && parsed.IsLiteral() {
		return missingError(fmt.Sprintf("Input path does not exist: %s%s", pattern, hint))
	}
	return missingError(fmt.Sprintf("Input Pattern %s matches 0 files%s", pattern, hint))
}
