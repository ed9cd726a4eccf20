package input

import (
	"fmt"
	"math"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// FileSplit is a range of bytes in a file, as Hadoop's FileSplit is.
type FileSplit struct {
	path          filesystem.Path
	start, length int64
}

// NewFileSplit returns a split, for a format that cuts files in its own way.
func NewFileSplit(path filesystem.Path, start, length int64) *FileSplit {
	return &FileSplit{path, start, length}
}

// Path is getPath: the file's qualified path.
func (s *FileSplit) Path() filesystem.Path { return s.path }

// Start is getStart: the offset of the first byte.
func (s *FileSplit) Start() int64 { return s.start }

// Length is getLength: the number of bytes.
func (s *FileSplit) Length() int64 { return s.length }

// String is toString, such as "file:/x:0+12".
func (s *FileSplit) String() string { return fmt.Sprintf("%s:%d+%d", s.path, s.start, s.length) }

// JavaClass returns the name of Hadoop's class.
func (*FileSplit) JavaClass() string { return "org.apache.hadoop.mapreduce.lib.input.FileSplit" }

// Write is write: the path as a Text, then the start and the length as longs.
func (s *FileSplit) Write(out *writable.DataOutput) {
	// A Text keeps a name that is not valid UTF-8, where a string would be mended.
	path := writable.Text(s.path.String())
	path.Write(out)
	out.WriteLong(s.start)
	out.WriteLong(s.length)
}

// ReadFields is readFields. It refuses a path or a range that no file can have.
func (s *FileSplit) ReadFields(in *writable.DataInput) {
	var text writable.Text
	text.ReadFields(in)
	start, length := in.ReadLong(), in.ReadLong()
	if in.Err() != nil {
		return
	}
	path, err := filesystem.ParsePath(string(text))
	switch {
	case err != nil:
		in.Fail(fmt.Errorf("file split: %w", err))
	case start < 0 || length < 0 || length > math.MaxInt64-start:
		in.Fail(fmt.Errorf("file split of %s: invalid range %d+%d", path, start, length))
	default:
		*s = FileSplit{path, start, length}
	}
}
