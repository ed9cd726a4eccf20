package compat

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var exampleNames = []string{"wordcount", "maxtemp", "province", "sort"}

func exampleSample(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("..", "examples", name, "sample.txt"))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func exampleRun(job, name, text string) jobRun {
	return jobRun{Name: job + "/" + name, Job: job, Files: jobFiles{"in/a": hadoop.Bytes(text)}}
}

func TestExamplesWithEachNumberOfReducers(t *testing.T) {
	var runs []jobRun
	for _, job := range exampleNames {
		run := exampleRun(job, "sample", exampleSample(t, job))
		runs = append(runs, run)
		for n := range 7 {
			runs = append(runs, run.withReducers(n), run.with("mapreduce.input.fileinputformat.split.maxsize", "50").withReducers(n))
		}
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "examples", runs))
}

func TestExamplesOnFilesAsUsersSaveThem(t *testing.T) {
	var runs []jobRun
	for _, job := range exampleNames {
		text := exampleSample(t, job)
		wide := []byte("\xff\xfe")
		for _, unit := range utf16.Encode([]rune(text)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		runs = append(runs,
			exampleRun(job, "CRLF", strings.ReplaceAll(text, "\n", "\r\n")),
			exampleRun(job, "CR", strings.ReplaceAll(text, "\n", "\r")),
			exampleRun(job, "BOM", "\xef\xbb\xbf"+text),
			exampleRun(job, "no last newline", strings.TrimSuffix(text, "\n")),
			exampleRun(job, "blank lines", "\n\n \n"+text+"\t\n\n"),
			exampleRun(job, "UTF-16", string(wide)),
			exampleRun(job, "empty", ""),
		)
	}
	runs = append(runs,
		exampleRun("wordcount", "delimiters", "a\fb\vc\u0085d\u00a0e\u3000f\tg\x00h  a").withReducers(3),
		exampleRun("wordcount", "not UTF-8", "\xc4\xe3\xba\xc3 caf\xe9 \xe4\xb8 \xed\xa0\x80 中国 😀 \uff5e \ufffd").withReducers(3),
		exampleRun("sort", "not UTF-8", "\xff\t\xfe\n\xe4\xb8\tx\ty\nno tab\n\tno key\na\x00\t1\na\t2\n").withReducers(3),
		exampleRun("province", "odd phones", "13\t1\t2\n135\xff\t+3\t-4\n中\t9223372036854775807\t1\n"),
		exampleRun("maxtemp", "odd readings", "0001-01-01 00:00:00\t-2147483648C\n1950-01-01 00:00:00 -3C\n1950-01-01 00:00:00 -12C\n1949-01-01 00:00:00 +07C"),
	)
	for _, line := range []string{"135\t1", "135\t1\t2\t3", "135\t1\t2\t", "\t1\t2", "135 1 2", "135\t1.5\t2", "135\t1\t9223372036854775808"} {
		runs = append(runs, exampleRun("province", "bad line", "135\t1\t2\n"+line))
	}
	for _, line := range []string{"1949-10-01 14:21:02 34", "1949-10-01 14:21:02 C", "1949-10-01 14:21:02", "1949/10/01 14:21:02 34C", "1949-10-01 14:21:02 3.5C", "1949-10-01 14:21:02 2147483648C"} {
		runs = append(runs, exampleRun("maxtemp", "bad line", line))
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "examples_files", runs))
}
