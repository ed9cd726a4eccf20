package avrodriver

import (
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

var errNoWritable = unsupported("an AvroKey or an AvroValue has bytes only in the shuffle and in Avro's files")

// Key holds a datum as a job's key. In the shuffle it is sorted in Avro's order, by the schema of
// [SetMapOutputKeySchema]. It is a Writable only so that a task can pass it on: Write and ReadFields fail.
//
// Java: org.apache.avro.mapred.AvroKey.
type Key struct{ Datum any }

// Value is like [Key], but has no order.
//
// Java: org.apache.avro.mapred.AvroValue.
type Value struct{ Datum any }

// Wrapper is like [Key], for the old API's output format.
//
// Java: org.apache.avro.mapred.AvroWrapper.
type Wrapper struct{ Datum any }

// JavaClass returns the name of AvroKey.
func (*Key) JavaClass() string { return wrapper.KeyClass }

// Write fails.
func (*Key) Write(out *writable.DataOutput) { out.Fail(errNoWritable) }

// ReadFields fails.
func (*Key) ReadFields(in *writable.DataInput) { in.Fail(errNoWritable) }

// HashCode is that of the datum.
func (k *Key) HashCode() int32 { return hashOf(k.Datum) }

// Equals reports whether other is a Key with an equal datum.
func (k *Key) Equals(other any) bool {
	o, ok := other.(*Key)
	return ok && lang.Equals(k.Datum, o.Datum)
}

// String is that of the datum.
func (k *Key) String() string { return k.stringOn(0) }

// JavaClass returns the name of AvroValue.
func (*Value) JavaClass() string { return wrapper.ValueClass }

// Write fails.
func (*Value) Write(out *writable.DataOutput) { out.Fail(errNoWritable) }

// ReadFields fails.
func (*Value) ReadFields(in *writable.DataInput) { in.Fail(errNoWritable) }

// HashCode is that of the datum.
func (v *Value) HashCode() int32 { return hashOf(v.Datum) }

// Equals reports whether other is a Value with an equal datum.
func (v *Value) Equals(other any) bool {
	o, ok := other.(*Value)
	return ok && lang.Equals(v.Datum, o.Datum)
}

// String is that of the datum.
func (v *Value) String() string { return v.stringOn(0) }

// JavaClass returns the name of AvroWrapper.
func (*Wrapper) JavaClass() string { return "org.apache.avro.mapred.AvroWrapper" }

// Write fails.
func (*Wrapper) Write(out *writable.DataOutput) { out.Fail(errNoWritable) }

// ReadFields fails.
func (*Wrapper) ReadFields(in *writable.DataInput) { in.Fail(errNoWritable) }

// HashCode is that of the datum.
func (w *Wrapper) HashCode() int32 { return hashOf(w.Datum) }

// Equals reports whether other is a Wrapper with an equal datum.
func (w *Wrapper) Equals(other any) bool {
	o, ok := other.(*Wrapper)
	return ok && lang.Equals(w.Datum, o.Datum)
}

// String is that of the datum.
func (w *Wrapper) String() string { return w.stringOn(0) }

// datumOf returns the place of a wrapper's datum, or nil for any other object.
func datumOf(w writable.Writable) *any {
	switch w := w.(type) {
	case *Key:
		return &w.Datum
	case *Value:
		return &w.Datum
	case *Wrapper:
		return &w.Datum
	}
	return nil
}
