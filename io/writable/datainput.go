package writable

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/format/vint"
)

var errShort = fmt.Errorf("writable: data ends before the value does: %w", io.ErrUnexpectedEOF)

// DataInput reads values from a byte slice, as java.io.DataInput and Hadoop's
// DataInputBuffer do. The zero value has nothing to read.
//
// Its methods return no errors: the first failure is kept for [DataInput.Err],
// which whoever called ReadFields checks once, afterwards. The read that fails
// and all later ones return zero. A read past the end fails with an error that
// wraps [io.ErrUnexpectedEOF].
//
// Nothing that a DataInput returns shares memory with its data, and it
// allocates for a length only after it has seen that so many bytes remain.
// Short strings are allocated several at a time, so each one that is kept can
// hold on to 256 bytes. Use [strings.Clone] to keep millions of them.
type DataInput struct {
	rest []byte // empty after a failure, so that reads need not test err
	err  error

	depth   int32 // of the containers being read
	empties int32 // elements of no bytes in the outermost of them

	strings stringMaker

	source *source // if it is set, rest is empty
	unread []byte  // what rest was when it failed
}

// Reset makes in read data and clears the error, as DataInputBuffer.reset.
func (in *DataInput) Reset(data []byte) {
	in.rest, in.err, in.depth, in.empties, in.source = data, nil, 0, 0, nil
}

// Remaining returns the number of unread bytes, as DataInputBuffer.available.
// It is zero after a failure. Check a count from the data against it before
// allocating or looping on the strength of that count.
func (in *DataInput) Remaining() int {
	if in.source != nil && in.err == nil {
		return in.source.remaining
	}
	return len(in.rest)
}

// Err returns the first failure since Reset, or nil.
func (in *DataInput) Err() error { return in.err }

// TakeErr returns [DataInput.Err] and clears it, as catching an exception does. Reading goes on where it failed,
// and a read past the end has used up the data. So a ReadFields can try for fields that older records lack.
func (in *DataInput) TakeErr() error {
	err := in.err
	if err != nil {
		in.rest, in.unread, in.err = in.unread, nil, nil
	}
	return err
}

// Fail records err and discards the unread bytes, where Java would throw an
// IOException. It does nothing if err is nil or in has already failed.
func (in *DataInput) Fail(err error) {
	if err != nil {
		in.fail(err)
	}
}

func (in *DataInput) fail(err error) {
	if in.err == nil {
		in.rest, in.unread, in.err = nil, in.rest, err
	}
}

// ReadFully fills p, as DataInput.readFully. On failure it fills p with zeros.
func (in *DataInput) ReadFully(p []byte) {
	if len(p) > len(in.rest) {
		in.fetchInto(p)
		return
	}
	in.rest = in.rest[copy(p, in.rest):]
}

// SkipBytes discards n bytes, as DataInput.skipBytes. Where that would skip
// fewer, this fails, as WritableUtils.skipFully does. So does a negative n.
func (in *DataInput) SkipBytes(n int) { in.next(n) }

// ReadBoolean reads one byte, true unless it is 0, as DataInput.readBoolean.
func (in *DataInput) ReadBoolean() bool { return in.ReadUnsignedByte() != 0 }

// ReadSignedByte reads one byte, as DataInput.readByte. In Go, the name
// ReadByte belongs to [io.ByteReader].
func (in *DataInput) ReadSignedByte() int8 { return int8(in.ReadUnsignedByte()) }

// ReadUnsignedByte reads one byte, as DataInput.readUnsignedByte.
func (in *DataInput) ReadUnsignedByte() byte { return in.readByteOr((*DataInput).fetchByte) }

// readByteOr and its kin take the slow way as a parameter because the inliner charges
// a third as much for such a call. With a direct one, they would not be inlined.
func (in *DataInput) readByteOr(slow func(*DataInput) byte) (v byte) {
	if len(in.rest) < 1 {
		return slow(in)
	}
	v, in.rest = in.rest[0], in.rest[1:]
	return v
}

// ReadShort reads two bytes, as DataInput.readShort.
func (in *DataInput) ReadShort() int16 { return int16(in.ReadUnsignedShort()) }

// ReadChar reads a UTF-16 unit from two bytes, as DataInput.readChar.
func (in *DataInput) ReadChar() uint16 { return in.ReadUnsignedShort() }

// ReadUnsignedShort reads two bytes, as DataInput.readUnsignedShort.
func (in *DataInput) ReadUnsignedShort() uint16 { return in.readShortOr((*DataInput).fetchShort) }

func (in *DataInput) readShortOr(slow func(*DataInput) uint16) (v uint16) {
	if len(in.rest) < 2 {
		return slow(in)
	}
	v, in.rest = binary.BigEndian.Uint16(in.rest), in.rest[2:]
	return v
}

// ReadInt reads four bytes, as DataInput.readInt.
func (in *DataInput) ReadInt() int32 { return in.readIntOr((*DataInput).fetchInt) }

