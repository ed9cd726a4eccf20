// Package filesystem names and reaches files as org.apache.hadoop.fs does.
//
// [ParsePath] reads a path, and [Get] finds the [FileSystem] that holds it:
//
//	path, err := filesystem.ParsePath("logs/today")
//	...
//	fsys, path, err := filesystem.Get(ctx, c, path) // path is now file:/home/me/logs/today
//	...
//	files, err := fsys.List(ctx, path)
//
// The scheme "file" is built in. Importing package hdfs adds "hdfs" and
// "viewfs", importing package har adds "har", importing package s3 adds "s3a" and "s3",
// and [Register] adds others.
package filesystem

import (
	"context"
	"io"
	"time"
)

// FileSystem is the counterpart of org.apache.hadoop.fs.FileSystem. Its methods
// may be called concurrently. Their errors name the path, and match
// [io/fs.ErrNotExist], [io/fs.ErrExist] and [io/fs.ErrPermission] under [errors.Is].
//
// The context that opens a remote file must last until the file is closed:
// its end makes reads and writes fail.
type FileSystem interface {
	// Qualify is makeQualified: it gives p the scheme, authority and working
	// directory of this file system, where p has none of its own.
	Qualify(p Path) Path

	// Stat is getFileStatus. It follows symbolic links. A dangling link, a
	// pipe or a device is an error, and not ErrNotExist: something is there.
	Stat(ctx context.Context, p Path) (FileStatus, error)

	// List is listStatus of a directory, sorted by name. An entry that Stat
	// refuses is listed as an empty file, so that it neither goes missing nor
	// fails a caller who has no use for it.
	List(ctx context.Context, dir Path) ([]FileStatus, error)

	// Open is open: it opens a file for reading.
	Open(ctx context.Context, p Path) (io.ReadSeekCloser, error)

	// Create is createNonRecursive without overwriting: the parent must exist,
	// and it fails with ErrExist if p does. The data is complete only once
	// Close has returned nil.
	Create(ctx context.Context, p Path) (io.WriteCloser, error)

	// Mkdir makes a directory within an existing one. It fails with ErrExist
	// if p exists; of several concurrent calls only one succeeds.
	Mkdir(ctx context.Context, p Path) error

	// MkdirAll is mkdirs: it makes p and its parents, unless they exist.
	MkdirAll(ctx context.Context, p Path) error

	// Rename is rename: it moves a file or directory, whose new parent must
	// exist. It fails with ErrExist if it finds anything at to.
	Rename(ctx context.Context, from, to Path) error

	// RemoveAll is a recursive delete. It removes links, not their targets,
	// and succeeds if p does not exist.
	RemoveAll(ctx context.Context, p Path) error

	// SyncAll returns once p would survive a power cut: its name in its parent,
	// and all that it holds, whoever wrote it. Its files must have been closed.
	// It follows no links. A file system whose safety lies in replicas, as
	// that of HDFS does, does nothing.
	SyncAll(ctx context.Context, p Path) error
}

// Appender is a [FileSystem] that can add to a file.
type Appender interface {
	// Append is append: it opens an existing file for writing at its end. The
	// data is complete only once Close has returned nil.
	Append(ctx context.Context, p Path) (io.WriteCloser, error)
}

// FileStatus describes a file or directory, as org.apache.hadoop.fs.FileStatus does.
type FileStatus struct {
	Path      Path  // qualified
	Length    int64 // in bytes; 0 for a directory
	IsDir     bool
	BlockSize int64 // the default size of an input split
	ModTime   time.Time

	// ErasureCoding names the erasure coding policy, such as "RS-6-3-1024k", of a
	// file or directory in HDFS. It is empty for one that is replicated.
	ErasureCoding string
}
