//go:build hadoop

package compat

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
)

// Doubles print with the digits of the newer JDKs.
var newLibraryProbe = hadoop.Probe{Class: "JavaLibraryProbe", MinJDK: 21}

// libraryInput draws the arguments of calls.
type libraryInput struct{ *rand.Rand }

func (r libraryInput) pick(pieces ...string) string { return pieces[r.IntN(len(pieces))] }

func (r libraryInput) join(most int, pieces ...string) hadoop.Bytes {
	var s strings.Builder
	for range r.IntN(most + 1) {
		s.WriteString(r.pick(pieces...))
	}
	return hadoop.Bytes(s.String())
}

func (r libraryInput) text(most int) hadoop.Bytes {
	return r.join(most, "a", "A", "b", "word", ",", " ", " ", "\t", "\n", "\r", "\f", "\v", "\x00", "\x1f", "\x7f", "\u0085", "\u00a0", "\u3000",
		"é", "É", "İ", "ı", "i", "中", "\ue000", "\uffff", "\ufffd", "😀", "😁", "𐐀", "𐐨", "\x80", "\xc0", "\xe4\xb8", "\xed\xa0", "\xf0\x9f", "\xff")
}

func (r libraryInput) double() float64 {
	switch r.IntN(5) {
	case 0:
		return math.Float64frombits(r.Uint64())
	case 1: // a tie in decimal
		return float64(r.IntN(200_000)*10-999_995) / math.Pow10(r.IntN(8))
	case 2: // next to a tie in binary, or to a limit
		return math.Nextafter(math.Ldexp(float64(r.IntN(3)-1), r.IntN(66))+float64(r.IntN(5)-2)/2, r.NormFloat64())
	case 3:
		return float64(r.Int64()>>r.IntN(64)) / 2
	}
	return r.NormFloat64() * math.Pow10(r.IntN(24)-10)
}

func (r libraryInput) number() hadoop.Bytes {
	switch r.IntN(4) {
	case 0:
		return hadoop.Bytes(strconv.FormatInt(int64(r.Uint64())>>r.IntN(64), 10)) + r.join(1, "0", "f", "\r")
	case 1:
		return hadoop.Bytes(strconv.FormatFloat(r.double(), "efgx"[r.IntN(4)], r.IntN(25)-1, 64))
	}
	return r.join(6, "0", "1", "9", "25", "-", "+", ".", ".", "e", "E", "f", "D", "0x", "p", "_", " ", "\x01", "２", "٣", "𝟏", "Ａ", "\xff",
		"NaN", "Infinity", "inf", "nan", "tRue", "2147483647", "2147483648", "9223372036854775808")
}

