package copier

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync/atomic"
	"time"

	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

const (
	// Hadoop's shell ends the name of an unfinished copy in the same way.
	copyingSuffix  = "._COPYING_"
	replacedSuffix = "._REPLACED_"

	// cleanupTimeout bounds the tidying up after a failure or an interrupt.
	cleanupTimeout = 30 * time.Second
)

// Write makes dst a file of all that fill writes. If anything fails, dst is left as it was.
// The parent of dst must exist.
func (c Copier) Write(ctx context.Context, dst inode.File, fill func(io.Writer) error) error {
	if dst.Exists && (dst.IsDir || !c.Overwrite) {
		return dst.Fault(inode.ErrExists)
	}
	place, err := dst.Locate(ctx)
	if store, ok := place.FS.(objectstore.Store); ok && err == nil {
		return c.writeObject(ctx, store, place.Path, dst, fill)
	}
	draft := beside(dst.Path, copyingSuffix)
	if c.Direct && !dst.Exists {
		draft = dst.Path
	}
	created, err := c.create(ctx, dst.FS.Create, draft, fill)
	switch {
	case err != nil, draft == dst.Path:
	case dst.Exists:
		err = replace(ctx, dst.FS, draft, dst.Path)
	default:
		if err = dst.FS.Rename(ctx, draft, dst.Path); errors.Is(err, fs.ErrExist) {
			err = dst.Fault(inode.ErrExists)
		}
	}
	if err != nil {
		err = &DraftError{err, draft.Name(), dst.Path.Name()}
	}
	// A call that was interrupted may have made the file all the same. But under the
	// final name, that could as well be someone else's.
	if err != nil && (created || ctx.Err() != nil && draft != dst.Path) {
		cleanup, cancel := forCleanup(ctx)
		defer cancel()
		if removeErr := dst.FS.RemoveAll(cleanup, draft); removeErr != nil {
			return fmt.Errorf("%w; the unfinished copy is left behind: %w", err, removeErr)
		}
	}
	return err
}

// writeObject needs no draft, since an object appears whole or not at all.
func (c Copier) writeObject(ctx context.Context, store objectstore.Store, p filesystem.Path, dst inode.File, fill func(io.Writer) error) error {
	open := store.Create
	if dst.Exists {
		open = store.Overwrite
	}
	_, err := c.create(ctx, open, p, fill)
	if errors.Is(err, fs.ErrExist) {
		return dst.Fault(inode.ErrExists)
	}
	return err
}

// beside returns a path next to p that nobody else uses, and that jobs do not take for input.
func beside(p filesystem.Path, suffix string) filesystem.Path {
	const longest = 100 // This leaves room, as most systems end at 255 bytes.
	name := p.Name()
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest], "")
	}
	return p.Parent().Join("." + name + "." + rand.Text()[:10] + suffix)
}

func forCleanup(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), cleanupTimeout)
}

type creator func(context.Context, filesystem.Path) (io.WriteCloser, error)

func (c Copier) create(ctx context.Context, open creator, p filesystem.Path, fill func(io.Writer) error) (created bool, _ error) {
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	file, err := open(ctx, p)
	if err != nil {
		return false, err
	}
	if err = fill(&meter{ctx, file, c.Copied}); err != nil {
		abandon() // So a remote file is not finished just to be deleted.
	}
	return true, cmp.Or(err, file.Close(), context.Cause(ctx))
}

// meter counts what is written. It ends with its context, as a local file does not.
type meter struct {
	ctx   context.Context
	file  io.Writer
	count *atomic.Int64 // may be nil
}

func (m *meter) Write(p []byte) (int, error) {
	if m.ctx.Err() != nil {
		return 0, context.Cause(m.ctx)
	}
	n, err := m.file.Write(p)
	if m.count != nil {
		m.count.Add(int64(n))
	}
	return n, err
}

// replace puts the file draft in the place of the file dst.
func replace(ctx context.Context, fsys filesystem.FileSystem, draft, dst filesystem.Path) error {
	// A power cut could otherwise take the new bytes as well as the old.
	if err := fsys.SyncAll(ctx, draft); err != nil {
		return err
	}
	if replacer, ok := fsys.(inode.Replacer); ok {
		if err := replacer.Replace(ctx, draft, dst); !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
	}
	// It takes two steps here, which an interrupt must not part.
	ctx, cancel := forCleanup(ctx)
	defer cancel()
	old := beside(dst, replacedSuffix)
	if err := fsys.Rename(ctx, dst, old); err != nil {
		return err
	}
	if err := fsys.Rename(ctx, draft, dst); err != nil {
		if undoErr := fsys.Rename(ctx, old, dst); undoErr != nil {
			return fmt.Errorf("%w; the old file is now %s: %w", err, old, undoErr)
		}
		return err
	}
	return fsys.RemoveAll(ctx, old)
}
