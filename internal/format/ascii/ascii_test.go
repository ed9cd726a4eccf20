package ascii_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// randomText has few bytes of the kinds that the functions look for, so that one alone can decide.
func randomText(r *rand.Rand) string {
	const rare = "\x00\x01,,\x7f\x80\x81\xac\xff"
	text := []byte(strings.Repeat("a", r.IntN(1<<r.IntN(8)+1)))
	for range min(r.IntN(4), len(text)) {
		text[r.IntN(len(text))] = rare[r.IntN(len(rare))]
	}
	return string(text)
}

func maskByBytes(s string, test func(byte) bool) (mask uint64) {
	for at := range min(len(s), ascii.Block) {
		if test(s[at]) {
			mask |= 1 << at
		}
	}
	return mask
}

func TestWordsAgreeWithBytes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	set := [256]bool{0: true, ',': true, 0xff: true}
	for range 50_000 {
		s, other := randomText(r), randomText(r)
		valid, common := true, 0
		var tail uint64
		for at := range len(s) {
			valid = valid && s[at] < 0x80
			if common == at && at < len(other) && s[at] == other[at] {
				common++
			}
			if at >= len(s)&^7 {
				tail |= uint64(s[at]) << (at % 8 * 8)
			}
		}
		for name, agrees := range map[string]bool{
			"Tail":            ascii.Tail(s) == tail,
			"Valid":           ascii.Valid(s) == valid,
			"ValidWithoutNUL": ascii.ValidWithoutNUL(s) == (valid && !strings.Contains(s, "\x00")),
			"CommonPrefix":    ascii.CommonPrefix(s, other) == common,
			"MaskOf":          ascii.MaskOf(s, ',') == maskByBytes(s, func(b byte) bool { return b == ',' }),
			"MaskOf NUL":      ascii.MaskOf(s, 0) == maskByBytes(s, func(b byte) bool { return b == 0 }),
			"MaskOfWide":      ascii.MaskOfWide(s) == maskByBytes(s, func(b byte) bool { return b >= 0x80 }),
			"MaskOfSet":       ascii.MaskOfSet(s, &set) == maskByBytes(s, func(b byte) bool { return set[b] }),
		} {
			if !agrees {
				t.Fatalf("%s is wrong for %q and %q", name, s, other)
			}
		}
	}
}

func TestCasesAgreeWithBytes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := []byte(strings.Repeat("-", r.IntN(30)))
		for range min(r.IntN(4), len(text)) {
			text[r.IntN(len(text))] = byte(r.IntN(256))
		}
		for letters, first := range map[ascii.Case]byte{ascii.Upper: 'A', ascii.Lower: 'a'} {
			s, want := string(text), []byte(string(text))
			for at, b := range text {
				if b-first < 26 {
					want[at] ^= ascii.CaseBit
				}
			}
			got := make([]byte, len(s), max(len(s), 8))
			if letters.Change(got, s); string(got) != string(want) {
				t.Fatalf("changing the case of %c in %q gives %q", first, s, got)
			}
			if valid, found := letters.Scan(s); valid != ascii.Valid(s) || valid && found != (s != string(want)) {
				t.Fatalf("Scan(%q) = %t, %t for the case of %c", s, valid, found, first)
			}
		}
	}
}
