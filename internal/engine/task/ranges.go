package task

import (
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// FileRange is a FileSplit, or a split of the user's that embeds one.
type FileRange interface {
	Path() filesystem.Path
	Start() int64
	Length() int64
}

// RangesOf returns what a split reads, as far as we can tell.
func RangesOf(split input.Split) (ranges []FileRange) {
	switch split := split.(type) {
	case *NamedSplit:
		return RangesOf(split.Split)
	case TaggedSplit:
		return RangesOf(split.Untagged())
	case FileRange:
		return []FileRange{split}
	case interface{ Pieces() []input.FileSplit }:
		for _, piece := range split.Pieces() {
			ranges = append(ranges, &piece)
		}
	}
	return ranges
}
