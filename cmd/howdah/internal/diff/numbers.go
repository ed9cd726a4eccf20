package diff

import (
	"bytes"
	"encoding/binary"
	"math"
	"strconv"
)

// number is a number within a text.
type number struct {
	value    float64
	mantissa []byte // its digits and point; empty for NaN and the infinities
	decimals int
	exponent int
	// scientific is set if it is spelled with an exponent.
	scientific bool
}

func (n number) isInteger() bool {
	return len(n.mantissa) > 0 && n.decimals == 0 && !n.scientific
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func inWord(c byte) bool { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '.' }

func skipDigits(s []byte, i int) int {
	for i < len(s) && isDigit(s[i]) {
		i++
	}
	return i
}

func skipSign(s []byte, i int) int {
	if i < len(s) && (s[i] == '-' || s[i] == '+') {
		return i + 1
	}
	return i
}

// cutNumber finds the first number that starts a word. So user07 holds none, nor
// does 10.0.0.1, and the dashes of 2024-01-02 are not signs.
func cutNumber(s []byte) (before []byte, n number, after []byte, found bool) {
	for i := range s {
		if i > 0 && inWord(s[i-1]) {
			continue
		}
		if n, size := readNumber(s[i:]); size > 0 {
			return s[:i], n, s[i+size:], true
		}
	}
	return s, number{}, nil, false
}

// readNumber returns the size 0 unless s starts with a number.
func readNumber(s []byte) (n number, size int) {
	start := skipSign(s, 0)
	end := skipDigits(s, start)
	if end+1 < len(s) && s[end] == '.' && isDigit(s[end+1]) {
		n.decimals = skipDigits(s, end+1) - end - 1
		end += 1 + n.decimals
	}
	if n.mantissa = s[start:end]; end == start {
		for _, name := range [...]string{"Infinity", "Inf", "NaN"} {
			if end == start && len(s)-start >= len(name) && string(s[start:start+len(name)]) == name {
				end += len(name)
			}
		}
		if end == start || end < len(s) && inWord(s[end]) {
			return n, 0
		}
	} else if end < len(s) && s[end]|0x20 == 'e' {
		if digits := skipSign(s, end+1); skipDigits(s, digits) > digits {
			n.exponent, _ = strconv.Atoi(string(s[end+1 : skipDigits(s, digits)])) // A huge one is clamped.
			n.scientific, end = true, skipDigits(s, digits)
		}
	}
	if end+1 < len(s) && (s[end] == '.' && isDigit(s[end+1]) || inWord(s[end]) && isDigit(s[end+1])) {
		return n, 0 // a version, an address or hexadecimal digits
	}
	var err error
	if n.value, err = strconv.ParseFloat(string(s[:end]), 64); err != nil || n.value == 0 && n.exponent != 0 {
		return n, 0 // beyond a double's range, or a hash such as 0e12
	}
	return n, end
}

// numbers walks through the numbers of a text.
type numbers struct {
	rest    []byte
	started bool
}

// next returns the next number and the text before it or, at the end, the text that is left.
func (w *numbers) next() (before []byte, n number, found bool) {
	// What follows a number directly, such as a unit or a dash, cannot start another.
	text, skip := w.rest, 0
	if w.started && len(text) > 0 {
		for skip = 1; skip < len(text) && inWord(text[skip-1]); {
			skip++
		}
	}
	before, n, w.rest, found = cutNumber(text[skip:])
	w.started = true
	return text[:skip+len(before)], n, found
}

// appendWithoutNumbers appends text with a mark in place of each number.
func appendWithoutNumbers(dst, text []byte) []byte {
	for w := (numbers{rest: text}); ; {
		before, _, found := w.next()
		if dst = append(dst, before...); !found {
			return dst
		}
		dst = append(dst, 0)
	}
}

// appendNumbers appends the numbers of a text as bytes that sort as they do.
func appendNumbers(dst, text []byte) []byte {
	for w := (numbers{rest: text}); ; {
		_, n, found := w.next()
		if !found {
			return dst
		}
		bits := math.Float64bits(math.Abs(n.value)) | 1<<63
		if n.value < 0 {
			bits = ^bits
		}
		dst = binary.BigEndian.AppendUint64(dst, bits)
	}
}

// closeness is how near two texts are, the nearest first.
type closeness int

const (
	respelled closeness = iota // or identical
	rounded
	apart
)

// verdict is the outcome of comparing two texts number by number.
type verdict struct {
	closeness closeness
	gap       float64 // the greatest between two numbers that are rounded
	// x and y are the numbers with that gap, or the first that are apart. They are zero
	// if the texts differ elsewhere.
	x, y number
}

// and returns the worse of two verdicts.
func (v verdict) and(w verdict) verdict {
	if w.closeness > v.closeness || w.closeness == v.closeness && w.gap > v.gap {
		return w
	}
	return v
}

// tolerance says which numbers pass for roundings of each other. Two integers never do.
type tolerance struct {
	relative float64
	// byDigits also admits a difference in the last digit printed, a widened float, and another JDK's digits.
	byDigits bool
}

var defaultTolerance = tolerance{relative: 1e-9, byDigits: true}

func (t tolerance) compare(a, b []byte) (v verdict) {
	if bytes.Equal(a, b) {
		return v
	}
	for inA, inB := (numbers{rest: a}), (numbers{rest: b}); v.closeness != apart; {
		beforeX, x, foundX := inA.next()
		beforeY, y, foundY := inB.next()
		if foundX != foundY || !bytes.Equal(beforeX, beforeY) {
			return verdict{closeness: apart}
		}
		if !foundX {
			break
		}
		v = v.and(t.compareNumbers(x, y))
	}
	return v
}

func (t tolerance) compareNumbers(x, y number) verdict {
	v := verdict{closeness: t.closenessOf(x, y), x: x, y: y}
	if v.closeness == rounded {
		v.gap = math.Abs(x.value - y.value)
	}
	return v
}

func (t tolerance) closenessOf(x, y number) closeness {
	const maxDigits = 17 // Beyond these, two numbers can differ and yet be one double.
	integers, gap := x.isInteger() && y.isInteger(), math.Abs(x.value-y.value)
	digitsX, digitsY := bytes.Trim(x.mantissa, "0."), bytes.Trim(y.mantissa, "0.")
	sameDigits := bytes.Equal(digitsX, digitsY) || !integers && max(len(digitsX), len(digitsY)) <= maxDigits+len(".")
	// The last digit counts only if it is a fine one, in the number that is printed more coarsely.
	coarser := x
	if y.exponent-y.decimals > x.exponent-x.decimals {
		coarser = y
	}
	fine := coarser.decimals >= 6 || coarser.decimals >= 2 && !coarser.scientific
	inLastDigit := fine && gap <= coarser.lastDigit()*(1+1e-6)
	switch {
	case math.IsNaN(x.value) && math.IsNaN(y.value), x.value == y.value && sameDigits:
		return respelled
	case math.IsNaN(gap) || math.IsInf(gap, 0) || integers:
		return apart
	case gap <= t.relative*max(math.Abs(x.value), math.Abs(y.value)):
		return rounded
	case t.byDigits && (inLastDigit || isWidened(x, y) || isWidened(y, x) || areJDKTwins(x, y)):
		return rounded
	default:
		return apart
	}
}

// differByOverflow tells whether two integers are the same in their low 32 bits.
func differByOverflow(x, y number) bool {
	gap := math.Abs(x.value - y.value)
	return x.isInteger() && y.isInteger() && gap > 0 && gap < 1<<53 && math.Mod(gap, 1<<32) == 0
}

// isWidened reports whether double is float, cast to 32 bits and printed with 64.
func isWidened(double, float number) bool {
	return double.value == float64(float32(float.value)) && len(double.mantissa) > len(float.mantissa)
}
