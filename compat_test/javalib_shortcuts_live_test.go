//go:build hadoop

package compat

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
)

// fields returns a pattern like those that cut a line of a log into fields.
func (r libraryInput) fields() string {
	var s strings.Builder
	s.WriteString(r.pick("", "", "^", `\b`, "(?i)", "(?s)", "(?m)"))
	for range 1 + r.IntN(4) {
		field := r.pick(".", ".", `\S`, `\w`, `\d`, `[^"]`, `[^\s,]`, `\pL`, "(a|b)", "(.)", `(?:[^"\\]|\\.)`) +
			r.pick("*", "*", "+", "+", "{2,}", "{1,9}", "{3}") + r.pick("", "", "?", "+")
		s.WriteString(r.pick(field, "("+field+")", "("+field+")", "("+field+"|-)", "(?:("+field+"),)?"))
		s.WriteString(r.pick(" ", " ", ",", `"`, `" `, "é", "abababab1", `\s+`, "[ ,]", "(?<=ab)", "(?<! )", "(?=a)", "", ""))
	}
	return s.String() + r.pick("", "", "$")
}

// leaky returns a pattern whose groups can keep their text from attempts that fail.
func (r libraryInput) leaky(depth int) string {
	var s strings.Builder
	for range 1 + r.IntN(3) {
		if depth > 0 && r.IntN(2) == 0 {
			s.WriteString(r.pick("(", "(?:", "(?:", "(?>", "(?=", "(?!") + r.leaky(depth-1) + r.pick("", "|"+r.leaky(depth-1)) + ")")
		} else {
			s.WriteString(r.pick("a", "b", ".", "(?>(a))", "(?=(.))", "(?>(.))"))
		}
		s.WriteString(r.pick("", "", "", "*", "+", "?", "*?", "{2,}", "{1,2}"))
	}
	return s.String()
}

func TestJavaRegexShortcutsOnRandomInput(t *testing.T) {
	r := libraryInput{hadoop.Rand(t)}
	var calls []libraryCall
	add := func(expr string, s hadoop.Bytes) {
		if _, err := java.Compile(expr); err == nil {
			calls = append(calls, libraryCall{Call: "regex", S: s, T: hadoop.Bytes(expr), U: "<$0>"})
		}
	}
	for range 5000 {
		rare := r.pick("\t", "\n", "\r\n", "\u2028", "\x01", `\`, "A", "è", "中", "-")
		add(r.fields(), r.join(16, "a", "b", "ab", "abababab", "1", "12", " ", " ", " ", ",", `"`, "é", rare, rare))
		add(r.leaky(r.IntN(3)), r.join(7, "a", "a", "b", "c"))
		add(costlyStart+"(?:"+r.expression(r.IntN(3))+")", costlyText+r.join(8, "a", "a", "b", "b", ",", "\n"))
	}
	checkLibrary(t, calls, hadoop.Live[[]hadoop.Bytes](t, libraryProbe, calls))
}
