package jdk

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/java"
)

// Java tries a pattern between the two halves of a character too, and Go does not. So each search is
// guarded, unless its pattern is known, and cannot match there.

// searching fills a template with the receiver of a String's method whose first argument is a pattern.
func searching(template string) chooser {
	return func(call library.Call) (row, error) {
		if skipsHalves(call.Args()[0]) {
			return row{Go: fmt.Sprintf(template, "$this")}, nil
		}
		if call.Args()[0].Const() != nil {
			return row{Go: fmt.Sprintf(template, "lang.Searchable($this, ${1:pattern})")}, nil
		}
		guarded := fmt.Sprintf(strings.Replace(template, "${1:pattern}", "${_pattern}", 1), "lang.Searchable($this, ${_pattern})")
		return row{Go: "${_pattern} := ${1:pattern}\n" + guarded}, nil
	}
}

// splitting is Pattern.split, with a limit.
func splitting(limit string) chooser {
	return func(call library.Call) (row, error) {
		text := "lang.Searchable($1, $this)"
		if skipsHalves(call.Receiver()) {
			text = "$1"
		}
		return onText(row{Go: "java.Split(" + text + ", $this, " + limit + ")"}).Func(call)
	}
}

// finding fills a template with a matcher.
func finding(template string) chooser {
	return func(call library.Call) (row, error) {
		if skipsHalves(call.Receiver()) {
			return row{Go: fmt.Sprintf(template, "$this")}, nil
		}
		return row{Go: fmt.Sprintf(template, "lang.Searching($this)")}, nil
	}
}

// skipsHalves tells whether a string, a Pattern or a Matcher surely has a pattern that cannot match between halves.
func skipsHalves(e tree.Expr) bool {
	seen := map[*tree.Variable]bool{}
	for e != nil {
		if expr, ok := tree.ConstantText(e); ok {
			p, err := java.Compile(expr)
			return err != nil || !p.MatchesBetweenHalves() // The error is reported elsewhere.
		}
		if v := variableOf(e); v != nil && !v.Assigned && !seen[v] {
			e, seen[v] = v.Init, true
			continue
		}
		call, ok := e.(*tree.Call)
		switch {
		case !ok || !strings.HasPrefix(call.Method.Class.Name, "java.util.regex."):
			return false
		case call.Method.Name == "matcher" || call.Method.Name == "reset":
			e = call.X
		case call.Method.Signature() == "compile(String)":
			e = call.Args[0]
		default:
			return false
		}
	}
	return false
}
