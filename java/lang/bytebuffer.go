package lang

import "encoding/binary"

var (
	bufferUnderflow = NewExceptionClass("java.nio.BufferUnderflowException", RuntimeException)
	bufferOverflow  = NewExceptionClass("java.nio.BufferOverflowException", RuntimeException)
)

// ByteBuffer is an array of bytes with a position and a limit. Its numbers have the highest byte
// first. It throws as [Throw] does.
//
// Java: java.nio.ByteBuffer, on the heap.
type ByteBuffer struct {
	array           []byte
	position, limit int
}

// AllocateBuffer is ByteBuffer.allocate.
func AllocateBuffer(capacity int) *ByteBuffer {
	if capacity < 0 {
		fail(IllegalArgumentException, "capacity < 0: (%d < 0)", capacity)
	}
	return WrapBuffer(make([]byte, capacity), 0, capacity)
}

// WrapBuffer is ByteBuffer.wrap. The buffer shares the array.
func WrapBuffer(array []byte, offset, length int) *ByteBuffer {
	bufferRange(array, offset, length)
	return &ByteBuffer{array, offset, offset + length}
}

func bufferRange(array []byte, offset, length int) []byte {
	if offset < 0 || length < 0 || offset+length > len(array) {
		fail(IndexOutOfBoundsException, "offset %d, length %d, limit %d", offset, length, len(array))
	}
	return array[offset : offset+length]
}

// Array returns the whole array.
func (b *ByteBuffer) Array() []byte { return b.array }

// Position returns the index of the next byte.
func (b *ByteBuffer) Position() int { return b.position }

// Limit returns the index after the last byte that may be read or written.
func (b *ByteBuffer) Limit() int { return b.limit }

// Remaining returns how many bytes lie between the position and the limit.
func (b *ByteBuffer) Remaining() int { return b.limit - b.position }

// SetPosition is position(int), and for 0 also rewind.
func (b *ByteBuffer) SetPosition(position int) {
	if position < 0 || position > b.limit {
		fail(IllegalArgumentException, "position %d, limit %d", position, b.limit)
	}
	b.position = position
}

// SetLimit is limit(int).
func (b *ByteBuffer) SetLimit(limit int) {
	if limit < 0 || limit > len(b.array) {
		fail(IllegalArgumentException, "limit %d, capacity %d", limit, len(b.array))
	}
	b.position, b.limit = min(b.position, limit), limit
}

// Flip makes the buffer ready to read what has been written.
func (b *ByteBuffer) Flip() { b.position, b.limit = 0, b.position }

// Clear makes the buffer ready to be written from the start. It erases nothing.
func (b *ByteBuffer) Clear() { b.position, b.limit = 0, len(b.array) }

func (b *ByteBuffer) advance(n int, failure *ExceptionClass) []byte {
	if n > b.Remaining() {
		Throw(failure.From(nil))
	}
	b.position += n
	return b.array[b.position-n : b.position]
}

// Next returns the next n bytes, without copying them, and moves past them.
func (b *ByteBuffer) Next(n int) []byte { return b.advance(n, bufferUnderflow) }

// Get fills a part of data with the next bytes.
func (b *ByteBuffer) Get(data []byte, offset, length int) {
	copy(bufferRange(data, offset, length), b.Next(length))
}

// Put writes a part of data.
func (b *ByteBuffer) Put(data []byte, offset, length int) {
	data = bufferRange(data, offset, length)
	copy(b.advance(length, bufferOverflow), data)
}

// GetNumber reads a number of so many bytes, which are at most 8.
func (b *ByteBuffer) GetNumber(size int) uint64 { return bigEndian(b.Next(size)) }

// GetNumberAt is GetNumber at an index. It leaves the position as it is.
func (b *ByteBuffer) GetNumberAt(index, size int) uint64 {
	return bigEndian(bufferRange(b.array[:b.limit], index, size))
}

// PutNumber writes so many of the low bytes of n.
func (b *ByteBuffer) PutNumber(size int, n int64) { putBigEndian(b.advance(size, bufferOverflow), n) }

// PutNumberAt is PutNumber at an index. It leaves the position as it is.
func (b *ByteBuffer) PutNumberAt(index, size int, n int64) {
	putBigEndian(bufferRange(b.array[:b.limit], index, size), n)
}

func bigEndian(data []byte) uint64 {
	var whole [8]byte
	copy(whole[8-len(data):], data)
	return binary.BigEndian.Uint64(whole[:])
}

func putBigEndian(data []byte, n int64) {
	var whole [8]byte
	binary.BigEndian.PutUint64(whole[:], uint64(n))
	copy(data, whole[8-len(data):])
}
