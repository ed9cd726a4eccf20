package java

import (
	"errors"
	"iter"
	"strings"
	"unicode/utf8"
)

// Whitespace holds the delimiters of Java's new StringTokenizer(s).
// [strings.Fields] cuts at more, such as U+00A0 and U+3000.
const Whitespace = " \t\n\r\f"

// ErrNoSuchElement is the error of [StringTokenizer.NextToken] after the last token.
var ErrNoSuchElement = errors.New("NoSuchElementException: no more tokens")

// StringTokenizer cuts a string at any of a set of characters. No token is
// empty. It allocates nothing for valid UTF-8.
//
// Java: java.util.StringTokenizer.
type StringTokenizer[S String] struct{ tokenizer }

// NewStringTokenizer returns a tokenizer of s. Each character of delimiters,
// which is often [Whitespace], ends a token.
//
// Java: new StringTokenizer(s, delimiters).
func NewStringTokenizer[S String](s S, delimiters string) (t StringTokenizer[S]) {
	t.init(view(s), delimiters)
	return t
}

// Tokens ranges over the tokens of NewStringTokenizer(s, delimiters).
func Tokens[S String](s S, delimiters string) iter.Seq[S] {
	return func(yield func(S) bool) {
		var t tokenizer
		t.init(view(s), delimiters)
		for t.rest != "" && yield(unview[S](t.next())) {
		}
	}
}

// HasMoreTokens reports whether a token is left.
func (t *StringTokenizer[S]) HasMoreTokens() bool { return t.rest != "" }

// NextToken returns the next token, or [ErrNoSuchElement].
func (t *StringTokenizer[S]) NextToken() (token S, err error) {
	if t.rest == "" {
		return token, ErrNoSuchElement
	}
	return unview[S](t.next()), nil
}

// CountTokens returns how many tokens are left.
func (t *StringTokenizer[S]) CountTokens() int {
	n := 0
	for ahead := t.tokenizer; ahead.rest != ""; ahead.next() {
		n++
	}
	return n
}

type tokenizer struct {
	rest  string    // starts with a token, or is empty
	ascii [256]bool // the delimiters, if all are ASCII
	wide  string    // the delimiters otherwise
}

func (t *tokenizer) init(s, delimiters string) {
	for i := range len(delimiters) {
		if t.ascii[delimiters[i]] = true; delimiters[i] >= utf8.RuneSelf {
			t.wide = decoded(delimiters)
			t.rest = strings.TrimLeft(decoded(s), t.wide)
			return
		}
	}
	s = decoded(s)
	t.rest = s[t.skip(s, 0):]
}

func (t *tokenizer) skip(s string, at int) int {
	for at < len(s) && t.ascii[s[at]] {
		at++
	}
	return at
}

func (t *tokenizer) next() string {
	s, end := t.rest, 0
	if t.wide != "" {
		if end = strings.IndexAny(s, t.wide); end < 0 {
			end = len(s)
		}
		t.rest = strings.TrimLeft(s[end:], t.wide)
		return s[:end]
	}
	for end < len(s) && !t.ascii[s[end]] {
		end++
	}
	t.rest = s[t.skip(s, end):]
	return s[:end]
}
