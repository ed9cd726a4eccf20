package writable

import (
	"bytes"
	"encoding/hex"
	"math"
)

// Bytes is BytesWritable, written as a four-byte length and the bytes.
//
// Assignment shares the bytes: to keep a Bytes that will be read into again,
// use [slices.Clone].
type Bytes []byte

// JavaClass returns "org.apache.hadoop.io.BytesWritable".
func (Bytes) JavaClass() string { return "org.apache.hadoop.io.BytesWritable" }

// Write is BytesWritable.write.
func (b Bytes) Write(out *DataOutput) {
	if out.fits(len(b), math.MaxInt32) {
		out.WriteInt(int32(len(b)))
		out.WriteRaw(b)
	}
}

// ReadFields is BytesWritable.readFields. It copies into the capacity that b
// already has, and so overwrites any slice that shares it.
func (b *Bytes) ReadFields(in *DataInput) { *b = append((*b)[:0], in.next(int(in.ReadInt()))...) }

// SetBytes is BytesWritable.set. Like ReadFields, it overwrites any slice that shares b's bytes.
func (b *Bytes) SetBytes(data []byte) { *b = append((*b)[:0], data...) }

// HashCode is BytesWritable.hashCode: the same as [Text.HashCode].
func (b Bytes) HashCode() int32 { return hashBytes(b) }

// CompareTo is BytesWritable.compareTo: the order of unsigned bytes.
func (b Bytes) CompareTo(other Bytes) int { return bytes.Compare(b, other) }

// SortPrefix implements [SortPrefixer].
func (b Bytes) SortPrefix() uint64 { return bytesPrefix(b) }

// String is BytesWritable.toString: pairs of hexadecimal digits, as in "00 ff
// 10".
func (b Bytes) String() string { return string(appendHex(make([]byte, 0, 3*len(b)), b)) }

// AppendText appends what String returns. It never fails.
func (b Bytes) AppendText(dst []byte) ([]byte, error) { return appendHex(dst, b), nil }

func appendHex(dst, b []byte) []byte {
	for i := range b {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = hex.AppendEncode(dst, b[i:i+1])
	}
	return dst
}
