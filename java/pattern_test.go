package java_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java"
)

func TestCompileNamesTheMistake(t *testing.T) {
	for _, test := range []struct {
		expr, message string
		unsupported   bool
	}{
		{"é(a", "regular expression `é(a`: Unclosed group near index 2", false},
		{`\Q(\E**`, "Dangling meta character '*' near index 6", false},
		{"[z-a]", "Illegal character range near index 3", false},
		{"(?x)a b", "the flag (?x) is not supported", true},
		{`a\R`, `\R is not supported`, true},
		{`\p{InGreek}`, `\p{InGreek}, which is no POSIX class`, true},
		{`\ud83d`, "half of a surrogate pair", true},
		{`(?<=a+)b`, "look-behind without a maximum length", true},
		{`(a)\2`, `\2, a reference to a group that does not exist`, true},
		{strings.Repeat("(", 100_000), "nesting deeper than 200", true},
		{strings.Repeat("[", 100_000), "nesting deeper than 200", true},
		{"((ab){1000}){2000000000}", "more than 100000 parts", true},
	} {
		_, err := java.Compile(test.expr)
		syntax, ok := errors.AsType[*java.PatternSyntaxError](err)
		if !ok || syntax.Pattern != test.expr || !strings.Contains(err.Error(), test.message) || errors.Is(err, errors.ErrUnsupported) != test.unsupported {
			t.Errorf("%.40s: got %.200v, want %q", test.expr, err, test.message)
		}
	}
}

// A matcher that recurses, or tries every way through the loops, would not finish.
func TestLongInputAndNestedLoops(t *testing.T) {
	for expr, length := range map[string]int{"(a|b)*c": 200_000, "(a+)+c": 1000, "(a|aa)*c": 1000, "((a*)*)*c": 200} {
		p, s := java.MustCompile(expr), strings.Repeat("a", length)
		if java.Matches(s, p) || !java.Matches(s+"c", p) {
			t.Errorf("%s gives the wrong answer", expr)
		}
	}
}

func TestPatternServesManyGoroutines(t *testing.T) {
	p := java.MustCompile(`\s*,\s*`)
	var group sync.WaitGroup
	for n := range 8 {
		group.Go(func() {
			for range 200 {
				if fields := java.Split("a"+strings.Repeat(" , a", n), p, 0); len(fields) != n+1 {
					t.Errorf("got %q, want %d fields", fields, n+1)
				}
			}
		})
	}
	group.Wait()
}

func TestMistakesInTheProgramPanic(t *testing.T) {
	m := java.NewMatcher(java.MustCompile("(a)"), "a")
	for want, call := range map[string]func(){
		"No match found":         func() { m.Reset("a"); m.Group(0) },
		"No group 2":             func() { m.Matches(); m.Group(2) },
		"bound must be positive": func() { java.NewRandom(1).NextIntN(0) },
		"negative number":        func() { java.FormatFixed(1, -1) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("the panic is %q", got)
				}
			}()
			call()
		})
	}
}

func FuzzPattern(f *testing.F) {
	f.Add(`(?i)(?<n>[\w&&[^b]]+?)\k<n>|é*`, "aAé\xff", "${n}$0")
	f.Add(`(?<=a|😀)(?:(b){1,2}+,)*\Q.\E$`, "😀bb,.\n", `\$1`)
	f.Add(`\x{61}\0142\u0063\p{L}\b`, "abc中", "$")
	f.Fuzz(func(t *testing.T, expr, s, replacement string) {
		if quoted, err := java.Compile(java.Quote(expr)); err != nil && len(expr) < 1000 || err == nil && !java.Matches(expr, quoted) {
			t.Fatalf("%q does not match its quotation: %v", expr, err)
		}
		p, err := java.Compile(expr)
		if err != nil || len(expr) > 40 || len(s) > 10 { // Back references could use up the limit of steps.
			return
		}
		last := 0
		for m := java.NewMatcher(p, s); m.Find(); last = m.End(0) {
			for group := range p.GroupCount() + 1 {
				text, _ := java.Substring(s, m.Start(group), m.End(group))
				if m.Start(0) < last || text != m.Group(group) {
					t.Fatalf("group %d of %q in %q is %q, from %d to %d", group, expr, s, m.Group(group), m.Start(group), m.End(group))
				}
			}
		}
		if same, err := java.ReplaceAll(s, p, "$0"); err != nil || same != java.ToString(s) {
			t.Fatalf("replacing %q by itself in %q gives %q, %v", expr, s, same, err)
		}
		if rest, _ := java.ReplaceAll(s, p, ""); rest != strings.Join(java.Split(s, p, -1), "") {
			t.Fatalf("%q split at %q is %q, but %q is left without the matches", s, expr, java.Split(s, p, -1), rest)
		}
		if replaced, _ := java.ReplaceFirst(s, p, replacement); !utf8.ValidString(replaced) {
			t.Fatalf("replacing %q by %q in %q gives %q", expr, replacement, s, replaced)
		}
	})
}
