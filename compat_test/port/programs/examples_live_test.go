//go:build hadoop

package programs

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

const examples = "org.apache.hadoop.examples."

func TestApachesExamples(t *testing.T) {
	t.Parallel()
	paths, err := porting.Examples("WordCount", "WordMean", "WordMedian", "WordStandardDeviation", "Grep", "SecondarySort", "Sort",
		"MultiFileWordCount", "QuasiMonteCarlo", "BaileyBorweinPlouffe", "Join", "terasort/TeraChecksum", "terasort/TeraGen",
		"terasort/TeraValidate", "terasort/TeraSort", "terasort/TeraInputFormat", "terasort/TeraOutputFormat", "terasort/TeraScheduler",
		"terasort/TeraSortConfigKeys", "terasort/GenSort", "terasort/Random16", "terasort/Unsigned16")
	if err != nil {
		t.Fatal(err)
	}

	const (
		three  = "-D mapreduce.job.reduces=3 "
		inOut  = "{in} {out}"
		asText = "-inFormat org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat " +
			"-outFormat org.apache.hadoop.mapreduce.lib.output.TextOutputFormat -outKey org.apache.hadoop.io.Text "
	)
	words := generated("wordcount")
	result := []string{"-stdout", "^The .* is"}
	var numbers strings.Builder
	for i := range 500 {
		fmt.Fprintln(&numbers, i*7919%61-30, int32(i*i*104729))
	}
	sortedSides := func(t *testing.T) []string {
		return append(files("left", "a\t1\nb\t2\nd\t4\n")(t), files("right", "b\tx\nc\ty\nd\tz\n")(t)...)
	}
	teraRows := outputOf(examples+"terasort.TeraGen", "2000")
	sortedRows := func(t *testing.T) []string {
		return outputOf(examples+"terasort.TeraSort", three+quote(teraRows(t)...))(t)
	}

	// No input gives a reducer several values that it prints in turn, since Hadoop does not fix their order.
	programs := map[string]program{
		"WordCount":             {args: three + inOut, inputs: words},
		"WordMean":              {args: inOut, inputs: words, options: result},
		"WordMedian":            {args: inOut, inputs: words, options: result},
		"WordStandardDeviation": {args: inOut, inputs: words, options: result},
		"Grep":                  {args: inOut + " '(a.)[b-e]' 1", inputs: files("a", "abc axe abd\naqq", "b", "axb-abe azb\n")},
		"SecondarySort":         {args: three + inOut, inputs: files("numbers", numbers.String())},
		"Sort":                  {args: "-r 3 " + asText + "-outValue org.apache.hadoop.io.Text " + inOut, inputs: generated("sort")},
		"MultiFileWordCount":    {args: inOut, inputs: files("a", "to be or\nnot to be\n", "b", "be quick\r\n")},
		"QuasiMonteCarlo":       {args: "3 1000", options: []string{"-stdout", "^Estimated"}},
		"BaileyBorweinPlouffe":  {args: "1 200 3 {out}"},
		"Join":                  {args: "-r 2 -joinOp outer " + asText + "{in1} {in2} {out}", inputs: sortedSides},
		"terasort.TeraGen":      {args: "1000 {out}"},
		"terasort.TeraChecksum": {args: inOut, inputs: teraRows},
		"terasort.TeraValidate": {args: inOut, inputs: sortedRows},
	}
	// The others need TeraSort's files, whose sampler is left out for its threads. So the report is an error.
	module, report := porting.Sources{Paths: paths}.Translate(t.Context(), howdah, filepath.Join(t.TempDir(), "module"))
	for name, p := range programs {
		p.class = examples + name
		programs[name] = p
		if report != nil && !strings.Contains(report.Error(), p.class+": ready") {
			t.Fatalf("%s is not ready: %v", name, report)
		}
	}
	if err := module.Build(t.Context()); err != nil {
		t.Fatal(err)
	}
	verifyAll(t, module, programs)
}

func TestFormatsOfAJobsOwn(t *testing.T) {
	t.Parallel()
	input := files("a", "one\ntwo\r\nthree\n", "b", "two\nfour\n", "split", "five\nsix\nseven\neight\nnine\n")
	p := program{class: "OwnFormats", args: "{in} {out}", inputs: input, extras: []string{"port/programs"}}
	verifyAll(t, translate(t, porting.Sources{Paths: []string{"java/OwnFormats.java"}}), map[string]program{p.class: p})
}
