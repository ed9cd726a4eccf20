package keyguess

import (
	"encoding/binary"

	"github.com/howdah-mr/howdah/internal/format/vint"
)

// encoding is a way in which DataOutput writes a value.
type encoding uint8

const (
	// Strings, by the length that comes before them.
	vintString  encoding = iota // Text
	shortString                 // writeUTF
	intString                   // BytesWritable, and WritableUtils.writeString

	vlong

	// Numbers of a fixed width.
	unsigned
	signed
	float
)

// variableEncodings are those whose size depends on the value.
var variableEncodings = []encoding{vintString, shortString, intString, vlong}

func (e encoding) isString() bool { return e <= intString }

// cut takes a value of variable size from the start of data. Its body is the bytes of a
// string. If data cannot start with such a value, the results are all zero.
func (e encoding) cut(data []byte) (body, rest []byte, ok bool) {
	var (
		length int64
		header int
	)
	switch {
	case e == vintString:
		length, header = vint.Decode(data)
	case e == vlong:
		_, header = vint.Decode(data)
	case e == shortString && len(data) >= 2:
		length, header = int64(binary.BigEndian.Uint16(data)), 2
	case e == intString && len(data) >= 4:
		length, header = int64(binary.BigEndian.Uint32(data)), 4
	}
	if header == 0 || uint64(length) > uint64(len(data)-header) {
		return nil, nil, false
	}
	end := header + int(length)
	return data[header:end], data[end:], true
}

const signBit = 1 << 63

// number reads a number from the start of data, as an unsigned integer with the same
// order. It is zero if data is too short.
func (e encoding) number(data []byte, width int) uint64 {
	if e == vlong {
		value, _ := vint.Decode(data)
		return uint64(value) ^ signBit
	}
	if len(data) < width {
		return 0
	}
	var bits uint64
	switch width {
	case 1:
		bits = uint64(data[0]) << 56
	case 2:
		bits = uint64(binary.BigEndian.Uint16(data)) << 48
	case 4:
		bits = uint64(binary.BigEndian.Uint32(data)) << 32
	default:
		bits = binary.BigEndian.Uint64(data)
	}
	switch {
	case e == unsigned:
		return bits
	case e == float && bits&signBit != 0:
		// The bits of a negative number grow as it falls.
		return ^bits
	default:
		return bits ^ signBit
	}
}
