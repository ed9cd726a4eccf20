package avrodriver

import (
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/internal/io/avro/text"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// floatPrinter is a type whose text can hold floats.
type floatPrinter interface {
	// stringOn is String with the digits of a JDK.
	stringOn(jdk javafmt.JDK) string
}

func init() { jdktext.Register(floatPrinter.stringOn) }

func (r *Record) stringOn(jdk javafmt.JDK) string { return string(appendJSON(nil, r, jdk, 0)) }

func (k *Key) stringOn(jdk javafmt.JDK) string     { return textOf(k.Datum, jdk) }
func (v *Value) stringOn(jdk javafmt.JDK) string   { return textOf(v.Datum, jdk) }
func (w *Wrapper) stringOn(jdk javafmt.JDK) string { return textOf(w.Datum, jdk) }

func textOf(object any, jdk javafmt.JDK) string {
	return lang.ToString(lang.NotNull(object), java.JDK(jdk))
}

// appendJSON is GenericData.toString, which goes by the objects, and not by the schema.
func appendJSON(dst []byte, object any, jdk javafmt.JDK, depth int) []byte {
	depth = deeper(depth)
	separate := func(index int) {
		if index > 0 {
			dst = append(dst, ", "...)
		}
	}
	appendMember := func(index int, name string, value any) {
		separate(index)
		dst = append(text.AppendQuoted(dst, name), ": "...)
		dst = appendJSON(dst, value, jdk, depth)
	}
	switch kind, _, ok := kindOf(object); {
	case !ok:
	case kind == schema.Record:
		record := object.(*Record)
		dst = append(dst, '{')
		for i, field := range record.schema.fields {
			appendMember(i, field.name, record.GetAt(i))
		}
		return append(dst, '}')
	case kind == schema.Map:
		entries, _ := entriesOf(object)
		dst = append(dst, '{')
		for i, entry := range entries {
			appendMember(i, lang.ToString(entry.key, java.JDK(jdk)), entry.value)
		}
		return append(dst, '}')
	case kind == schema.Array:
		list, _ := elementsOf(object)
		dst = append(dst, '[')
		for i := range list.Size() {
			separate(i)
			dst = appendJSON(dst, list.Get(i), jdk, depth)
		}
		return append(dst, ']')
	}
	return appendScalar(dst, object, jdk)
}

func appendScalar(dst []byte, object any, jdk javafmt.JDK) []byte {
	switch object := object.(type) {
	case string, *Utf8, *lang.StringBuilder, *EnumSymbol:
		return text.AppendQuoted(dst, lang.ToString(object, 0))
	case *lang.ByteBuffer:
		return text.AppendBytes(dst, remaining(object))
	case float32:
		return text.AppendNumber(dst, object, jdk.AppendFloat)
	case float64:
		return text.AppendNumber(dst, object, jdk.AppendDouble)
	case nil, bool, int8, int16, int32, int64, *Fixed:
		return append(dst, lang.ToString(object, 0)...)
	}
	lang.Throw(unsupported("print a %T in a record of Avro", object))
	return dst
}

// deeper stops the walk of a record that holds itself.
func deeper(depth int) int {
	if depth > 2*datum.MaxDepth {
		lang.Unsupported("walk a record of Avro that is nested too deeply, or holds itself")
	}
	return depth + 1
}
