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

func (a anchor) holds(s string, at int) bool {
	before, after := s[:at], s[at:]
	switch a {
	case textStart:
		return before == ""
	case textEnd:
		return after == ""
	case wordBoundary, noBoundary:
		_, size := utf8.DecodeRuneInString(after)
		return (endsInWord(before) != (size > 0 && endsInWord(s[:at+size]))) == (a == wordBoundary)
	}
	if strings.HasSuffix(before, "\r") && strings.HasPrefix(after, "\n") {
		return false
	}
	if a == lineStart {
		last, _ := utf8.DecodeLastRuneInString(before)
		return after != "" && (before == "" || endsLine(last))
	}
	next, size := utf8.DecodeRuneInString(after)
	return after == "" || endsLine(next) && (a == lineEnd || size == len(after) || after == "\r\n")
}

func endsLine(r rune) bool {
	return r == '\n' || r == '\r' || r == 0x85 || r == 0x2028 || r == 0x2029
}

// endsInWord reports whether the last character of s belongs to a word. Up to
// JDK 18 that is wider than \w: any letter or digit, and the accents on it.
func endsInWord(s string) bool {
	if strings.HasSuffix(s, "_") {
		return true
	}
	for {
		r, size := utf8.DecodeLastRuneInString(s)
		if r < utf8.RuneSelf || !unicode.Is(unicode.Mn, r) {
			return unicode.IsLetter(r) || unicode.IsDigit(r)
		}
		s = s[:len(s)-size]
	}
}
