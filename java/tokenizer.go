package java

import (
	"encoding/binary"
	"errors"
	"iter"
	"math/bits"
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
		for t.rest != "" {
			if !yield(unview[S](t.next())) {
				return
			}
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
	bound byte      // then the first byte above them all
	wide  string    // the delimiters otherwise
}

func (t *tokenizer) init(s, delimiters string) {
	var highest byte
	for i := range len(delimiters) {
		t.ascii[delimiters[i]], highest = true, max(highest, delimiters[i])
	}
	if s = decoded(s); highest >= utf8.RuneSelf {
		t.wide = decoded(delimiters)
		t.rest = strings.TrimLeft(s, t.wide)
		return
	}
	t.bound, t.rest = highest+1, s[t.skip(s, 0):]
}

func (t *tokenizer) skip(s string, at int) int {
	for at < len(s) && t.ascii[s[at]] {
		at++
	}
	return at
}

func (t *tokenizer) next() string {
	if t.wide != "" {
		return t.nextWide()
	}
	s := t.rest
	end := skipAtLeast(s, t.bound)
	for end < len(s) && !t.ascii[s[end]] {
		end++
	}
	t.rest = s[t.skip(s, min(end+1, len(s))):]
	return s[:end]
}

func (t *tokenizer) nextWide() string {
	s := t.rest
	end := strings.IndexAny(s, t.wide)
	if end < 0 {
		end = len(s)
	}
	t.rest = strings.TrimLeft(s[end:], t.wide)
	return s[:end]
}

// skipAtLeast returns the offset of the first byte below bound, which is at most
// 128, or else that of the last few bytes. Testing 16 at a time saves the
// mispredicted branch at the end of most words.
func skipAtLeast(s string, bound byte) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	bounds, at := ones*uint64(bound), 0
	for ; at+16 <= len(s); at += 16 {
		chunk := []byte(s[at : at+16]) // The compiler makes no copy.
		x, y := binary.LittleEndian.Uint64(chunk), binary.LittleEndian.Uint64(chunk[8:])
		if x, y = (x-bounds)&^x&highs, (y-bounds)&^y&highs; x|y != 0 {
			first, second := bits.TrailingZeros64(x), bits.TrailingZeros64(y)
			return at + (first+first/64*second)/8 // second counts only if x is 0.
		}
	}
	return at
}
