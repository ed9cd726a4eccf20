package ascii

import "unsafe"

// Block is how many bytes one mask stands for. Bit i of a mask tells of byte i, so a loop over the
// bits visits the bytes of interest with no branch for the others.
const Block = 64

// gather moves the eight marks of a word into its lowest byte.
func gather(marks uint64) uint64 { return marks * 0x0002040810204081 >> 56 }

// MaskOf returns the mask of the bytes that equal c in the first Block bytes of s.
func MaskOf(s string, c byte) uint64 {
	n, pattern := min(len(s), Block), Ones*uint64(c)
	if n < 8 {
		return ^gather(NonZero(Tail(s)^pattern)) & (1<<n - 1)
	}
	others := gather(NonZero(word(s, n-8)^pattern)) << ((n - 8) & 63)
	for at := 0; at < n-8; at += 8 {
		others |= gather(NonZero(word(s, at)^pattern)) << (at & 63)
	}
	return ^others & (^uint64(0) >> ((Block - n) & 63))
}

// MaskOfWide returns the mask of the bytes that are not ASCII in the first Block bytes of s.
func MaskOfWide(s string) uint64 {
	n := min(len(s), Block)
	if n < 8 {
		return gather(Tail(s) & Highs)
	}
	mask := gather(word(s, n-8)&Highs) << ((n - 8) & 63)
	for at := 0; at < n-8; at += 8 {
		mask |= gather(word(s, at)&Highs) << (at & 63)
	}
	return mask
}

// MaskOfSet returns the mask of the members of set in the first Block bytes of s.
func MaskOfSet(s string, set *[256]bool) (mask uint64) {
	isMember := (*[256]uint8)(unsafe.Pointer(set)) // A bool is a byte that holds 0 or 1.
	n := min(len(s), Block)
	if n < 8 {
		for at := range n {
			mask |= uint64(isMember[s[at]]) << at
		}
		return mask
	}
	for at := 0; at < n; at += 8 {
		at := min(at, n-8) // The last eight bytes may overlap those before.
		b := (*[8]byte)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), at))
		low := uint64(isMember[b[0]]) + 2*uint64(isMember[b[1]]) + 4*(uint64(isMember[b[2]])+2*uint64(isMember[b[3]]))
		high := uint64(isMember[b[4]]) + 2*uint64(isMember[b[5]]) + 4*(uint64(isMember[b[6]])+2*uint64(isMember[b[7]]))
		mask |= (low + 16*high) << (at & 63)
	}
	return mask
}
