package avro

import (
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/avro/order"
	"github.com/howdah-mr/howdah/internal/io/avro/portable"
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/writable"
)

// Key is AvroKey, and also the old API's AvroWrapper. T is any Go type that can hold a value
// of Avro, such as a struct, a string or a [record.Value].
//
// Between a mapper and a reducer, a Key is its bare datum, as in Java. It is sorted and grouped
// in Avro's order, and partitioned by Java's hash. All three follow the schema that
// avrojob.SetMapOutputKeySchema has set, or else that of [SchemaFor]. Since they depend on the
// job, a Key has no methods CompareTo and HashCode.
//
// In Java it is no Writable. Here Write and ReadFields serve only to copy it within a program,
// as a chain of mappers and package mrtest do. Their bytes are not Avro's: do not store them.
type Key[T any] struct{ Datum T }

// NewKey is new AvroKey<>(datum). Go infers T, which a literal would have to spell out.
func NewKey[T any](datum T) Key[T] { return Key[T]{datum} }

// JavaClass returns "org.apache.avro.mapred.AvroKey".
func (Key[T]) JavaClass() string { return wrapper.KeyClass }

// Write implements [writable.Writable].
func (k Key[T]) Write(out *writable.DataOutput) { portable.Write(out, &k.Datum) }

// ReadFields implements [writable.Writable].
func (k *Key[T]) ReadFields(in *writable.DataInput) { portable.Read(in, &k.Datum) }

// String is toString, which for a record is JSON such as {"id": 7, "name": "x"}. The names are
// those of T, and not of the job's schema.
func (k Key[T]) String() string { return k.stringOn(0) }

func (k Key[T]) stringOn(jdk javafmt.JDK) string {
	return string(wrapper.AppendText(nil, &k.Datum, jdk))
}

// Value is AvroValue. It is like [Key], but has no order, and its schema between a mapper and
// a reducer is the one that avrojob.SetMapOutputValueSchema has set.
type Value[T any] struct{ Datum T }

// NewValue is new AvroValue<>(datum).
func NewValue[T any](datum T) Value[T] { return Value[T]{datum} }

// JavaClass returns "org.apache.avro.mapred.AvroValue".
func (Value[T]) JavaClass() string { return wrapper.ValueClass }

// Write is as [Key.Write].
func (v Value[T]) Write(out *writable.DataOutput) { portable.Write(out, &v.Datum) }

// ReadFields is as [Key.ReadFields].
func (v *Value[T]) ReadFields(in *writable.DataInput) { portable.Read(in, &v.Datum) }

// String is as [Key.String].
func (v Value[T]) String() string { return v.stringOn(0) }

func (v Value[T]) stringOn(jdk javafmt.JDK) string {
	return string(wrapper.AppendText(nil, &v.Datum, jdk))
}

// floatPrinter is a type whose text can hold floats.
type floatPrinter interface {
	// stringOn is String with the digits of a JDK.
	stringOn(jdk javafmt.JDK) string
}

func init() { jdktext.Register(floatPrinter.stringOn) }

// Utf8 is org.apache.avro.util.Utf8. It differs from a string in its hash alone. A Key[string]
// is partitioned as a key that holds a Java String is, and a Key[Utf8] as one that holds a Utf8.
// Within a record the two hash alike.
type Utf8 string

// HashCode is Utf8.hashCode up to Avro 1.12.0, for a partitioner of your own. In later releases
// that is the hash of a [writable.Text].
func (u Utf8) HashCode() int32 { return order.Hasher{}.OfUtf8([]byte(u)) }
