package hadoop

import (
	"errors"
	"fmt"
	"io"
	"math"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/internal/format/vint"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// nullLength stands for null in place of the length of a string or an array.
const nullLength = -1

// SkipBytes is DataInput.skipBytes: it passes over n bytes, or as many as are left, and returns their number.
func SkipBytes(in *writable.DataInput, n int32) int32 {
	skipped := min(int(max(n, 0)), in.Remaining())
	if in.Remaining() <= math.MaxInt32 {
		in.SkipBytes(skipped)
		return int32(skipped)
	}
	for i := range skipped { // A stream does not tell where it ends.
		if in.ReadUnsignedByte(); errors.Is(in.Err(), io.ErrUnexpectedEOF) {
			_ = in.TakeErr()
			return int32(i)
		}
	}
	return int32(skipped)
}

// WriteLowBytes is DataOutput.writeBytes: it writes the low byte of each UTF-16 unit.
func WriteLowBytes(out *writable.DataOutput, s string) {
	for _, unit := range utf16.Encode([]rune(s)) {
		out.WriteUnsignedByte(byte(unit))
	}
}

// WriteChars is DataOutput.writeChars.
func WriteChars(out *writable.DataOutput, s string) {
	for _, unit := range utf16.Encode([]rune(s)) {
		out.WriteChar(unit)
	}
}

// WriteString is WritableUtils.writeString, for a string that may be null.
func WriteString(out *writable.DataOutput, s lang.Nullable[string]) {
	if s.IsNull() {
		out.WriteInt(nullLength)
	} else {
		out.WriteString(s.Get())
	}
}

// WriteStrings is WritableUtils.writeStringArray.
func WriteStrings(out *writable.DataOutput, strings []string) {
	out.WriteInt(int32(len(strings)))
	for _, s := range strings {
		out.WriteString(s)
	}
}

// ReadStrings is WritableUtils.readStringArray. It calls [lang.Unsupported] for an element that is null.
func ReadStrings(in *writable.DataInput) []string {
	return readStrings(in, func(in *writable.DataInput) lang.Nullable[string] { return lang.NullableOf(in.ReadStringOrNull()) })
}

// ReadCompressedStrings is WritableUtils.readCompressedStringArray. It has the limit of [ReadStrings].
func ReadCompressedStrings(in *writable.DataInput) []string {
	return readStrings(in, ReadCompressedString)
}

func readStrings(in *writable.DataInput, read func(*writable.DataInput) lang.Nullable[string]) []string {
	count := readLength(in)
	if count == nullLength {
		return nil
	}
	strings := []string{}
	for len(strings) < count && in.Err() == nil {
		if s := read(in); in.Err() == nil {
			strings = append(strings, s.Require())
		}
	}
	return strings
}

// ReadEnum is WritableUtils.readEnum. It returns a failure of in, as [writable.DataInput.TakeErr] does.
func ReadEnum[E any](in *writable.DataInput, valueOf func(name string) (E, error)) (constant E, err error) {
	name := in.ReadText()
	if err := in.TakeErr(); err != nil {
		return constant, err
	}
	return valueOf(name)
}

// readLength returns a length, or nullLength. After a failure it returns that too.
func readLength(in *writable.DataInput) int {
	n := in.ReadInt()
	if n < nullLength {
		in.Fail(lang.NegativeArraySizeException.New(fmt.Sprint(n)))
	}
	if in.Err() != nil {
		return nullLength
	}
	return int(n)
}

// WriteCompressed is WritableUtils.writeCompressedByteArray. Java reads what it writes, but the bytes are not Java's.
func WriteCompressed(out *writable.DataOutput, b []byte) {
	if b == nil {
		out.WriteInt(nullLength)
	} else {
		writable.Bytes(compress.Gzip.Compress(nil, b)).Write(out)
	}
}

// WriteCompressedString is WritableUtils.writeCompressedString. See [WriteCompressed].
func WriteCompressedString(out *writable.DataOutput, s lang.Nullable[string]) {
	if s.IsNull() {
		WriteCompressed(out, nil)
	} else {
		WriteCompressed(out, []byte(s.Get()))
	}
}

// ReadCompressed is WritableUtils.readCompressedByteArray.
func ReadCompressed(in *writable.DataInput) []byte {
	const piece = 64 << 10 // The length is only a claim, so memory is taken as the bytes arrive.
	length := readLength(in)
	if length == nullLength {
		return nil
	}
	var packed []byte
	for len(packed) < length && in.Err() == nil {
		start := len(packed)
		packed = append(packed, make([]byte, min(length-start, piece))...)
		in.ReadFully(packed[start:])
	}
	b, err := compress.Gzip.Decompress([]byte{}, packed, math.MaxInt32)
	in.Fail(err)
	return b
}

// ReadCompressedString is WritableUtils.readCompressedString.
func ReadCompressedString(in *writable.DataInput) lang.Nullable[string] {
	b := ReadCompressed(in)
	return lang.NullableOf(java.ToString(b), b != nil)
}

// DecodeVIntSize is WritableUtils.decodeVIntSize: the length of the number that starts with a byte.
func DecodeVIntSize(first int8) int32 { return int32(vint.DecodeSize(byte(first))) }

// VIntSize is WritableUtils.getVIntSize.
func VIntSize(v int64) int32 { return int32(vint.Size(v)) }

// VLongAt is WritableComparator.readVLong.
func VLongAt(b []byte, start int32) (int64, error) {
	_ = b[start] // Java throws for the index first.
	v, size := vint.Decode(b[start:])
	if size == 0 {
		return 0, lang.IOException.New("Not enough number of bytes for a zero-compressed integer")
	}
	return v, nil
}

// VersionMismatchException is the class of what [ReadVersion] fails with.
var VersionMismatchException = lang.NewExceptionClass("org.apache.hadoop.io.VersionMismatchException", lang.IOException)

// ReadVersion is VersionedWritable.readFields.
func ReadVersion(in *writable.DataInput, expected int8) {
	if found := in.ReadSignedByte(); found != expected {
		in.Fail(VersionMismatch(expected, found))
	}
}

// VersionMismatch is new VersionMismatchException(expected, found). As in Java, it has no message.
func VersionMismatch(expected, found int8) error {
	return fmt.Errorf("found a record of version %d, where %d was expected: %w", found, expected, VersionMismatchException.From(nil))
}
