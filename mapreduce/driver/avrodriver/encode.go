package avrodriver

import (
	"slices"

	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/java/lang"
)

// An encoder writes objects, and takes and refuses those that Java's does. It keeps its first failure.
type encoder struct {
	model model
	err   error
	depth int
	field *Field // the last that was begun, for a message
}

// encode appends a datum. After an error, what it returns is of no use.
func (m model) encode(dst []byte, s *Schema, object any) ([]byte, error) {
	e := encoder{model: m}
	dst = e.append(dst, s, object)
	return dst, e.err
}

func (e *encoder) append(dst []byte, s *Schema, object any) []byte {
	switch s.kind {
	case schema.Null:
		return dst
	case schema.Int, schema.Long, schema.Float, schema.Double:
		return e.number(dst, s, object)
	case schema.String:
		switch text := object.(type) {
		case string:
			return datum.AppendBytes(dst, text)
		case *Utf8:
			return datum.AppendBytes(dst, text.text)
		case *lang.StringBuilder:
			return datum.AppendBytes(dst, text.String())
		}
	case schema.Boolean:
		if b, ok := object.(bool); ok {
			return datum.AppendBoolean(dst, b)
		}
	case schema.Bytes:
		if buffer, ok := object.(*lang.ByteBuffer); ok {
			return datum.AppendBytes(dst, remaining(buffer))
		}
		if array, ok := object.([]byte); ok && e.model != genericModel {
			return datum.AppendBytes(dst, array)
		}
	case schema.Fixed:
		if f, ok := object.(*Fixed); ok {
			return e.fixed(dst, s, f)
		}
	case schema.Record:
		if record, ok := object.(*Record); ok {
			return e.record(dst, s, record)
		}
	case schema.Enum:
		return e.symbol(dst, s, object)
	case schema.Union:
		return e.union(dst, s, object)
	case schema.Array, schema.Map:
		return e.items(dst, s, object)
	}
	return e.refuse(dst, lang.ClassCastException, s, object)
}

func (e *encoder) number(dst []byte, s *Schema, object any) []byte {
	switch object.(type) {
	case int8, int16, int32, int64, float32, float64:
	default:
		return e.refuse(dst, lang.ClassCastException, s, object)
	}
	switch s.kind {
	case schema.Int:
		return datum.AppendLong(dst, int64(lang.IntValue(object)))
	case schema.Long:
		return datum.AppendLong(dst, lang.LongValue(object))
	case schema.Float:
		return datum.AppendFloat(dst, lang.FloatValue(object))
	default:
		return datum.AppendDouble(dst, lang.DoubleValue(object))
	}
}

func (e *encoder) fixed(dst []byte, s *Schema, f *Fixed) []byte {
	if len(f.bytes) != s.definition.Size {
		e.fail(unsupported("write %d bytes as the fixed %s, which has %d", len(f.bytes), s.FullName(), s.definition.Size))
	}
	return append(dst, f.bytes...)
}

// record goes by the positions of the fields, and not by their names.
func (e *encoder) record(dst []byte, s *Schema, record *Record) []byte {
	if len(record.values) < len(s.fields) {
		return e.refuse(dst, lang.ArrayIndexOutOfBoundsException, s, record)
	}
	if e.depth++; e.depth > datum.MaxDepth {
		e.fail(datum.ErrTooDeep)
	}
	for i, field := range s.fields {
		// Most fields are of these two types, which are spared the calls.
		if n, ok := record.values[i].(int64); ok && field.schema.kind == schema.Long {
			dst = datum.AppendLong(dst, n)
		} else if text, ok := record.values[i].(string); ok && field.schema.kind == schema.String {
			dst = datum.AppendBytes(dst, text)
		} else if e.err == nil {
			e.field = field
			dst = e.append(dst, field.schema, record.GetAt(i))
		}
	}
	e.depth--
	return dst
}

