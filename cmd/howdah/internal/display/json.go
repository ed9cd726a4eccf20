package display

import (
	"encoding/hex"
	"fmt"
	"iter"
	"math"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/format/jsontext"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/writable"
)

// AppendJSON appends value as JSON, which is valid and on one line whatever the
// value holds.
func AppendJSON(dst []byte, value writable.Writable, jdk javafmt.JDK) []byte {
	return appendJSON(dst, value, jdk)
}

// appendJSON takes a Writable, a field, or the value of an Object.
func appendJSON(dst []byte, value any, jdk javafmt.JDK) []byte {
	switch v := value.(type) {
	case nil, *writable.Null:
		return append(dst, "null"...)
	case *writable.Boolean, *writable.Byte, *writable.Short, *writable.Int, *writable.Long, *writable.VInt, *writable.VLong,
		bool, int8, int16, int32, int64:
		return appendString(dst, v, jdk)
	case *writable.Float:
		return appendFloat(dst, v, float64(*v), jdk)
	case *writable.Double:
		return appendFloat(dst, v, float64(*v), jdk)
	case float32:
		return appendJSON(dst, new(writable.Float(v)), jdk)
	case float64:
		return appendJSON(dst, new(writable.Double(v)), jdk)
	case uint16:
		return jsontext.AppendString(dst, string(rune(v)))
	case *writable.Text:
		if utf8.Valid(*v) {
			return jsontext.AppendValid(dst, *v)
		}
	case *writable.Bytes:
		return append(hex.AppendEncode(append(dst, '"'), *v), '"')
	case *writable.Map:
		return appendMap(dst, v.All(), jdk)
	case *writable.SortedMap:
		return appendMap(dst, v.All(), jdk)
	case *writable.Object:
		return appendJSON(dst, v.Value, jdk)
	case *rest:
		return appendJSON(dst, &v.Bytes, jdk)
	case *bean:
		return appendJSON(dst, v.field, jdk)
	case *generic:
		return appendJSON(dst, v.field, jdk)
	case *twoDArray:
		return appendJSON(dst, &v.array, jdk)
	case *array:
		return appendEach(dst, "[]", len(v.elements), func(dst []byte, i int) []byte { return appendJSON(dst, v.elements[i], jdk) })
	case *record:
		return appendObject(dst, v.names, v.fields, jdk)
	}
	return jsontext.AppendString(dst, jdktext.String(value, jdk))
}

// appendFloat quotes NaN and the infinities, for which JSON has no numbers.
func appendFloat(dst []byte, value fmt.Stringer, number float64, jdk javafmt.JDK) []byte {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return jsontext.AppendString(dst, value.String())
	}
	return appendString(dst, value, jdk)
}

// appendMap appends an object or, if two keys print alike, so that a parser
// would drop one, an array of {"key", "value"}.
func appendMap(dst []byte, entries iter.Seq2[writable.Writable, writable.Writable], jdk javafmt.JDK) []byte {
	var (
		keys, values []writable.Writable
		names        []string
		distinct     = make(map[string]bool)
	)
	for key, value := range entries {
		name := jdktext.String(key, jdk)
		keys, values, names, distinct[name] = append(keys, key), append(values, value), append(names, name), true
	}
	if len(distinct) == len(names) {
		return appendObject(dst, names, values, jdk)
	}
	return appendEach(dst, "[]", len(keys), func(dst []byte, i int) []byte {
		return appendObject(dst, []string{"key", "value"}, []writable.Writable{keys[i], values[i]}, jdk)
	})
}

func appendObject[T any](dst []byte, names []string, values []T, jdk javafmt.JDK) []byte {
	return appendEach(dst, "{}", len(names), func(dst []byte, i int) []byte {
		return appendJSON(append(jsontext.AppendString(dst, names[i]), ':'), values[i], jdk)
	})
}

// appendEach appends n items, with commas, between a pair of brackets.
func appendEach(dst []byte, brackets string, n int, item func(dst []byte, i int) []byte) []byte {
	dst = append(dst, brackets[0])
	for i := range n {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = item(dst, i)
	}
	return append(dst, brackets[1])
}
