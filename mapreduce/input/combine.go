package input

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/distributed"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

const (
	minSizePerNodeKey = minSizeKey + ".per.node"
	minSizePerRackKey = minSizeKey + ".per.rack"
)

// CombineText is CombineTextInputFormat: it reads as [Text] does, but gives each
// map many small files. A split is filled until it has as many bytes as
// mapreduce.input.fileinputformat.split.maxsize says. Set that, or as in Hadoop
// one map reads everything.
//
// A key is the line's offset in its own file, which the mapper's InputPath names.
type CombineText struct{}

// CheckTypes implements [Format].
func (CombineText) CheckTypes(key, value writable.Writable) error {
	_, _, err := recordOf[writable.Long, writable.Text]("input.CombineText", key, value)
	return err
}

// Splits implements [Format]. They are those that Hadoop makes when all the data is on one node.
func (CombineText) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	options, err := lines.TextOptions(c)
	if err != nil {
		return nil, err
	}
	return combineSplits(ctx, c, func(file filesystem.Path) (bool, error) {
		codec, err := codecOf(file)
		return options.CanSplit(codec), err
	})
}

// CombineFileSplits is CombineFileInputFormat.getSplits. It is like [FileSplits], but
// packs the files into splits as [CombineText] does, each a [*CombineFileSplit].
func CombineFileSplits(ctx context.Context, c *conf.Configuration, splittable func(filesystem.Path) bool) ([]Split, error) {
	return combineSplits(ctx, c, func(file filesystem.Path) (bool, error) { return splittable == nil || splittable(file), nil })
}

func combineSplits(ctx context.Context, c *conf.Configuration, splittable func(filesystem.Path) (bool, error)) ([]Split, error) {
	sizes, err := combineSizesOf(c)
	if err != nil {
		return nil, err
	}
	files, err := listFiles(ctx, c)
	if err != nil {
		return nil, err
	}
	var pieces []FileSplit
	var problems []error
	for _, file := range files {
		switch canSplit, err := splittable(file.Path); {
		case err != nil:
			problems = append(problems, err)
		case file.Length == 0 || !canSplit:
			pieces = append(pieces, FileSplit{path: file.Path, length: file.Length})
		case file.Length/sizes.max > int64(maxSplits-len(pieces)):
			problems = append(problems,
				fmt.Errorf("%s: a split size of %d bytes makes more than %d pieces: raise %s", file.Path, sizes.max, maxSplits, maxSizeKey))
		default:
			if file.BlockSize, err = blockOrGroupSize(ctx, c, file); err != nil {
				return nil, err
			}
			pieces = sizes.cut(pieces, file)
		}
	}
	if problems != nil {
		return nil, &InvalidInputError{problems}
	}
	return sizes.pack(pieces), nil
}

// blockOrGroupSize returns how long Hadoop takes a file's blocks to be when it combines
// them. In an erasure-coded file they are the block groups, which hold several times its block size.
func blockOrGroupSize(ctx context.Context, c *conf.Configuration, file filesystem.FileStatus) (int64, error) {
	if file.ErasureCoding == "" || file.Length <= file.BlockSize {
		return file.BlockSize, nil
	}
	fsys, _, err := filesystem.Get(ctx, c, file.Path)
	if err != nil {
		return 0, err
	}
	groups, err := distributed.Blocks(ctx, fsys, file.Path, 0, file.Length)
	size := file.BlockSize
	for _, group := range groups {
		size = max(size, group.Length)
	}
	return size, err
}

type combineSizes struct{ max, minPerNode int64 }

func combineSizesOf(c *conf.Configuration) (combineSizes, error) {
	// Each size that is set must be at least the one before.
	keys := [...]string{minSizePerNodeKey, minSizePerRackKey, maxSizeKey}
	var sizes [len(keys)]int64
	largest := 0
	for i, key := range keys {
		size, err := c.GetLong(key, 0)
		switch {
		case err != nil:
			return combineSizes{}, err
		case size < 0:
			return combineSizes{}, fmt.Errorf("%s is %d, but must not be negative", key, size)
		case size == 0:
			continue
		case size < sizes[largest]:
			return combineSizes{}, fmt.Errorf("%s is %d, and cannot be larger than %s, which is %d", keys[largest], sizes[largest], key, size)
		}
		sizes[i], largest = size, i
	}
	return combineSizes{max: cmp.Or(sizes[2], math.MaxInt64), minPerNode: sizes[0]}, nil
}

