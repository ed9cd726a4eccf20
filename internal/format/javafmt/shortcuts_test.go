package javafmt

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

// These tests compare each shortcut with the general way to the same result.

const trials = 100_000

// randomDouble favours the edges: short decimals, their neighbours, and doubles of few bits, which
// can lie halfway between two decimals.
func randomDouble(r *rand.Rand) float64 {
	v := math.Ldexp(1+r.Float64(), r.IntN(68)-13)
	switch r.IntN(4) {
	case 0:
		v = float64(r.Int64N(1<<r.IntN(50))) / math.Pow10(r.IntN(10))
	case 1:
		v = math.Float64frombits(math.Float64bits(v) &^ (1<<r.IntN(53) - 1))
	case 2:
		v = math.Pow10(r.IntN(16)) - 5*math.Pow10(-r.IntN(8)-1)
	}
	if r.IntN(4) == 0 {
		return math.Nextafter(v, v*float64(2*r.IntN(2)))
	}
	return v
}

func TestDecimalsAreThoseOfStrconv(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range trials {
		v, decimals := randomDouble(r), r.IntN(22)
		if got, want := AppendDouble(nil, v), appendPlain(nil, v, 64); 1e-3 <= v && v < 1e7 && string(got) != string(want) {
			t.Fatalf("%b prints as %s, want %s", v, got, want)
		}
		if got, want := AppendFixed([]byte("x"), v, decimals), appendRounded([]byte("x"), v, decimals); string(got) != string(want) {
			t.Fatalf("%v prints with %d decimals as %s, want %s", v, decimals, got, want)
		}
	}
}

func TestParseDecimalAgreesWithStrconv(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	taken := 0
	for range trials {
		text := strconv.FormatUint(r.Uint64()>>r.IntN(64), 10)
		switch r.IntN(4) {
		case 0:
			text = strconv.FormatFloat(randomDouble(r), 'f', r.IntN(22)-1, 64)
		case 1: // Halfway between two doubles, or nearly.
			text = strconv.FormatUint(1<<52+r.Uint64N(1<<52), 10) + []string{".5", ".50", ".499", ".501"}[r.IntN(4)]
		}
		for range r.IntN(3) {
			at := r.IntN(len(text) + 1)
			text = text[:at] + []string{".", ".", ".", "-", "+", "00", "/", ":"}[r.IntN(8)] + text[at+r.IntN(2)*(len(text)-at):]
		}
		if got, ok := parseDecimal(text); ok {
			taken++
			if want, err := strconv.ParseFloat(text, 64); err != nil || math.Float64bits(got) != math.Float64bits(want) {
				t.Fatalf("%q is read as %v, want %v, %v", text, got, want, err)
			}
		}
	}
	if taken < trials/3 {
		t.Errorf("parseDecimal took only %d of %d numbers", taken, trials)
	}
}

func TestUTF8ShortcutsAgreeWithEachChar(t *testing.T) {
	common := []string{"a", "b", "\x00", "\x7f", "\u0080", "é", "\u07ff", "\u1000", "中", "\ue000", "\uffff"}
	rare := []string{
		"\u0800", "\ud7ff", "😀", "\x80", "\xbf", "\xc0\x80", "\xc1\xbf", "\xc2", "\xe4", "\xe4\xb8",
		"\xe0\x9f\xbf", "\xed\xa0\x80", "\xf1\x80\x80", "\xff\x80\x80",
	}
	r := rand.New(rand.NewPCG(1, 3))
	for range trials {
		var s string
		onlyCommon, kinds := true, 1+r.IntN(len(common))
		for range r.IntN(20) {
			if r.IntN(20) == 0 {
				s, onlyCommon = s+rare[r.IntN(len(rare))], false
			} else {
				s += common[r.IntN(kinds)]
			}
		}
		if got := isCommonUTF8(s); onlyCommon && !got || got && (!utf8.ValidString(s) || strings.Contains(s, "😀")) {
			t.Fatalf("isCommonUTF8(%q) = %t", s, got)
		}
		if got, want := AppendModifiedUTF8(nil, s), appendEachChar(nil, s); string(got) != string(want) {
			t.Fatalf("%q is encoded as %q, want %q", s, got, want)
		}
		got, err := DecodeModifiedUTF8([]byte(s))
		if want, wantErr := decodeEachChar([]byte(s)); got != want || (err == nil) != (wantErr == nil) {
			t.Fatalf("%q is decoded as %q, %v, want %q, %v", s, got, err, want, wantErr)
		}
	}
}
