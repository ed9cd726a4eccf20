package java

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
)

// These tests compare each shortcut with the general way to the same result.

// randomText is mostly ASCII, with runs of one piece. Each call allows a different number of the
// kinds of piece, so that many texts stay within the reach of a shortcut.
func randomText(r *rand.Rand, maxPieces int) string {
	pieces := []string{
		"a", "Z", ",", " ", "A", "z", "@", "[", "`", "{", ";", "\t", "|", "\x00", "k", "I", "é", "Ж", "中", "—",
		"ß", "İ", "ı", "Σ", "\u212a", "ẖ", "😀", "\ufffd", "\xff", "\xe4\xb8", "\x80",
	}
	pieces = pieces[:2+r.IntN(len(pieces)-1)]
	var text strings.Builder
	for range r.IntN(maxPieces + 1) {
		count := 1
		if r.IntN(maxPieces*2) == 0 {
			count = r.IntN(2 * maxPieces)
		}
		text.WriteString(strings.Repeat(pieces[r.IntN(len(pieces))], count))
	}
	return text.String()
}

func TestSplitAgreesWithTheMachine(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, expr := range []string{",", `\t`, `\|`, `\x00`, "[,;]", `\s`, `\s+`, ",+", `\W+`, "[^a]+", "é", ", "} {
		// A lookahead that always holds leaves the matches as they are, and needs the machine.
		quick, general := MustCompile(expr), MustCompile(expr+"(?=)")
		if quick.program.Literal == "" && quick.program.Separator == nil || general.program.Literal != "" || general.program.Separator != nil {
			t.Fatalf("%#q does not compare a shortcut with the machine", expr)
		}
		for range 2000 {
			s, limit := randomText(r, 1<<r.IntN(9)), []int{0, 0, -1, 1, 2, 3, 20}[r.IntN(7)]
			if got, want := Split(s, quick, limit), Split(s, general, limit); !slices.Equal(got, want) {
				t.Fatalf("Split(%q, %#q, %d) = %q, want %q", s, expr, limit, got, want)
			}
		}
	}
}

func TestSplitOfManyFieldsAllocatesOnce(t *testing.T) {
	line, comma := strings.Repeat("field,", 1000), MustCompile(",")
	var fields []string
	// The one growth counts twice under the race detector.
	if n := testing.AllocsPerRun(10, func() { fields = AppendSplit(nil, line, comma, 0) }); n > 2 || cap(fields) > 1200 {
		t.Errorf("%v allocations made room for %d fields, want one for about 1000", n, cap(fields))
	}
}

func TestTokensAgreeWithFields(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 5))
	for range 20_000 {
		s, delimiters := randomText(r, 1<<r.IntN(8)), []string{"", Whitespace, ",;", "aZ, ", "é中,", "\xff"}[r.IntN(6)]
		want := strings.FieldsFunc(ToString(s), func(r rune) bool { return strings.ContainsRune(ToString(delimiters), r) })
		tokenizer := NewStringTokenizer(s, delimiters)
		if got := slices.Collect(Tokens(s, delimiters)); !slices.Equal(got, want) || tokenizer.CountTokens() != len(want) {
			t.Fatalf("Tokens(%q, %q) = %q, counted as %d, want %q", s, delimiters, got, tokenizer.CountTokens(), want)
		}
	}
}

func TestCaseAgreesWithEachChar(t *testing.T) {
	check := func(s string) {
		if got, want := ToLowerCase(s), lowerEachChar(ToString(s)); got != want {
			t.Fatalf("ToLowerCase(%q) = %q, want %q", s, got, want)
		}
		if got, want := ToUpperCase(s), upperEachChar(ToString(s)); got != want {
			t.Fatalf("ToUpperCase(%q) = %q, want %q", s, got, want)
		}
	}
	for char := range rune(0x10000) {
		check("a" + string(char))
	}
	// Any two bytes, at each place in a word, across two words, and in the last word, which overlaps.
	for pair := range 1 << 16 {
		for _, at := range []int{0, pair % 7, 7, 10} {
			text := []byte("Twelve bytes")
			text[at], text[at+1] = byte(pair>>8), byte(pair)
			check(string(text))
		}
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		check(randomText(r, 1<<r.IntN(8)))
	}
	for range 50_000 {
		common := randomText(r, 3)
		a, b := common+randomText(r, 1), ToUpperCase(common)+randomText(r, 1)
		if got, want := EqualsIgnoreCase(a, b), equalsEachChar(a, b); got != want {
			t.Fatalf("EqualsIgnoreCase(%q, %q) = %t", a, b, got)
		}
	}
}

