package display

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/writable"
)

// field is a value of one of the types of a [FieldList].
type field interface {
	ReadFields(in *writable.DataInput)
	fmt.Stringer
}

// floatPrinter is a field whose text can hold floats.
type floatPrinter interface {
	// stringOn is String with the digits of a JDK.
	stringOn(jdk javafmt.JDK) string
}

func init() { jdktext.Register(floatPrinter.stringOn) }

// bean is a value of a class that a [FieldList] describes.
type bean struct {
	class string
	field
}

func (b *bean) JavaClass() string { return b.class }

func (b *bean) stringOn(jdk javafmt.JDK) string { return jdktext.String(b.field, jdk) }

func (b *bean) Write(out *writable.DataOutput) {
	out.Fail(fmt.Errorf("writing %s by a field list: %w", b.class, errors.ErrUnsupported))
}

// record is several fields, or one with a name.
type record struct {
	names  []string
	fields []field
}

func (r *record) ReadFields(in *writable.DataInput) {
	for _, f := range r.fields {
		f.ReadFields(in)
	}
}

func (r *record) String() string { return r.stringOn(0) }

func (r *record) stringOn(jdk javafmt.JDK) string {
	texts := make([]string, len(r.fields))
	for i, f := range r.fields {
		texts[i] = r.names[i] + "=" + jdktext.String(f, jdk)
	}
	return "{" + strings.Join(texts, ", ") + "}"
}

// array has the bytes of an ArrayWritable.
type array struct {
	construct constructor
	elements  []field
}

func (a *array) ReadFields(in *writable.DataInput) { a.readElements(in, readCount(in)) }

func (a *array) readElements(in *writable.DataInput, count int) {
	a.elements = a.elements[:0]
	for len(a.elements) < count && in.Err() == nil {
		if in.Remaining() == 0 { // Even hex must take a byte, so that the data bounds the count.
			in.Fail(fmt.Errorf("found %d of %d elements: %w", len(a.elements), count, io.ErrUnexpectedEOF))
		}
		element := a.construct()
		element.ReadFields(in)
		a.elements = append(a.elements, element)
	}
}

func (a *array) String() string { return a.stringOn(0) }

func (a *array) stringOn(jdk javafmt.JDK) string {
	texts := make([]string, len(a.elements))
	for i, element := range a.elements {
		texts[i] = jdktext.String(element, jdk)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

func readCount(in *writable.DataInput) int {
	count := int(in.ReadInt())
	if count < 0 || count > in.Remaining() {
		in.Fail(fmt.Errorf("a count of %d, with %d bytes left", count, in.Remaining()))
		return 0
	}
	return count
}

// twoDArray has the bytes of a TwoDArrayWritable. Its elements are the rows.
type twoDArray struct{ array }

func (a *twoDArray) ReadFields(in *writable.DataInput) {
	var counts []int
	for range readCount(in) {
		counts = append(counts, readCount(in))
	}
	a.elements = a.elements[:0]
	for _, count := range counts {
		row := &array{construct: a.construct}
		row.readElements(in, count)
		a.elements = append(a.elements, row)
	}
}

// generic has the bytes of a GenericWritable.
type generic struct {
	choices []constructor
	field
}

func (g *generic) ReadFields(in *writable.DataInput) {
	index := int(in.ReadUnsignedByte())
	if index >= len(g.choices) {
		in.Fail(fmt.Errorf("found type number %d, but generic lists %d types", index, len(g.choices)))
		return
	}
	g.field = g.choices[index]()
	g.field.ReadFields(in)
}

func (g *generic) stringOn(jdk javafmt.JDK) string { return jdktext.String(g.field, jdk) }

// javaString is a String or a char, in one of the ways that Java writes them.
type javaString struct {
	read func(*writable.DataInput) string
	text string
}

func (s *javaString) ReadFields(in *writable.DataInput) { s.text = s.read(in) }

func (s *javaString) String() string { return s.text }

// rest is all the bytes that remain.
type rest struct{ writable.Bytes }

func (r *rest) ReadFields(in *writable.DataInput) {
	r.Bytes = slices.Grow(r.Bytes[:0], in.Remaining())[:in.Remaining()]
	in.ReadFully(r.Bytes)
}
