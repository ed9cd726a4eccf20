package wrapper

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/internal/io/avro/text"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/record"
)

// printers has a *sync.Pool for each Go type. A printer depends on nothing else, so jobs may share it.
var printers sync.Map

// printer encodes a datum by the schema that it implies, and prints that.
type printer struct {
	structType *record.Type // that of the last Value
	schema     *schema.Schema
	append     bind.AppendFunc // nil if no schema is implied
	encoded    []byte
}

// AppendText appends the toString of the Java object that a datum stands for. If its type
// implies no schema, it appends what package fmt prints.
func AppendText[T any](dst []byte, value *T, jdk javafmt.JDK) []byte {
	goType := reflect.TypeFor[T]()
	found, ok := printers.Load(goType)
	if !ok {
		found, _ = printers.LoadOrStore(goType, &sync.Pool{New: func() any { return newPrinter(goType) }})
	}
	pool := found.(*sync.Pool)
	p := pool.Get().(*printer)
	defer pool.Put(p)

	if generic, ok := any(value).(*record.Value); ok {
		if generic.Kind() == record.KindString {
			s, _ := generic.Text()
			return append(dst, s...)
		}
		p.fitTo(goType, generic.StructType())
	}
	if printed, ok := p.print(dst, unsafe.Pointer(value), jdk); ok {
		return printed
	}
	return jdktext.Respell(fmt.Appendf(dst, "%+v", *value), len(dst), *value, jdk)
}

func newPrinter(goType reflect.Type) *printer {
	p := new(printer)
	if s, err := bind.SchemaFor(goType); err == nil {
		p.use(goType, s)
	}
	return p
}

func (p *printer) use(goType reflect.Type, s *schema.Schema) {
	p.schema = s
	p.append, _ = bind.Appender(goType, s) // It is nil after an error.
}

// fitTo readies p for a Value, whose type is nil unless it is a struct.
func (p *printer) fitTo(goType reflect.Type, t *record.Type) {
	if t == p.structType {
		return
	}
	p.structType, p.append = t, nil
	if t == nil {
		return
	}
	if s, err := bind.SchemaOf(t, "Record"); err == nil {
		p.use(goType, s)
	}
}

func (p *printer) print(dst []byte, value unsafe.Pointer, jdk javafmt.JDK) (_ []byte, ok bool) {
	if p.append == nil {
		return nil, false
	}
	var err error
	if p.encoded, err = p.append(p.encoded[:0], value); err != nil {
		return nil, false
	}
	var d datum.Decoder
	d.Reset(p.encoded)
	dst = text.AppendString(dst, p.schema, &d, jdk)
	return dst, d.Err() == nil
}
