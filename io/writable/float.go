package writable

import (
	"cmp"
	"math"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// Float is FloatWritable, written in four bytes.
type Float float32

// JavaClass returns "org.apache.hadoop.io.FloatWritable".
func (Float) JavaClass() string { return "org.apache.hadoop.io.FloatWritable" }

// Write is FloatWritable.write.
func (v Float) Write(out *DataOutput) { out.WriteFloat(float32(v)) }

// ReadFields is FloatWritable.readFields.
func (v *Float) ReadFields(in *DataInput) { *v = Float(in.ReadFloat()) }

// HashCode is FloatWritable.hashCode: the IEEE 754 bits.
func (v Float) HashCode() int32 { return floatBits(float32(v)) }

// CompareTo is FloatWritable.compareTo: numeric order, except that -0 sorts
// before 0, and NaNs tie and sort last.
func (v Float) CompareTo(other Float) int { return cmp.Compare(v.SortPrefix(), other.SortPrefix()) }

// SortPrefix implements [SortPrefixer].
func (v Float) SortPrefix() uint64 {
	return ieeePrefix(int64(floatBits(float32(v)))<<32) &^ math.MaxUint32
}

// String is FloatWritable.toString: "100.0", "1.0E7", "-Infinity". The digits
// are those of JDK 19 and later. A job's output has those of an older release if
// howdah.floats.jdk names one.
func (v Float) String() string { return v.stringOn(0) }

func (v Float) stringOn(jdk javafmt.JDK) string {
	return string(jdk.AppendFloat(make([]byte, 0, 32), float32(v)))
}

// AppendText appends what String returns. It never fails.
func (v Float) AppendText(dst []byte) ([]byte, error) {
	return javafmt.AppendFloat(dst, float32(v)), nil
}

// Double is DoubleWritable, written in eight bytes.
type Double float64

// JavaClass returns "org.apache.hadoop.io.DoubleWritable".
func (Double) JavaClass() string { return "org.apache.hadoop.io.DoubleWritable" }

// Write is DoubleWritable.write.
func (v Double) Write(out *DataOutput) { out.WriteDouble(float64(v)) }

// ReadFields is DoubleWritable.readFields.
func (v *Double) ReadFields(in *DataInput) { *v = Double(in.ReadDouble()) }

// HashCode is DoubleWritable.hashCode: the low 32 of the IEEE 754 bits. They
// are zero for round numbers such as 1, 2 and 0.5, which therefore all go to
// the first reducer.
func (v Double) HashCode() int32 { return int32(doubleBits(float64(v))) }

// CompareTo is DoubleWritable.compareTo: numeric order, except that -0 sorts
// before 0, and NaNs tie and sort last.
func (v Double) CompareTo(other Double) int {
	return cmp.Compare(v.SortPrefix(), other.SortPrefix())
}

// SortPrefix implements [SortPrefixer].
func (v Double) SortPrefix() uint64 { return ieeePrefix(doubleBits(float64(v))) }

// String is DoubleWritable.toString: "100.0", "1.0E7", "-Infinity". The digits
// are those of JDK 19 and later. A job's output has those of an older release if
// howdah.floats.jdk names one.
func (v Double) String() string { return v.stringOn(0) }

func (v Double) stringOn(jdk javafmt.JDK) string {
	return string(jdk.AppendDouble(make([]byte, 0, 32), float64(v)))
}

// AppendText appends what String returns. It never fails.
func (v Double) AppendText(dst []byte) ([]byte, error) {
	return javafmt.AppendDouble(dst, float64(v)), nil
}

// floatBits is Float.floatToIntBits, which has one pattern for all NaNs.
func floatBits(v float32) int32 {
	if v != v {
		return 0x7fc00000
	}
	return int32(math.Float32bits(v))
}

// doubleBits is Double.doubleToLongBits, which has one pattern for all NaNs.
func doubleBits(v float64) int64 {
	if v != v {
		return 0x7ff8000000000000
	}
	return int64(math.Float64bits(v))
}

// ieeePrefix turns sign and magnitude into bits whose unsigned order is numeric.
func ieeePrefix(bits int64) uint64 {
	if bits < 0 {
		return ^uint64(bits)
	}
	return uint64(bits) | 1<<63
}
