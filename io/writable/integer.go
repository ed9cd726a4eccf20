package writable

import (
	"cmp"
	"strconv"
)

// Byte is ByteWritable, written in one byte.
type Byte int8

// JavaClass returns "org.apache.hadoop.io.ByteWritable".
func (Byte) JavaClass() string { return "org.apache.hadoop.io.ByteWritable" }

// Write is ByteWritable.write.
func (v Byte) Write(out *DataOutput) { out.WriteSignedByte(int8(v)) }

// ReadFields is ByteWritable.readFields.
func (v *Byte) ReadFields(in *DataInput) { *v = Byte(in.ReadSignedByte()) }

// HashCode is ByteWritable.hashCode: the value.
func (v Byte) HashCode() int32 { return int32(v) }

// CompareTo is ByteWritable.compareTo: numeric order.
func (v Byte) CompareTo(other Byte) int { return cmp.Compare(v, other) }

// SortPrefix implements [SortPrefixer].
func (v Byte) SortPrefix() uint64 { return signedPrefix(int64(v), 8) }

// String is ByteWritable.toString: the value in decimal.
func (v Byte) String() string { return strconv.FormatInt(int64(v), 10) }

// AppendText appends what String returns. It never fails.
func (v Byte) AppendText(dst []byte) ([]byte, error) {
	return strconv.AppendInt(dst, int64(v), 10), nil
}

// Short is ShortWritable, written in two bytes.
type Short int16

// JavaClass returns "org.apache.hadoop.io.ShortWritable".
func (Short) JavaClass() string { return "org.apache.hadoop.io.ShortWritable" }

// Write is ShortWritable.write.
func (v Short) Write(out *DataOutput) { out.WriteShort(int16(v)) }

// ReadFields is ShortWritable.readFields.
func (v *Short) ReadFields(in *DataInput) { *v = Short(in.ReadShort()) }

// HashCode is ShortWritable.hashCode: the value.
func (v Short) HashCode() int32 { return int32(v) }

// CompareTo is ShortWritable.compareTo: numeric order.
func (v Short) CompareTo(other Short) int { return cmp.Compare(v, other) }

// SortPrefix implements [SortPrefixer].
func (v Short) SortPrefix() uint64 { return signedPrefix(int64(v), 16) }

// String is ShortWritable.toString: the value in decimal.
func (v Short) String() string { return strconv.FormatInt(int64(v), 10) }

// AppendText appends what String returns. It never fails.
func (v Short) AppendText(dst []byte) ([]byte, error) {
	return strconv.AppendInt(dst, int64(v), 10), nil
}

// Int is IntWritable, written in four bytes.
type Int int32

// JavaClass returns "org.apache.hadoop.io.IntWritable".
func (Int) JavaClass() string { return "org.apache.hadoop.io.IntWritable" }

// Write is IntWritable.write.
func (v Int) Write(out *DataOutput) { out.WriteInt(int32(v)) }

// ReadFields is IntWritable.readFields.
func (v *Int) ReadFields(in *DataInput) { *v = Int(in.ReadInt()) }

// HashCode is IntWritable.hashCode: the value.
func (v Int) HashCode() int32 { return int32(v) }

// CompareTo is IntWritable.compareTo: numeric order.
func (v Int) CompareTo(other Int) int { return cmp.Compare(v, other) }

// SortPrefix implements [SortPrefixer].
func (v Int) SortPrefix() uint64 { return signedPrefix(int64(v), 32) }

// String is IntWritable.toString: the value in decimal.
func (v Int) String() string { return strconv.FormatInt(int64(v), 10) }

// AppendText appends what String returns. It never fails.
func (v Int) AppendText(dst []byte) ([]byte, error) {
	return strconv.AppendInt(dst, int64(v), 10), nil
}

// Long is LongWritable, written in eight bytes.
type Long int64

