package library

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func TestExpand(t *testing.T) {
	operands := map[string]string{"this": "&m.word", "1": "a + b", "2": "*p"}
	for template, want := range map[string]string{
		"f($1, ${2:int})":  "f(a + b, *p)",
		"$1 * 2 - $1":      "(a + b) * 2 - (a + b)",
		"$this.Set($2[0])": "m.word.Set((*p)[0])",
		"g(*$this, &$2)":   "g(m.word, p)",
		`"$1" + $2`:        `"$1" + *p`,
	} {
		got, err := Expand(template, func(p Placeholder) (gocode.Expr, error) { return gocode.Parse(operands[p.Name]), nil })
		if err != nil || got.Text != want {
			t.Errorf("%s gives %s and %v, want %s", template, got, err, want)
		}
	}
}

func TestDeferredPlaceholders(t *testing.T) {
	found, err := Placeholders("f($1, $2 || $3, func() { g($4) })\n$5")
	if err != nil || len(found) != 5 {
		t.Fatal(found, err)
	}
	for i, p := range found {
		if p.Deferred != (i >= 2) {
			t.Errorf("$%s: Deferred is %t", p.Name, p.Deferred)
		}
	}
}

func TestMalformedRows(t *testing.T) {
	for want, rows := range map[string][]Method{
		"unknown placeholder": {{Java: "f()", Go: "${1:wide}"}},
		"is not Go":           {{Java: "f()", Go: "f($1"}},
		"does not import":     {{Java: "f()", Go: "strings.Clone($1)"}},
		"two rows":            {{Java: "f()"}, {Java: "f()"}},
	} {
		if _, err := NewTable(Part{Classes: []Class{{Java: "a.A", Methods: rows}}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLookup(t *testing.T) {
	class := func(name string, super *tree.Type) *tree.Type {
		c := &tree.Class{Name: name, Super: super}
		c.Type = &tree.Type{Kind: tree.Declared, Class: c}
		return c.Type
	}
	base := class("a.Base", nil)
	derived, refused := class("a.Derived", base), class("b.c.Refused", base)
	table, err := NewTable(
		Part{Imports: map[string]string{"x": "example.com/y"}, Classes: []Class{
			{Java: "a.Base", Go: "*x.Base", Methods: []Method{{Java: "f()", Go: "x.Base()"}, {Java: "g(*)", Go: "x.Any()"}}},
			{Java: "a.Derived", Methods: []Method{{Java: "f()", Go: "x.Derived()"}}},
		}},
		Part{Classes: []Class{{Java: "a.Base", Methods: []Method{{Java: "h()", Go: "other()"}}}, {Java: "b.*", Refusal: "no"}}},
	)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		receiver   *tree.Type
		name, want string
	}{{base, "f", "y.Base()"}, {derived, "f", "y.Derived()"}, {derived, "g", "y.Any()"}, {derived, "h", "other()"}, {refused, "f", "no"}} {
		row := table.Method(c.receiver, &tree.Method{Name: c.name, Class: base.Class})
		if row == nil || gocode.Readable(row.Go)+row.Refusal != c.want {
			t.Errorf("%s.%s has the row %+v, want %s", c.receiver, c.name, row, c.want)
		}
	}
	if row := table.Super(base, &tree.Method{Name: "f", Class: base.Class}); row != nil {
		t.Errorf("super.f has the row %+v", row)
	}
}

func FuzzExpand(f *testing.F) {
	f.Add("java.Substring($this, ${1:int}, ${2...})")
	f.Add("${_x} := *$1\n&$2 || `$3`")
	f.Fuzz(func(t *testing.T, template string) {
		x, err := Expand(template, func(Placeholder) (gocode.Expr, error) { return gocode.Parse("&a"), nil })
		if err == nil && !strings.Contains(template, "$") && x.Text != template {
			t.Errorf("%q became %q", template, x.Text)
		}
	})
}
