package regex

import (
	"testing"
	"unicode"
	"unicode/utf8"
)

// A set takes many characters for members by their first byte alone.
func TestTablesOfASetAgreeWithItsClass(t *testing.T) {
	for _, expr := range []string{".", `\pL`, `\PL`, `[\x{80}-\x{7ff}]`, `[^\x{c0}-\x{1000}]`, `[a-\x{d7ff}\x{e000}-\x{10ffff}]`, `[\p{IsHan}&&[^中]]`} {
		set := machineFor(t, expr, "").program.tree.(*charSet)
		for r := rune(0); r <= unicode.MaxRune; r += 1 + r>>16*61 {
			if !utf8.ValidRune(r) {
				continue
			}
			s, want := string(r), 0
			if set.has(r) {
				want = len(s)
			}
			if set.size(s, 0) != want || set.skip(s, 0) != want || set.find(s, 0) != len(s)-want {
				t.Fatalf("the tables of %s are wrong about %U", expr, r)
			}
		}
	}
}