func (in *DataInput) readIntOr(slow func(*DataInput) int32) (v int32) {
	if len(in.rest) < 4 {
		return slow(in)
	}
	v, in.rest = int32(binary.BigEndian.Uint32(in.rest)), in.rest[4:]
	return v
}

// ReadLong reads eight bytes, as DataInput.readLong.
func (in *DataInput) ReadLong() int64 { return in.readLongOr((*DataInput).fetchLong) }

func (in *DataInput) readLongOr(slow func(*DataInput) int64) (v int64) {
	if len(in.rest) < 8 {
		return slow(in)
	}
	v, in.rest = int64(binary.BigEndian.Uint64(in.rest)), in.rest[8:]
	return v
}

// ReadFloat reads four bytes, as DataInput.readFloat.
func (in *DataInput) ReadFloat() float32 { return math.Float32frombits(uint32(in.ReadInt())) }

// ReadDouble reads eight bytes, as DataInput.readDouble.
func (in *DataInput) ReadDouble() float64 { return math.Float64frombits(uint64(in.ReadLong())) }

// ReadVInt reads a variable-length integer, as WritableUtils.readVInt. It fails
// if the value does not fit in 32 bits.
func (in *DataInput) ReadVInt() int32 { return int32(in.readSingleOr((*DataInput).readAnyVInt)) }

// ReadVLong reads a variable-length integer, as WritableUtils.readVLong.
func (in *DataInput) ReadVLong() int64 { return in.readSingleOr((*DataInput).readAnyVLong) }

// readSingleOr reads a variable-length integer of one byte, or else calls slow.
func (in *DataInput) readSingleOr(slow func(*DataInput) int64) (v int64) {
	if len(in.rest) < 1 || int8(in.rest[0]) < vint.MinSingle {
		return slow(in)
	}
	v, in.rest = int64(int8(in.rest[0])), in.rest[1:]
	return v
}

func (in *DataInput) readAnyVInt() int64 {
	v := in.readAnyVLong()
	if v < math.MinInt32 || v > math.MaxInt32 {
		in.fail(fmt.Errorf("writable: value too long to fit in integer: %d", v))
		return 0
	}
	return v
}

func (in *DataInput) readAnyVLong() int64 {
	v, n := vint.Decode(in.rest)
	if n == 0 {
		return in.fetchVLong()
	}
	in.rest = in.rest[n:]
	return v
}

// ReadUTF reads what [DataOutput.WriteUTF] wrote, as DataInput.readUTF. It
// fails on malformed data. A lone surrogate, which a Go string cannot hold,
// becomes '?', as it does in Java on its way into a Text or a file.
func (in *DataInput) ReadUTF() string {
	data := in.next(int(in.ReadUnsignedShort()))
	if javafmt.ReadsAsItIs(data) {
		return in.strings.copyOf(data)
	}
	s, err := javafmt.DecodeModifiedUTF8(data)
	if err != nil {
		in.fail(fmt.Errorf("writable: %w", err))
	}
	return s
}

// ReadText reads what [DataOutput.WriteText] wrote, as Text.readString.
// Malformed UTF-8 is replaced as by [Text.String].
func (in *DataInput) ReadText() string { return in.readUTF8(int(in.ReadVInt())) }

// ReadString reads what [DataOutput.WriteString] wrote, as
// WritableUtils.readString. Malformed UTF-8 is replaced as by [Text.String],
// and Java's null is read as "".
func (in *DataInput) ReadString() string {
	s, _ := in.ReadStringOrNull()
	return s
}

// ReadStringOrNull is like [DataInput.ReadString], but also returns false for Java's null.
func (in *DataInput) ReadStringOrNull() (string, bool) {
	const null = -1
	n := in.ReadInt()
	if n == null {
		return "", false
	}
	return in.readUTF8(int(n)), true
}

func (in *DataInput) readUTF8(n int) string {
	return javafmt.ToValidUTF8(in.strings.copyOf(in.next(n)))
}

// next consumes n bytes and returns them without copying, or fails and returns nil.
func (in *DataInput) next(n int) []byte { return in.nextOr(n, (*DataInput).fetch) }

func (in *DataInput) nextOr(n int, slow func(*DataInput, int) []byte) (p []byte) {
	if uint(n) > uint(len(in.rest)) {
		return slow(in, n)
	}
	p, in.rest = in.rest[:n], in.rest[n:]
	return p
}

// lengthError reports a length that the data cannot satisfy.
type lengthError struct{ n, remaining int }

func (e lengthError) Error() string {
	if e.n < 0 {
		return fmt.Sprintf("writable: negative length %d", e.n)
	}
	return fmt.Sprintf("writable: need %d bytes, have %d: %v", e.n, e.remaining, io.ErrUnexpectedEOF)
}

func (e lengthError) Unwrap() error {
	if e.n < 0 {
		return nil
	}
	return io.ErrUnexpectedEOF
}
