package filesystem

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// enterTree changes to a new directory that holds the file "f" and the directory "d".
func enterTree(t *testing.T) (FileSystem, Path) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("f", []byte("data"), 0o644))
	must(t, os.Mkdir("d", 0o755))
	fsys, dir, err := Get(t.Context(), conf.New(), mustParse(t, "."))
	must(t, err)
	return fsys, dir
}

func errorOf[T any](_ T, err error) error { return err }

func TestLocalWriteMoveReadRemove(t *testing.T) {
	ctx := t.Context()
	fsys, dir := enterTree(t)
	must(t, fsys.MkdirAll(ctx, dir.Join("a/b")))
	must(t, fsys.MkdirAll(ctx, dir.Join("a/b")))
	w, err := fsys.Create(ctx, dir.Join("a/b/x"))
	must(t, err)
	must(t, errorOf(io.WriteString(w, "hello")))
	must(t, w.Close())
	must(t, fsys.Rename(ctx, dir.Join("a/b"), dir.Join("d/c")))

	list, err := fsys.List(ctx, mustParse(t, "d/c"))
	must(t, err)
	info, err := os.Stat("d/c/x")
	must(t, err)
	want := FileStatus{Path: dir.Join("d/c/x"), Length: 5, BlockSize: 32 << 20, ModTime: info.ModTime()}
	if len(list) != 1 || list[0] != want {
		t.Fatalf("listed %v, want %v", list, want)
	}
	r, err := fsys.Open(ctx, want.Path)
	must(t, err)
	must(t, errorOf(r.Seek(3, io.SeekStart)))
	if data, err := io.ReadAll(r); string(data) != "lo" {
		t.Errorf("read %q, %v", data, err)
	}
	must(t, r.Close())

	must(t, fsys.RemoveAll(ctx, dir.Join("d")))
	must(t, fsys.RemoveAll(ctx, dir.Join("d")))
	if _, err := os.Stat("d"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("after RemoveAll: %v", err)
	}
}

func TestLocalErrors(t *testing.T) {
	ctx := t.Context()
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	fsys, dir := enterTree(t)
	f, d, none := dir.Join("f"), dir.Join("d"), dir.Join("no/ne")
	foreign := Path{"hdfs", "", f.path}
	for i, c := range []struct {
		err  error
		is   error // nil for any error but ErrNotExist
		path Path
	}{
		{errorOf(fsys.Stat(ctx, none)), fs.ErrNotExist, none},
		{errorOf(fsys.Stat(ctx, f.Join("x"))), fs.ErrNotExist, f.Join("x")},
		{errorOf(fsys.List(ctx, none)), fs.ErrNotExist, none},
		{errorOf(fsys.Open(ctx, none)), fs.ErrNotExist, none},
		{errorOf(fsys.Open(ctx, d)), nil, d},
		{errorOf(fsys.Create(ctx, f)), fs.ErrExist, f},
		{errorOf(fsys.Create(ctx, none)), fs.ErrNotExist, none},
		{fsys.Mkdir(ctx, d), fs.ErrExist, d},
		{fsys.Mkdir(ctx, none), fs.ErrNotExist, none},
		{fsys.Rename(ctx, d, f), fs.ErrExist, f},
		{fsys.Rename(ctx, f, d), fs.ErrExist, f},
		{fsys.Rename(ctx, none, d.Join("x")), fs.ErrNotExist, none},
		{fsys.Rename(ctx, foreign, d.Join("x")), nil, foreign},
		{fsys.RemoveAll(ctx, foreign), nil, foreign},
		{fsys.RemoveAll(ctx, Path{}), fs.ErrInvalid, Path{}},
		{fsys.RemoveAll(cancelled, f), context.Canceled, f},
	} {
		ok := errors.Is(c.err, c.is)
		if c.is == nil {
			ok = c.err != nil && !errors.Is(c.err, fs.ErrNotExist)
		}
		if !ok || !strings.Contains(c.err.Error(), c.path.String()) {
			t.Errorf("case %d: got %v, want %v for %s", i, c.err, c.is, c.path)
		}
	}
	if data, err := os.ReadFile("f"); string(data) != "data" {
		t.Errorf("f now holds %q, %v", data, err)
	}
}
