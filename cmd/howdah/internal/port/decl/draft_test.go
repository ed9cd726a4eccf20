package decl

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func TestSpansFollowTheFormattedLines(t *testing.T) {
	first, second, method := &tree.Variable{}, &tree.Variable{}, &tree.Method{}
	for name, body := range map[string]string{"that parses": "return " + gocode.Name("strings", "ToUpper") + "(a)", "that does not": "return ("} {
		t.Run(name, func(t *testing.T) {
			var d draft
			specs := append(d.owned(first, gocode.Block{`a = "x" // why`}), d.owned(second, gocode.Block{"longer = 2"})...)
			d.add(nil, group("var", specs)...)
			d.add(method, "// f is f.", "func f() string {", "", "", "", body, "}")
			d.add(nil, "var nobodys int")
			file := d.finish("p/f.go", &gocode.File{Package: "p", Path: "m/p"})

			source := string(file.Source)
			for text, want := range map[string]tree.Member{"// why": first, "longer": second, "return": method, "nobodys": nil} {
				line := strings.Count(source[:strings.Index(source, text)], "\n") + 1
				if got := file.MemberAt(line); got != want {
					t.Errorf("the line with %q has the wrong owner in\n%s", text, source)
				}
			}
			if strings.Contains(source, "/*") {
				t.Errorf("a mark is left in\n%s", source)
			}
		})
	}
}
