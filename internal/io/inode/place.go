package inode

import (
	"context"
	"strings"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// Place is where a file is kept, behind any mount table.
type Place struct {
	Store
	FS    filesystem.FileSystem
	Path  filesystem.Path
	Mount *Mount // nil unless the file was named through a view

	systemName string // empty unless the file is local
}

// IsLocal tells whether the file is on this machine.
func (p Place) IsLocal() bool { return p.systemName != "" }

// Locate finds where f is kept, or would be.
func (f File) Locate(ctx context.Context) (place Place, err error) {
	place = Place{FS: f.FS, Path: f.Path}
	if view, ok := f.FS.(View); ok {
		mount, err := view.Mount(ctx, f.Path)
		if err != nil {
			return place, err
		}
		if place.Mount = &mount; mount.FS == nil {
			place.Store = table{plain{f.FS}, mount.User}
			return place, nil
		}
		place.FS, place.Path = mount.FS, mount.Target
	}
	switch fsys := place.FS.(type) {
	case Store:
		place.Store = fsys
	case localFS:
		place.Store = disk{plain{place.FS}, fsys}
		place.systemName, _, err = fsys.SystemNames(ctx, place.Path)
	case objectstore.Store:
		place.Store = objects{plain{fsys}}
	default:
		place.Store = plain{fsys}
	}
	return place, err
}

// Holds tells whether inner is f, or lies beneath it, by whatever links, mount points and
// names of a NameNode the two are reached. f must exist, and inner need not.
func (f File) Holds(ctx context.Context, inner File) (bool, error) {
	outside, err := f.Locate(ctx)
	if err != nil {
		return false, err
	}
	inside, err := inner.Locate(ctx)
	switch {
	case err != nil:
		return false, ctx.Err() // A path that leads nowhere is in nothing.
	case outside.IsLocal() && inside.IsLocal():
		return holdsOnDisk(outside.systemName, inside.systemName)
	case outside.IsObject() && inside.IsObject(): // One bucket goes by several schemes.
		return outside.Path.Authority() == inside.Path.Authority() && Within(inside.Path, outside.Path), nil
	case outside.Path.Scheme() != inside.Path.Scheme() || !Within(inside.Path, outside.Path):
		return false, nil
	case outside.Path.Authority() == inside.Path.Authority():
		return true, nil
	}
	// One cluster can go by two names. Two clusters can have the same path and the same
	// number for an inode, but hardly the same time as well.
	ours, err := outside.Describe(ctx, outside.Path)
	if err != nil {
		return false, err
	}
	theirs, err := inside.Describe(ctx, inside.Path.Join(strings.Repeat("../", depth(inside.Path)-depth(outside.Path))))
	return err == nil && ours.ID != 0 && ours.ID == theirs.ID && ours.ModTime.Equal(theirs.ModTime), ctx.Err()
}

func depth(p filesystem.Path) int { return strings.Count(strings.TrimSuffix(p.Path(), "/"), "/") }

// Within tells by their names alone whether p is dir or lies beneath it.
func Within(p, dir filesystem.Path) bool {
	return strings.HasPrefix(p.Path()+"/", strings.TrimSuffix(dir.Path(), "/")+"/")
}
