package hadoop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/system/links"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/stream"
	"github.com/howdah-mr/howdah/java/url"
)

// FileSystem is org.apache.hadoop.fs.FileSystem. Where Java's local one, HDFS and S3A differ, it does
// as the one that it stands for. It is safe for concurrent use.
type FileSystem struct {
	fsys filesystem.FileSystem
	conf *conf.Configuration
}

// FileSystemOf is Path.getFileSystem.
func FileSystemOf(ctx context.Context, c *conf.Configuration, p filesystem.Path) (*FileSystem, error) {
	fsys, _, err := filesystem.Get(ctx, c, Dot(p))
	if err != nil {
		return nil, err
	}
	return &FileSystem{fsys, c}, nil
}

// DefaultFileSystem is FileSystem.get(c).
func DefaultFileSystem(ctx context.Context, c *conf.Configuration) (*FileSystem, error) {
	return FileSystemOf(ctx, c, dot)
}

// LocalFileSystem is FileSystem.getLocal(c).
func LocalFileSystem(ctx context.Context, c *conf.Configuration) (*FileSystem, error) {
	return FileSystemOf(ctx, c, NewPath("file:/"))
}

// Configuration is getConf.
func (f *FileSystem) Configuration() *conf.Configuration { return f.conf }

// WorkingDirectory is getWorkingDirectory.
func (f *FileSystem) WorkingDirectory() filesystem.Path { return f.fsys.Qualify(dot) }

func (f *FileSystem) isLocal() bool { return f.WorkingDirectory().Scheme() == "file" }

// HomeDirectory is getHomeDirectory.
func (f *FileSystem) HomeDirectory() filesystem.Path {
	if f.isLocal() {
		return f.Qualify(NewPath(lang.Must(os.UserHomeDir())))
	}
	return f.WorkingDirectory()
}

// URI is getUri.
func (f *FileSystem) URI() *url.URI {
	dir := f.WorkingDirectory()
	return lang.Must(url.NewURI(dir.Scheme() + "://" + cmp.Or(dir.Authority(), "/")))
}

// Qualify is makeQualified. A path of another file system is an IllegalArgumentException.
func (f *FileSystem) Qualify(p filesystem.Path) filesystem.Path { return lang.Must(f.own(p)) }

// own qualifies p, or fails if it belongs to another file system.
func (f *FileSystem) own(p filesystem.Path) (filesystem.Path, error) {
	host := func(p filesystem.Path) string { return strings.TrimSuffix(p.Authority(), ":8020") }
	qualified, dir := f.fsys.Qualify(Dot(p)), f.WorkingDirectory()
	if !strings.EqualFold(qualified.Scheme(), dir.Scheme()) || !strings.EqualFold(host(qualified), host(dir)) {
		return p, lang.IllegalArgumentException.New("Wrong FS: " + p.String() + ", expected: " + f.URI().String())
	}
	return qualified, nil
}

// source is own for a path that is only read, which may be the link to a file of the distributed cache.
func (f *FileSystem) source(p filesystem.Path) (filesystem.Path, error) {
	if p.Scheme() == "" && !isAbsolute(p) && f.isLocal() {
		name, err := links.Resolve(p.Path())
		if err != nil {
			return p, err
		}
		p = pathOf("", "", filepath.ToSlash(name))
	}
	return f.own(p)
}

// Status is getFileStatus.
func (f *FileSystem) Status(ctx context.Context, p filesystem.Path) (*filesystem.FileStatus, error) {
	p, err := f.source(p)
	if err != nil {
		return nil, err
	}
	status, err := f.fsys.Stat(ctx, p)
	if err != nil {
		return nil, err
	}
	return &status, nil
}

// find is Status with nil for a path that names nothing.
func (f *FileSystem) find(ctx context.Context, p filesystem.Path) (*filesystem.FileStatus, error) {
	status, err := f.Status(ctx, p)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil //nolint:nilnil // Nothing is there, and that is no failure.
	}
	return status, err
}

// Exists is exists.
func (f *FileSystem) Exists(ctx context.Context, p filesystem.Path) (bool, error) {
	status, err := f.find(ctx, p)
	return status != nil, err
}

// IsFile is isFile.
func (f *FileSystem) IsFile(ctx context.Context, p filesystem.Path) (bool, error) {
	status, err := f.find(ctx, p)
	return status != nil && !status.IsDir, err
}

// IsDirectory is isDirectory.
func (f *FileSystem) IsDirectory(ctx context.Context, p filesystem.Path) (bool, error) {
	status, err := f.find(ctx, p)
	return status != nil && status.IsDir, err
}

