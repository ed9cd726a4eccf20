package hadoop

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/io/filecopy"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/stream"
)

// Rename is rename. If to is a directory, from moves into it. HDFS returns false where something is in
// the way or missing. The local file system instead replaces a file or an empty directory, makes the
// parents, and fails if from is missing. S3 needs no parents, fails if from is missing or to is a file, and
// moves a directory only to a new name or onto an empty directory.
func (f *FileSystem) Rename(ctx context.Context, from, to filesystem.Path) (bool, error) {
	from, fromErr := f.own(from)
	to, toErr := f.own(to)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return false, err
	}
	if f.isStore() {
		return f.renameObject(ctx, from, to)
	}
	if f.isLocal() {
		err := f.renameLocal(ctx, from, to)
		return err == nil, err
	}
	if isDir, _ := f.IsDirectory(ctx, to); isDir {
		to = to.Join(from.Name())
	}
	exists, fromErr := f.Exists(ctx, from)
	taken, toErr := f.Exists(ctx, to)
	hasParent, parentErr := f.IsDirectory(ctx, to.Parent())
	if err := cmp.Or(fromErr, toErr, parentErr); err != nil || !exists || taken || !hasParent {
		return err == nil && exists && from == to, err
	}
	err := f.fsys.Rename(ctx, from, to)
	return err == nil, err
}

func (f *FileSystem) renameLocal(ctx context.Context, from, to filesystem.Path) error {
	source, err := f.Status(ctx, from)
	if err != nil {
		return err
	}
	if isDir, _ := f.IsDirectory(ctx, to); isDir && !source.IsDir {
		to = to.Join(from.Name())
	}
	target, err := f.find(ctx, to)
	switch {
	case err != nil || from == to:
		return err
	case target == nil:
		err = f.fsys.MkdirAll(ctx, to.Parent())
	case target.IsDir != source.IsDir:
		return fmt.Errorf("cannot rename %s to %s: only one of them is a directory", from, to)
	default:
		if _, err := f.Delete(ctx, to, false); err != nil { // It has entries.
			return f.Copy(ctx, from, f, to, true, true)
		}
	}
	if err != nil {
		return err
	}
	return f.fsys.Rename(ctx, from, to)
}

// Copy is FileUtil.copy: it copies from, of this file system, to or into a path of another.
func (f *FileSystem) Copy(ctx context.Context, from filesystem.Path, other *FileSystem, to filesystem.Path, deleteSource, overwrite bool) error {
	from, fromErr := f.source(from)
	to, toErr := other.own(to)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return err
	}
	return filecopy.Copy(ctx, f.conf, from, to, filecopy.Options{Overwrite: overwrite, DeleteSource: deleteSource, IntoDirectory: true})
}

// CopyFromLocal is copyFromLocalFile.
func (f *FileSystem) CopyFromLocal(ctx context.Context, from, to filesystem.Path, deleteSource, overwrite bool) error {
	local, err := LocalFileSystem(ctx, f.conf)
	if err != nil {
		return err
	}
	return local.Copy(ctx, from, f, to, deleteSource, overwrite)
}

// CopyToLocal is copyToLocalFile.
func (f *FileSystem) CopyToLocal(ctx context.Context, from, to filesystem.Path, deleteSource bool) error {
	local, err := LocalFileSystem(ctx, f.conf)
	if err != nil {
		return err
	}
	return f.Copy(ctx, from, local, to, deleteSource, true)
}

// CopyBytes is IOUtils.copyBytes: it copies the rest of in to out, and may then close both.
func CopyBytes(in *stream.Input, out *stream.Output, closing bool) error {
	_, err := io.Copy(out, in)
	if closing {
		return cmp.Or(err, out.Close(), in.Close())
	}
	return err
}

// ReadFully is IOUtils.readFully.
func ReadFully(in *stream.Input, p []byte) error {
	n, err := in.Fill(p)
	if err == nil && int(n) < len(p) {
		return lang.IOException.New("Premature EOF from inputStream")
	}
	return err
}
