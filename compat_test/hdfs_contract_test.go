package compat

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	_ "github.com/howdah-mr/howdah/hdfs"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// hdfsDir is a directory of a test's own, on any file system.
type hdfsDir struct {
	filesystem.FileSystem
	filesystem.Path
}

func hdfsGet(t *testing.T, c *conf.Configuration, name string) hdfsDir {
	t.Helper()
	path, err := filesystem.ParsePath(name)
	must(t, err)
	fsys, path, err := filesystem.Get(t.Context(), c, path)
	must(t, err)
	return hdfsDir{fsys, path}
}

func (d hdfsDir) mkdir(t *testing.T, name string) hdfsDir {
	t.Helper()
	must(t, d.MkdirAll(t.Context(), d.Join(name)))
	return hdfsDir{d.FileSystem, d.Join(name)}
}

func (d hdfsDir) write(t *testing.T, name string, data []byte) filesystem.Path {
	t.Helper()
	w, err := d.Create(t.Context(), d.Join(name))
	must(t, err)
	_, err = w.Write(data)
	must(t, errors.Join(err, w.Close()))
	return d.Join(name)
}

func (d hdfsDir) read(t *testing.T, name string) ([]byte, error) {
	r, err := d.Open(t.Context(), d.Join(name))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(r)
	return data, errors.Join(err, r.Close())
}

func (d hdfsDir) wantFile(t *testing.T, name string, want []byte) {
	t.Helper()
	if got, err := d.read(t, name); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s: got %d bytes and %v, want the %d that were written", name, len(got), err, len(want))
	}
}

func (d hdfsDir) names(t *testing.T) (names []string) {
	t.Helper()
	list, err := d.List(t.Context(), d.Path)
	must(t, err)
	for _, entry := range list {
		if names = append(names, entry.Path.Name()); entry.Path.Parent() != d.Path {
			t.Errorf("%s is listed in %s", entry.Path, d.Path)
		}
	}
	return names
}

// hdfsWantError wants an error that holds all the words, and matches target unless that is nil.
func hdfsWantError(t *testing.T, err, target error, words ...string) {
	t.Helper()
	if err == nil || target != nil && !errors.Is(err, target) ||
		slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(err.Error(), word) }) {
		t.Errorf("got %v, want %v with %q", err, target, words)
	}
}

func hdfsError[T any](_ T, err error) error { return err }

func hdfsNoise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(size)}).Read(data)
	return data
}

func TestLocalFilesKeepTheContract(t *testing.T) {
	hdfsContract(t, hdfsGet(t, conf.New(), t.TempDir()))
}

func TestViewsKeepTheContract(t *testing.T) {
	for _, entry := range []string{"link./a/b", "linkFallback", "linkMergeSlash"} {
		t.Run(strings.ReplaceAll(entry, "/", ""), func(t *testing.T) {
			c := conf.New()
			c.Set("fs.viewfs.mounttable.v."+entry, hdfsGet(t, c, t.TempDir()).String())
			hdfsContract(t, hdfsGet(t, c, "viewfs://v/a/b"))
		})
	}
}

