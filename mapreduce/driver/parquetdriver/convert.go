package parquetdriver

import (
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/column"
	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/driver/avrodriver"
	"github.com/howdah-mr/howdah/mapreduce/driver/internal/avrobridge"
)

// A cursor reads one column of a batch, as the objects that parquet-avro gives.
type cursor struct {
	typ      *record.Type
	children []*cursor
	convert  converter

	vector       *column.Vector
	entry, value int // how many of each have been taken
}

// A converter returns the object for one of a vector's values.
type converter func(v *column.Vector, i int) any

func (c *cursor) start(v *column.Vector) {
	c.vector, c.entry, c.value = v, 0, 0
	for i, child := range c.children {
		child.start(v.Children[i])
	}
}

func (c *cursor) next() any {
	if c.entry++; len(c.vector.Nulls) > 0 && c.vector.Nulls[c.entry-1] {
		return nil
	}
	c.value++
	return c.convert(c.vector, c.value-1)
}

// newCursor fits a column to a schema. The projection, which may be nil, is the part of the job's that stands for it.
func newCursor(t *record.Type, s, projection *avrodriver.Schema) (*cursor, error) {
	s, projection = notNull(s), notNull(projection)
	switch kind := s.Type(); {
	case kind == "RECORD" && t.Kind == record.KindStruct:
		return recordCursor(t, s, projection)
	case kind == "ARRAY" && t.Kind == record.KindList:
		elements, err := newCursor(t.Elem, s.ElementType(), partOf(projection, kind, (*avrodriver.Schema).ElementType))
		return &cursor{typ: t, children: []*cursor{elements}, convert: func(v *column.Vector, i int) any {
			list := collection.NewList[any]()
			for range v.Offsets[i+1] - v.Offsets[i] {
				list.Add(elements.next())
			}
			return list
		}}, err
	case kind == "MAP" && t.Kind == record.KindMap && t.Key.Kind == record.KindString:
		keys := &cursor{typ: t.Key, convert: toString}
		values, err := newCursor(t.Elem, s.ValueType(), partOf(projection, kind, (*avrodriver.Schema).ValueType))
		return &cursor{typ: t, children: []*cursor{keys, values}, convert: func(v *column.Vector, i int) any {
			entries := collection.NewHashMap[any, any]()
			for range v.Offsets[i+1] - v.Offsets[i] {
				entries.Put(keys.next(), values.next())
			}
			return entries
		}}, err
	}
	if convert := scalarConverter(t, s); convert != nil {
		return &cursor{typ: t, convert: convert}, nil
	}
	return nil, unsupported("read a column of the type %v as the Avro type %.200v", t, s)
}

func partOf(s *avrodriver.Schema, kind avrodriver.Type, part func(*avrodriver.Schema) *avrodriver.Schema) *avrodriver.Schema {
	if s == nil || s.Type() != kind {
		return nil
	}
	return part(s)
}

// notNull returns the other branch of a union with null, and any other schema as it is.
func notNull(s *avrodriver.Schema) *avrodriver.Schema {
	if s == nil || s.Type() != "UNION" || s.Types().Size() != 2 {
		return s
	}
	for i := range 2 {
		if s.Types().Get(i).Type() == "NULL" {
			return s.Types().Get(1 - i)
		}
	}
	return s
}

