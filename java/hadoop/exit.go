package hadoop

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/howdah-mr/howdah/internal/system/unclosed"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/stream"
)

// Exit is System.exit. As Hadoop does, it first closes the files that are still open for writing on HDFS.
// Any other output that was neither flushed nor closed is cut short in Java. If it could be cut at
// another place here, Exit says so, and exits with 1 in place of 0.
func Exit(code int) {
	if err := unclosed.Settle(func(any) bool { return true }); err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = cmp.Or(code, 1)
	}
	os.Exit(code)
}

// Close is close: it closes the files of HDFS that are being written there with the configuration of f.
// Those of other tasks in the process stay open, as they would on a cluster.
func (f *FileSystem) Close() error {
	return unclosed.Settle(func(owner any) bool {
		file, ok := owner.(*openFile)
		return ok && !f.isLocal() && file.by.conf == f.conf && file.by.URI().Equals(f.URI())
	})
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

// output returns the stream of a file that has just been opened.
func (f *FileSystem) output(p filesystem.Path, file io.WriteCloser) *stream.Output {
	var sink struct {
		io.Writer
		*openFile
	}
	unbuffered := stream.NewOutput(&sink)
	out := stream.NewBuffered(unbuffered, 64<<10)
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
