// Package inode knows more of a file than filesystem.FileSystem tells: its owner, its mode,
// the space that it takes, its trash, and where it really is behind a mount table or a link.
// A [File] gives these on every file system, as far as that keeps them.
package inode

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// Status is all of Java's FileStatus. As there, a local directory has the length that the system gives it.
type Status struct {
	filesystem.FileStatus
	Owner, Group string      // empty if the file system keeps none
	Mode         fs.FileMode // the nine permission bits and fs.ModeSticky
	HasACL       bool
	Replication  int
	AccessTime   time.Time
	ID           uint64 // of the inode in HDFS, and 0 elsewhere
}

// File is a path, and what was there when it was looked at.
//
// Java: org.apache.hadoop.fs.shell.PathData.
type File struct {
	FS     filesystem.FileSystem
	Name   string // the path as its user would write it, for messages
	Exists bool
	Status // only its Path is set unless the file exists

	listed bool // whether it was found in its parent's listing
}

// Look returns the file at the qualified path p. It is no error if there is none.
func Look(ctx context.Context, fsys filesystem.FileSystem, p filesystem.Path, name string) (File, error) {
	f := File{FS: fsys, Name: name}
	f.Path = p
	return f.Refresh(ctx)
}

// Refresh looks at the file anew.
func (f File) Refresh(ctx context.Context) (File, error) {
	var status Status
	place, err := f.Locate(ctx)
	if err == nil {
		status, err = place.Describe(ctx, place.Path)
	}
	status.Path = f.Path
	f.Status, f.Exists = status, err == nil
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	return f, err
}

// Child returns the file of that name in the directory f, without looking at it.
func (f File) Child(name string) File {
	child := File{FS: f.FS, Name: strings.TrimSuffix(f.Name, "/") + "/" + name}
	if f.Name == "." {
		child.Name = name
	}
	child.Path = f.Path.Join(name)
	return child
}

// Children lists a directory, in the order of its file system. A walk that descends by
// this method stays within its tree, and comes to an end.
func (f File) Children(ctx context.Context) ([]File, error) {
	place, err := f.Locate(ctx)
	if err != nil {
		return nil, err
	}
	if f.listed && place.IsLocal() && leadsBack(place.systemName) {
		return nil, f.Fault(errLoop)
	}
	entries, err := place.DescribeAll(ctx, place.Path)
	if err != nil {
		return nil, err
	}
	children := make([]File, len(entries))
	for i, entry := range entries {
		if entry.Path.Parent().Path() != place.Path.Path() {
			return nil, f.Fault(fmt.Errorf("its listing has a name that leads elsewhere, to %q", entry.Path.Path()))
		}
		child := f.Child(entry.Path.Name())
		entry.Path = child.Path
		child.Status, child.Exists, child.listed = entry, true, true
		children[i] = child
	}
	return children, nil
}

// MakeParent makes the directories that are missing on the way to f. An object needs none.
func (f File) MakeParent(ctx context.Context) error {
	if f.Exists || f.IsObject(ctx) {
		return nil
	}
	return f.FS.MkdirAll(ctx, f.Path.Parent())
}

// Sort puts files in the order of Hadoop's paths.
func Sort(files []File) {
	javafmt.SortAsURIs(files, func(f File) string { return f.Path.Path() })
}

// Summarize adds up the files in f, or f itself.
//
// Java: FileSystem.getContentSummary.
func (f File) Summarize(ctx context.Context) (total Summary, err error) {
	place, err := f.Locate(ctx)
	if err != nil {
		return total, err
	}
	if cluster, ok := place.Store.(Cluster); ok {
		return cluster.Summarize(ctx, place.Path)
	}
	if !f.IsDir {
		return Summary{Files: 1, Length: f.Length, Consumed: f.Length}, nil
	}
	children, err := f.Children(ctx)
	if err != nil {
		return total, err
	}
	SurveyDirs(ctx, children)
	for _, child := range children {
		part, err := child.Summarize(ctx)
		if err != nil {
			return total, err
		}
		total.Files += part.Files
		total.Length += part.Length
		total.Consumed += part.Consumed
		total.SnapshotLength += part.SnapshotLength
		total.SnapshotConsumed += part.SnapshotConsumed
	}
	return total, nil
}
