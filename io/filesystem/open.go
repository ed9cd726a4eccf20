package filesystem

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"github.com/howdah-mr/howdah/conf"
)

// Open opens a file on whichever file system holds it.
func Open(ctx context.Context, c *conf.Configuration, p Path) (io.ReadSeekCloser, error) {
	fsys, p, err := Get(ctx, c, p)
	if err != nil {
		return nil, err
	}
	return fsys.Open(ctx, p)
}

// Create is Java's create(path, false) on whichever file system holds p: it makes the
// missing parents, and fails with [fs.ErrExist] rather than overwrite.
func Create(ctx context.Context, c *conf.Configuration, p Path) (io.WriteCloser, error) {
	fsys, p, err := Get(ctx, c, p)
	if err != nil {
		return nil, err
	}
	file, err := fsys.Create(ctx, p)
	if !errors.Is(err, fs.ErrNotExist) {
		return file, err
	}
	if err := fsys.MkdirAll(ctx, p.Parent()); err != nil {
		return nil, err
	}
	return fsys.Create(ctx, p)
}
