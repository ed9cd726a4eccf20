//go:build hadoop

package compat

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestExamplesJarOnRandomInput(t *testing.T) {
	r := libraryInput{hadoop.Rand(t)}
	text := func() string { return string(r.text(12)) }
	pair := func() string {
		return fmt.Sprint(r.Int32()>>r.IntN(31)-100, r.pick(" ", "\t", "  "), int32(r.Uint32())>>r.IntN(32))
	}
	var runs []jarRun
	add := func(job string, line func() string, args ...string) {
		run := jobRun{Name: job, Job: job, Files: jobFiles{}}
		for file := range 1 + r.IntN(2) {
			var data strings.Builder
			data.WriteString(r.pick("", "\xef\xbb\xbf"))
			for range 10_000 + r.IntN(20_000) {
				data.WriteString(line() + r.pick("\n", "\r\n", "\r"))
			}
			run.Files[fmt.Sprint("in/", file)] = hadoop.Bytes(data.String())
		}
		run = run.with("mapreduce.input.fileinputformat.split.maxsize", strconv.Itoa(100_000+r.IntN(200_000)))
		runs = append(runs, onJar(run.withReducers(1+r.IntN(6)), args...))
	}
	for range 2 {
		add("wordcount", text)
		add("secondarysort", pair)
	}
	add("grep", text, `\S+`)
	add("grep", text, `(?i)\b(a|word)+(.{0,2})$`, "2")
	compareWithJar(t, runs, hadoop.Live[jobOutcome](t, examplesJarProbe, runs))
}
