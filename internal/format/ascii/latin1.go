package ascii

import (
	"encoding/binary"
	"unsafe"
)

// LowerLatin1 writes s in small letters to lower, with no branch for an accent. It reports false
// unless s is valid UTF-8 of eight bytes or more, with no character above U+00FF.
//
// Beyond ASCII, such a character is the byte 0xc2 or 0xc3, and then one that continues it. The
// capitals are 0xc3 and then 0x80 to 0x9e, but for 0x97, which makes the sign ×.
func LowerLatin1(lower []byte, s string) bool {
	last := len(s) - 8
	if last < 0 || s[len(s)-1] >= 0xc0 {
		return false
	}
	start := unsafe.Pointer(unsafe.SliceData(lower[:len(s)]))
	// Each byte of before is the one that precedes the same byte of w.
	w := word(s, 0)
	before := w << 8
	for at := 0; ; {
		starts, afterStart := w&(w<<1), before&(before<<1) // 11xxxxxx
		continuations := w ^ starts                        // 10xxxxxx
		beyondLatin1 := starts & ((w&(0x3e*Ones) ^ 0x02*Ones) + 0x7f*Ones)
		if (continuations^afterStart|beyondLatin1)&Highs != 0 {
			return false
		}
		// Both 0x97 and 0x9f have all the bits of 0x17. Small letters have the case bit already.
		signs := w&(0x17*Ones) + (0x80-0x17)*Ones
		letters := afterStart&(before<<7)&^signs | Upper.letters(w&^Highs)&^w
		binary.LittleEndian.PutUint64((*[8]byte)(unsafe.Add(start, at))[:], w|letters&Highs/(0x80/CaseBit))

		if at == last {
			return true
		}
		at = min(at+8, last) // The last word may overlap the one before.
		w, before = word(s, at), word(s, at-1)
	}
}
