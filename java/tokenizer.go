package java

import (
	"errors"
	"iter"
	"math/bits"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/ascii"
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
		for t.starts != 0 {
			if !yield(unview[S](t.next())) {
				return
			}
		}
	}
}

// HasMoreTokens reports whether a token is left.
func (t *StringTokenizer[S]) HasMoreTokens() bool { return t.starts != 0 }

// NextToken returns the next token, or [ErrNoSuchElement].
func (t *StringTokenizer[S]) NextToken() (token S, err error) {
	if t.starts == 0 {
		return token, ErrNoSuchElement
	}
	return unview[S](t.next()), nil
}

// CountTokens returns how many tokens are left.
func (t *StringTokenizer[S]) CountTokens() int {
	n := 0
	for ahead := t.tokenizer; ahead.starts != 0; ahead.next() {
		n++
	}
	return n
}

// tokenizer finds all the tokens in a block of text at once. That saves the mispredicted branch at
// the end of each.
type tokenizer struct {
	rest string // from the start of the block on
	// These masks of the block mark the first byte of each token that is left, and the byte after
	// it. The end of the last token may lie in a later block. No token is left if starts is 0.
	starts, ends uint64

	bytes [256]bool // the delimiters, if all are ASCII
	wide  string    // the delimiters otherwise
}

func (t *tokenizer) init(s, delimiters string) {
	for i := range len(delimiters) {
		t.bytes[delimiters[i]] = true
	}
	if !ascii.Valid(delimiters) {
		t.wide = decoded(delimiters)
	}
	t.load(decoded(s))
}

// load makes the block that of the first token in s.
func (t *tokenizer) load(s string) {
	t.starts, t.ends = 0, 0
	if t.wide != "" { // Each token has a block of its own, with no end marked.
		if t.rest = strings.TrimLeft(s, t.wide); t.rest != "" {
			t.starts = 1
		}
		return
	}
	for ; s != "" && t.starts == 0; s = s[min(ascii.Block, len(s)):] {
		gaps := ascii.MaskOfSet(s, &t.bytes) | ^uint64(0)<<len(s)
		afterGaps := gaps<<1 | 1
		t.rest, t.starts, t.ends = s, afterGaps&^gaps, gaps&^afterGaps
	}
}

func (t *tokenizer) next() string {
	start, later := bits.TrailingZeros64(t.starts), t.starts&(t.starts-1)
	if later == 0 {
		return t.lastOfBlock(start)
	}
	end := bits.TrailingZeros64(t.ends)
	t.starts, t.ends = later, t.ends&(t.ends-1)
	return t.rest[start:end]
}

func (t *tokenizer) lastOfBlock(start int) string {
	s, end := t.rest, bits.TrailingZeros64(t.ends)
	if t.wide != "" {
		if end = strings.IndexAny(s, t.wide); end < 0 {
			end = len(s)
		}
	} else {
		for end < len(s) && !t.bytes[s[end]] {
			end++
		}
	}
	t.load(s[end:])
	return s[start:end]
}
