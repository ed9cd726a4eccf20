package driver

import (
	"reflect"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// CurrentKey is Context.getCurrentKey. Before the first record and after the last, it is nil where Java's is null.
// For some formats it then calls [lang.Unsupported].
func CurrentKey[K any](ctx mapreduce.TaskContext) K {
	key, _, isNull := stepOf(ctx).current()
	return castCurrent[K](key, isNull)
}

// CurrentValue is Context.getCurrentValue. See [CurrentKey].
func CurrentValue[V any](ctx mapreduce.TaskContext) V {
	_, value, isNull := stepOf(ctx).current()
	return castCurrent[V](value, isNull)
}

func castCurrent[T any](object any, isNull bool) T {
	if !isNull {
		return cast[T](object)
	}
	if reflect.TypeFor[T]() == reflect.TypeFor[writable.Null]() {
		lang.Unsupported("give null for a NullWritable, where a task has no current record")
	}
	return cast[T](nil)
}

func (s *step) current() (key, value any, isNull bool) {
	if s.groups != nil {
		return s.groups.Key, s.groups.Value, !s.groups.hasRecord
	}
	r := s.input()
	switch {
	case r.isAtRecord:
	case r.outside == outsideAsked:
		key, value = r.own.Current()
		return key, value, false
	case r.outside == outsideUnknown:
		lang.Unsupported("tell the current key or value of this input before its first record, or after its last")
	case r.outside == outsideNull || !r.hasStarted:
		return nil, nil, true
	}
	return r.key, r.value, false
}

// outside is what one of Java's readers has for its current key and value before its first record, and after its last.
type outside int

const (
	outsideUnknown outside = iota
	outsideNull
	outsideLast  // null before, and the last record after
	outsideAsked // the reader is translated, and tells
)

func outsideOf(format input.Format, reader input.RecordReader) outside {
	if _, ok := reader.(*javaReader); ok {
		return outsideAsked
	}
	switch format := format.(type) {
	case interface{ Unwrap() input.Format }:
		return outsideOf(format.Unwrap(), reader)
	case input.Text, input.NLine, input.SequenceFile:
		return outsideNull
	case input.KeyValueText:
		return outsideLast
	}
	return outsideUnknown
}

// records is a mapper's input.
type records struct {
	in      *task.Input
	own     objectReader // may be nil
	outside outside

	// key and value are those of the last record that was read.
	key, value             any
	hasStarted, isAtRecord bool
}

func recordsOf(in *task.Input) *records {
	key, value := in.Key.(*slot), in.Value.(*slot)
	return &records{in: in, own: key.own, outside: key.outside, key: key.object, value: value.object}
}

func (r *records) next() bool {
	if r.isAtRecord = r.in.Next(); !r.isAtRecord {
		return false
	}
	r.hasStarted = true
	if r.own != nil {
		r.key, r.value = r.own.Current()
	}
	return true
}

// groups is a reducer's input.
type groups struct {
	*task.Groups
	// readsSkipped tells that the values which the reducer leaves are read all the same, as the new API does.
	// That shows in a key or a value that it has kept, and in one whose ReadFields adds to what it holds.
	readsSkipped bool
	// hasRecord is false where Java's current key and value are null.
	hasRecord bool
}

func (g *groups) nextKey() bool {
	for skips := g.readsSkipped && g.hasRecord; skips; {
		skips = g.NextValue()
	}
	if !g.NextKey() {
		return false
	}
	g.hasRecord = true
	return true
}

func (g *groups) nextRecord() bool {
	g.hasRecord = g.NextRecord()
	return g.hasRecord
}
