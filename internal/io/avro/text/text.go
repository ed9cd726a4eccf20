// Package text prints Avro's values as Java does, from their binary encoding.
package text

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
)

// AppendJSON reads a value, and appends it in Avro's JSON encoding, as hadoop fs -text prints it.
func AppendJSON(dst []byte, s *schema.Schema, d *datum.Decoder, jdk javafmt.JDK) []byte {
	st := style{comma: ",", colon: ":", isEncoding: true, jdk: jdk}
	return st.appendValue(dst, s, d)
}

// AppendString reads a value, and appends the toString of its Java object.
func AppendString(dst []byte, s *schema.Schema, d *datum.Decoder, jdk javafmt.JDK) []byte {
	st := style{comma: ", ", colon: ": ", jdk: jdk}
	switch s.Kind {
	case schema.Union:
		if i, ok := d.Index(len(s.Branches)); ok {
			return AppendString(dst, s.Branches[i], d, jdk)
		}
		return dst
	case schema.String:
		return javafmt.AppendValidUTF8(dst, d.Bytes())
	case schema.Enum:
		return append(dst, symbol(s, d)...)
	case schema.Float:
		return jdk.AppendFloat(dst, d.Float())
	case schema.Double:
		return jdk.AppendDouble(dst, d.Double())
	case schema.Array:
		return st.appendItems(dst, d, func(dst []byte) []byte { return AppendString(dst, s.Elem, d, jdk) })
	default:
		return st.appendValue(dst, s, d)
	}
}

// AppendQuoted appends a string as the toString of a record has it.
func AppendQuoted(dst []byte, s string) []byte { return new(style).appendQuoted(dst, s) }

// AppendBytes is [AppendQuoted] for a ByteBuffer.
func AppendBytes(dst, data []byte) []byte { return new(style).appendBytes(dst, data) }

// style is what sets Java's two kinds of JSON apart.
type style struct {
	comma, colon string
	isEncoding   bool // It is that of JsonEncoder, and not of GenericData.toString.
	jdk          javafmt.JDK
}

// maxText bounds the text of one value, in which a long name can be repeated any number of times.
const maxText = 256 << 20

var errTooLong = fmt.Errorf("%w: the text of a record is over the limit of %d bytes", errors.ErrUnsupported, maxText)

func (st *style) appendValue(dst []byte, s *schema.Schema, d *datum.Decoder) []byte {
	if len(dst) > maxText {
		d.Fail(errTooLong)
		return dst
	}
	switch s.Kind {
	case schema.Boolean:
		return strconv.AppendBool(dst, d.Boolean())
	case schema.Int:
		return strconv.AppendInt(dst, int64(d.Int()), 10)
	case schema.Long:
		return strconv.AppendInt(dst, d.Long(), 10)
	case schema.Float:
		return AppendNumber(dst, d.Float(), st.jdk.AppendFloat)
	case schema.Double:
		return AppendNumber(dst, d.Double(), st.jdk.AppendDouble)
	case schema.String:
		return st.appendQuoted(dst, javafmt.DecodeUTF8(d.Bytes()))
	case schema.Enum:
		return st.appendQuoted(dst, symbol(s, d))
	case schema.Bytes:
		return st.appendBytes(dst, d.Bytes())
	case schema.Fixed:
		return st.appendFixed(dst, d.Fixed(s.Size))
	case schema.Union:
		return st.appendUnion(dst, s, d)
	case schema.Record:
		return st.appendRecord(dst, s, d)
	case schema.Array:
		return st.appendItems(dst, d, func(dst []byte) []byte { return st.appendValue(dst, s.Elem, d) })
	case schema.Map:
		return st.appendMap(dst, s, d)
	default:
		return append(dst, "null"...)
	}
}

func symbol(s *schema.Schema, d *datum.Decoder) string {
	if i, ok := d.Index(len(s.Symbols)); ok {
		return s.Symbols[i]
	}
	return ""
}

// AppendNumber quotes what JSON has no number for.
func AppendNumber[F float32 | float64](dst []byte, v F, format func([]byte, F) []byte) []byte {
	if math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) {
		return append(format(append(dst, '"'), v), '"')
	}
	return format(dst, v)
}

func (st *style) appendUnion(dst []byte, s *schema.Schema, d *datum.Decoder) []byte {
	i, ok := d.Index(len(s.Branches))
	if !ok {
		return dst
	}
	branch := s.Branches[i]
	if !st.isEncoding || branch.Kind == schema.Null {
		return st.appendValue(dst, branch, d)
	}
	dst = st.appendName(append(dst, '{'), branch.FullName())
	return append(st.appendValue(dst, branch, d), '}')
}

func (st *style) appendRecord(dst []byte, s *schema.Schema, d *datum.Decoder) []byte {
	if !d.Enter(len(s.Fields)) {
		return dst
	}
	dst = append(dst, '{')
	for i := 0; i < len(s.Fields) && d.Err() == nil; i++ {
		dst = st.appendName(st.separate(dst, i), s.Fields[i].Name)
		dst = st.appendValue(dst, s.Fields[i].Type, d)
	}
	d.Leave()
	return append(dst, '}')
}

func (st *style) appendItems(dst []byte, d *datum.Decoder, appendItem func([]byte) []byte) []byte {
	dst = append(dst, '[')
	i := 0
	d.Items(func() {
		dst = appendItem(st.separate(dst, i))
		i++
	})
	return append(dst, ']')
}

// separate appends what comes before the part at an index.
func (st *style) separate(dst []byte, index int) []byte {
	if index == 0 {
		return dst
	}
	return append(dst, st.comma...)
}

func (st *style) appendName(dst []byte, name string) []byte {
	return append(st.appendQuoted(dst, name), st.colon...)
}

func (st *style) appendFixed(dst, data []byte) []byte {
	if st.isEncoding {
		return st.appendBytes(dst, data)
	}
	dst = append(dst, '[')
	for i, b := range data {
		dst = strconv.AppendInt(st.separate(dst, i), int64(int8(b)), 10)
	}
	return append(dst, ']')
}

// appendBytes prints each byte as the character of that number.
func (st *style) appendBytes(dst, data []byte) []byte {
	dst = append(dst, '"')
	for _, b := range data {
		dst = st.appendRune(dst, rune(b))
	}
	return append(dst, '"')
}

func (st *style) appendQuoted(dst []byte, s string) []byte {
	dst = append(dst, '"')
	for _, r := range s {
		dst = st.appendRune(dst, r)
	}
	return append(dst, '"')
}

func (st *style) appendRune(dst []byte, r rune) []byte {
	switch {
	case st.isEncoding && r > 0xffff:
		high, low := utf16.EncodeRune(r)
		return fmt.Appendf(dst, `\u%04X\u%04X`, high, low)
	case !st.isEncoding && (0x7f <= r && r <= 0x9f || 0x2000 <= r && r <= 0x20ff):
		return fmt.Appendf(dst, `\u%04X`, r)
	default:
		return schema.AppendJSONRune(dst, r)
	}
}
