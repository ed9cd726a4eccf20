package join

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// Split is CompositeInputSplit: one split of each source of a join.
type Split struct{ sources []input.Split }

func (s *Split) add(split input.Split) { s.sources = append(s.sources, split) }

// Get is get: the split of the i-th source, which for a nested join is a [*Split] too.
func (s *Split) Get(i int) input.Split { return s.sources[i] }

// Length is getLength: the number of bytes in all.
func (s *Split) Length() (total int64) {
	for _, source := range s.sources {
		total += source.Length()
	}
	return total
}

// Pieces returns the ranges of files that the split reads. A cluster runs the map near them.
func (s *Split) Pieces() (pieces []input.FileSplit) {
	for _, source := range s.sources {
		switch source := source.(type) {
		case *input.FileSplit:
			pieces = append(pieces, *source)
		case interface{ Pieces() []input.FileSplit }:
			pieces = append(pieces, source.Pieces()...)
		}
	}
	return pieces
}

// String lists the sources' splits, as in "[file:/x:0+12,file:/y:0+5]".
func (s *Split) String() string {
	names := make([]string, len(s.sources))
	for i, source := range s.sources {
		names[i] = source.String()
	}
	return "[" + strings.Join(names, ",") + "]"
}

// JavaClass returns the name of Hadoop's class.
func (*Split) JavaClass() string { return classes.LibraryPackage + "join.CompositeInputSplit" }

// Write is write: the number of sources, the classes of their splits, and then the splits.
func (s *Split) Write(out *writable.DataOutput) {
	out.WriteVInt(int32(len(s.sources)))
	for _, source := range s.sources {
		out.WriteText(source.JavaClass())
	}
	for _, source := range s.sources {
		source.Write(out)
	}
}

// ReadFields is readFields. It knows the splits of the formats that [input.Registered] has.
func (s *Split) ReadFields(in *writable.DataInput) { s.read(in, 0) }

func (s *Split) read(in *writable.DataInput, depth int) {
	if depth == maxDepth {
		in.Fail(fmt.Errorf("joined splits nest more than %d deep", maxDepth))
	}
	s.sources = nil
	for count := int(in.ReadVInt()); len(s.sources) < count && in.Err() == nil; {
		class := in.ReadText()
		if source := newSplit(class); source != nil {
			s.add(source)
		} else {
			in.Fail(fmt.Errorf("no registered input format has splits of the class %q", class))
		}
	}
	for _, source := range s.sources {
		if nested, ok := source.(*Split); ok {
			nested.read(in, depth+1)
		} else {
			source.ReadFields(in)
		}
	}
}

// newSplit returns an empty split of a Java class, or nil.
func newSplit(class string) input.Split {
	for _, split := range []input.Split{new(input.FileSplit), new(input.CombineFileSplit), new(Split)} {
		if split.JavaClass() == class {
			return split
		}
	}
	formats := input.Registered()
	for _, name := range slices.Sorted(maps.Keys(formats)) {
		if split := formats[name].NewSplit(); split.JavaClass() == class {
			return split
		}
	}
	return nil
}

// checkSplitClass refuses a format whose splits a task would read as those of another.
func checkSplitClass(format input.Format) error {
	own := format.NewSplit()
	if other := newSplit(own.JavaClass()); reflect.TypeOf(other) != reflect.TypeOf(own) {
		return fmt.Errorf("to be joined, a %T needs a JavaClass of its own: %s is that of %T", own, own.JavaClass(), other)
	}
	return nil
}
