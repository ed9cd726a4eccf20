package regex

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// A scanner reads an expression one character at a time. It keeps the first
// error, and from then on is at the end.
type scanner struct {
	text    string
	at      int
	offsets []int // for each byte of text and its end, the place in the user's expression
	err     *Error
}

const end = -1 // what a scanner reads after the last character

// newScanner rewrites each \Q...\E as escapes, so that no other code meets one.
func newScanner(expr string) scanner {
	var text []byte
	var offsets []int
	quoting := false
	for at := 0; at < len(expr); {
		r, size := utf8.DecodeRuneInString(expr[at:])
		switch rest := expr[at:]; {
		case quoting && strings.HasPrefix(rest, `\E`), !quoting && strings.HasPrefix(rest, `\Q`):
			quoting, size = !quoting, 2
		case quoting && !isLetter(r):
			text = fmt.Appendf(text, `\x{%x}`, r)
		case strings.HasPrefix(rest, `\\`):
			text, size = append(text, `\\`...), 2
		default:
			text = utf8.AppendRune(text, r)
		}
		for len(offsets) < len(text) {
			offsets = append(offsets, at)
		}
		at += size
	}
	return scanner{text: string(text), offsets: append(offsets, len(expr))}
}

func (s *scanner) rest() string { return s.text[s.at:] }

func (s *scanner) peek() rune {
	if s.at == len(s.text) {
		return end
	}
	r, _ := utf8.DecodeRuneInString(s.rest())
	return r
}

func (s *scanner) next() rune {
	r := s.peek()
	if r != end {
		s.at += utf8.RuneLen(r)
	}
	return r
}

// accept skips prefix if it comes next.
func (s *scanner) accept(prefix string) bool {
	ok := strings.HasPrefix(s.rest(), prefix)
	if ok {
		s.at += len(prefix)
	}
	return ok
}

// take reads up to limit of the ASCII characters in chars.
func (s *scanner) take(chars string, limit int) string {
	start := s.at
	for s.at-start < limit && s.at < len(s.text) && strings.IndexByte(chars, s.text[s.at]) >= 0 {
		s.at++
	}
	return s.text[start:s.at]
}

// fail reports a mistake at the character last read.
func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = &Error{Offset: s.offsets[max(s.at-1, 0)], reason: fmt.Sprintf(format, args...)}
	}
	s.at = len(s.text)
}

// refuse reports syntax that is not supported.
func (s *scanner) refuse(format string, args ...any) {
	if s.err == nil {
		s.fail(format+" is not supported", args...)
		s.err.unsupported = true
	}
}
