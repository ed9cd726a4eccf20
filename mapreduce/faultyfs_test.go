package mapreduce_test

import (
	"cmp"
	"context"
	"io"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// registerWrapped returns the setting that puts a job on local files, wrapped.
func registerWrapped(wrap func(local filesystem.FileSystem) filesystem.FileSystem) string {
	filesystem.Register("wrapped", func(ctx context.Context, c *conf.Configuration, root filesystem.Path) (filesystem.FileSystem, error) {
		local, err := filesystem.NewLocal(ctx, c, root)
		return wrap(local), err
	})
	return "fs.defaultFS=wrapped:///"
}

// registerHeld calls hold before a job claims its output directory.
func registerHeld(hold func()) string {
	return registerWrapped(func(local filesystem.FileSystem) filesystem.FileSystem { return heldFS{local, hold} })
}

type heldFS struct {
	filesystem.FileSystem
	hold func()
}

func (f heldFS) Mkdir(ctx context.Context, p filesystem.Path) error {
	f.hold()
	return f.FileSystem.Mkdir(ctx, p)
}

// operations are those that a fault is asked about.
var operations = []string{"close", "close input", "create", "list", "mkdir", "mkdirs", "open", "read", "remove", "rename", "stat", "sync", "write"}

// fault decides whether an operation fails. For a write of so many bytes, it also
// decides how many are stored.
type fault func(op string, size int) (stored int, err error)

func (f fault) in(op string) error {
	_, err := f(op, 0)
	return err
}

// registerFaulty subjects each operation to f, which is called for one at a time.
func registerFaulty(f fault) string {
	var mu sync.Mutex
	locked := func(op string, size int) (int, error) {
		mu.Lock()
		defer mu.Unlock()
		return f(op, size)
	}
	return registerWrapped(func(local filesystem.FileSystem) filesystem.FileSystem { return faultyFS{local, locked} })
}

type faultyFS struct {
	filesystem.FileSystem
	fault fault
}

func (f faultyFS) unlessFault(op string, do func() error) error {
	if err := f.fault.in(op); err != nil {
		return err
	}
	return do()
}

func (f faultyFS) Stat(ctx context.Context, p filesystem.Path) (filesystem.FileStatus, error) {
	status, err := f.FileSystem.Stat(ctx, p)
	return status, cmp.Or(f.fault.in("stat"), err)
}

func (f faultyFS) List(ctx context.Context, p filesystem.Path) ([]filesystem.FileStatus, error) {
	list, err := f.FileSystem.List(ctx, p)
	return list, cmp.Or(f.fault.in("list"), err)
}

func (f faultyFS) Open(ctx context.Context, p filesystem.Path) (io.ReadSeekCloser, error) {
	if err := f.fault.in("open"); err != nil {
		return nil, err
	}
	file, err := f.FileSystem.Open(ctx, p)
	return faultyReader{file, f.fault}, err
}

func (f faultyFS) Create(ctx context.Context, p filesystem.Path) (io.WriteCloser, error) {
	if err := f.fault.in("create"); err != nil {
		return nil, err
	}
	file, err := f.FileSystem.Create(ctx, p)
	return faultyWriter{file, f.fault}, err
}

func (f faultyFS) Mkdir(ctx context.Context, p filesystem.Path) error {
	return f.unlessFault("mkdir", func() error { return f.FileSystem.Mkdir(ctx, p) })
}

func (f faultyFS) MkdirAll(ctx context.Context, p filesystem.Path) error {
	return f.unlessFault("mkdirs", func() error { return f.FileSystem.MkdirAll(ctx, p) })
}

func (f faultyFS) Rename(ctx context.Context, from, to filesystem.Path) error {
	return f.unlessFault("rename", func() error { return f.FileSystem.Rename(ctx, from, to) })
}

func (f faultyFS) RemoveAll(ctx context.Context, p filesystem.Path) error {
	return f.unlessFault("remove", func() error { return f.FileSystem.RemoveAll(ctx, p) })
}

// SyncAll spares the disk: hundreds of jobs run on this file system.
func (f faultyFS) SyncAll(context.Context, filesystem.Path) error { return f.fault.in("sync") }

type faultyReader struct {
	io.ReadSeekCloser
	fault fault
}

func (r faultyReader) Read(p []byte) (int, error) {
	if err := r.fault.in("read"); err != nil {
		return 0, err
	}
	return r.ReadSeekCloser.Read(p[:min(len(p), 100)]) // So that faults strike in the midst of a file, too.
}

func (r faultyReader) Close() error {
	return cmp.Or(r.ReadSeekCloser.Close(), r.fault.in("close input"))
}

type faultyWriter struct {
	io.WriteCloser
	fault fault
}

// Write keeps quiet about bytes that are lost without an error.
func (w faultyWriter) Write(p []byte) (int, error) {
	stored, fault := w.fault("write", len(p))
	if n, err := w.WriteCloser.Write(p[:stored]); fault != nil || err != nil {
		return n, cmp.Or(fault, err)
	}
	return len(p), nil
}

func (w faultyWriter) Close() error { return cmp.Or(w.WriteCloser.Close(), w.fault.in("close")) }
