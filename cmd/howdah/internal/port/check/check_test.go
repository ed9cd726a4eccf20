package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/check"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/decl"
)

func TestFaultsHaveTheirPlaces(t *testing.T) {
	checker, err := check.New(".")
	if err != nil {
		t.Fatal(err)
	}
	const b = "package b\nimport \"github.com/howdah-mr/howdah/java\"\nvar N = java.HashCode(\"\")"
	for _, c := range []struct{ a, b, want string }{
		{"import \"m/b\"\nvar _ int32 = b.N", b, "[]"},
		{"import \"m/b\"\nvar _ int64 = b.N", b, "[a/a.go:3: cannot use b.N"},
		{"func f() {\nx := 1\n}", b, "[a/a.go:3: declared and not used: x]"},
		{"func f() {\n(\n}", b, "[a/a.go:4: expected operand"},
		{"import _ \"m/b\"", "package b\nimport _ \"m/a\"", "[b/b.go:2: could not import m/a (import cycle)]"},
		{"import _ \"m/absent\"", b, "[a/a.go:2: could not import m/absent (there is no such package)]"},
	} {
		files := []*decl.File{{Path: "a/a.go", Source: []byte("package a\n" + c.a)}, {Path: "b/b.go", Source: []byte(c.b)}}
		faults, err := checker.Check(t.Context(), "m", files)
		if got := fmt.Sprint(faults); err != nil || !strings.HasPrefix(got, c.want) {
			t.Errorf("%q gives %s and %v, want %s", c.a, got, err, c.want)
		}
	}
}