// cut appends the pieces of a file, none of which crosses a block or exceeds the maximum.
func (s combineSizes) cut(pieces []FileSplit, file filesystem.FileStatus) []FileSplit {
	blockSize := file.BlockSize
	if file.Path.Scheme() == "file" || blockSize <= 0 { // A local file is all in one place.
		blockSize = file.Length
	}
	for start := int64(0); start < file.Length; {
		left := min(file.Length-start, blockSize-start%blockSize)
		length := min(left, s.max)
		if left > s.max && left/2 < s.max { // Two halves, rather than a sliver at the end.
			length = left / 2
		}
		pieces = append(pieces, FileSplit{path: file.Path, start: start, length: length})
		start += length
	}
	return pieces
}

// pack fills splits with the pieces in their order. Empty files are on no node,
// so they go in the last split, with whatever is left over.
func (s combineSizes) pack(pieces []FileSplit) []Split {
	var splits []Split
	packed := 0 // Of the pieces before this one, only the empty ones are left.
	open := new(CombineFileSplit)
	for i, piece := range pieces {
		if piece.length == 0 {
			continue
		}
		if open.add(piece); open.length >= s.max {
			splits, packed, open = append(splits, open), i+1, new(CombineFileSplit)
		}
	}
	if len(splits) == 0 && s.minPerNode > 0 && open.length >= s.minPerNode {
		splits, packed = append(splits, open), len(pieces)
	}

	rest := new(CombineFileSplit)
	for i, piece := range pieces {
		if i >= packed || piece.length == 0 {
			rest.add(piece)
		}
	}
	if len(rest.pieces) > 0 {
		splits = append(splits, rest)
	}
	return splits
}

// NewSplit implements [Format]. It returns a [*CombineFileSplit].
func (CombineText) NewSplit() Split { return new(CombineFileSplit) }

// NewRecordReader implements [Format].
func (f CombineText) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	if err := f.CheckTypes(key, value); err != nil {
		return nil, err
	}
	return NewCombineFileRecordReader(split, func(piece *FileSplit) (RecordReader, error) {
		settings.SetMapInput(c, piece.Path().String(), piece.Start(), piece.Length())
		return Text{}.NewRecordReader(ctx, c, piece, key, value)
	})
}

// NewCombineFileRecordReader is CombineFileRecordReader: it reads the pieces of a
// [*CombineFileSplit] in turn, each with a reader from open.
func NewCombineFileRecordReader(split Split, open func(piece *FileSplit) (RecordReader, error)) (RecordReader, error) {
	s, _ := split.(*CombineFileSplit)
	if s == nil || len(s.pieces) == 0 {
		return nil, fmt.Errorf("cannot read a split of type %T: want a *input.CombineFileSplit with pieces", split)
	}
	r := &combineReader{pieces: s.pieces, open: open}
	// Opened now, so that a mapper's Setup knows the first file.
	var err error
	if r.RecordReader, err = r.open(&s.pieces[0]); err != nil {
		return nil, err
	}
	return r, nil
}

// combineReader reads one piece after another.
type combineReader struct {
	RecordReader             // of pieces[0]
	pieces       []FileSplit // those not yet behind the reader
	open         func(*FileSplit) (RecordReader, error)
	behind       int64
	unopened     *FileSplit // the piece that could not be opened, if any
}

func (r *combineReader) Next() (bool, error) {
	for {
		if ok, err := r.RecordReader.Next(); ok || err != nil || len(r.pieces) == 1 {
			return ok, err
		}
		// The next is opened first, so that after an error there is still a reader to close.
		next, err := r.open(&r.pieces[1])
		if err != nil {
			r.unopened = &r.pieces[1]
			return false, err
		}
		finished := r.RecordReader
		r.RecordReader, r.pieces, r.behind = next, r.pieces[1:], r.behind+r.pieces[0].length
		if err := finished.Close(); err != nil {
			return false, err
		}
	}
}

func (r *combineReader) Position() Position {
	if r.unopened != nil {
		return Position{r.unopened.path, r.unopened.start}
	}
	return r.RecordReader.Position()
}

func (r *combineReader) BytesRead() int64 { return r.behind + r.RecordReader.BytesRead() }
