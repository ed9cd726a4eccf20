package javatime

import (
	"strings"

	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// offsetStyle is a way to write an offset: a sign, and pairs of digits for hours, minutes and seconds.
type offsetStyle struct {
	required, allowed int // pairs
	colon             bool
	zero              string // what stands for no offset
}

var offsetID = offsetStyle{required: 2, allowed: 3, colon: true, zero: "Z"}

func (s offsetStyle) element() element {
	return element{kind: numericOffset, field: offsetSeconds, offset: s}
}

// signAndPairs also returns how many pairs there are up to the last that is allowed and not zero.
func signAndPairs(seconds int32, allowed int) (sign byte, pairs [3]int64, needed int) {
	sign, n := '+', int64(seconds)
	if n < 0 {
		sign, n = '-', -n
	}
	pairs = [3]int64{n / 3600, n / 60 % 60, n % 60}
	needed = allowed
	for needed > 0 && pairs[needed-1] == 0 {
		needed--
	}
	return sign, pairs, needed
}

func (s *offsetStyle) append(dst []byte, seconds int32) []byte {
	sign, pairs, needed := signAndPairs(seconds, s.allowed)
	if needed == 0 {
		return append(dst, s.zero...)
	}
	dst = append(dst, sign)
	for i, pair := range pairs[:max(needed, s.required)] {
		if i > 0 && s.colon {
			dst = append(dst, ':')
		}
		dst = words.AppendNumber(dst, pair, 2)
	}
	return dst
}

func appendLocalizedOffset(dst []byte, seconds int32, long bool) []byte {
	dst = append(dst, "GMT"...)
	sign, pairs, needed := signAndPairs(seconds, 3)
	switch {
	case needed == 0:
		return dst
	case long:
		return offsetID.append(dst, seconds)
	}
	dst = words.AppendNumber(append(dst, sign), pairs[0], 1)
	for _, pair := range pairs[1:needed] {
		dst = words.AppendNumber(append(dst, ':'), pair, 2)
	}
	return dst
}

func hasSignAt(text string, at int) bool {
	return at < len(text) && (text[at] == '+' || text[at] == '-')
}

func signed(sign byte, seconds int64) int64 {
	if sign == '-' {
		return -seconds
	}
	return seconds
}

// pairAt reads two digits, which may have to follow a colon.
func pairAt(text string, at int, colon bool) (n int64, end int, ok bool) {
	if colon {
		if !strings.HasPrefix(text[at:], ":") {
			return 0, at, false
		}
		at++
	}
	if !words.IsDigitAt(text, at) || !words.IsDigitAt(text, at+1) {
		return 0, at, false
	}
	return int64(text[at]-'0')*10 + int64(text[at+1]-'0'), at + 2, true
}

var secondsInPair = [3]int64{3600, 60, 1}

// read reads a sign and pairs. The hours may be up to 59.
func (s *offsetStyle) read(text string, at int) (seconds int64, end int, ok bool) {
	if !hasSignAt(text, at) {
		return 0, at, false
	}
	end = at + 1
	for i := range s.allowed {
		n, after, ok := pairAt(text, end, i > 0 && s.colon)
		if !ok || n > 59 {
			return signed(text[at], seconds), end, i >= s.required
		}
		seconds, end = seconds+n*secondsInPair[i], after
	}
	return signed(text[at], seconds), end, true
}

// readLocalizedOffset checks no range.
func readLocalizedOffset(text string, at int, long bool) (seconds int64, end int, ok bool) {
	if !strings.HasPrefix(text[at:], "GMT") {
		return 0, at, false
	}
	signAt := at + len("GMT")
	if !hasSignAt(text, signAt) {
		return 0, signAt, true
	}
	hours, end, ok := pairAt(text, signAt+1, false)
	if !ok {
		if long || !words.IsDigitAt(text, end) {
			return 0, at, false
		}
		hours, end = int64(text[end]-'0'), end+1
	}
	seconds = 3600 * hours
	for i := 1; i < 3; i++ {
		n, after, ok := pairAt(text, end, true)
		if !ok {
			return signed(text[signAt], seconds), end, !long || i > 1
		}
		seconds, end = seconds+n*secondsInPair[i], after
	}
	return signed(text[signAt], seconds), end, true
}
