package java_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/java"
)

// FuzzStrings compares the functions, which work on UTF-8, with the plain way to
// do the same on UTF-16.
func FuzzStrings(f *testing.F) {
	f.Add("a b,,c", " ,", 1, 4)
	f.Add("short  eightish twelve-chars\x01 sixteen-or-more-of-them\t中国人中国人中国人 end", java.Whitespace, 0, 0)
	f.Add("1949-10-01 14:21:02|Zürich|\x7f|36.5 degrees in the shade", "|\x7f", 0, 0)
	f.Add("😀a😁中", "😁", 1, 4)
	f.Add("\xe4\xb8 \xed\xa0\x80é", "\xff", -1, 9)
	f.Fuzz(func(t *testing.T, a, b string, begin, end int) {
		units := func(s string) []uint16 { return utf16.Encode([]rune(java.ToString(s))) }
		x := units(a)
		var hash int32
		for _, unit := range x {
			hash = 31*hash + int32(unit)
		}
		if java.Length(a) != len(x) || java.HashCode(a) != hash {
			t.Errorf("%q has the length %d and the hash %d, want %d and %d", a, java.Length(a), java.HashCode(a), len(x), hash)
		}
		if got, want := java.CompareTo(a, []byte(b)), slices.Compare(x, units(b)); cmp.Compare(got, 0) != want {
			t.Errorf("CompareTo(%q, %q) = %d, want the sign %d", a, b, got, want)
		}
		sub, err := java.Substring(a, begin, end)
		if inRange := 0 <= begin && begin <= end && end <= len(x); inRange != (err == nil) || inRange && java.Length(sub) != end-begin {
			t.Errorf("Substring(%q, %d, %d) = %q, %v", a, begin, end, sub, err)
		}
		if at := java.IndexOfFrom(a, b, begin); at >= 0 && !slices.Equal(x[at:at+java.Length(b)], units(b)) {
			t.Errorf("IndexOfFrom(%q, %q, %d) = %d", a, b, begin, at)
		}
		want := strings.FieldsFunc(java.ToString(a), func(r rune) bool { return strings.ContainsRune(java.ToString(b), r) })
		if got := slices.Collect(java.Tokens(a, b)); !slices.Equal(got, want) {
			t.Errorf("Tokens(%q, %q) = %q, want %q", a, b, got, want)
		}
	})
}
