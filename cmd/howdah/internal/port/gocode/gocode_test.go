package gocode

import (
	"strings"
	"testing"
)

func TestParentheses(t *testing.T) {
	sum, product := Parse("a + b"), Parse("a * b")
	for want, got := range map[string]Expr{
		"(a + b) * c":     Binary(sum, "*", Parse("c")),
		"a * b + a * b":   Binary(product, "+", product),
		"c - (a + b)":     Binary(Parse("c"), "-", sum),
		"(a + b) << c":    Binary(sum, "<<", Parse("c")),
		"a && b && c":     Binary(Parse("a"), "&&", Parse("b && c")),
		"(a || b) && c":   Binary(Parse("a || b"), "&&", Parse("c")),
		"-(-a)":           Prefix("-", Parse("-a")),
		"a":               Pointee(Address(Parse("a"))),
		"p":               Address(Pointee(Parse("p"))),
		"T(x)":            Pointee(Parse("new(T(x))")),
		"*new(T)":         Pointee(Parse("new(T)")),
		"(a < b) != c":    Binary(Parse("a < b"), "!=", Parse("c")),
		"m.word.Set":      Select(Parse("&m.word"), "Set"),
		"(&T{}).f":        Select(Parse("&T{}"), "f"),
		"(*p)[0]":         Index(Parse("*p"), Parse("0")),
		"(*T)(nil)":       Call("*T", Parse("nil")),
		"a != b":          Not(Parse("a == b")),
		"!(a < b)":        Not(Parse("a < b")),
		"a || b":          Not(Parse("!(a || b)")),
		"!(a == b && !c)": Not(Parse("a == b && !c")),
	} {
		if got.Text != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := Parse("a == T{}").Header(); got != "(a == T{})" {
		t.Errorf("the header is %s", got)
	}
}

func TestFinish(t *testing.T) {
	const own = "example.com/jobs"
	file := File{Package: "jobs", Path: own, Declared: []string{"math"}, Linked: []string{"embed"}}
	file.Body.Nest("func f(strings []string, p point) point", Block{
		"count := " + Name(own, "count") + " + " + Name("math", "MaxInt8"),
		"p.strings = " + Name("strings", "Join") + "(strings, " + Java("Whitespace") + ")",
		`return point{count: count, strings: "` + Lang("kept") + `"}`,
	})
	source, err := file.Finish()
	want := `package jobs

import (
	_ "embed"
	mathpkg "math"
	"strings"

	"github.com/howdah-mr/howdah/java"
)

func f(stringsValue []string, p point) point {
	countValue := count + mathpkg.MaxInt8
	p.strings = strings.Join(stringsValue, java.Whitespace)
	return point{count: countValue, strings: "` + Lang("kept") + `"}
}
`
	if err != nil || string(source) != want {
		t.Errorf("got %v and\n%s", err, source)
	}

	file.Body = Block{"func ("}
	if _, err := file.Finish(); err == nil || !strings.Contains(err.Error(), "package jobs") {
		t.Errorf("for Go that does not parse, got %v", err)
	}
}
