package avrodriver

import (
	"bytes"
	"slices"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/avro/order"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// Utf8 is text that a reader may fill again. It never equals a string.
//
// Java: org.apache.avro.util.Utf8.
type Utf8 struct{ text []byte }

// NewUtf8 is new Utf8(s).
func NewUtf8(s string) *Utf8 { return &Utf8{[]byte(s)} }

// Set replaces the text, and returns u.
func (u *Utf8) Set(s string) *Utf8 {
	u.text = append(u.text[:0], s...)
	return u
}

// ByteLength is getByteLength.
func (u *Utf8) ByteLength() int { return len(u.text) }

func (u *Utf8) String() string { return javafmt.DecodeUTF8(u.text) }

// HashCode is that of Avro up to 1.12.0.
func (u *Utf8) HashCode() int32 { return order.Hasher{}.OfUtf8(u.text) }

// Equals reports whether other is a Utf8 with the same bytes.
func (u *Utf8) Equals(other any) bool {
	o, ok := other.(*Utf8)
	return ok && bytes.Equal(u.text, o.text)
}

// CompareTo returns the difference of the first bytes that differ, or else of the lengths.
func (u *Utf8) CompareTo(other *Utf8) int {
	for i := range min(len(u.text), len(other.text)) {
		if u.text[i] != other.text[i] {
			return int(u.text[i]) - int(other.text[i])
		}
	}
	return len(u.text) - len(other.text)
}

// JavaClass returns the name of Utf8.
func (*Utf8) JavaClass() string { return "org.apache.avro.util.Utf8" }

// An EnumSymbol is a value of an enum.
//
// Java: GenericData.EnumSymbol and GenericEnumSymbol.
type EnumSymbol struct {
	schema *Schema
	symbol string
}

// NewEnumSymbol returns a symbol. Only a writer checks that the schema has it.
func NewEnumSymbol(s *Schema, symbol string) *EnumSymbol { return &EnumSymbol{s, symbol} }

func (e *EnumSymbol) String() string { return e.symbol }

// HashCode is that of the symbol's string.
func (e *EnumSymbol) HashCode() int32 { return java.HashCode(e.symbol) }

// Equals reports whether other is a symbol with the same text, of any enum.
func (e *EnumSymbol) Equals(other any) bool {
	o, ok := other.(*EnumSymbol)
	return ok && e.symbol == o.symbol
}

// JavaClass returns the name of GenericData.EnumSymbol.
func (*EnumSymbol) JavaClass() string { return "org.apache.avro.generic.GenericData$EnumSymbol" }

// A Fixed is a value of a type whose bytes have one length.
//
// Java: GenericData.Fixed and GenericFixed.
type Fixed struct {
	schema *Schema
	bytes  []byte
}

// NewFixed returns a Fixed that shares data.
func NewFixed(s *Schema, data []byte) *Fixed { return &Fixed{s, data} }

// Bytes returns the array itself.
func (f *Fixed) Bytes() []byte { return f.bytes }

func (f *Fixed) String() string { return lang.ArrayToString(f.bytes, 0) }

// HashCode is that of the bytes.
func (f *Fixed) HashCode() int32 { return java.BytesHashCode(f.bytes) }

// Equals reports whether other is a Fixed with the same bytes.
func (f *Fixed) Equals(other any) bool {
	o, ok := other.(*Fixed)
	return ok && slices.Equal(f.bytes, o.bytes)
}

// JavaClass returns the name of GenericData.Fixed.
func (*Fixed) JavaClass() string { return "org.apache.avro.generic.GenericData$Fixed" }

// remaining returns the bytes from a buffer's position on, and leaves that as it is.
func remaining(b *lang.ByteBuffer) []byte { return b.Array()[b.Position():b.Limit()] }
