package record

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/writable"
)

// Row carries a row from the Parquet or ORC input format to a mapper, or from a job to
// the Parquet output format. T is a struct, or [Value].
//
// Like Parquet's Group, a Row has no serialized form, so it cannot go from a mapper to a
// reducer. To send its data that way, put the Datum in an avro.Value. A chain of mappers and
// package mrtest pass copies of it.
type Row[T any] struct {
	Datum T
}

// NewRow returns a Row, whose type is inferred.
func NewRow[T any](datum T) Row[T] { return Row[T]{datum} }

var errNotSerializable = fmt.Errorf("%w: a record.Row has no serialized form: put its Datum in an avro.Value", errors.ErrUnsupported)

// JavaClass returns "org.apache.parquet.example.data.Group".
func (Row[T]) JavaClass() string { return "org.apache.parquet.example.data.Group" }

// Write fails.
func (Row[T]) Write(out *writable.DataOutput) { out.Fail(errNotSerializable) }

// ReadFields fails.
func (*Row[T]) ReadFields(in *writable.DataInput) { in.Fail(errNotSerializable) }

// String is what text output writes. It is that of the Datum if that has such a method, and otherwise
// the JSON that a [Value] with the same columns would give. A map's entries are in a fixed order.
func (r Row[T]) String() string { return r.stringOn(0) }

func (r Row[T]) stringOn(jdk javafmt.JDK) string {
	if _, ok := any(r.Datum).(fmt.Stringer); ok {
		return jdktext.String(r.Datum, jdk) // It survives a nil pointer.
	}
	if own, ok := any(&r.Datum).(fmt.Stringer); ok {
		return own.String()
	}
	return printer{}.valueOf(reflect.ValueOf(r.Datum), nil).stringOn(jdk)
}
