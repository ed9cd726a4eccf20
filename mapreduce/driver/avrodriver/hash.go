package avrodriver

import (
	"bytes"
	"slices"

	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// Java hashes the objects of a key, and not its bytes. So an Integer in a field of the type long has the hash of an
// Integer, and a bare String has another than a bare Utf8.

// hashOf is an object's own hashCode.
func hashOf(object any) int32 {
	switch object := object.(type) {
	case *Record:
		return object.HashCode()
	case int64:
		return java.LongHashCode(object)
	case *lang.ByteBuffer:
		hash := int32(1)
		for _, b := range slices.Backward(remaining(object)) {
			hash = 31*hash + int32(int8(b))
		}
		return hash
	}
	return lang.HashCode(object)
}

// hashAs is GenericData.hashCode.
func hashAs(s *Schema, object any, depth int) int32 {
	if object == nil {
		return 0
	}
	hash := int32(1)
	switch s.kind {
	case schema.Null:
		return 0
	case schema.Record:
		record, depth := object.(*Record), deeper(depth)
		for i, field := range s.fields {
			if field.definition.Order != schema.Ignore {
				hash = 31*hash + hashAs(field.schema, record.GetAt(i), depth)
			}
		}
		return hash
	case schema.Array:
		for _, element := range mustElements(object) {
			hash = 31*hash + hashAs(s.elem, element, depth)
		}
		return hash
	case schema.Union:
		return hashAs(s.mustBranch(object), object, depth)
	case schema.Enum:
		return s.mustOrdinal(object)
	case schema.String:
		return hashAsUtf8(object)
	default:
		return hashOf(object)
	}
}

func hashAsUtf8(object any) (hash int32) {
	if utf8, ok := object.(*Utf8); ok {
		return utf8.HashCode()
	}
	text := mustText(object)
	for i := range len(text) {
		hash = 31*hash + int32(int8(text[i]))
	}
	return hash
}

// equalAs is Record.equals, for two values of a schema.
func equalAs(s *Schema, a, b any, depth int) bool {
	switch {
	case s.kind == schema.Union:
		branch := s.mustBranch(a)
		return branch == s.mustBranch(b) && equalAs(branch, a, b, depth)
	case s.kind == schema.Null, a == nil && b == nil:
		return true
	}
	kind, _, _ := kindOf(a)
	isNumber := kind >= schema.Int && kind <= schema.Double && s.kind >= schema.Int && s.kind <= schema.Double
	if other, _, _ := kindOf(b); kind != other || kind != s.kind && !isNumber {
		lang.Throw(unsupported("compare a %T with a %T as the type %s", a, b, s.FullName()))
	}
	switch s.kind {
	case schema.Record:
		return !slices.ContainsFunc(s.fields, func(f *Field) bool {
			return f.definition.Order != schema.Ignore && !equalAs(f.schema, a.(*Record).GetAt(f.pos), b.(*Record).GetAt(f.pos), deeper(depth))
		})
	case schema.Array:
		return slices.EqualFunc(mustElements(a), mustElements(b), func(a, b any) bool { return equalAs(s.elem, a, b, depth) })
	case schema.String:
		return bytes.Equal(utf8Of(a), utf8Of(b))
	case schema.Bytes:
		return bytes.Equal(remaining(a.(*lang.ByteBuffer)), remaining(b.(*lang.ByteBuffer)))
	default:
		return lang.Equals(a, b)
	}
}

func utf8Of(object any) []byte {
	if text, ok := object.(*Utf8); ok {
		return text.text
	}
	return []byte(mustText(object))
}

func mustText(object any) string {
	if text, ok := object.(string); ok {
		return text
	}
	if kind, _, _ := kindOf(object); kind != schema.String && kind != schema.Enum {
		lang.Throw(unsupported("take a %T for a string of Avro", object))
	}
	return lang.ToString(object, 0)
}

func mustElements(object any) []any {
	list, ok := elementsOf(object)
	if !ok {
		lang.Throw(unsupported("take a %T for an array of Avro", object))
	}
	return slices.Collect(list.All())
}

func (s *Schema) mustBranch(object any) *Schema {
	index := s.branchFor(object)
	if index < 0 {
		var e encoder
		e.refuse(nil, UnresolvedUnionException, s, object)
		lang.Throw(e.err)
	}
	return s.branches[index]
}

func (s *Schema) mustOrdinal(object any) int32 {
	index := slices.Index(s.definition.Symbols, mustText(object))
	if index < 0 {
		lang.Throw(unsupported("take %v for a symbol of the enum %s", object, s.FullName()))
	}
	return int32(index)
}
