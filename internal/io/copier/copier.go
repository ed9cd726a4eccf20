// Package copier copies files and trees so that nothing is lost: a file gets its name only
// once it is whole, what it replaces stays until then, and a source is deleted only if it
// is still what was copied. It serves both package filecopy and the command howdah fs.
package copier

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/howdah-mr/howdah/internal/io/inode"
)

var (
	errIdentical  = errors.New("are identical")
	errIntoItself = errors.New("is a subdirectory of itself")
)

// Copier says how to copy. Its zero value copies one file at a time, and overwrites nothing.
type Copier struct {
	Overwrite bool
	// Direct writes a new file under its own name. One that replaces another is still written aside.
	Direct   bool
	Parallel int // how many files are copied at a time
	Preserve Attributes
	// Copied counts the bytes that have been written, unless it is nil.
	Copied *atomic.Int64
	// Verbatim also copies the unfinished copies in a directory, as a rename would move them.
	Verbatim bool
	// Warn is told of each file that is left out, unless it is nil. No two calls of it, or of
	// the function that is given to [Copier.Start], overlap.
	Warn func(error)
}

// Batch is a number of copies that are under way.
type Batch struct {
	Copier
	files     errgroup.Group
	mu        sync.Mutex // is held during a call of failed or Warn
	failed    func(error)
	hasFailed bool
	markers   []pair // the files named _SUCCESS that wait for all the others
	// dirs are the directories that get their attributes last, since filling one changes
	// its time, and its mode may forbid that.
	dirs []pair
}

// Start returns a batch that tells failed of each error, one at a time, and then goes on
// with the next file. To stop it, end the context of its calls.
func (c Copier) Start(failed func(error)) *Batch {
	b := &Batch{Copier: c, failed: failed}
	b.files.SetLimit(max(c.Parallel, 1))
	return b
}

// Report counts err among the errors of the batch, unless it is nil.
func (b *Batch) Report(err error) {
	if err != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.hasFailed = true
		b.failed(err)
	}
}

func (b *Batch) warn(err error) {
	if b.Warn != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.Warn(err)
	}
}

// Copy copies one file or tree, and stops at the first error.
func (c Copier) Copy(ctx context.Context, src, dst inode.File) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	batch := c.Start(stop)
	batch.Add(ctx, src, dst)
	batch.Wait(ctx)
	return context.Cause(ctx)
}

// Add starts to make dst a copy of src. A directory is merged into one that is there.
// The parent of dst must exist.
func (b *Batch) Add(ctx context.Context, src, dst inode.File) {
	err := checkNotRaw(ctx, src, dst)
	if err == nil && b.Preserve != 0 {
		_, _, err = b.Preserve.locate(ctx, src, dst) // A refusal comes before anything is copied.
	}
	if b.Report(err); err == nil {
		b.add(ctx, src, src, dst)
	}
}

// Wait returns when all copies have ended.
func (b *Batch) Wait(ctx context.Context) {
	_ = b.files.Wait() // The errors have been reported.
	b.copyMarkers(ctx)
	for _, dir := range b.dirs {
		if ctx.Err() == nil {
			b.Report(b.Preserve.apply(ctx, dir.src, dir.dst))
		}
	}
}

// add copies src, which is root or lies beneath it.
func (b *Batch) add(ctx context.Context, root, src, dst inode.File) {
	switch {
	case src.IsDir:
		b.Report(b.copyDir(ctx, root, src, dst))
	case comesLast(ctx, src, dst):
		b.markers = append(b.markers, pair{src, dst})
	case b.Parallel <= 1:
		b.Report(b.copyFile(ctx, src, dst))
	default:
		b.files.Go(func() error {
			b.Report(b.copyFile(ctx, src, dst))
			return nil
		})
	}
}

func (b *Batch) copyFile(ctx context.Context, src, dst inode.File) error {
	err := b.Write(ctx, dst, func(w io.Writer) error {
		_, err := ReadSteady(ctx, w, src)
		return err
	})
	if err != nil {
		return err
	}
	return b.Preserve.apply(ctx, src, dst)
}

func (b *Batch) copyDir(ctx context.Context, root, src, dst inode.File) error {
	// Each directory is checked, since a link on either side can lead back into the source.
	if err := CheckApart(ctx, src, dst); err != nil {
		return err
	}
	if src.Path != root.Path {
		if err := CheckApart(ctx, root, dst); err != nil {
			return err
		}
	}
	if dst.Exists && !dst.IsDir {
		return dst.Fault(inode.ErrNotDir)
	}
	isObject := dst.IsObject(ctx)
	if !dst.Exists && !isObject {
		if err := dst.FS.MkdirAll(ctx, dst.Path); err != nil {
			return err
		}
	}
	children, err := src.Children(ctx)
	if err != nil {
		return err
	}
	unlisted, err := src.Unlisted(ctx, children)
	if err != nil {
		return err
	}
	children = slices.Concat(children, unlisted)
	// In an object store, the files make their directory.
	if !dst.Exists && isObject && len(children) == 0 {
		return dst.FS.MkdirAll(ctx, dst.Path)
	}
	if err := b.withdrawSuccess(ctx, children, dst); err != nil {
		return err
	}
	inode.Survey(ctx, children)
	names, err := NamesIn(ctx, dst)
	if err != nil {
		return err
	}
	names.Expect(ctx, children)
	for _, child := range children {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if reason := WhyNotCopied(child); reason != nil && !b.Verbatim {
			b.warn(reason)
		} else if target, err := names.Target(ctx, child); err != nil {
			b.Report(err)
		} else {
			b.add(ctx, root, child, target)
		}
	}
	if b.Preserve != 0 {
		b.dirs = append(b.dirs, pair{src, dst})
	}
	return nil
}

// CheckApart refuses a dst that is src, or that lies beneath it.
func CheckApart(ctx context.Context, src, dst inode.File) error {
	if holds, err := src.Holds(ctx, dst); err != nil || !holds {
		return err
	}
	if dst.Exists {
		if same, _ := dst.Holds(ctx, src); same { // It is refused in any case.
			return fmt.Errorf("`%s' to `%s': %w", src.Name, dst.Path, errIdentical)
		}
	}
	return fmt.Errorf("`%s' to `%s': %w", src.Name, dst.Name, errIntoItself)
}