func recordCursor(t *record.Type, s, projection *avrodriver.Schema) (*cursor, error) {
	places, columns := make([]int, len(t.Fields)), make([]*cursor, len(t.Fields))
	for i, stored := range t.Fields {
		field := s.Field(stored.Name)
		if field == nil {
			return nil, unsupported("the Avro record %s has no field for the column %s", s.FullName(), stored.Name)
		}
		var err error
		if columns[i], err = newCursor(stored.Type, field.Schema(), requested(projection, stored.Name)); err != nil {
			return nil, fmt.Errorf("the column %s: %w", stored.Name, err)
		}
		places[i] = field.Pos()
	}
	// A column that was requested is null if the file lacks it. Only the others get their defaults.
	defaulted := slices.DeleteFunc(slices.Collect(s.Fields().All()), func(field *avrodriver.Field) bool {
		return slices.Contains(places, field.Pos()) || requested(projection, field.Name()) != nil || avrobridge.Default(field) == nil
	})
	return &cursor{typ: t, children: columns, convert: func(*column.Vector, int) any {
		row := avrodriver.NewRecord(s)
		for i, values := range columns {
			row.PutAt(places[i], values.next())
		}
		for _, field := range defaulted {
			row.PutAt(field.Pos(), avrobridge.Default(field))
		}
		return row
	}}, nil
}

// requested returns the schema of a projection's field, or nil.
func requested(projection *avrodriver.Schema, name string) *avrodriver.Schema {
	if projection == nil || projection.Type() != "RECORD" || projection.Field(name) == nil {
		return nil
	}
	return projection.Field(name).Schema()
}

// scalarConverter returns nil unless the column is stored as the schema's type. Java ignores logical types.
func scalarConverter(t *record.Type, s *avrodriver.Schema) converter {
	kind, isText := s.Type(), t.Kind == record.KindString || t.Kind == record.KindBytes
	number, bits := storedInteger(t)
	switch {
	case kind == "INT" && bits == 32:
		return func(v *column.Vector, i int) any { return int32(number(v, i)) }
	case kind == "LONG" && bits > 0:
		return func(v *column.Vector, i int) any { return number(v, i) }
	case kind == "BOOLEAN" && t.Kind == record.KindBool:
		return func(v *column.Vector, i int) any { return v.Ints[i] != 0 }
	case kind == "FLOAT" && t.Kind == record.KindFloat && t.Bits == 32:
		return func(v *column.Vector, i int) any { return float32(v.Floats[i]) }
	case kind == "DOUBLE" && t.Kind == record.KindFloat:
		return func(v *column.Vector, i int) any { return v.Floats[i] }
	case (kind == "STRING" || kind == "ENUM") && isText:
		return toString
	case kind == "BYTES" && isText:
		return func(v *column.Vector, i int) any { return lang.WrapBuffer([]byte(v.Strings[i]), 0, len(v.Strings[i])) }
	case kind == "FIXED" && t.Kind == record.KindBytes:
		return func(v *column.Vector, i int) any { return avrodriver.NewFixed(s, []byte(v.Strings[i])) }
	}
	return nil
}

// storedInteger returns what gives the number that a file holds for a value, and its width, which is 0 if it holds none.
func storedInteger(t *record.Type) (number func(v *column.Vector, i int) int64, bits int) {
	inUnits := func(v *column.Vector, i int) int64 { return v.Ints[i] / int64(t.Unit) }
	switch {
	case t.Kind == record.KindInt, t.Kind == record.KindDate:
		return func(v *column.Vector, i int) int64 { return v.Ints[i] }, max(t.Bits, 32)
	case t.Kind == record.KindTime && t.Unit == time.Millisecond:
		return inUnits, 32
	case t.Kind == record.KindTime:
		return inUnits, 64
	case t.Kind == record.KindTimestamp && t.Unit == time.Millisecond:
		return func(v *column.Vector, i int) int64 { return v.Ints[i]*1e3 + int64(v.Nanos[i])/1e6 }, 64
	case t.Kind == record.KindTimestamp && t.Unit == time.Microsecond:
		return func(v *column.Vector, i int) int64 { return v.Ints[i]*1e6 + int64(v.Nanos[i])/1e3 }, 64
	}
	return nil, 0 // A timestamp in nanoseconds may be an int96.
}

func toString(v *column.Vector, i int) any {
	if text := v.Strings[i]; utf8.ValidString(text) {
		return text
	}
	return javafmt.DecodeUTF8([]byte(v.Strings[i]))
}
