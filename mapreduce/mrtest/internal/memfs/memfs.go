// Package memfs is a file system in memory, under the scheme mrtest. Each has an
// authority of its own, so tests that run at once share nothing.
package memfs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

const (
	scheme    = "mrtest"
	blockSize = 128 << 20
)

var (
	mounted sync.Map // authority to *FS
	mounts  atomic.Int64

	errNotDir = errors.New("not a directory")
	errIsDir  = errors.New("is a directory")
)

func init() {
	filesystem.Register(scheme, func(_ context.Context, _ *conf.Configuration, root filesystem.Path) (filesystem.FileSystem, error) {
		if found, ok := mounted.Load(root.Authority()); ok {
			return found.(*FS), nil
		}
		return nil, errors.New("the run that had these files is over")
	})
}

// FS implements [filesystem.FileSystem].
type FS struct {
	Root filesystem.Path

	mu   sync.Mutex
	tree node
}

// node is a directory if children is not nil, and otherwise a file.
type node struct {
	children map[string]*node
	data     []byte
}

// Mount returns an empty file system, which [filesystem.Get] finds until Unmount.
func Mount() *FS {
	authority := strconv.FormatInt(mounts.Add(1), 10)
	root, _ := filesystem.ParsePath(scheme + "://" + authority + "/") // It is well formed.
	f := &FS{Root: root, tree: *newDir()}
	mounted.Store(authority, f)
	return f
}

// Unmount releases the files.
func (f *FS) Unmount() { mounted.Delete(f.Root.Authority()) }

func newDir() *node { return &node{children: map[string]*node{}} }

func (f *FS) find(p filesystem.Path) (*node, error) {
	if p.Path() == "/" {
		return &f.tree, nil
	}
	if parent, err := f.find(p.Parent()); err == nil && parent.children[p.Name()] != nil {
		return parent.children[p.Name()], nil
	}
	return nil, pathError(p, fs.ErrNotExist)
}

func (f *FS) add(p filesystem.Path, n *node) error {
	if _, err := f.find(p); err == nil {
		return pathError(p, fs.ErrExist)
	}
	parent, err := f.find(p.Parent())
	if err != nil {
		return err
	}
	if parent.children == nil {
		return pathError(p.Parent(), errNotDir)
	}
	parent.children[p.Name()] = n
	return nil
}

func (f *FS) remove(p filesystem.Path) {
	if p.Path() == "/" {
		clear(f.tree.children)
	} else if parent, err := f.find(p.Parent()); err == nil {
		delete(parent.children, p.Name())
	}
}

func pathError(p filesystem.Path, err error) error { return fmt.Errorf("%v: %w", p, err) }

func (n *node) status(p filesystem.Path) filesystem.FileStatus {
	return filesystem.FileStatus{Path: p, Length: int64(len(n.data)), IsDir: n.children != nil, BlockSize: blockSize}
}

// Qualify returns p: only a path that names this file system can reach it.
func (f *FS) Qualify(p filesystem.Path) filesystem.Path { return p }

// Stat implements [filesystem.FileSystem].
func (f *FS) Stat(_ context.Context, p filesystem.Path) (filesystem.FileStatus, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	n, err := f.find(p)
	if err != nil {
		return filesystem.FileStatus{}, err
	}
	return n.status(p), nil
}

// List implements [filesystem.FileSystem].
func (f *FS) List(_ context.Context, dir filesystem.Path) (list []filesystem.FileStatus, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	n, err := f.find(dir)
	if err != nil {
		return nil, err
	}
	if n.children == nil {
		return nil, pathError(dir, errNotDir)
	}
	for _, name := range slices.Sorted(maps.Keys(n.children)) {
		list = append(list, n.children[name].status(dir.Join(name)))
	}
	return list, nil
}

// Open implements [filesystem.FileSystem].
func (f *FS) Open(_ context.Context, p filesystem.Path) (io.ReadSeekCloser, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	n, err := f.find(p)
	if err != nil {
		return nil, err
	}
	if n.children != nil {
		return nil, pathError(p, errIsDir)
	}
	return reader{bytes.NewReader(n.data)}, nil
}

// Create implements [filesystem.FileSystem].
func (f *FS) Create(_ context.Context, p filesystem.Path) (io.WriteCloser, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	n := new(node)
	if err := f.add(p, n); err != nil {
		return nil, err
	}
	return writer{f, n}, nil
}

// WriteFile creates a file, and its parents.
func (f *FS) WriteFile(ctx context.Context, p filesystem.Path, data []byte) error {
	if err := f.MkdirAll(ctx, p.Parent()); err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.add(p, &node{data: slices.Clip(data)})
}

// Mkdir implements [filesystem.FileSystem].
func (f *FS) Mkdir(_ context.Context, p filesystem.Path) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.add(p, newDir())
}

// MkdirAll implements [filesystem.FileSystem].
func (f *FS) MkdirAll(_ context.Context, p filesystem.Path) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.mkdirAll(p)
}

func (f *FS) mkdirAll(p filesystem.Path) error {
	if n, err := f.find(p); err == nil && n.children != nil {
		return nil
	}
	if err := f.mkdirAll(p.Parent()); err != nil {
		return err
	}
	return f.add(p, newDir())
}

// Rename implements [filesystem.FileSystem].
func (f *FS) Rename(_ context.Context, from, to filesystem.Path) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	n, err := f.find(from)
	if err == nil {
		err = f.add(to, n)
	}
	if err == nil {
		f.remove(from)
	}
	return err
}

// RemoveAll implements [filesystem.FileSystem].
func (f *FS) RemoveAll(_ context.Context, p filesystem.Path) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.remove(p)
	return nil
}

// SyncAll implements [filesystem.FileSystem].
func (*FS) SyncAll(context.Context, filesystem.Path) error { return nil }

type reader struct{ *bytes.Reader }

func (reader) Close() error { return nil }

type writer struct {
	fs   *FS
	file *node
}

func (w writer) Write(data []byte) (int, error) {
	w.fs.mu.Lock()
	defer w.fs.mu.Unlock()
	w.file.data = append(w.file.data, data...)
	return len(data), nil
}

func (writer) Close() error { return nil }
