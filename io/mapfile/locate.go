package mapfile

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// locate is [filesystem.Get] for a configuration that may be nil. It returns the one
// that it used.
func locate(ctx context.Context, c *conf.Configuration, dir filesystem.Path) (_ *conf.Configuration, _ filesystem.Path, fsys filesystem.FileSystem, err error) {
	if c == nil {
		if c, err = conf.Load(); err != nil {
			return nil, dir, nil, err
		}
	}
	fsys, dir, err = filesystem.Get(ctx, c, dir)
	return c, dir, fsys, err
}
