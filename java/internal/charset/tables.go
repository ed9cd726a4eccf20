package charset

import (
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
)

func ascii(b byte) rune {
	if b < utf8.RuneSelf {
		return rune(b)
	}
	return unmapped
}

func plain(table *charmap.Charmap) func() *Charset {
	return func() *Charset { return newCharset(table.DecodeByte) }
}

// iso adds the control characters from U+0080 to U+009F.
func iso(table *charmap.Charmap) func() *Charset {
	return func() *Charset {
		cs := newCharset(table.DecodeByte)
		for c := code(0x80); c <= 0x9f; c++ {
			cs.define(c, rune(c))
		}
		return cs
	}
}

func windows1255() *Charset {
	cs := newCharset(charmap.Windows1255.DecodeByte)
	cs.correct(map[code]rune{0xca: unmapped})
	return cs
}

// A block is a rectangle of codes: the first bytes of from to those of to, and likewise the second bytes.
type block struct{ from, to code }

func (b block) each(visit func(code)) {
	for first := b.from >> 8; first <= b.to>>8; first++ {
		for second := b.from & 0xff; second <= b.to&0xff; second++ {
			if second != 0x7f { // No charset has it in a pair.
				visit(first<<8 | second)
			}
		}
	}
}

// take copies some blocks from the library's table.
func (cs *Charset) take(library encoding.Encoding, blocks ...block) {
	decoder := library.NewDecoder()
	for _, b := range blocks {
		b.each(func(c code) {
			text, _ := decoder.Bytes([]byte{byte(c >> 8), byte(c)}) // It replaces what is malformed, and never fails.
			r, _ := utf8.DecodeRune(text)
			cs.define(c, r)
		})
	}
}

func (cs *Charset) at(c code) rune {
	if c <= 0xff {
		return cs.singles[c]
	}
	if row := cs.pairs[c>>8]; row != nil {
		return row[byte(c)]
	}
	return unmapped
}

func (cs *Charset) redefine(c code, r rune) {
	if old := cs.at(c); cs.codes[old] == c {
		delete(cs.codes, old)
	}
	cs.define(c, r)
}

func (cs *Charset) correct(changes map[code]rune) {
	for c, r := range changes {
		cs.redefine(c, r)
	}
}

func (cs *Charset) drop(blocks ...block) {
	for _, b := range blocks {
		b.each(func(c code) { cs.redefine(c, unmapped) })
	}
}

func gbk() *Charset {
	cs := newCharset(ascii)
	all := block{0x8140, 0xfefe}
	cs.take(simplifiedchinese.GBK, all)
	cs.drop(block{0xa2e3, 0xa2e3}, block{0xa3a0, 0xa3a0}, block{0xa8bf, 0xa8bf}, block{0xa989, 0xa995}, block{0xfe50, 0xfea0})

	// The free codes stand for Unicode's private characters: first the three areas for users, and then the rest.
	private := rune(0xe000)
	for _, b := range []block{{0xaaa1, 0xaffe}, {0xf8a1, 0xfefe}, {0xa140, 0xa7a0}, all} {
		b.each(func(c code) {
			if cs.at(c) == unmapped {
				cs.define(c, private)
				private++
			}
		})
	}
	cs.correct(map[code]rune{0xa1a1: '\u3000', 0xa2e3: '€', 0xa892: '♁'})
	return cs
}

func gb2312() *Charset {
	cs := newCharset(ascii)
	cs.take(simplifiedchinese.GBK, block{0xa1a1, 0xf7fe})
	cs.drop(block{0xa2a1, 0xa2aa}, block{0xa2e3, 0xa2e3}, block{0xa6e0, 0xa6f5}, block{0xa8bb, 0xa8c0})
	cs.correct(map[code]rune{0xa1a4: '\u30fb', 0xa1aa: '\u2015'})
	return cs
}

func eucKR() *Charset {
	cs := newCharset(ascii)
	cs.take(korean.EUCKR, block{0xa1a1, 0xfdfe})
	cs.define(0xa2e8, '㉾')
	return cs
}

func shiftJIS() *Charset {
	cs := newCharset(ascii)
	for c := code(0xa1); c <= 0xdf; c++ {
		cs.define(c, '｡'+rune(c-0xa1)) // the narrow katakana
	}
	cs.take(japanese.ShiftJIS, block{0x8140, 0x84fc}, block{0x8840, 0x9ffc}, block{0xe040, 0xeafc})
	cs.correct(map[code]rune{0x815c: '\u2014', 0x8160: '\u301c', 0x8161: '\u2016', 0x817c: '\u2212', 0x8191: '¢', 0x8192: '£', 0x81ca: '¬'})
	cs.codes['¥'], cs.codes['‾'] = '\\', '~'
	return cs
}
