//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
)

// A metric has a table of its own, with the cases for which it is not zero.
type metric struct {
	heading string
	of      func(cost) float64
	format  func(float64) string
}

var (
	wallTime = metric{"Wall time", func(c cost) float64 { return c.Wall }, seconds}
	metrics  = []metric{
		wallTime,
		{"CPU time", func(c cost) float64 { return c.CPU }, seconds},
		{"Peak resident memory", func(c cost) float64 { return c.ResidentMiB }, mebibytes},
		{"Memory-seconds of containers", func(c cost) float64 { return c.GiBSeconds }, gibSeconds},
		{"Requests", func(c cost) float64 { return c.Traffic.Requests }, whole},
		{"CPU time of the server and the relay", func(c cost) float64 { return c.Traffic.ServerCPU + c.Traffic.RelayCPU }, seconds},
	}
)

// A table has its heading as its first row.
type table [][]string

func (t *table) add(cells ...string) { *t = append(*t, cells) }

// markdown returns the table with a blank line after it, or nothing if it has only a heading.
func (t table) markdown() string {
	if len(t) < 2 {
		return ""
	}
	var text strings.Builder
	rule := slices.Repeat([]string{"---"}, len(t[0]))
	for _, row := range slices.Concat(table{t[0], rule}, t[1:]) {
		text.WriteString("| " + strings.Join(row, " | ") + " |\n")
	}
	return text.String() + "\n"
}

// table has a column for each side.
func (m metric) table(results []result) table {
	results = slices.DeleteFunc(slices.Clone(results), func(r result) bool { return m.of(r.Sides[0].cost) == 0 })
	columns := sideNames(results)
	t := table{append([]string{m.heading, "Code"}, columns...)}
	for _, r := range results {
		cells := make([]string, len(columns))
		for i, side := range r.Sides {
			cells[slices.Index(columns, side.Name)] = m.cell(r, i)
		}
		t.add(append([]string{r.Title, r.code()}, cells...)...)
	}
	return t
}

// code says how Howdah's side of a case is written.
func (r result) code() string {
	switch r.Group {
	case plain, tables:
		return "Plain port"
	case scripts:
		return "Scripts"
	default:
		return "Tuned"
	}
}

// cell gives the figure of a side and, for a peer, its ratio to Howdah's.
func (m metric) cell(r result, side int) string {
	figure := m.of(r.Sides[side].cost)
	if side == 0 {
		return m.format(figure)
	}
	return fmt.Sprintf("%s (%sx)", m.format(figure), rounded(figure/m.of(r.Sides[0].cost)))
}

// sideNames lists those that have figures, as they first appear.
func sideNames(results []result) []string {
	var names []string
	for _, r := range results {
		for _, side := range r.Sides {
			if !slices.Contains(names, side.Name) {
				names = append(names, side.Name)
			}
		}
	}
	return names
}

func seconds(s float64) string {
	if s < 0.9995 {
		return fmt.Sprintf("%.0f ms", s*1000)
	}
	return fmt.Sprintf("%.1f s", s)
}

func whole(n float64) string       { return fmt.Sprintf("%.0f", n) }
func mebibytes(mib float64) string { return fmt.Sprintf("%.0f MiB", mib) }
func gibSeconds(gs float64) string { return fmt.Sprintf("%.0f GiB·s", gs) }

// rounded keeps two or three digits of a ratio.
func rounded(ratio float64) string {
	switch {
	case ratio < 1.195: // Near 1, a few percent matter.
		return fmt.Sprintf("%.2f", ratio)
	case ratio < 99.95:
		return fmt.Sprintf("%.1f", ratio)
	}
	return fmt.Sprintf("%.0f", ratio)
}
