package job

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

func inObjectStore(ctx context.Context, c *conf.Configuration, p filesystem.Path) bool {
	fsys, _, err := filesystem.Get(ctx, c, p)
	return err == nil && objectstore.Is(fsys)
}

// pinObjects holds each map to the versions of its objects that were cut into splits. It tells
// whether the job reads any.
func pinObjects(splits []task.Split, listed *objectstore.Versions) (readsObjects bool, err error) {
	for i, split := range splits {
		var pieces []objectstore.Piece
		for _, r := range task.RangesOf(split.Split) {
			file, ok := r.(*input.FileSplit)
			if !ok { // Only a FileSplit is sure to have been cut from what was listed.
				continue
			}
			if version, ok := listed.Of(file.Path()); ok {
				pieces = append(pieces, objectstore.Piece{Path: file.Path().String(), Start: file.Start(), Length: file.Length(), Version: version})
				readsObjects = true
			}
		}
		splits[i].Objects = pieces
		if splits[i].Serialized, err = objectstore.AppendPieces(split.Serialized, pieces); err != nil {
			return false, err
		}
	}
	return readsObjects, nil
}
