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

// Scan reports whether s is all ASCII and, if so, whether it has a letter of this case. It reads on
// after the first such letter, which takes less time than a branch that is mispredicted there.
func (c Case) Scan(s string) (valid, found bool) {
	n := len(s)
	if n < 8 {
		w := Tail(s)
		return w&Highs == 0, c.letters(w)&Highs != 0
	}
	all := word(s, n-8)
	letters := c.letters(all)
	for at := 0; at < n-8 && all&Highs == 0; at += 8 {
		w := word(s, at)
		all, letters = all|w, letters|c.letters(w)
	}
	return all&Highs == 0, letters&Highs != 0
}

// Change copies s to changed, and gives each ASCII letter of this case the other case. It
// writes at least eight bytes.
func (c Case) Change(changed []byte, s string) {
	change := func(w uint64) uint64 {
		marks := c.letters(w&^Highs) &^ w & Highs
		return w ^ marks/(0x80/CaseBit)
	}
	n := len(s)
	if n < 8 {
		binary.LittleEndian.PutUint64(changed[:8], change(Tail(s)))
		return
	}
	binary.LittleEndian.PutUint64(changed[n-8:n], change(word(s, n-8)))
	start := unsafe.Pointer(unsafe.SliceData(changed))
	for at := 0; at < n-8; at += 8 {
		binary.LittleEndian.PutUint64((*[8]byte)(unsafe.Add(start, at))[:], change(word(s, at)))
	}
}
