package copier

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/io/inode"
)

// Whoever reads from an object store waits for _SUCCESS, since a directory cannot appear there
// in one step. So in a copy from or to one, that file keeps its meaning: all the rest is there.

var errIncomplete = errors.New("is left out, since not all the other files were copied")

// pair is a file and its copy.
type pair struct{ src, dst inode.File }

func comesLast(ctx context.Context, src, dst inode.File) bool {
	return !src.IsDir && src.Path.Name() == layout.Success && (src.IsObject(ctx) || dst.IsObject(ctx))
}

// withdrawSuccess removes a _SUCCESS that is going to be replaced, as it would meanwhile vouch
// for a mixture of old and new files.
func (b *Batch) withdrawSuccess(ctx context.Context, children []inode.File, dst inode.File) error {
	isMarker := func(child inode.File) bool { return comesLast(ctx, child, dst) }
	if !b.Overwrite || !dst.Exists || !slices.ContainsFunc(children, isMarker) {
		return nil
	}
	old, err := dst.Child(layout.Success).Refresh(ctx)
	if err != nil || !old.Exists || old.IsDir {
		return err
	}
	return old.FS.RemoveAll(ctx, old.Path)
}

// copyMarkers copies the deepest first, since each vouches for those beneath it.
func (b *Batch) copyMarkers(ctx context.Context) {
	depth := func(marker pair) int { return strings.Count(marker.dst.Path.Path(), "/") }
	slices.SortStableFunc(b.markers, func(x, y pair) int { return cmp.Compare(depth(y), depth(x)) })
	for _, marker := range b.markers {
		switch {
		case ctx.Err() != nil:
			return
		case b.hasFailed:
			b.warn(marker.src.Fault(errIncomplete))
		default:
			b.Report(b.copyFile(ctx, marker.src, marker.dst))
		}
	}
}
