// Package usage lays out the list of a program's options.
package usage

import (
	"fmt"
	"strings"
)

// A Row is one option: how it is written, and what it is for.
type Row struct{ Syntax, Purpose string }

// Table returns a line for each row, with the purposes aligned.
func Table(rows []Row) string {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Syntax))
	}
	var table strings.Builder
	for _, row := range rows {
		line := fmt.Sprintf(" %-*s  %s", width, row.Syntax, row.Purpose)
		table.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return table.String()
}