// JavaClass returns "org.apache.hadoop.io.LongWritable".
func (Long) JavaClass() string { return "org.apache.hadoop.io.LongWritable" }

// Write is LongWritable.write.
func (v Long) Write(out *DataOutput) { out.WriteLong(int64(v)) }

// ReadFields is LongWritable.readFields.
func (v *Long) ReadFields(in *DataInput) { *v = Long(in.ReadLong()) }

// HashCode is LongWritable.hashCode: the low 32 bits, unlike Long.hashCode.
func (v Long) HashCode() int32 { return int32(v) }

// CompareTo is LongWritable.compareTo: numeric order.
func (v Long) CompareTo(other Long) int { return cmp.Compare(v, other) }

// SortPrefix implements [SortPrefixer].
func (v Long) SortPrefix() uint64 { return signedPrefix(int64(v), 64) }

// String is LongWritable.toString: the value in decimal.
func (v Long) String() string { return strconv.FormatInt(int64(v), 10) }

// AppendText appends what String returns. It never fails.
func (v Long) AppendText(dst []byte) ([]byte, error) {
	return strconv.AppendInt(dst, int64(v), 10), nil
}

// VInt is VIntWritable, written in one to five bytes.
type VInt int32

// JavaClass returns "org.apache.hadoop.io.VIntWritable".
func (VInt) JavaClass() string { return "org.apache.hadoop.io.VIntWritable" }

// Write is VIntWritable.write.
func (v VInt) Write(out *DataOutput) { out.WriteVInt(int32(v)) }

// ReadFields is VIntWritable.readFields.
func (v *VInt) ReadFields(in *DataInput) { *v = VInt(in.ReadVInt()) }

// HashCode is VIntWritable.hashCode: the value.
func (v VInt) HashCode() int32 { return int32(v) }

// CompareTo is VIntWritable.compareTo: numeric order.
func (v VInt) CompareTo(other VInt) int { return cmp.Compare(v, other) }

// SortPrefix implements [SortPrefixer].
func (v VInt) SortPrefix() uint64 { return signedPrefix(int64(v), 32) }

// String is VIntWritable.toString: the value in decimal.
func (v VInt) String() string { return strconv.FormatInt(int64(v), 10) }

// AppendText appends what String returns. It never fails.
func (v VInt) AppendText(dst []byte) ([]byte, error) {
	return strconv.AppendInt(dst, int64(v), 10), nil
}

// VLong is VLongWritable, written in one to nine bytes.
type VLong int64

// JavaClass returns "org.apache.hadoop.io.VLongWritable".
func (VLong) JavaClass() string { return "org.apache.hadoop.io.VLongWritable" }

// Write is VLongWritable.write.
func (v VLong) Write(out *DataOutput) { out.WriteVLong(int64(v)) }

// ReadFields is VLongWritable.readFields.
func (v *VLong) ReadFields(in *DataInput) { *v = VLong(in.ReadVLong()) }

// HashCode is VLongWritable.hashCode: the low 32 bits, unlike Long.hashCode.
func (v VLong) HashCode() int32 { return int32(v) }

// CompareTo is VLongWritable.compareTo: numeric order.
func (v VLong) CompareTo(other VLong) int { return cmp.Compare(v, other) }

// SortPrefix implements [SortPrefixer].
func (v VLong) SortPrefix() uint64 { return signedPrefix(int64(v), 64) }

// String is VLongWritable.toString: the value in decimal.
func (v VLong) String() string { return strconv.FormatInt(int64(v), 10) }

// AppendText appends what String returns. It never fails.
func (v VLong) AppendText(dst []byte) ([]byte, error) {
	return strconv.AppendInt(dst, int64(v), 10), nil
}

// signedPrefix moves an integer of the given width to the high bits, and flips
// its sign so that unsigned order is numeric order.
func signedPrefix(v int64, width int) uint64 { return uint64(v)<<(64-width) ^ 1<<63 }
