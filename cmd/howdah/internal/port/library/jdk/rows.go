package jdk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// This file has the shorthands in which the tables are written.

type (
	row  = library.Method
	rows = []library.Method
	// A chooser is the Func of a row.
	chooser = func(library.Call) (row, error)
)

const (
	this    = library.This
	arg1    = library.Arg1
	arg2    = library.Arg2
	arg3    = library.Arg3
	outside = library.Outside
)

// methods joins groups of rows. A row may name several signatures, with spaces between them.
func methods(groups ...rows) (all rows) {
	for _, m := range slices.Concat(groups...) {
		for signature := range strings.FieldsSeq(m.Java) {
			m.Java = signature
			all = append(all, m)
		}
	}
	return all
}

func each(group rows, change func(*row)) rows {
	group = slices.Clone(group)
	for i := range group {
		change(&group[i])
	}
	return group
}

// pure marks rows that change nothing.
func pure(group rows) rows { return each(group, func(m *row) { m.Pure = true }) }

// fresh marks rows that change nothing, and return a new object.
func fresh(group rows) rows { return each(group, func(m *row) { m.Pure, m.Fresh = true, true }) }

// changing marks rows that change their receiver.
func changing(group rows) rows { return each(group, func(m *row) { m.Changes |= this }) }

// calling marks rows that may run methods of the operands or of their elements, such as equals.
func calling(operands library.Operands, group rows) rows {
	return each(group, func(m *row) { m.Calls |= operands })
}

// panicking marks rows that may panic with the exceptions.
func panicking(exceptions string, group rows) rows {
	return each(group, func(m *row) { m.Panics = strings.TrimPrefix(m.Panics+","+exceptions, ",") })
}

// throwing marks rows that return the exceptions as an error.
func throwing(exceptions string, group rows) rows {
	return each(group, func(m *row) { m.Throws = exceptions })
}

// giving sets the form of the rows' results.
func giving(result library.Result, group rows) rows {
	return each(group, func(m *row) { m.Result = result })
}

// namesakes returns a row for each signature, which calls the Go method of the same name, without a
// "get" at its start, on the same arguments.
func namesakes(signatures string) (group rows) {
	for signature := range strings.FieldsSeq(signatures) {
		name, params, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
		var args []string
		for i := range strings.FieldsFunc(params, func(r rune) bool { return r == ',' }) {
			args = append(args, fmt.Sprint("$", i+1))
		}
		if name != "get" {
			name = strings.TrimPrefix(name, "get")
		}
		template := fmt.Sprintf("$this.%s%s(%s)", strings.ToUpper(name[:1]), name[1:], strings.Join(args, ", "))
		group = append(group, row{Java: signature, Go: template})
	}
	return group
}

// fields returns the rows of fields, from pairs of a name and a template.
func fields(pairs ...string) (all []library.Field) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, library.Field{Java: pair[0], Go: pair[1]})
	}
	return all
}

// alike returns the row of a class once for each of the names, which have spaces between them.
func alike(class library.Class) (all []library.Class) {
	for name := range strings.FieldsSeq(class.Java) {
		class.Java = name
		all = append(all, class)
	}
	return all
}
