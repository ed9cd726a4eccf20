package copier

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/howdah-mr/howdah/internal/io/inode"
)

// Names hands out the names in a directory to the files that are copied there. Another
// file system allows names that would mean something else on the local disk.
type Names struct {
	dir    inode.File
	system string            // as in runtime.GOOS; empty unless the directory is local
	taken  map[string]string // the names so far, by what a system that ignores case makes of them

	surveyed map[string]inode.File // by name
}

// NamesIn returns the names of a directory. One that did not exist is taken to be empty.
func NamesIn(ctx context.Context, dir inode.File) (*Names, error) {
	place, err := dir.Locate(ctx)
	names := &Names{dir: dir, taken: map[string]string{}}
	if place.IsLocal() {
		names.system = runtime.GOOS
	}
	return names, err
}

// Expect tells which files are to come, so that an object store is not asked about each name.
func (n *Names) Expect(ctx context.Context, sources []inode.File) {
	if len(sources) == 0 || !n.dir.IsObject(ctx) {
		return
	}
	targets := make([]inode.File, len(sources))
	for i, src := range sources {
		targets[i] = n.dir.Child(src.Path.Name())
	}
	inode.Survey(ctx, targets)
	n.surveyed = make(map[string]inode.File, len(targets))
	for i, src := range sources {
		n.surveyed[src.Path.Name()] = targets[i]
	}
}

// Target returns the file that has the name of src.
func (n *Names) Target(ctx context.Context, src inode.File) (inode.File, error) {
	if err := n.take(src.Path.Name()); err != nil {
		return inode.File{}, src.Fault(err)
	}
	// The survey serves each name once, since it would not show the copy of an earlier source.
	target, isSurveyed := n.surveyed[src.Path.Name()]
	delete(n.surveyed, src.Path.Name())
	if !isSurveyed {
		target = n.dir.Child(src.Path.Name())
	}
	if !n.dir.Exists {
		return target, nil
	}
	return target.Refresh(ctx)
}

func (n *Names) take(name string) error {
	switch {
	case n.system == "" || name == "": // The root has no name, and goes into the directory itself.
		return nil
	case inode.IsSideName(name):
		return errors.New("on the local disk, a file of this name holds the checksums of another, and goes when that is written")
	case !filepath.IsLocal(name), strings.ContainsRune(name, 0),
		n.system == "windows" && (strings.ContainsAny(name, `\:`) || strings.TrimRight(name, ". ") != name):
		return errors.New("a file on the local disk cannot have this name")
	case n.system != "windows" && n.system != "darwin":
		return nil
	}
	folded := strings.ToLower(norm.NFC.String(name))
	if other, ok := n.taken[folded]; ok && other != name {
		return fmt.Errorf("the local disk would take this name for %q", other)
	}
	n.taken[folded] = name
	return nil
}
