package ascii

import (
	"encoding/binary"
	"unsafe"
)

// CaseBit is all that tells a capital from its small letter.
const CaseBit = 'a' - 'A'

// A Case is the capitals or the small letters. It is the word whose addition sets the high bit of
// each byte from the first of those letters on.
type Case uint64

// The two cases.
const (
	Upper = Case(Ones * (0x80 - 'A'))
	Lower = Case(Ones * (0x80 - 'a'))
)

// marks marks the letters of this case in w.
func (c Case) marks(w uint64) uint64 {
	fromFirst := w&^Highs + uint64(c) // With the high bits clear, no sum carries into the next byte.
	afterLast := w&^Highs + (uint64(c) - 26*Ones)
	return fromFirst &^ afterLast &^ w & Highs
}

// Lacks reports whether s is all ASCII, and has no letter of this case.
func (c Case) Lacks(s string) bool {
	n := len(s)
	if n < 8 {
		w := Tail(s)
		return c.marks(w)|w&Highs == 0
	}
	for at := 0; at < n-8; at += 8 {
		if w := word(s, at); c.marks(w)|w&Highs != 0 {
			return false
		}
	}
	w := word(s, n-8)
	return c.marks(w)|w&Highs == 0
}

// Change returns a copy of s in which each ASCII letter of this case has the other case. It also
// reports whether s is all ASCII.
func (c Case) Change(s string) (changed []byte, valid bool) {
	change := func(w uint64) uint64 { return w ^ c.marks(w)/(0x80/CaseBit) }
	n := len(s)
	changed = make([]byte, max(n, 8))
	if n < 8 {
		w := Tail(s)
		binary.LittleEndian.PutUint64(changed, change(w))
		return changed[:n], w&Highs == 0
	}
	start := unsafe.Pointer(unsafe.SliceData(changed))
	all := word(s, n-8)
	binary.LittleEndian.PutUint64(changed[n-8:], change(all))
	for at := 0; at < n-8; at += 8 {
		w := word(s, at)
		binary.LittleEndian.PutUint64((*[8]byte)(unsafe.Add(start, at))[:], change(w))
		all |= w
	}
	return changed, all&Highs == 0
}
