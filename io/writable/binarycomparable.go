package writable

import "encoding/binary"

// This file holds what Text and Bytes share, as Hadoop's BinaryComparable does.

// hashBytes is WritableComparator.hashBytes. The plain loop can be inlined, and
// beats an unrolled one on keys of up to 30 bytes, whose time goes to
// mispredicting where they end (see BenchmarkTextHashCode).
func hashBytes(b []byte) int32 {
	h := int32(1)
	for _, c := range b {
		h = 31*h + int32(int8(c))
	}
	return h
}

// bytesPrefix returns the first eight bytes of b, big-endian and padded with
// zeros. A shorter b is covered by loads that overlap, which saves a loop.
func bytesPrefix(b []byte) uint64 {
	switch n := len(b); {
	case n >= 8:
		return binary.BigEndian.Uint64(b)
	case n >= 4:
		return uint64(binary.BigEndian.Uint32(b))<<32 | uint64(binary.BigEndian.Uint32(b[n-4:]))<<(64-8*n)
	case n >= 1:
		return uint64(b[0])<<56 | uint64(b[n/2])<<(56-8*(n/2)) | uint64(b[n-1])<<(64-8*n)
	}
	return 0
}
