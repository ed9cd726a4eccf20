package hadoop

import (
	"context"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/stream"
)

// This file has what S3AFileSystem does otherwise than HDFS.

func (f *FileSystem) isStore() bool { return objectstore.Is(f.fsys) }

// createObject leaves an old file in place until the new one is closed.
func (f *FileSystem) createObject(ctx context.Context, store objectstore.Store, p filesystem.Path, overwrite bool) (*stream.Output, error) {
	p, isTaken, err := f.checkRoom(ctx, p, overwrite)
	if err != nil {
		return nil, err
	}
	create := store.Create
	if isTaken {
		create = store.Overwrite
	}
	writing, abandon := context.WithCancel(lasting(ctx))
	file, err := create(writing, p)
	if err != nil {
		abandon()
		return nil, err
	}
	sink := struct {
		io.Writer
		*openFile
	}{file, f.opened(file, discard(p, abandon, file))}
	return stream.NewBuffered(stream.NewOutput(&sink), outputBuffer), nil
}

// discard is what Exit does about an object that was never closed, of which Java stores nothing.
func discard(p filesystem.Path, abandon func(), file io.Closer) func() error {
	return func() error {
		abandon()
		_ = file.Close() // It ends the upload, and tells only that it was abandoned.
		return fmt.Errorf("%s was never closed, so it is not stored, as it is not in Java: close its writer", p)
	}
}

// renameObject needs no parent, and lets a directory take the place of an empty one.
func (f *FileSystem) renameObject(ctx context.Context, from, to filesystem.Path) (bool, error) {
	if from.Name() == "" || to.Name() == "" {
		return false, nil
	}
	source, err := f.Status(ctx, from)
	if err != nil || from == to {
		return err == nil && !source.IsDir, err
	}
	target, err := f.find(ctx, to)
	switch {
	case err != nil:
		return false, err
	case target == nil:
		if isFile, err := f.IsFile(ctx, to.Parent()); isFile || err != nil {
			return false, err
		}
	case !target.IsDir:
		return false, fmt.Errorf("FileAlreadyExistsException: cannot rename %s to %s, which is a file", from, to)
	case !source.IsDir:
		return f.renameObjectInto(ctx, from, to)
	}
	if inode.Within(to, from) {
		return false, nil
	}
	if target != nil {
		if entries, err := f.fsys.List(ctx, to); err != nil || len(entries) > 0 {
			return false, err
		}
		if err := f.fsys.RemoveAll(ctx, to); err != nil {
			return false, err
		}
	}
	err = f.fsys.Rename(ctx, from, to)
	return err == nil, err
}

// renameObjectInto refuses a name that is taken, where Java would replace that file without a word.
func (f *FileSystem) renameObjectInto(ctx context.Context, from, dir filesystem.Path) (bool, error) {
	if from.Parent() == dir {
		return true, nil
	}
	err := f.fsys.Rename(ctx, from, dir.Join(from.Name()))
	return err == nil, err
}