func (e *encoder) symbol(dst []byte, s *Schema, object any) []byte {
	text, ok := object.(string)
	if symbol, isSymbol := object.(*EnumSymbol); isSymbol {
		text = symbol.symbol
	} else if !ok || e.model != parquetModel {
		return e.refuse(dst, AvroTypeException, s, object)
	}
	index := slices.Index(s.definition.Symbols, text)
	if index < 0 {
		e.fail(unsupported("write %s as the enum %s, which has no such symbol", text, s.FullName()))
	}
	return datum.AppendLong(dst, int64(index))
}

func (e *encoder) union(dst []byte, s *Schema, object any) []byte {
	index := s.branchFor(object)
	if index < 0 && e.model == parquetModel && object != nil && len(s.branches) == 2 {
		// An optional column takes all that a required one takes.
		if null := s.branchFor(nil); null >= 0 {
			index = 1 - null
		}
	}
	if index < 0 {
		return e.refuse(dst, UnresolvedUnionException, s, object)
	}
	return e.append(datum.AppendLong(dst, int64(index)), s.branches[index], object)
}

func (e *encoder) items(dst []byte, s *Schema, object any) []byte {
	if s.kind == schema.Array {
		list, ok := elementsOf(object)
		if !ok {
			return e.refuse(dst, lang.ClassCastException, s, object)
		}
		dst = datum.AppendCount(dst, list.Size())
		for i := range list.Size() {
			dst = e.append(dst, s.elem, list.Get(i))
		}
		return append(dst, 0)
	}
	entries, ok := entriesOf(object)
	if !ok {
		return e.refuse(dst, lang.ClassCastException, s, object)
	}
	dst = datum.AppendCount(dst, len(entries))
	for _, entry := range entries {
		if kind, _, _ := kindOf(entry.key); kind != schema.String {
			e.fail(unsupported("write a map with a key of type %T", entry.key))
		}
		dst = e.append(datum.AppendBytes(dst, lang.ToString(entry.key, 0)), s.elem, entry.value)
	}
	return append(dst, 0)
}

// refuse fails for an object that does not suit a schema. Java may take one that is none of Avro's own, by reflection.
func (e *encoder) refuse(dst []byte, class *lang.ExceptionClass, s *Schema, object any) []byte {
	place := ""
	if e.field != nil {
		place = ", at the field " + e.field.name
	}
	_, _, isAvros := kindOf(object)
	switch {
	case object == nil && class == lang.ClassCastException:
		e.fail(exception(lang.NullPointerException, "null is no value of the type %s%s", s.FullName(), place))
	case isAvros && e.model != parquetModel && !s.namesClass:
		e.fail(exception(class, "a %T is no value of the type %.200v%s", object, s, place))
	default:
		e.fail(unsupported("write a %T as the type %.200v%s", object, s, place))
	}
	return dst
}

func (e *encoder) fail(err error) {
	if e.err == nil {
		e.err = err
	}
}

// branchFor returns the index of a union's branch for an object, or -1.
func (s *Schema) branchFor(object any) int {
	kind, own, ok := kindOf(object)
	for i, branch := range s.branches {
		if ok && branch.kind == kind && (own == nil || own.definition.Name == branch.definition.Name) {
			return i
		}
	}
	return -1
}

// kindOf returns the type that an object stands for, and its schema if that has a name.
func kindOf(object any) (kind schema.Kind, named *Schema, ok bool) {
	switch object := object.(type) {
	case nil:
		return schema.Null, nil, true
	case bool:
		return schema.Boolean, nil, true
	case int32:
		return schema.Int, nil, true
	case int64:
		return schema.Long, nil, true
	case float32:
		return schema.Float, nil, true
	case float64:
		return schema.Double, nil, true
	case string, *Utf8, *lang.StringBuilder:
		return schema.String, nil, true
	case *lang.ByteBuffer:
		return schema.Bytes, nil, true
	case *Record:
		return schema.Record, object.schema, true
	case *EnumSymbol:
		return schema.Enum, object.schema, true
	case *Fixed:
		return schema.Fixed, object.schema, true
	}
	all, ok := contents(object)
	if ok && all.Type().CanSeq2() {
		return schema.Map, nil, true
	}
	return schema.Array, nil, ok
}
