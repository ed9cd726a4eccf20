package listing

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// ErrLoop is wrapped by the error of a walk that symbolic links would keep from ending.
var ErrLoop = errors.New("a loop of symbolic links")

// Entry is a file or a directory that [Walk] has come to.
type Entry struct {
	filesystem.FileStatus
	// Relative is the path from the root, with slashes. It is empty for the root itself.
	Relative string
	// Children is the listing of a directory. The visitor removes from it whatever the
	// walk should leave out.
	Children []filesystem.FileStatus
}

// IsRoot tells whether the walk began at this entry.
func (e *Entry) IsRoot() bool { return e.Relative == "" }

// DropHidden leaves out the children whose names start with _ or a dot.
func (e *Entry) DropHidden() { e.Children = slices.DeleteFunc(e.Children, IsHidden) }

// Walk calls visit for root and for all that is below it, depth first and in the order
// of names. It stops at the first error.
//
// Symbolic links are followed, so one directory can be met under several names. But it
// is an error, which wraps [ErrLoop], to enter a directory that the walk is already in.
func Walk(ctx context.Context, fsys filesystem.FileSystem, root filesystem.FileStatus, visit func(*Entry) error) error {
	w := &walker{fsys: fsys, visit: visit}
	return w.walk(ctx, &Entry{FileStatus: root}, nil)
}

// WalkAll is [Walk] for a visitor that leaves out little. In an object store it lists the whole
// tree at once.
func WalkAll(ctx context.Context, fsys filesystem.FileSystem, root filesystem.FileStatus, visit func(*Entry) error) (err error) {
	if root.IsDir {
		if fsys, err = objectstore.Tree(ctx, fsys, root.Path); err != nil {
			return err
		}
	}
	return Walk(ctx, fsys, root, visit)
}

type walker struct {
	fsys  filesystem.FileSystem
	visit func(*Entry) error
}

// directory is one that the walk is in.
type directory struct {
	path     filesystem.Path
	identity fs.FileInfo // for os.SameFile; nil unless the directory is local
}

func (w *walker) walk(ctx context.Context, entry *Entry, parents []directory) (err error) {
	if entry.IsDir {
		entry.Children, err = w.fsys.List(ctx, entry.Path)
	} else {
		err = w.checkForRefusedLink(ctx, entry, len(parents))
	}
	if err != nil {
		return err
	}
	if err := w.visit(entry); err != nil || len(entry.Children) == 0 {
		return err
	}

	current := directory{entry.Path, identityOf(entry.Path)}
	for _, parent := range parents {
		if os.SameFile(parent.identity, current.identity) {
			return fmt.Errorf("%w: %s leads back to %s", ErrLoop, current.path, parent.path)
		}
	}
	parents = append(parents, current)
	below := &walker{objectstore.SurveyDirs(ctx, w.fsys, entry.Children), w.visit}
	for _, child := range entry.Children {
		next := &Entry{FileStatus: child, Relative: path.Join(entry.Relative, child.Path.Name())}
		if err := below.walk(ctx, next, parents); err != nil {
			return err
		}
	}
	return nil
}

// identityOf returns nil, which is the same as no file, if it cannot tell.
func identityOf(dir filesystem.Path) fs.FileInfo {
	if dir.Scheme() != "file" {
		return nil
	}
	name := dir.Path()
	if dir.Authority() != "" {
		name = "//" + dir.Authority() + name // a Windows share
	} else if filepath.VolumeName(name[1:]) != "" {
		name = name[1:] // a Windows drive
	}
	info, err := os.Stat(filepath.FromSlash(name))
	if err != nil {
		return nil
	}
	return info
}

// suspiciousDepth is deeper than most datasets go, and less deep than any loop does.
const suspiciousDepth = 8

// checkForRefusedLink finds a loop among local files that go by another scheme, as those
// under a viewfs mount do. Such directories have no identity that could be compared. But
// the system follows only some 40 links in one path, and the link after those is listed
// as an empty file. To ask about it costs a call, which a shallow tree is spared.
func (w *walker) checkForRefusedLink(ctx context.Context, file *Entry, depth int) error {
	if file.Length > 0 || depth < suspiciousDepth || objectstore.Is(w.fsys) {
		return nil
	}
	if _, err := w.fsys.Stat(ctx, file.Path); errors.Is(err, syscall.ELOOP) {
		return fmt.Errorf("%w: %w", ErrLoop, err)
	}
	return nil
}
