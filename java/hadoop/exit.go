package hadoop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"

	"github.com/howdah-mr/howdah/internal/system/unclosed"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/stream"
)

// Exit is System.exit. As Hadoop does, it first closes the files that are still open for writing on HDFS,
// and deletes those of [FileSystem.DeleteOnExit].
// Any other output that was neither flushed nor closed is cut short in Java. If it could be cut at
// another place here, Exit says so, and exits with 1 in place of 0.
func Exit(code int) {
	if err := settle(func(*FileSystem) bool { return true }, true); err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = cmp.Or(code, 1)
	}
	os.Exit(code)
}

// Close is close: it closes the files that are being written on HDFS, and deletes those of [FileSystem.DeleteOnExit].
// It spares those of another configuration, since other tasks in the process would have their own on a cluster.
func (f *FileSystem) Close() error {
	return settle(func(by *FileSystem) bool { return by.conf == f.conf && by.URI().Equals(f.URI()) }, false)
}

// settle closes before it deletes, since an open file may be in a directory that is to go.
func settle(chosen func(*FileSystem) bool, exiting bool) error {
	closing := unclosed.Settle(func(owner any) bool {
		switch owner := owner.(type) {
		case *openFile:
			return chosen(owner.by) && (exiting || !owner.by.isLocal())
		case *doomedPath:
			return false
		}
		return exiting
	})
	return errors.Join(closing, unclosed.Settle(func(owner any) bool {
		doomed, ok := owner.(*doomedPath)
		return ok && chosen(doomed.by)
	}))
}

type doomedPath struct{ by *FileSystem }

// DeleteOnExit is deleteOnExit: if p exists, [FileSystem.Close] or [Exit] will delete it, with all beneath it.
func (f *FileSystem) DeleteOnExit(ctx context.Context, p filesystem.Path) (bool, error) {
	exists, err := f.Exists(ctx, p)
	if exists {
		unclosed.Add(&doomedPath{f}, func() error {
			if _, err := f.Delete(lasting(ctx), p, true); err != nil {
				slog.Info("Ignoring failure to deleteOnExit for path "+p.String(), "error", err)
			}
			return nil
		})
	}
	return exists, err
}

// An openFile is known to [Exit] until it is closed.
type openFile struct {
	io.Closer
	by *FileSystem
}

func (f *FileSystem) opened(file io.Closer, atExit func() error) *openFile {
	open := &openFile{file, f}
	unclosed.Add(open, atExit)
	return open
}

// Close completes the file.
func (file *openFile) Close() error {
	unclosed.Remove(file)
	return file.Closer.Close()
}

const outputBuffer = 64 << 10

// output returns the stream of a file that has just been opened.
func (f *FileSystem) output(p filesystem.Path, file io.WriteCloser) *stream.Output {
	var sink struct {
		io.Writer
		*openFile
	}
	unbuffered := stream.NewOutput(&sink)
	out := stream.NewBuffered(unbuffered, outputBuffer)
	sink.Writer, sink.openFile = file, f.opened(file, func() error {
		const javaBuffer = 4096
		switch {
		case !f.isLocal():
			return out.Close()
		case unbuffered.Size() == 0 && out.Size() < javaBuffer: // The file is empty on both sides.
			return nil
		}
		return refusal(p)()
	})
	return out
}

// lasting returns the context for a file that may be closed only after its task or main method has ended.
func lasting(ctx context.Context) context.Context { return context.WithoutCancel(ctx) }

// refusal is what Exit does about a file that Java would leave incomplete.
func refusal(p filesystem.Path) func() error {
	return func() error {
		return fmt.Errorf("%s was never closed, so it is cut short, as it is in Java but maybe elsewhere: close its writer", p)
	}
}