func TestJavaLibraryOnRandomInput(t *testing.T) {
	r := libraryInput{hadoop.Rand(t)}
	var calls []libraryCall
	for range 3000 {
		s := r.text(10)
		calls = append(calls,
			libraryCall{Call: "string", S: s},
			libraryCall{Call: "case", S: r.join(8, "Σ", "Σ", "Α", "a", "ß", "İ", "ŉ", "ﬁ", "ᾳ", "1", ".", ",", "-", "'", "_", ":", " ", "α\u0301", "א", "中", " 𐐀 ", "\xff")},
			libraryCall{Call: "compare", S: s + r.text(1), T: s + r.text(1)},
			libraryCall{Call: "index", S: s, T: r.text(1), N: r.Int64N(10) - 1, M: r.Int32N(14) - 1},
			libraryCall{Call: "tokens", S: s + r.join(9, "a", "word", "中国", " ") + r.text(9), T: hadoop.Bytes(r.pick("default", string(r.text(4))))},
			libraryCall{Call: "parse", S: r.number()},
			libraryCall{Call: "parse", S: r.number()},
			libraryCall{Call: "hash", S: s, N: int64(r.Uint64()) >> r.IntN(16), M: int32(r.Uint32())},
			doubleCall("round", r.double(), 0),
			doubleCall("fixed", math.Mod(r.double(), 1e15), r.Int32N(7)), // JDK 17 has other digits for some larger ones.
			libraryCall{Call: "random", N: int64(r.Uint64()), M: max(r.Int32()>>r.IntN(31), 1)},
			libraryCall{Call: "gaussian", N: r.Int64(), M: 300},
			libraryCall{Call: "quote", S: r.join(5, `\`, "E", "Q", ".", "1", "[", "😀")},
		)
	}
	// Every character up to U+FFFF, but for the few that got a case after JDK 17's Unicode 13.
	for c := rune(0); c <= 0xffff; c++ {
		if c != 0x2c2f && c != 0x2c5f && (c < 0xa7c0 || c > 0xa7d9) {
			if c%128 == 0 {
				calls = append(calls, libraryCall{Call: "case"})
			}
			calls[len(calls)-1].S += hadoop.Bytes(c) + " "
		}
	}
	checkLibrary(t, calls, hadoop.Live[[]hadoop.Bytes](t, libraryProbe, calls))
}

func TestJavaPrintingOnRandomInput(t *testing.T) {
	r := libraryInput{hadoop.Rand(t)}
	var calls []libraryCall
	for range 5000 {
		calls = append(calls, doubleCall("print", r.double(), 0), doubleCall("fixed", r.double(), r.Int32N(22)))
	}
	checkLibrary(t, calls, hadoop.Live[[]hadoop.Bytes](t, newLibraryProbe, calls))
}

// expression returns a pattern that is nearly always well formed.
func (r libraryInput) expression(depth int) string {
	var s strings.Builder
	for range 1 + r.IntN(3) {
		switch n := r.IntN(20); {
		case n < 6 && depth > 0:
			s.WriteString(r.pick("(", "(", "(", "(", "(?:", "(?:", "(?>", "(?=", "(?!", "(?<=", "(?<!", "(?i:") + r.expression(depth-1) + ")")
		case n < 12:
			s.WriteString(r.pick("a", "a", "b", "b", ",", ".", "[ab]", "[^a]", `\w`))
		case n < 14:
			s.WriteString(r.pick("A", "é", "😀", `\n`, `\s`, `\S`, `\d`, `\W`, `\h`, `\V`, `\pL`, `\p{Lu}`, `\P{Lower}`, `\p{IsHan}`, "[A-a]", `[^\s,]`, `[\w&&[^b]]`))
		case n < 16:
			s.WriteString(r.pick("^", "$", "$", `\b`, `\B`, `\A`, `\Z`, `\z`, `\1`, `\2`))
		case n < 17:
			s.WriteString(r.pick("(?i)", "(?m)", "(?s)", "(?-i)"))
			continue
		default:
			s.WriteString(r.pick("|", "a|", "b|"))
			continue
		}
		if r.IntN(5) < 2 {
			s.WriteString(r.pick("*", "*", "+", "+", "?", "{2}", "{0,2}", "{1,3}", "{2,}", "{0}") + r.pick("", "", "", "?", "+"))
		}
	}
	return s.String()
}

// soup returns a pattern that tries the parser.
func (r libraryInput) soup() string {
	pieces := []string{"a", "b", "A", "1", "0", "-", "-", "^", "&", "&&", "[", "]", "]", "[^", `\`, `\\`, `\Q`, `\E`, `\d`, `\v`, `\b`, `\p{Alpha}`, `\p`, "L",
		`\x61`, `\x{62}`, `\u0061`, `\0141`, `\0`, `\cJ`, `\c`, `\ud83d\ude00`, "(", ")", "(?", "(?i)", "(?<n>", `\k<n>`, "{", "}", "{1}", ",", "*", "?", "|", "$", "é"}
	if r.IntN(2) == 0 {
		return r.pick("[", "[^", "(?i)[") + string(r.join(5, pieces...)) + "]"
	}
	return string(r.join(5, pieces...))
}

// mayCutInHalf reports whether Java may try p between the halves of a character
// above U+FFFF, as it does after an empty match, for \B and when it looks behind.
// A group in an atomic one or a look-ahead can keep its text from such a try.
func mayCutInHalf(p *java.Pattern, s string) bool {
	for m := java.NewMatcher(p, s); m.Find(); {
		if m.Group(0) == "" {
			return true
		}
	}
	parts := []string{"(?<", "(?!", `\B`}
	if p.GroupCount() > 0 {
		parts = append(parts, "(?>", "(?=")
	}
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(p.String(), part) })
}

func TestJavaRegexOnRandomInput(t *testing.T) {
	r := libraryInput{hadoop.Rand(t)}
	var calls []libraryCall
	for len(calls) < 30_000 {
		expr, s := r.expression(r.IntN(4)), r.join(8, "a", "a", "b", "b", r.pick("a", ",", "A", "\n"), r.pick("\r", "\r\n", "\v", " ", "\u0085", "\u2028", "1", "_", "é", "É", "\u0301", "中", "\xff"))
		if r.IntN(3) == 0 {
			expr, s = r.soup(), r.join(12, "a", "b", "A", "B", "L", "0", "1", "-", "^", "&", "[", "]", `\`, "}", ",", "\n", "\v", "é")
		}
		p, err := java.Compile(expr)
		if errors.Is(err, errors.ErrUnsupported) {
			continue
		}
		if wide := s + "😀" + r.join(2, "a", "b", "😀"); err == nil && r.IntN(2) == 0 && !mayCutInHalf(p, string(wide)) {
			s = wide
		}
		replacement := r.join(2, "x", "x", "$0", "$1", "$1", "1", `\$`, "${n}", r.pick("$", `\`, "${", "é"))
		calls = append(calls, libraryCall{Call: "regex", S: s, T: hadoop.Bytes(expr), U: replacement, M: r.Int32N(5) - 1})
	}
	checkLibrary(t, calls, hadoop.Live[[]hadoop.Bytes](t, libraryProbe, calls))
}
