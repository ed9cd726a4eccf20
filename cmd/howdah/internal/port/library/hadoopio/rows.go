package hadoopio

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// pure returns the row of a method that changes nothing, and whose result is a primitive or immutable.
func pure(java, template string) method { return method{Java: java, Go: template, Pure: true} }

// fresh returns the row of a constructor, or of a method that changes nothing and makes its result.
func fresh(java, template string) method {
	return method{Java: java, Go: template, Pure: true, Fresh: true}
}

// changing returns the row of a method that changes its receiver, and keeps nothing.
func changing(java, template string) method { return method{Java: java, Go: template, Changes: this} }

// acting returns the row of a method that works on a stream or a file.
func acting(java, template, throws string) method {
	return method{Java: java, Go: template, Throws: throws, Changes: this | outside}
}

// giving returns a row with another kind of result.
func giving(result library.Result, row method) method {
	row.Result = result
	return row
}

// ranged returns a row whose template calls stream.Range.
func ranged(row method) method {
	row.Panics = outOfBounds
	return row
}

// overloads returns a copy of a row for each further signature.
func overloads(row method, signatures ...string) []method {
	rows := []method{row}
	for _, row.Java = range signatures {
		rows = append(rows, row)
	}
	return rows
}

// sharing returns rows for classes that have one Go type, and no members of their own.
func sharing(goType string, kind library.Kind, names ...string) []class {
	rows := make([]class, len(names))
	for i, name := range names {
		rows[i] = class{Java: name, Go: goType, Kind: kind}
	}
	return rows
}

// hole refuses a call.
func hole(call library.Call, missing, advice string) error {
	return &gocode.Hole{Pos: call.Pos(), Missing: missing, Advice: advice}
}

// choosing returns a row whose template depends on the call.
func choosing(row method, template func(library.Call) (string, error)) method {
	chosen := row
	row.Go, row.NeedsContext = "", strings.Contains(row.Go, "$ctx")
	row.Func = func(call library.Call) (_ method, err error) {
		result := chosen
		result.Go, err = template(call)
		return result, err
	}
	return row
}

// forNull gives a row another template for calls in which the argument with an index, from 0, may be null.
func forNull(index int, template string, row method) method {
	return choosing(row, func(call library.Call) (string, error) {
		if call.MayBeNull(call.Args()[index]) {
			return template, nil
		}
		return row.Go, nil
	})
}

// ifCaught gives a row another template for calls whose failure the program may catch.
func ifCaught(template string, row method) method {
	return choosing(row, func(call library.Call) (string, error) {
		if call.IsBeneathTry() {
			return template, nil
		}
		return row.Go, nil
	})
}

// unused returns a row that serves only where the result is dropped.
func unused(row method) method {
	row.Result = library.Receiver // The template is then a statement.
	return choosing(row, func(call library.Call) (string, error) {
		if call.Used() {
			return "", hole(call, "the result of "+call.Method().String(), "The call is translated only as a statement. Do without its result.")
		}
		return row.Go, nil
	})
}
