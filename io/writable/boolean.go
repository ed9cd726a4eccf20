package writable

import (
	"cmp"
	"strconv"
)

// Boolean is BooleanWritable, written in one byte.
type Boolean bool

// JavaClass returns "org.apache.hadoop.io.BooleanWritable".
func (Boolean) JavaClass() string { return "org.apache.hadoop.io.BooleanWritable" }

// Write is BooleanWritable.write.
func (v Boolean) Write(out *DataOutput) { out.WriteBoolean(bool(v)) }

// ReadFields is BooleanWritable.readFields.
func (v *Boolean) ReadFields(in *DataInput) { *v = Boolean(in.ReadBoolean()) }

// HashCode is BooleanWritable.hashCode: 0 for true and 1 for false.
func (v Boolean) HashCode() int32 { return int32(bit(!bool(v))) }

// CompareTo is BooleanWritable.compareTo: false sorts before true.
func (v Boolean) CompareTo(other Boolean) int {
	return cmp.Compare(v.SortPrefix(), other.SortPrefix())
}

// SortPrefix implements [SortPrefixer].
func (v Boolean) SortPrefix() uint64 { return uint64(bit(bool(v))) << 63 }

// String is BooleanWritable.toString: "true" or "false".
func (v Boolean) String() string { return strconv.FormatBool(bool(v)) }

// AppendText appends what String returns. It never fails.
func (v Boolean) AppendText(dst []byte) ([]byte, error) {
	return strconv.AppendBool(dst, bool(v)), nil
}

func bit(v bool) byte {
	if v {
		return 1
	}
	return 0
}