// Open is open.
func (f *FileSystem) Open(ctx context.Context, p filesystem.Path) (*stream.Input, error) {
	status, err := f.Status(ctx, p)
	if err != nil {
		return nil, err
	}
	if status.IsDir {
		return nil, fmt.Errorf("FileNotFoundException: %s is a directory", p)
	}
	file, err := f.fsys.Open(ctx, status.Path)
	if err != nil {
		return nil, err
	}
	return stream.NewInput(file), nil
}

// Create is create: it makes the missing parents too. The data is complete only once the stream is closed.
func (f *FileSystem) Create(ctx context.Context, p filesystem.Path, overwrite bool) (*stream.Output, error) {
	if store, ok := f.fsys.(objectstore.Store); ok {
		return f.createObject(ctx, store, p, overwrite)
	}
	p, err := f.makeRoom(ctx, p, overwrite)
	if err != nil {
		return nil, err
	}
	file, err := f.fsys.Create(lasting(ctx), p)
	if err != nil {
		return nil, err
	}
	return f.output(p, file), nil
}

// makeRoom prepares for the creation of a file, and returns its qualified path. It never removes a directory.
func (f *FileSystem) makeRoom(ctx context.Context, p filesystem.Path, overwrite bool) (filesystem.Path, error) {
	switch p, isTaken, err := f.checkRoom(ctx, p, overwrite); {
	case isTaken:
		return p, f.fsys.RemoveAll(ctx, p)
	case err != nil, f.isStore(): // An object needs no parent.
		return p, err
	default:
		return p, f.fsys.MkdirAll(ctx, p.Parent())
	}
}

// checkRoom qualifies the path of a new file, and tells whether a file is there that may be replaced.
func (f *FileSystem) checkRoom(ctx context.Context, p filesystem.Path, overwrite bool) (_ filesystem.Path, isTaken bool, _ error) {
	p, err := f.own(p)
	if err != nil {
		return p, false, err
	}
	switch old, err := f.find(ctx, p); {
	case old == nil:
		return p, false, err
	case old.IsDir && overwrite && f.isLocal():
		return p, false, fmt.Errorf("FileNotFoundException: %s is a directory", p)
	case old.IsDir || !overwrite:
		return p, false, fmt.Errorf("FileAlreadyExistsException: %s exists", p)
	}
	return p, true, nil
}

// CreateNew is createNewFile: it makes an empty file, or returns false if something is there.
func (f *FileSystem) CreateNew(ctx context.Context, p filesystem.Path) (bool, error) {
	if exists, err := f.Exists(ctx, p); exists || err != nil {
		return false, err
	}
	out, err := f.Create(ctx, p, false)
	if err != nil {
		return false, err
	}
	return true, out.Close()
}

// Append is append. As in Java, the local file system and S3 refuse it.
func (f *FileSystem) Append(ctx context.Context, p filesystem.Path) (*stream.Output, error) {
	if f.isStore() {
		return nil, lang.UnsupportedOperationException.New("Append is not supported by S3AFileSystem")
	}
	appender, ok := f.fsys.(filesystem.Appender)
	if !ok || f.isLocal() {
		return nil, lang.UnsupportedOperationException.New("Append is not supported by ChecksumFileSystem")
	}
	p, err := f.own(p)
	if err != nil {
		return nil, err
	}
	file, err := appender.Append(lasting(ctx), p)
	if err != nil {
		return nil, err
	}
	return f.output(p, file), nil
}

// Mkdirs is mkdirs. It returns true unless it fails.
func (f *FileSystem) Mkdirs(ctx context.Context, p filesystem.Path) (bool, error) {
	p, err := f.own(p)
	if err != nil {
		return false, err
	}
	if isFile, _ := f.IsFile(ctx, p); isFile {
		return false, fmt.Errorf("FileAlreadyExistsException: %s is a file", p)
	}
	err = f.fsys.MkdirAll(ctx, p)
	return err == nil, err
}

// Delete is delete. It returns false if nothing is there.
func (f *FileSystem) Delete(ctx context.Context, p filesystem.Path, recursive bool) (bool, error) {
	p, err := f.own(p)
	if err != nil {
		return false, err
	}
	status, err := f.find(ctx, p)
	if status == nil {
		return false, err
	}
	if status.IsDir && !recursive {
		if entries, err := f.fsys.List(ctx, p); err != nil || len(entries) > 0 {
			return false, cmp.Or(err, fmt.Errorf("the directory %s is not empty", p))
		}
	}
	err = f.fsys.RemoveAll(ctx, p)
	return err == nil, err
}
