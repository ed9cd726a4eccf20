package record

import (
	"encoding/hex"
	"math"
	"strconv"
	"time"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/format/jsontext"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
)

// floatPrinter is a type whose text can hold floats.
type floatPrinter interface {
	// stringOn is String with the digits of a JDK.
	stringOn(jdk javafmt.JDK) string
}

func init() { jdktext.Register(floatPrinter.stringOn) }

// String returns what [Value.AppendJSON] appends. For a string's own text, call [Value.Text].
func (v Value) String() string { return v.stringOn(0) }

func (v Value) stringOn(jdk javafmt.JDK) string { return string(v.appendJSON(nil, jdk)) }

// MarshalJSON returns what [Value.AppendJSON] appends. It never fails.
func (v Value) MarshalJSON() ([]byte, error) { return v.AppendJSON(nil), nil }

// AppendJSON appends v as JSON, on one line.
//
// Floats are printed as Java prints them, with NaN and the infinities in quotes. Bytes
// are in hexadecimal, and dates and times as in ISO 8601. A union is its branch's value.
// A map is an object if its keys are strings, and otherwise an array of objects with a
// "key" and a "value".
func (v Value) AppendJSON(dst []byte) []byte { return v.appendJSON(dst, 0) }

func (v Value) appendJSON(dst []byte, jdk javafmt.JDK) []byte {
	switch v.kind {
	case KindBool:
		return strconv.AppendBool(dst, v.number != 0)
	case KindInt:
		return strconv.AppendInt(dst, int64(v.number), 10)
	case KindUint:
		return strconv.AppendUint(dst, v.number, 10)
	case KindFloat:
		return v.appendFloat(dst, jdk)
	case KindString:
		return jsontext.AppendString(dst, v.text)
	case KindBytes:
		return append(hex.AppendEncode(append(dst, '"'), []byte(v.text)), '"')
	case KindDecimal:
		d, _ := v.Decimal()
		return d.appendText(dst)
	case KindDate, KindTime, KindTimestamp:
		return append(v.appendTime(append(dst, '"')), '"')
	case KindList:
		return v.appendEach(dst, "[]", func(dst []byte, i int) []byte { return v.items[i].appendJSON(dst, jdk) })
	case KindMap:
		return v.appendMap(dst, jdk)
	case KindStruct:
		return v.appendEach(dst, "{}", func(dst []byte, i int) []byte {
			return appendMember(dst, v.typ.Fields[i].Name, v.items[i], jdk)
		})
	case KindUnion:
		return v.items[0].appendJSON(dst, jdk)
	}
	return append(dst, "null"...)
}

func (v Value) appendFloat(dst []byte, jdk javafmt.JDK) []byte {
	f := math.Float64frombits(v.number)
	switch {
	case math.IsNaN(f) || math.IsInf(f, 0):
		return append(javafmt.AppendDouble(append(dst, '"'), f), '"')
	case v.marked:
		return jdk.AppendFloat(dst, float32(f))
	}
	return jdk.AppendDouble(dst, f)
}

func (v Value) appendTime(dst []byte) []byte {
	const clock = "15:04:05.999999999"
	if d, ok := v.TimeOfDay(); ok {
		if d < 0 || d >= 24*time.Hour {
			return append(dst, d.String()...) // It would otherwise wrap around.
		}
		return time.Time{}.Add(d).AppendFormat(dst, clock)
	}
	t, _ := v.Time()
	switch {
	case v.kind == KindDate:
		return t.AppendFormat(dst, time.DateOnly)
	case v.marked:
		return t.AppendFormat(dst, time.DateOnly+"T"+clock)
	}
	return t.AppendFormat(dst, time.RFC3339Nano)
}

func (v Value) appendMap(dst []byte, jdk javafmt.JDK) []byte {
	for key := range v.Entries() {
		if key.kind != KindString {
			return v.appendEach(dst, "[]", func(dst []byte, i int) []byte { return v.appendEntry(dst, i, jdk) })
		}
	}
	return v.appendEach(dst, "{}", func(dst []byte, i int) []byte {
		return appendMember(dst, v.items[2*i].text, v.items[2*i+1], jdk)
	})
}

func (v Value) appendEntry(dst []byte, i int, jdk javafmt.JDK) []byte {
	dst = appendMember(append(dst, '{'), "key", v.items[2*i], jdk)
	dst = appendMember(append(dst, ','), "value", v.items[2*i+1], jdk)
	return append(dst, '}')
}

func appendMember(dst []byte, name string, value Value, jdk javafmt.JDK) []byte {
	return value.appendJSON(append(jsontext.AppendString(dst, name), ':'), jdk)
}

// appendEach appends v's items, with commas, between a pair of brackets.
func (v Value) appendEach(dst []byte, brackets string, item func(dst []byte, i int) []byte) []byte {
	dst = append(dst, brackets[0])
	for i := range v.Len() {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = item(dst, i)
	}
	return append(dst, brackets[1])
}
