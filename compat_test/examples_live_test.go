//go:build hadoop

package compat

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/workload"
)

func TestExamplesOnRandomInput(t *testing.T) {
	r := hadoop.Rand(t)
	var runs []jobRun
	for _, job := range exampleNames {
		lines := workload.For[job](r)
		for n := range 7 {
			// A glob, because Hadoop lists a directory in no fixed order.
			run := jobRun{Name: job, Job: job, In: "in/*", Files: jobFiles{}}
			for file := range 1 + r.IntN(3) {
				var text strings.Builder
				if err := lines.Write(&text, r.Int64N(1<<20)); err != nil {
					t.Fatal(err)
				}
				lineEnd := []string{"\n", "\r\n", "\r"}[r.IntN(3)]
				run.Files[fmt.Sprint("in/", file)] = hadoop.Bytes(strings.ReplaceAll(text.String(), "\n", lineEnd))
			}
			run = run.with("mapreduce.input.fileinputformat.split.maxsize", strconv.Itoa(100_000+r.IntN(900_000)))
			if job != "wordcount" { // Its combiner's counters would depend on the spills.
				run = run.with("howdah.local.memory.mb", strconv.Itoa(1+r.IntN(4)))
			}
			runs = append(runs, run.withReducers(n))
		}
	}
	compareJobs(t, runs, hadoop.Live[jobOutcome](t, jobProbe, runs))
}

func TestTypedKeysOnRandomInput(t *testing.T) {
	r := hadoop.Rand(t)
	var runs []jobRun
	for _, job := range typedKeyJobs {
		var text []byte
		for range 50_000 {
			number := int64(r.Uint64()) >> r.IntN(64)
			if job.Name() == "Float" || job.Name() == "Double" {
				// Numbers of a few digits, which every JDK prints alike.
				text = fmt.Appendln(text, math.Ldexp(float64(number%1000), -r.IntN(4)))
			} else {
				text = fmt.Appendln(text, number)
			}
		}
		runs = append(runs, exampleRun(job.Name(), "random", string(text)).withReducers(2+r.IntN(5)))
	}
	compareJobs(t, runs, hadoop.Live[jobOutcome](t, jobProbe, runs))
}
