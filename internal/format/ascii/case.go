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

// letters sets the high bit of each letter of this case in w, which must be ASCII: only then does no
// sum carry into the next byte. The other bits mean nothing.
func (c Case) letters(w uint64) uint64 {
	return (w + uint64(c)) ^ (w + uint64(c) - 26*Ones)
}

// Lacks reports whether s is all ASCII, and has no letter of this case. It reads all of s, which
// takes less time than a branch that is mispredicted at the first such letter.
func (c Case) Lacks(s string) bool {
	n := len(s)
	if n < 8 {
		w := Tail(s)
		return (w|c.letters(w))&Highs == 0
	}
	w := word(s, n-8)
	found := w | c.letters(w)
	for at := 0; at < n-8; at += 8 {
		w = word(s, at)
		found |= w | c.letters(w)
	}
	return found&Highs == 0
}

// Change returns a copy of s in which each ASCII letter of this case has the other case. It also
// reports whether s is all ASCII.
func (c Case) Change(s string) (changed []byte, valid bool) {
	change := func(w uint64) uint64 {
		marks := c.letters(w&^Highs) &^ w & Highs
		return w ^ marks/(0x80/CaseBit)
	}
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
