package compat

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/ported"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

var portedProbe = hadoop.Probe{Class: "PortedProbe", Flags: examplesJarProbe.Flags}

func init() {
	jarTools["wordmedian"] = ported.WordMedian
	jarTools["multifilewc"] = tool.ForJob(ported.MultiFileWordCount)
	jarTools["pi"] = ported.Pi
}

type printedOutcome struct {
	Out     jobFiles
	Error   string
	Printed string
}

var elapsedSeconds = regexp.MustCompile(`[.\d]+ seconds`)

func (r jarRun) printedOutcome(t *testing.T) printedOutcome {
	file, err := os.Create(filepath.Join(t.TempDir(), "stdout"))
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = file
	defer func() { os.Stdout, _ = stdout, file.Close() }()
	outcome := r.outcome(t)
	printed, err := os.ReadFile(file.Name())
	if err != nil {
		t.Fatal(err)
	}
	return printedOutcome{outcome.Out, outcome.Error, elapsedSeconds.ReplaceAllString(string(printed), "N seconds")}
}

func TestPortedJobs(t *testing.T) {
	sample := exampleSample(t, "wordcount")
	// The files are named one by one, as Hadoop lists a local directory in no fixed order.
	manyFiles := func(name, maxSplit string) jobRun {
		return jobRun{Name: "multifilewc/" + name, Job: "multifilewc", In: "in/a,DIR/in/b,DIR/in/c,DIR/in/d.gz", Files: jobFiles{
			"in/a": oddText, "in/b": "", "in/c": "one\r\ntwo\rthree\n\nfour five\r\nsix\r\r\nseven-is-longer-than-a-split\nend", "in/d.gz": "not compressed\n",
		}}.with("mapreduce.input.fileinputformat.split.maxsize", maxSplit)
	}
	pi := func(args ...string) jarRun {
		return jarRun{jobRun{Name: "pi/" + strings.Join(args, " "), Job: "pi"}, args}
	}
	runs := []jarRun{
		onJar(exampleRun("wordmedian", "sample", sample)),
		onJar(exampleRun("wordmedian", "odd text", oddText)),
		onJar(exampleRun("wordmedian", "between two lengths", "a 😀 ccccc dddddd")),
		onJar(exampleRun("wordmedian", "empty", "")),
		onJar(exampleRun("wordmedian", "in the first part", "a bb bb cccc cccc").withReducers(2)),
		onJar(exampleRun("wordmedian", "in another part", "a a bb").withReducers(2)),
		onJar(jobRun{Name: "wordmedian/comma in the path", Job: "wordmedian", In: "a,b", Files: jobFiles{"a,b": "abc"}}),
		onJar(jobRun{Name: "wordmedian/no input", Job: "wordmedian", In: "missing"}),

		onJar(exampleRun("multifilewc", "sample", sample).withReducers(3)),
		onJar(manyFiles("one split", "0")),
		onJar(manyFiles("splits of 50", "50").withReducers(0)),
		onJar(manyFiles("splits of 9", "9").withReducers(0)),
		onJar(jobRun{Name: "multifilewc/no files", Job: "multifilewc"}),
		onJar(jobRun{Name: "multifilewc/output exists", Job: "multifilewc", Files: jobFiles{"in/a": "a", "out/kept": "b"}}),

		pi("1", "1"), pi("3", "7"), pi("10", "100"), pi("7", "3000001"), pi("2", "1e3"), pi("2"),
	}
	for i, want := range hadoop.Recorded[printedOutcome](t, portedProbe, "ported", runs) {
		t.Run(runs[i].Name, func(t *testing.T) {
			got := runs[i].printedOutcome(t)
			if want.Error != "" && strings.Contains(got.Error, want.Error) {
				got.Error = want.Error
			}
			if diff := gocmp.Diff(want, got); diff != "" {
				t.Errorf("-Hadoop +Howdah:\n%s", diff)
			}
		})
	}
}
