package parquetdriver

import (
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/driver/avrodriver"
	"github.com/howdah-mr/howdah/mapreduce/driver/internal/avrobridge"
)

// A converter returns the object that parquet-avro gives for a value that is not null.
type converter func(record.Value) any

func (c converter) orNull(v record.Value) any {
	if v.IsNull() {
		return nil
	}
	return c(v)
}

// newConverter fits a column to a schema. The projection, which may be nil, is the part of the job's that stands for it.
func newConverter(t *record.Type, s, projection *avrodriver.Schema) (converter, error) {
	s, projection = notNull(s), notNull(projection)
	switch kind := s.Type(); {
	case kind == "RECORD" && t.Kind == record.KindStruct:
		return recordConverter(t, s, projection)
	case kind == "ARRAY" && t.Kind == record.KindList:
		element, err := newConverter(t.Elem, s.ElementType(), partOf(projection, kind, (*avrodriver.Schema).ElementType))
		return func(v record.Value) any {
			list := collection.NewListSized[any](v.Len())
			for item := range v.Elements() {
				list.Add(element.orNull(item))
			}
			return list
		}, err
	case kind == "MAP" && t.Kind == record.KindMap && t.Key.Kind == record.KindString:
		element, err := newConverter(t.Elem, s.ValueType(), partOf(projection, kind, (*avrodriver.Schema).ValueType))
		return func(v record.Value) any {
			entries := collection.NewHashMap[any, any]()
			for key, item := range v.Entries() {
				entries.Put(toString(key), element.orNull(item))
			}
			return entries
		}, err
	}
	if convert := scalarConverter(t, s); convert != nil {
		return convert, nil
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

func recordConverter(t *record.Type, s, projection *avrodriver.Schema) (converter, error) {
	places, converters := make([]int, len(t.Fields)), make([]converter, len(t.Fields))
	for i, column := range t.Fields {
		field := s.Field(column.Name)
		if field == nil {
			return nil, unsupported("the Avro record %s has no field for the column %s", s.FullName(), column.Name)
		}
		var err error
		if converters[i], err = newConverter(column.Type, field.Schema(), requested(projection, column.Name)); err != nil {
			return nil, fmt.Errorf("the column %s: %w", column.Name, err)
		}
		places[i] = field.Pos()
	}
	// A column that was requested is null if the file lacks it. Only the others get their defaults.
	defaulted := slices.DeleteFunc(slices.Collect(s.Fields().All()), func(field *avrodriver.Field) bool {
		return slices.Contains(places, field.Pos()) || requested(projection, field.Name()) != nil || avrobridge.Default(field) == nil
	})
	return func(v record.Value) any {
		row := avrodriver.NewRecord(s)
		for i, convert := range converters {
			row.PutAt(places[i], convert.orNull(v.Index(i)))
		}
		for _, field := range defaulted {
			row.PutAt(field.Pos(), avrobridge.Default(field))
		}
		return row
	}, nil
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
		return func(v record.Value) any { return int32(number(v)) }
	case kind == "LONG" && bits > 0:
		return func(v record.Value) any { return number(v) }
	case kind == "BOOLEAN" && t.Kind == record.KindBool:
		return func(v record.Value) any { return present(v.Bool()) }
	case kind == "FLOAT" && t.Kind == record.KindFloat && t.Bits == 32:
		return func(v record.Value) any { return float32(present(v.Float())) }
	case kind == "DOUBLE" && t.Kind == record.KindFloat:
		return func(v record.Value) any { return present(v.Float()) }
	case (kind == "STRING" || kind == "ENUM") && isText:
		return toString
	case kind == "BYTES" && isText:
		return func(v record.Value) any { return lang.WrapBuffer(toBytes(v), 0, len(present(v.Text()))) }
	case kind == "FIXED" && t.Kind == record.KindBytes:
		return func(v record.Value) any { return avrodriver.NewFixed(s, toBytes(v)) }
	}
	return nil
}

// storedInteger returns what gives the number that a file holds for a value, and its width, which is 0 if it holds none.
func storedInteger(t *record.Type) (number func(record.Value) int64, bits int) {
	switch {
	case t.Kind == record.KindInt:
		return func(v record.Value) int64 { return present(v.Int()) }, max(t.Bits, 32)
	case t.Kind == record.KindDate:
		return func(v record.Value) int64 { return present(v.Time()).Unix() / (24 * 60 * 60) }, 32
	case t.Kind == record.KindTime && t.Unit == time.Millisecond:
		return func(v record.Value) int64 { return present(v.TimeOfDay()).Milliseconds() }, 32
	case t.Kind == record.KindTime:
		return func(v record.Value) int64 { return int64(present(v.TimeOfDay()) / t.Unit) }, 64
	case t.Kind == record.KindTimestamp && t.Unit == time.Millisecond:
		return func(v record.Value) int64 { return present(v.Time()).UnixMilli() }, 64
	case t.Kind == record.KindTimestamp && t.Unit == time.Microsecond:
		return func(v record.Value) int64 { return present(v.Time()).UnixMicro() }, 64
	}
	return nil, 0 // A timestamp in nanoseconds may be an int96.
}

func toString(v record.Value) any {
	text := present(v.Text())
	if utf8.ValidString(text) {
		return text
	}
	return javafmt.DecodeUTF8([]byte(text))
}

func toBytes(v record.Value) []byte { return append([]byte{}, present(v.Text())...) }

// present drops the flag of a Value's accessor, where the type is known.
func present[T any](value T, _ bool) T { return value }
