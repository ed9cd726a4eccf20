// Package charset converts between UTF-8 and other charsets exactly as Java does, malformed bytes included.
//
// The tables come from golang.org/x/text, which follows the web's standard. Java's differ from those in
// places, so a charset is offered only if its corrections are known, and checked for every character.
package charset

import (
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

const unmapped = utf8.RuneError

// A code is the one or two bytes of a character.
type code uint16

// Charset is UTF-8 as a zero value. In any other, a character has one or two bytes.
type Charset struct {
	Name string // the one that Java prefers, in small letters

	singles [256]rune       // by byte
	pairs   [256]*[256]rune // by first and second byte; nil for a byte that starts no pair
	codes   map[rune]code
}

func newCharset(single func(b byte) rune) *Charset {
	cs := &Charset{codes: map[rune]code{}}
	for b := range code(256) {
		cs.define(b, single(byte(b)))
	}
	return cs
}

func (cs *Charset) define(c code, r rune) {
	if r != unmapped {
		cs.codes[r] = c
	}
	first, second := byte(c>>8), byte(c)
	if first == 0 {
		cs.singles[second] = r
		return
	}
	if cs.pairs[first] == nil {
		if r == unmapped {
			return
		}
		cs.pairs[first] = new([256]rune)
		for i := range cs.pairs[first] {
			cs.pairs[first][i] = unmapped
		}
	}
	cs.pairs[first][second] = r
}

// AppendDecoded appends data as UTF-8, with U+FFFD for what is malformed.
func (cs *Charset) AppendDecoded(dst, data []byte) []byte {
	if cs.codes == nil {
		return javafmt.AppendValidUTF8(dst, data)
	}
	for len(data) > 0 {
		r, size := cs.singles[data[0]], 1
		if row := cs.pairs[data[0]]; row != nil && len(data) > 1 {
			// The second byte of a bad pair is read again if it can start a character.
			second := data[1]
			if r = row[second]; r != unmapped || cs.singles[second] == unmapped && cs.pairs[second] == nil {
				size = 2
			}
		}
		dst, data = utf8.AppendRune(dst, r), data[size:]
	}
	return dst
}

// AppendEncoded appends the bytes of text, with a question mark for a character that the charset lacks.
func (cs *Charset) AppendEncoded(dst []byte, text string) []byte {
	if cs.codes == nil {
		return append(dst, text...)
	}
	for _, r := range text {
		switch c, found := cs.codes[r]; {
		case !found:
			dst = append(dst, '?')
		case c > 0xff:
			dst = append(dst, byte(c>>8), byte(c))
		default:
			dst = append(dst, byte(c))
		}
	}
	return dst
}
