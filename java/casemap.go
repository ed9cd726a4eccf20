package java

import (
	"encoding/binary"
	"math/bits"
	"sync"
	"unicode/utf8"
	"unsafe"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

var (
	lowerCase = newCaseMap(ascii.Upper, lowerEachChar)
	upperCase = newCaseMap(ascii.Lower, upperEachChar)
)

// A caseMap changes the case of a text without decoding it. That works as long as each character
// keeps its length, and depends on no other. Any other text is left to eachChar.
type caseMap struct {
	from     ascii.Case
	eachChar func(string) string
	pairs    func() *pairTable
}

// A pairTable has the two bytes that each character of two bytes becomes, or 0 if it is not so simple.
type pairTable [0x800]uint16

func newCaseMap(from ascii.Case, eachChar func(string) string) *caseMap {
	pairs := sync.OnceValue(func() *pairTable {
		table := new(pairTable)
		for r := rune(utf8.RuneSelf); int(r) < len(table); r++ {
			if changed := eachChar(string(r)); len(changed) == 2 && r != 'Σ' {
				table[r] = binary.LittleEndian.Uint16([]byte(changed))
			}
		}
		return table
	})
	return &caseMap{from: from, eachChar: eachChar, pairs: pairs}
}

func (m *caseMap) apply(s string) string {
	isASCII, hasLetter := m.from.Scan(s)
	if isASCII && !hasLetter {
		return s
	}
	changed := make([]byte, len(s), max(len(s), 8))
	switch {
	case isASCII:
		m.from.Change(changed, s)
	case m.from == ascii.Upper && ascii.LowerLatin1(changed, s):
	default:
		m.from.Change(changed, s)
		if !m.changeWide(changed, s) {
			return m.eachChar(decoded(s))
		}
	}
	return unsafe.String(unsafe.SliceData(changed), len(changed))
}

// changeWide writes the characters of s that are not ASCII to their places in changed. It reports
// false if one of them is malformed, or needs eachChar.
func (m *caseMap) changeWide(changed []byte, s string) bool {
	pairs := m.pairs()
	end := 0 // of the last character, which may reach into the next block
	for block := 0; block < len(s); block = max(block+ascii.Block, end) {
		for wide := ascii.MaskOfWide(s[block:]); wide != 0; wide &= wide - 1 {
			at := block + bits.TrailingZeros64(wide)
			if end = at + 2; end > len(s) {
				return false
			}
			wide &= wide - 1
			two := binary.BigEndian.Uint16([]byte(s[at:end]))
			if pair := pairs[two>>2&0x7c0|two&0x3f]; two&0xe0c0 == 0xc080 && pair != 0 { // 110xxxxx 10xxxxxx
				binary.LittleEndian.PutUint16(changed[at:end], pair)
				continue
			}
			if !startsCaseless(s[at:]) {
				return false
			}
			end, wide = end+1, wide&(wide-1)
		}
	}
	return true
}

// startsCaseless reports whether s starts with a character of three bytes from two ranges that have
// no case: dashes and quotation marks from U+2000 to U+203F, and China's and Japan's scripts from
// U+3000 to U+9FFF.
func startsCaseless(s string) bool {
	if len(s) < 3 || utf8.RuneStart(s[1]) || utf8.RuneStart(s[2]) {
		return false
	}
	return s[0] == 0xe2 && s[1] == 0x80 || 0xe3 <= s[0] && s[0] <= 0xe9
}
