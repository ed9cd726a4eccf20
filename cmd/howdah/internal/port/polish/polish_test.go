package polish_test

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/polish"
)

// In these cases a | ends a line. An empty want means that nothing may change.
var cases = []struct{ name, text, want string }{
	{"after a return", `return 1|panic("unreachable")`, "return 1"},
	{"after an endless loop", "l:|for {|f()|}|return nil", "for {|f()|}"},
	{"after a loop that is left", "l:|for {|switch x {|case 1:|break l|}|f()|}|return nil", ""},
	{"after a full switch", "l:|switch x {|case 1:|fallthrough|default:|return 2|}|return 3", "switch x {|case 1:|fallthrough|default:|return 2|}"},
	{"the break of a case", "l:|switch x {|case 1:|f()|break l|fallthrough|case 2:|}", "switch x {|case 1:|f()|case 2:|}"},
	{"a continue through a switch", "l:|for x {|switch {|case y:|continue l|}|f()|}", "for x {|switch {|case y:|continue|}|f()|}"},
	{"a last return", "if x {|f()|return|}|return", "if x {|f()|}"},
	{"an error that is only passed on", "if err := f(); err != nil {|return err|}|return nil", "return f()"},
	{"a value that is only passed on", "n, err := f()|if err != nil {|return 0, err|}|return n, nil", "return f()"},
	{"a value that is changed", "n, err := f()|if err != nil {|return 0, err|}|return n + 1, nil", ""},
	{"an error that is dropped", "if err := f(); err != nil {|return nil|}|return nil", ""},
	{"else if", "if a {|} else {|if b {|f()|}|}", "if a {|} else if b {|f()|}"},
	{"a comment in an else", "if a {|} else {|// Why.|if b {|f()|}|}", ""},
	{"a variable that is only assigned", "x := 1|x = 2|y.x()", "x := 1|_ = x|x = 2|y.x()"},
	{"a hidden variable", "x := 1|{|x := 2|f(x)|}", "x := 1|_ = x|{|x := 2|f(x)|}"},
	{"a variable that a closure reads", "x := 1|f(func() { g(x) })", ""},
	{"a loop's variable", "for _, x := range a {|f()|}", "for range a {|f()|}"},
	{"variables of one type", "var a int|var b int|var c int|var d bool|f(a, b, c, d)", "var a, b, c int|var d bool|f(a, b, c, d)"},
	{"what does not parse", "if {|return|return", ""},
}

func TestBody(t *testing.T) {
	for _, c := range cases {
		if c.want == "" {
			c.want = c.text
		}
		if got := strings.Join(polish.Body(strings.Split(c.text, "|")), "|"); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}
