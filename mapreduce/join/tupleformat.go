package join

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/io/writable"
)

// This file has the bytes and the text that all tuples share. The bytes are:
//
//	vint     the number of sources
//	vlong    a bit for each of the first 64, from the lowest: set if it has a value
//	byte...  a bit for each further source, eight at a time
//	text...  the class of each source
//	         each value that is there

const bitsInFirstWord = 64

var errTooDeep = fmt.Errorf("tuples nest more than %d deep: %w", maxDepth, errors.ErrUnsupported)

func writeTuple(out *writable.DataOutput, values []writable.Writable, has []bool) {
	out.WriteVInt(int32(len(values)))
	out.WriteVLong(int64(packBits(has[:min(len(has), bitsInFirstWord)])))
	for i := bitsInFirstWord; i < len(has); i += 8 {
		out.WriteUnsignedByte(byte(packBits(has[i:min(len(has), i+8)])))
	}
	for _, value := range values {
		out.WriteText(value.JavaClass())
	}
	for i, value := range values {
		if has[i] {
			value.Write(out)
		}
	}
}

func packBits(bits []bool) (word uint64) {
	for i, isSet := range bits {
		if isSet {
			word |= 1 << i
		}
	}
	return word
}

// readPresence reads up to the classes, and appends to has whether each source has a value.
func readPresence(in *writable.DataInput, has []bool) []bool {
	// Each source takes a byte at least, for its class.
	count := int(in.ReadVInt())
	if count < 0 || count > in.Remaining() {
		in.Fail(fmt.Errorf("a tuple claims %d values, but only %d bytes follow", count, in.Remaining()))
		return has
	}
	word := uint64(in.ReadVLong())
	for i := 0; i < count && in.Err() == nil; i++ { // A stream cannot vouch for the count.
		if i >= bitsInFirstWord && i%8 == 0 {
			word = uint64(in.ReadUnsignedByte())
		}
		has, word = append(has, word&1 == 1), word>>1
	}
	return has
}

func appendTuple(dst []byte, values []writable.Writable, has []bool, jdk javafmt.JDK) (_ []byte, err error) {
	dst = append(dst, '[')
	for i, value := range values {
		if i > 0 {
			dst = append(dst, ',')
		}
		if !has[i] {
			continue
		}
		if text, ok := value.(*writable.Text); ok { // Java decodes it, and so mends it.
			dst = javafmt.AppendValidUTF8(dst, *text)
		} else if dst, err = (textform.Printer{JDK: jdk}).Append(dst, value); err != nil {
			return dst, err
		}
	}
	return append(dst, ']'), nil
}

// orError is for a String method, which has no error to return. It shows one as package fmt does.
func orError(text []byte, err error) string {
	if err != nil {
		return fmt.Sprintf("%s%%!(%v)", text, err)
	}
	return string(text)
}