// hdfsContract checks what the documentation of filesystem.FileSystem promises.
func hdfsContract(t *testing.T, root hdfsDir) {
	ctx := t.Context()
	t.Run("sizes", func(t *testing.T) {
		d := root.mkdir(t, "sizes")
		for _, size := range []int{0, 1, 511, 512, 513, 1<<16 + 1, 1<<20 - 1, 1 << 20, 2<<20 + 1} {
			path := d.write(t, "f", hdfsNoise(size))
			must(t, d.SyncAll(ctx, path))
			d.wantFile(t, "f", hdfsNoise(size))
			if s, err := d.Stat(ctx, path); err != nil || s.Path != path || s.Length != int64(size) || s.IsDir || s.BlockSize <= 0 || s.ModTime.Year() < 2020 {
				t.Errorf("%d bytes: got %+v, %v", size, s, err)
			}
			must(t, d.RemoveAll(ctx, path))
		}
	})
	t.Run("seek", func(t *testing.T) {
		data, random := hdfsNoise(3<<20+77), rand.New(rand.NewPCG(1, 2))
		r, err := root.Open(ctx, root.mkdir(t, "seek").write(t, "f", data))
		must(t, err)
		for range 60 {
			offset := random.IntN(len(data))
			want := data[offset:min(offset+1+random.IntN(1<<random.IntN(21)), len(data))]
			must(t, hdfsError(r.Seek(int64(offset-len(data)), io.SeekEnd)))
			got := make([]byte, len(want))
			if _, err := io.ReadFull(r, got); err != nil || !bytes.Equal(got, want) {
				t.Fatalf("%d bytes at %d are wrong: %v", len(want), offset, err)
			}
		}
		must(t, hdfsError(r.Seek(5, io.SeekEnd)))
		hdfsWantError(t, hdfsError(r.Read(make([]byte, 1))), io.EOF)
		hdfsWantError(t, hdfsError(r.Seek(-1, io.SeekStart)), nil)
		must(t, r.Close())
	})
	t.Run("list", func(t *testing.T) {
		d, want := root.mkdir(t, "list"), []string{"B", "_x", "a b", "a%20", "z", "é"}
		for _, name := range slices.Backward(want[1:]) {
			d.write(t, name, nil)
		}
		if got := d.mkdir(t, want[0]).names(t); got != nil {
			t.Errorf("an empty directory holds %q", got)
		}
		if got := d.names(t); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		hdfsWantError(t, hdfsError(d.List(ctx, d.Join("z"))), nil, d.Join("z").String())
	})
	t.Run("missing", func(t *testing.T) {
		d := root.mkdir(t, "missing")
		file, gone := d.write(t, "f", nil), d.Join("gone")
		for _, err := range []error{
			hdfsError(d.Stat(ctx, gone)), hdfsError(d.List(ctx, gone)), hdfsError(d.Open(ctx, gone)),
			hdfsError(d.Create(ctx, gone.Join("x"))), d.Mkdir(ctx, gone.Join("x")),
			d.Rename(ctx, gone, d.Join("x")), d.Rename(ctx, file, gone.Join("x")),
		} {
			hdfsWantError(t, err, fs.ErrNotExist, gone.String())
		}
		hdfsWantError(t, hdfsError(d.Stat(ctx, file.Join("x"))), fs.ErrNotExist)
		hdfsWantError(t, d.MkdirAll(ctx, file), nil, file.String())
		hdfsWantError(t, d.Mkdir(ctx, file.Join("x")), nil, file.String())
		hdfsWantError(t, hdfsError(d.Open(ctx, d.Path)), nil, d.String())
		must(t, d.RemoveAll(ctx, gone))
	})
	t.Run("nothing is overwritten", func(t *testing.T) {
		d := root.mkdir(t, "exists")
		open, err := d.Create(ctx, d.Join("open"))
		must(t, err)
		sources := []filesystem.Path{d.write(t, "from", []byte("new")), d.mkdir(t, "fromdir").Path}
		for _, taken := range []filesystem.Path{d.write(t, "file", []byte("old")), d.mkdir(t, "empty").Path, d.Join("open")} {
			for _, err := range []error{hdfsError(d.Create(ctx, taken)), d.Mkdir(ctx, taken), d.Rename(ctx, sources[0], taken), d.Rename(ctx, sources[1], taken)} {
				hdfsWantError(t, err, fs.ErrExist, taken.String())
			}
		}
		must(t, open.Close())
		d.wantFile(t, "file", []byte("old"))
		must(t, d.Rename(ctx, sources[0], d.Join("empty/to")))
		must(t, d.Rename(ctx, d.Join("empty"), d.Join("moved")))
		d.wantFile(t, "moved/to", []byte("new"))
		must(t, d.RemoveAll(ctx, d.Path))
		hdfsWantError(t, hdfsError(d.Stat(ctx, d.Path)), fs.ErrNotExist)
	})
	t.Run("one Mkdir wins", func(t *testing.T) {
		var (
			d       = root.mkdir(t, "race")
			winners atomic.Int32
			racers  sync.WaitGroup
		)
		for range 16 {
			racers.Go(func() {
				if err := d.Mkdir(ctx, d.Join("out")); err == nil {
					winners.Add(1)
				} else {
					hdfsWantError(t, err, fs.ErrExist)
				}
			})
		}
		racers.Wait()
		if names := d.names(t); winners.Load() != 1 || len(names) != 1 {
			t.Errorf("%d succeeded, and left %q", winners.Load(), names)
		}
	})
	t.Run("refusals", func(t *testing.T) {
		cancelled, cancel := context.WithCancel(ctx)
		cancel()
		hdfsWantError(t, root.MkdirAll(cancelled, root.Join("x")), context.Canceled, root.String())
		foreign, err := filesystem.ParsePath("other://host/x")
		must(t, err)
		hdfsWantError(t, hdfsError(root.Stat(ctx, foreign)), nil, "Wrong FS")
		hdfsWantError(t, root.RemoveAll(ctx, filesystem.Path{}), nil)
		if root.Authority() != "" { // It must not be taken for the home directory.
			bare, err := filesystem.ParsePath(root.Scheme() + "://" + root.Authority())
			must(t, err)
			hdfsWantError(t, root.RemoveAll(ctx, bare), fs.ErrInvalid, bare.String(), "no path")
		}
	})
}
