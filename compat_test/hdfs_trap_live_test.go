//go:build hadoop

package compat

import (
	"context"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// hdfsTrap returns another name for a path in HDFS. The first file under that
// name to reach hdfsMidway bytes calls spring, and waits for it.
func hdfsTrap(t *testing.T, name string, spring func() error) string {
	var sprung atomic.Bool
	once := sync.OnceValue(func() error {
		sprung.Store(true)
		return spring()
	})
	t.Cleanup(func() {
		if !sprung.Load() {
			t.Error("no file grew large enough for the fault")
		}
	})
	filesystem.Register("trap", func(ctx context.Context, c *conf.Configuration, root filesystem.Path) (filesystem.FileSystem, error) {
		target, err := filesystem.ParsePath("hdfs://" + root.Authority() + "/")
		if err != nil {
			return nil, err
		}
		fsys, _, err := filesystem.Get(ctx, c, target)
		return hdfsTrapFS{fsys, root, target, once}, err
	})
	return "trap" + strings.TrimPrefix(name, "hdfs")
}

type hdfsTrapFS struct {
	fsys         filesystem.FileSystem
	root, target filesystem.Path
	spring       func() error
}

func (f hdfsTrapFS) real(p filesystem.Path) filesystem.Path    { return f.target.Join(p.Path()) }
func (f hdfsTrapFS) Qualify(p filesystem.Path) filesystem.Path { return f.root.Join(p.Path()) }

func (f hdfsTrapFS) Stat(ctx context.Context, p filesystem.Path) (filesystem.FileStatus, error) {
	return f.fsys.Stat(ctx, f.real(p))
}

func (f hdfsTrapFS) List(ctx context.Context, p filesystem.Path) ([]filesystem.FileStatus, error) {
	return f.fsys.List(ctx, f.real(p))
}

func (f hdfsTrapFS) Open(ctx context.Context, p filesystem.Path) (io.ReadSeekCloser, error) {
	return f.fsys.Open(ctx, f.real(p))
}

func (f hdfsTrapFS) Mkdir(ctx context.Context, p filesystem.Path) error {
	return f.fsys.Mkdir(ctx, f.real(p))
}

func (f hdfsTrapFS) MkdirAll(ctx context.Context, p filesystem.Path) error {
	return f.fsys.MkdirAll(ctx, f.real(p))
}

func (f hdfsTrapFS) Rename(ctx context.Context, from, to filesystem.Path) error {
	return f.fsys.Rename(ctx, f.real(from), f.real(to))
}

func (f hdfsTrapFS) RemoveAll(ctx context.Context, p filesystem.Path) error {
	return f.fsys.RemoveAll(ctx, f.real(p))
}

func (f hdfsTrapFS) SyncAll(ctx context.Context, p filesystem.Path) error {
	return f.fsys.SyncAll(ctx, f.real(p))
}

func (f hdfsTrapFS) Create(ctx context.Context, p filesystem.Path) (io.WriteCloser, error) {
	w, err := f.fsys.Create(ctx, f.real(p))
	if err != nil {
		return nil, err
	}
	return &hdfsTrapWriter{w, hdfsMidway, f.spring}, nil
}

type hdfsTrapWriter struct {
	io.WriteCloser
	left   int
	spring func() error
}

func (w *hdfsTrapWriter) Write(p []byte) (int, error) {
	if w.left < 0 || len(p) <= w.left {
		w.left -= len(p)
		return w.WriteCloser.Write(p)
	}
	n, err := w.WriteCloser.Write(p[:w.left])
	if w.left = -1; err == nil {
		err = w.spring()
	}
	if err != nil {
		return n, err
	}
	rest, err := w.WriteCloser.Write(p[n:])
	return n + rest, err
}