func TestChangedCaseMayBeWrittenTo(t *testing.T) {
	for _, s := range []string{"a", "A", "ı", "\u212a"} {
		clear(ToUpperCase([]byte(s)))
		clear(ToLowerCase([]byte(s)))
		if got := ToUpperCase([]byte(s)); got[0] == 0 {
			t.Errorf("the capital of %q has become %q", s, got)
		}
	}
}

func units(s string) []uint16 { return utf16.Encode([]rune(ToString(s))) }

func TestIndexesAgreeWithUTF16(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 3))
	for range 30_000 {
		s, sub := randomText(r, 20), randomText(r, 2)
		text, begin, end := units(s), r.IntN(12)-1, r.IntN(24)-1
		check := func(call string, got, want any) {
			if got != want {
				t.Fatalf("%s of %q, with %q, %d and %d, gives %#v, want %#v", call, s, sub, begin, end, got, want)
			}
		}
		outcome := func(text string, err error) string { return fmt.Sprint(text, err) }

		check("Length", Length(s), len(text))
		check("Trim", Trim(s), strings.TrimFunc(ToString(s), func(r rune) bool { return r <= ' ' }))
		check("Substring", outcome(Substring(s, begin, end)), outcome(substring(ToString(s), begin, end)))
		check("SubstringFrom", outcome(SubstringFrom(s, begin)), outcome(substring(ToString(s), begin, len(text))))
		char, err := CharAt(s, begin)
		if check("the success of CharAt", err == nil, 0 <= begin && begin < len(text)); err == nil {
			check("CharAt", char, rune(text[begin]))
		}
		check("IndexOfFrom", IndexOfFrom(s, sub, begin), indexOfUnits(text, units(sub), begin))

		var hash int32
		for _, unit := range text {
			hash = 31*hash + int32(unit)
		}
		check("HashCode", HashCode(s), hash)

		other := s[:r.IntN(len(s)+1)] + sub
		check("CompareTo "+strconv.Quote(other), CompareTo(s, other), differenceOfUnits(text, units(other)))
	}
}

func indexOfUnits(text, sub []uint16, from int) int {
	for at := min(max(from, 0), len(text)); at+len(sub) <= len(text); at++ {
		if slices.Equal(text[at:at+len(sub)], sub) {
			return at
		}
	}
	return -1
}

func differenceOfUnits(a, b []uint16) int {
	for at := range min(len(a), len(b)) {
		if a[at] != b[at] {
			return int(a[at]) - int(b[at])
		}
	}
	return len(a) - len(b)
}

func TestParseIntegerAgreesWithStrconv(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 4))
	for range 30_000 {
		text := strconv.FormatInt(int64(r.Uint64())>>r.IntN(64), 10)
		if at := r.IntN(len(text) + 1); r.IntN(3) == 0 {
			text = text[:at] + string("+-/:09 "[r.IntN(7)]) + text[at:]
		}
		checkInteger(t, text, 32, ParseInt)
		checkInteger(t, text, 64, ParseLong)
	}
}

func checkInteger[N int32 | int64](t *testing.T, text string, bits int, parse func(string) (N, error)) {
	t.Helper()
	got, err := parse(text)
	if want, wantErr := strconv.ParseInt(text, 10, bits); (err == nil) != (wantErr == nil) || err == nil && int64(got) != want {
		t.Fatalf("%q is read in %d bits as %d, %v, want %d, %v", text, bits, got, err, want, wantErr)
	}
}
