package java

import (
	"encoding/binary"
	"math/bits"
	"sync"
	"unicode/utf8"
	"unsafe"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// caseBit is all that tells an ASCII capital from its small letter.
const caseBit = 'a' - 'A'

var (
	lowerCase = newCaseMap('A', lowerEachChar)
	upperCase = newCaseMap('a', upperEachChar)
)

// A caseMap changes the case of a text without decoding it. That works as long as each character
// keeps its length, and depends on no other. Any other text is left to eachChar.
type caseMap struct {
	first    byte // of the 26 ASCII letters to change
	eachChar func(string) string
	pairs    func() *pairTable
}

// A pairTable has the two bytes that each character of two bytes becomes, or 0 if it is not so simple.
type pairTable [0x800]uint16

func newCaseMap(first byte, eachChar func(string) string) *caseMap {
	pairs := sync.OnceValue(func() *pairTable {
		table := new(pairTable)
		for r := rune(utf8.RuneSelf); int(r) < len(table); r++ {
			if changed := eachChar(string(r)); len(changed) == 2 && r != 'Σ' {
				table[r] = binary.LittleEndian.Uint16([]byte(changed))
			}
		}
		return table
	})
	return &caseMap{first: first, eachChar: eachChar, pairs: pairs}
}

func (m *caseMap) apply(s string) string {
	tail := ascii.Tail(s)
	letters, all := m.letters(tail), tail
	for at := 0; at+8 <= len(s); at += 8 {
		w := ascii.Word(s, at)
		letters, all = letters|m.letters(w), all|w
	}
	isASCII := all&ascii.Highs == 0
	if isASCII && letters == 0 {
		return s
	}
	if !isASCII {
		s = decoded(s)
	}

	changed := make([]byte, len(s)&^7+8)
	binary.LittleEndian.PutUint64(changed[len(s)&^7:], m.changeASCII(ascii.Tail(s)))
	for at := 0; at+8 <= len(s); at += 8 {
		binary.LittleEndian.PutUint64(changed[at:], m.changeASCII(ascii.Word(s, at)))
	}
	if !isASCII && !m.changeWide(changed, s) {
		return m.eachChar(s)
	}
	return unsafe.String(&changed[0], len(s))
}

func (m *caseMap) letters(w uint64) uint64 { return ascii.Between(w, m.first, m.first+25) }

func (m *caseMap) changeASCII(w uint64) uint64 { return w ^ m.letters(w)/(0x80/caseBit) }

// changeWide writes the characters of s that are not ASCII to their places in changed, which is a
// whole number of words long. It reports false if one of them needs eachChar.
func (m *caseMap) changeWide(changed []byte, s string) bool {
	pairs := m.pairs()
	for block := 0; block < len(s); block += ascii.Block {
		var starts uint64
		for at := block; at < min(block+ascii.Block, len(changed)); at += 8 {
			w := binary.LittleEndian.Uint64(changed[at:])
			starts |= ascii.Gather(w&(w<<1)&ascii.Highs) << (at & 63)
		}
		for ; starts != 0; starts &= starts - 1 {
			at := block + bits.TrailingZeros64(starts)
			first, second := s[at], s[at+1]
			if first >= 0xe0 {
				if !isCaseless(first, second) {
					return false
				}
				continue
			}
			pair := pairs[uint(first&0x1f)<<6|uint(second&0x3f)]
			if pair == 0 {
				return false
			}
			binary.LittleEndian.PutUint16(changed[at:], pair)
		}
	}
	return true
}

// isCaseless knows some ranges without case by their first two bytes: dashes and quotation marks
// from U+2000 to U+203F, and the scripts of China and Japan from U+3000 to U+9FFF.
func isCaseless(first, second byte) bool {
	return first == 0xe2 && second == 0x80 || 0xe3 <= first && first <= 0xe9
}
