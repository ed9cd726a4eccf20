package mapreduce_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

var errInjected = errors.New("injected fault")

// faultyFS is the local file system, with each operation subject to fault.
type faultyFS struct {
	filesystem.FileSystem
	fault func() error
}

func (f faultyFS) unlessFault(operation func() error) error {
	if err := f.fault(); err != nil {
		return err
	}
	return operation()
}

func (f faultyFS) List(ctx context.Context, p filesystem.Path) ([]filesystem.FileStatus, error) {
	list, err := f.FileSystem.List(ctx, p)
	return list, cmp.Or(err, f.fault())
}

func (f faultyFS) Open(ctx context.Context, p filesystem.Path) (io.ReadSeekCloser, error) {
	if err := f.fault(); err != nil {
		return nil, err
	}
	file, err := f.FileSystem.Open(ctx, p)
	return faultyReader{file, f.fault}, err
}

func (f faultyFS) Create(ctx context.Context, p filesystem.Path) (io.WriteCloser, error) {
	if err := f.fault(); err != nil {
		return nil, err
	}
	file, err := f.FileSystem.Create(ctx, p)
	return faultyWriter{file, f.fault}, err
}

func (f faultyFS) MkdirAll(ctx context.Context, p filesystem.Path) error {
	return f.unlessFault(func() error { return f.FileSystem.MkdirAll(ctx, p) })
}

func (f faultyFS) Rename(ctx context.Context, from, to filesystem.Path) error {
	return f.unlessFault(func() error { return f.FileSystem.Rename(ctx, from, to) })
}

func (f faultyFS) RemoveAll(ctx context.Context, p filesystem.Path) error {
	return f.unlessFault(func() error { return f.FileSystem.RemoveAll(ctx, p) })
}

func (f faultyFS) SyncAll(ctx context.Context, p filesystem.Path) error {
	return f.unlessFault(func() error { return f.FileSystem.SyncAll(ctx, p) })
}

type faultyReader struct {
	io.ReadSeekCloser
	fault func() error
}

func (r faultyReader) Read(p []byte) (int, error) {
	if err := r.fault(); err != nil {
		return 0, err
	}
	return r.ReadSeekCloser.Read(p)
}

type faultyWriter struct {
	io.WriteCloser
	fault func() error
}

func (w faultyWriter) Write(p []byte) (int, error) {
	if err := w.fault(); err != nil {
		return 0, err
	}
	return w.WriteCloser.Write(p)
}

func (w faultyWriter) Close() error { return cmp.Or(w.WriteCloser.Close(), w.fault()) }

func TestEachFileOperationFailingInTurn(t *testing.T) {
	var untilFault atomic.Int64
	filesystem.Register("faulty", func(ctx context.Context, c *conf.Configuration, root filesystem.Path) (filesystem.FileSystem, error) {
		local, err := filesystem.NewLocal(ctx, c, root)
		return faultyFS{local, func() error {
			if untilFault.Add(-1) == 0 {
				return errInjected
			}
			return nil
		}}, err
	})
	identity := define(func(*textSpec) {})
	inputs := files{"a": numberedLines(20), "b": numberedLines(30)}

	for _, reducers := range []int{0, 2} {
		reduces := fmt.Sprint("mapreduce.job.reduces=", reducers)
		want := newJob(t, identity, inputs, reduces).succeed()
		want["_SUCCESS"] = ""
		survived, failed := 0, 0
		for n := int64(1); n == 1 || untilFault.Load() <= 0; n++ {
			untilFault.Store(n)
			j := newJob(t, identity, inputs, reduces, "fs.defaultFS=faulty:///")
			switch err := j.WaitForCompletion(t.Context(), false); {
			case err == nil && maps.Equal(j.output(), want):
				survived++
			case errors.Is(err, errInjected) && len(j.output()) == 0:
				failed++
			default:
				t.Errorf("%d reducers, fault in operation %d: %v, leaving %q", reducers, n, err, j.output())
			}
		}
		if survived < 10 || failed < 5 {
			t.Errorf("%d reducers: %d jobs survived a fault and %d did not", reducers, survived, failed)
		}
	}
}
