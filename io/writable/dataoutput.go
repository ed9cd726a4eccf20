package writable

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/format/vint"
)

// DataOutput appends values to a byte slice, as java.io.DataOutput and Hadoop's
// DataOutputBuffer do. The zero value is empty and ready for use.
//
// Its methods return no errors: the first failure is kept for [DataOutput.Err],
// which whoever called Write checks once, afterwards.
//
// The methods that take a string write it as Java would hold it, with malformed
// UTF-8 replaced as by [Text.String]. A [Text] carries any bytes unchanged.
type DataOutput struct {
	buf   []byte
	err   error
	depth int32 // of the containers being written

	sink io.Writer // of Flush; may be nil
}

// Reset makes out append to buf, after what buf already holds, and clears the
// error. Reset(out.Bytes()[:0]) is DataOutputBuffer.reset.
func (out *DataOutput) Reset(buf []byte) { *out = DataOutput{buf: buf} }

// Bytes returns the slice given to Reset with all that was since appended, as
// DataOutputBuffer.getData. It is not a copy, and is of no use after a failure.
func (out *DataOutput) Bytes() []byte { return out.buf }

// Len returns len(out.Bytes()), as DataOutputBuffer.getLength.
func (out *DataOutput) Len() int { return len(out.buf) }

// Err returns the first failure since Reset, or nil.
func (out *DataOutput) Err() error { return out.err }

// Fail records err, where Java would throw an IOException. It does nothing if
// err is nil or out has already failed.
func (out *DataOutput) Fail(err error) {
	if out.err == nil {
		out.err = err
	}
}

// WriteRaw writes p with no length before it, as DataOutput.write.
func (out *DataOutput) WriteRaw(p []byte) { out.buf = append(out.buf, p...) }

// WriteBoolean writes the byte 1 or 0, as DataOutput.writeBoolean.
func (out *DataOutput) WriteBoolean(v bool) { out.buf = append(out.buf, bit(v)) }

// WriteSignedByte writes one byte, as DataOutput.writeByte. In Go, the name
// WriteByte belongs to io.ByteWriter.
func (out *DataOutput) WriteSignedByte(v int8) { out.buf = append(out.buf, byte(v)) }

// WriteUnsignedByte writes one byte, as DataOutput.writeByte.
func (out *DataOutput) WriteUnsignedByte(v byte) { out.buf = append(out.buf, v) }

// WriteShort writes two bytes, as DataOutput.writeShort.
func (out *DataOutput) WriteShort(v int16) { out.WriteChar(uint16(v)) }

// WriteChar writes a UTF-16 unit in two bytes, as DataOutput.writeChar.
func (out *DataOutput) WriteChar(v uint16) { out.buf = binary.BigEndian.AppendUint16(out.buf, v) }

// WriteInt writes four bytes, as DataOutput.writeInt.
func (out *DataOutput) WriteInt(v int32) {
	out.buf = binary.BigEndian.AppendUint32(out.buf, uint32(v))
}

// WriteLong writes eight bytes, as DataOutput.writeLong.
func (out *DataOutput) WriteLong(v int64) {
	out.buf = binary.BigEndian.AppendUint64(out.buf, uint64(v))
}

// WriteFloat writes four bytes, as DataOutput.writeFloat: every NaN is 7fc00000.
func (out *DataOutput) WriteFloat(v float32) { out.WriteInt(floatBits(v)) }

// WriteDouble writes eight bytes, as DataOutput.writeDouble: every NaN is
// 7ff8000000000000.
func (out *DataOutput) WriteDouble(v float64) { out.WriteLong(doubleBits(v)) }

// WriteVInt writes one to five bytes, as WritableUtils.writeVInt.
func (out *DataOutput) WriteVInt(v int32) { out.buf = vint.Append(out.buf, int64(v)) }

// WriteVLong writes one to nine bytes, as WritableUtils.writeVLong.
func (out *DataOutput) WriteVLong(v int64) { out.buf = vint.Append(out.buf, v) }

// WriteUTF writes a two-byte length and s in modified UTF-8, as
// DataOutput.writeUTF. It fails if s takes more than 65535 bytes.
func (out *DataOutput) WriteUTF(s string) {
	start := len(out.buf)
	out.WriteChar(0) // The length is known only after encoding.
	out.buf = javafmt.AppendModifiedUTF8(out.buf, s)
	if n := len(out.buf) - start - 2; out.fits(n, math.MaxUint16) {
		binary.BigEndian.PutUint16(out.buf[start:], uint16(n))
	} else if out.sink != nil { // The stream may be written on after the failure.
		out.buf = out.buf[:start]
	}
}

// WriteText writes a VInt length and s in UTF-8, as Text.writeString.
func (out *DataOutput) WriteText(s string) {
	if s = javafmt.ToValidUTF8(s); out.fits(len(s), math.MaxInt32) {
		out.WriteVInt(int32(len(s)))
		out.buf = append(out.buf, s...)
	}
}

// WriteString writes a four-byte length and s in UTF-8, as
// WritableUtils.writeString. For Java's null, use WriteInt(-1).
func (out *DataOutput) WriteString(s string) {
	if s = javafmt.ToValidUTF8(s); out.fits(len(s), math.MaxInt32) {
		out.WriteInt(int32(len(s)))
		out.buf = append(out.buf, s...)
	}
}

// fits reports whether a length of n is within its field's limit, and fails if not.
func (out *DataOutput) fits(n, limit int) bool {
	if n > limit {
		out.Fail(tooLongError{n, limit})
	}
	return n <= limit
}

// tooLongError is a type, formatted late, so that fits can be inlined.
type tooLongError struct{ n, limit int }

func (e tooLongError) Error() string {
	return fmt.Sprintf("writable: value too long: %d bytes, where the limit is %d", e.n, e.limit)
}
