package regex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// An anchor matches a place between characters.
type anchor uint8

const (
	textStart    anchor = iota // \A, and ^
	textEnd                    // \z
	lastLineEnd                // \Z, and $
	lineStart                  // ^ after (?m)
	lineEnd                    // $ after (?m)
	wordBoundary               // \b
	noBoundary                 // \B
)

// firstBytes returns the bytes that can come after a place where a holds.
func (a anchor) firstBytes() byteSet {
	switch a {
	case textEnd:
		return bytesOf(endOfInput)
	case lastLineEnd, lineEnd:
		return bytesOf(endOfInput, '\n', '\r', "\u0085"[0], "\u2028"[0])
	}
	return anyStart
}

// atEnd reports whether a always holds at the end of the input.
func (a anchor) atEnd() bool { return a == textEnd || a == lastLineEnd }

func (m *Machine) holds(a anchor, at int) bool {
	switch a {
	case textStart:
		return at == 0
	case textEnd:
		return at == len(m.input)
	case wordBoundary, noBoundary:
		return m.atWordBoundary(at) == (a == wordBoundary)
	}
	before, after := m.input[:at], m.input[at:]
	if after == "" {
		return a != lineStart
	}
	if strings.HasSuffix(before, "\r") && strings.HasPrefix(after, "\n") {
		return false
	}
	if a == lineStart {
		last, _ := utf8.DecodeLastRuneInString(before)
		return before == "" || endsLine(last)
	}
	next, size := utf8.DecodeRuneInString(after)
	return endsLine(next) && (a == lineEnd || size == len(after) || after == "\r\n")
}

func endsLine(r rune) bool {
	return r == '\n' || r == '\r' || r == 0x85 || r == 0x2028 || r == 0x2029
}

var wordChar = newCharSet(shorthands['w'])

func (m *Machine) atWordBoundary(at int) bool {
	var before, after byte
	if at > 0 {
		before = m.input[at-1]
	}
	if at < len(m.input) {
		after = m.input[at]
	}
	if before|after < utf8.RuneSelf {
		return wordChar.bytes[before] != wordChar.bytes[after]
	}
	_, size := utf8.DecodeRuneInString(m.input[at:])
	return m.endsInWord(at) != (size > 0 && m.endsInWord(at+size))
}

var (
	letterOrDigit = newCharSet(union(inTable(unicode.Letter), inTable(unicode.Digit)))
	accent        = newCharSet(inTable(unicode.Mn))
)

// accentRun is a stretch of the input that holds only combining accents.
type accentRun struct{ start, end int }

// endsInWord reports whether the character before a position belongs to a word. Up to
// JDK 18 that is wider than \w: any letter or digit, and the accents on it.
func (m *Machine) endsInWord(end int) bool {
	if strings.HasSuffix(m.input[:end], "_") {
		return true
	}
	for at := end; at > 0; {
		// Without this, each place in a long run of accents would go back over all of it.
		if m.accents.start < at && at <= m.accents.end {
			at, end = m.accents.start, max(end, m.accents.end)
			continue
		}
		_, size := utf8.DecodeLastRuneInString(m.input[:at])
		if accent.size(m.input, at-size) == 0 {
			m.accents = accentRun{at, end}
			return letterOrDigit.size(m.input, at-size) > 0
		}
		at -= size
		m.work += int64(size)
	}
	m.accents = accentRun{0, end}
	return false
}
