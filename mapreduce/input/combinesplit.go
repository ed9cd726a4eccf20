package input

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// CombineFileSplit is several ranges of files, as Hadoop's CombineFileSplit is.
type CombineFileSplit struct {
	pieces []FileSplit
	length int64
}

func (s *CombineFileSplit) add(piece FileSplit) {
	s.pieces, s.length = append(s.pieces, piece), s.length+piece.length
}

// Pieces is getPaths, getStartOffsets and getLengths: the ranges, in the order of reading.
func (s *CombineFileSplit) Pieces() []FileSplit { return slices.Clone(s.pieces) }

// Length is getLength: the number of bytes in all.
func (s *CombineFileSplit) Length() int64 { return s.length }

// String names the first few pieces, such as "Paths:file:/x:0+12,file:/y:0+5".
func (s *CombineFileSplit) String() string {
	const shown = 3
	var names []string
	for i := range min(shown, len(s.pieces)) {
		names = append(names, s.pieces[i].String())
	}
	text := "Paths:" + strings.Join(names, ",")
	if len(s.pieces) > shown {
		text += fmt.Sprintf(" and %d more", len(s.pieces)-shown)
	}
	return text
}

// JavaClass returns the name of Hadoop's class.
func (*CombineFileSplit) JavaClass() string {
	return "org.apache.hadoop.mapreduce.lib.input.CombineFileSplit"
}

// Write is write: the whole length, then arrays of the lengths, the paths and the starts.
func (s *CombineFileSplit) Write(out *writable.DataOutput) {
	array := func(write func(piece *FileSplit)) {
		out.WriteInt(int32(len(s.pieces)))
		for i := range s.pieces {
			write(&s.pieces[i])
		}
	}
	out.WriteLong(s.length)
	array(func(piece *FileSplit) { out.WriteLong(piece.length) })
	array(func(piece *FileSplit) {
		path := writable.Text(piece.path.String())
		path.Write(out)
	})
	array(func(piece *FileSplit) { out.WriteLong(piece.start) })
}

// ReadFields is readFields. It refuses arrays that disagree, and a path or a
// range that no file can have.
func (s *CombineFileSplit) ReadFields(in *writable.DataInput) {
	total := in.ReadLong()
	lengths := readSplitArray(in, in.ReadLong)
	paths := readSplitArray(in, func() (path writable.Text) {
		path.ReadFields(in)
		return path
	})
	starts := readSplitArray(in, in.ReadLong)
	if in.Err() != nil {
		return
	}
	split, err := newCombineFileSplit(paths, starts, lengths)
	if err == nil && split.length != total {
		err = fmt.Errorf("the pieces have %d bytes, not %d", split.length, total)
	}
	if err != nil {
		in.Fail(fmt.Errorf("combined split: %w", err))
		return
	}
	*s = split
}

// readSplitArray allocates for the items that are there, not for those that are claimed.
func readSplitArray[T any](in *writable.DataInput, read func() T) (items []T) {
	for count := int(in.ReadInt()); len(items) < count && in.Err() == nil; {
		items = append(items, read())
	}
	return items
}

func newCombineFileSplit(paths []writable.Text, starts, lengths []int64) (s CombineFileSplit, _ error) {
	if len(paths) == 0 || len(starts) != len(paths) || len(lengths) != len(paths) {
		return s, errors.New("it needs a path, a start and a length for each of one or more pieces")
	}
	for i, name := range paths {
		path, err := filesystem.ParsePath(string(name))
		if err != nil {
			return s, err
		}
		start, length := starts[i], lengths[i]
		if start < 0 || length < 0 || length > math.MaxInt64-max(start, s.length) {
			return s, fmt.Errorf("%s: invalid range %d+%d", path, start, length)
		}
		s.add(FileSplit{path: path, start: start, length: length})
	}
	return s, nil
}
