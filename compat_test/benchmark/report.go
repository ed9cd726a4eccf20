//go:build linux

package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/compat_test/internal/javabench"
)

// headlines are the other cases that the README's table has, after the plain ports.
var headlines = []string{"avro", "parquet", "wordcount", "sort", "nine-lines", "uniq", "yarn-terasort"}

// markdown returns the tables as the README and the manual have them. Each is known by
// the first cell of its heading.
func (r *report) markdown() string {
	tables := []table{headlineTable(r.Jobs)}
	for _, m := range metrics {
		tables = append(tables, m.table(r.Jobs))
	}
	tables = append(tables, keyTable(r.Jobs), compressionTable(r.Jobs), listingTable(r.Listings), libraryTable(r.Library), scalingTable(r.Jobs))
	var text strings.Builder
	for _, t := range tables {
		text.WriteString(t.markdown())
	}
	return text.String() + conditions(r.Jobs)
}

// headlineTable compares wall times with Hadoop's alone.
func headlineTable(results []result) table {
	var ports, examples table
	var portRatios []float64
	for _, r := range results {
		hadoop, ok := r.side(tunedHadoop)
		if !ok {
			continue
		}
		ratio := hadoop.Wall / r.Sides[0].Wall
		row := []string{r.Title, r.code(), seconds(r.Sides[0].Wall), seconds(hadoop.Wall), rounded(ratio)}
		if r.Group == plain {
			ports.add(row...)
			portRatios = append(portRatios, ratio)
		} else if slices.Contains(headlines, r.Name) {
			examples.add(row...)
		}
	}
	if len(ports) > 1 {
		title := fmt.Sprintf("**Geometric mean of the %d plain ports**", len(ports))
		ports.add(title, "", "", "", "**"+rounded(geometricMean(portRatios))+"**")
	}
	return slices.Concat(table{{"Job", "Code", "Howdah", "Hadoop", "Times as fast"}}, ports, examples)
}

func geometricMean(ratios []float64) float64 {
	var sum float64
	for _, ratio := range ratios {
		sum += math.Log(ratio)
	}
	return math.Exp(sum / float64(len(ratios)))
}

func keyTable(results []result) table {
	t := table{{"Cost of a key", "A key of one's own", "One `Text`", "Times as long"}}
	for _, r := range results {
		if r.StockKey != nil {
			own, stock := r.Sides[0].Wall, r.StockKey.Wall
			t.add(r.Title, seconds(own), seconds(stock), rounded(own/stock))
		}
	}
	return t
}

func compressionTable(results []result) table {
	t := table{{"One compressed part", "Wall time", "CPU time", "Cores busy", "Hadoop reads it"}}
	for _, r := range results {
		if r.Group != compressed {
			continue
		}
		ours, read := r.Sides[0], "Not checked"
		if r.ReadByHadoop {
			read = "Yes"
		}
		t.add(r.Title, seconds(ours.Wall), seconds(ours.CPU), fmt.Sprintf("%.2f", ours.CPU/ours.Wall), read)
	}
	return t
}

// literal keeps Markdown from taking a regular expression in a name for its own marks.
var literal = strings.NewReplacer(`\`, `\\`, "*", `\*`, "|", `\|`, "<", `\<`)

func libraryTable(rows []javabench.Row) table {
	t := table{{"Operation", "Howdah", "A warmed JVM", "Times as fast"}}
	for _, row := range rows {
		t.add(literal.Replace(row.Name), nanoseconds(row.Go), nanoseconds(row.Java), rounded(row.Ratio()))
	}
	return t
}

func nanoseconds(ns float64) string { return fmt.Sprintf("%.0f ns", ns) }

// conditions says what the figures of the jobs are of.
func conditions(results []result) string {
	if len(results) == 0 {
		return ""
	}
	t := table{{"Side", "Version", "Runs"}}
	for _, r := range results {
		for _, side := range r.Sides {
			row := []string{side.Name, side.Version, fmt.Sprint(side.Runs)}
			if !slices.ContainsFunc(t, func(old []string) bool { return slices.Equal(old, row) }) {
				t.add(row...)
			}
		}
	}
	const legend = "Each figure of a job is the median of its side's runs, on %d cores. In brackets is a peer's figure divided by Howdah's.\n"
	return t.markdown() + fmt.Sprintf(legend, cores)
}
