package stream

import "fmt"

// Range returns length bytes of b from offset on, without copying them. If b has no such bytes, it
// panics with an ArrayIndexOutOfBoundsException.
//
// Java: the parameters (byte[] b, int offset, int length).
func Range(b []byte, offset, length int32) []byte {
	end := int(offset) + int(length)
	if offset|length < 0 || end > len(b) {
		panic(rangeError{offset, length, len(b)})
	}
	return b[offset:end:end]
}

// rangeError is formatted late, so that Range can be inlined.
type rangeError struct {
	offset, length int32
	size           int
}

func (e rangeError) Error() string {
	return fmt.Sprintf("ArrayIndexOutOfBoundsException: %d bytes at %d are not within an array of %d", e.length, e.offset, e.size)
}
