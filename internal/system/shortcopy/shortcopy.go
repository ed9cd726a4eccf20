// Package shortcopy copies strings such as words, whose lengths are small and random.
//
// The built-in copy picks one of seven ways for up to 32 bytes. For words the processor
// mispredicts that choice, which takes longer than all the rest of the copy. Here one way
// serves many lengths: it copies four pieces, which overlap as much as they have to.
package shortcopy

import (
	"encoding/binary"
	"unsafe"
)

// Append is append(dst, src...). It reads and writes no other bytes than that does.
func Append(dst, src []byte) []byte {
	n, start := len(src), len(dst)
	if n == 0 || n > 32 || cap(dst)-start < n {
		return append(dst, src...)
	}
	dst = dst[:start+n]
	to, from := unsafe.Pointer(&dst[start]), unsafe.Pointer(&src[0])
	switch {
	case n < 4:
		dst[start], dst[start+n/2], dst[start+n-1] = src[0], src[n/2], src[n-1]
	case n <= 16:
		second := n / 8 * 4
		third, last := n-4-second, n-4
		a, b, c, d := load4(from, 0), load4(from, second), load4(from, third), load4(from, last)
		store4(to, 0, a)
		store4(to, second, b)
		store4(to, third, c)
		store4(to, last, d)
	default:
		head, tail := *(*[16]byte)(from), *(*[16]byte)(unsafe.Add(from, n-16))
		*(*[16]byte)(to), *(*[16]byte)(unsafe.Add(to, n-16)) = head, tail
	}
	return dst
}

func load4(p unsafe.Pointer, at int) uint32 {
	return binary.NativeEndian.Uint32((*[4]byte)(unsafe.Add(p, at))[:])
}

func store4(p unsafe.Pointer, at int, piece uint32) {
	binary.NativeEndian.PutUint32((*[4]byte)(unsafe.Add(p, at))[:], piece)
}
