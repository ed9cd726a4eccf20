package compat

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/grep"
	"github.com/howdah-mr/howdah/examples/secondarysort"
	"github.com/howdah-mr/howdah/examples/wordcount"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/stock"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

var examplesJarProbe = hadoop.Probe{Class: "ExamplesJarProbe", Flags: []string{"-Djava.security.manager=allow"}}

var jarTools = map[string]tool.Tool{"wordcount": wordcount.Tool, "grep": grep.Tool, "secondarysort": tool.ForJob(secondarysort.Job)}

// jarRun is a command line of Apache's examples jar, in which DIR is the job's directory.
type jarRun struct {
	jobRun
	Args []string `json:"args"`
}

func onJar(run jobRun, moreArgs ...string) jarRun {
	return jarRun{run, append([]string{"DIR/" + cmp.Or(run.In, "in"), "DIR/out"}, moreArgs...)}
}

func (r jarRun) outcome(t *testing.T) (outcome jobOutcome) {
	dir, workingDir := r.makeFiles(t), t.TempDir()
	t.Chdir(workingDir)
	c := conf.New()
	for key, value := range r.Conf {
		c.Set(key, value)
	}
	var args []string
	for _, arg := range r.Args {
		args = append(args, strings.ReplaceAll(arg, "DIR", dir))
	}
	if err := jarTools[r.Job].Run(t.Context(), c, args); err != nil {
		outcome.Error = strings.ReplaceAll(err.Error(), dir, "DIR")
	}
	if left, err := os.ReadDir(workingDir); err != nil || len(left) > 0 {
		t.Errorf("left in the working directory: %v, %v", left, err)
	}
	outcome.Out = readJobOutput(t, filepath.Join(dir, "out"))
	return outcome
}

func compareWithJar(t *testing.T, runs []jarRun, hadoops []jobOutcome) {
	for i, run := range runs {
		t.Run(run.Name, func(t *testing.T) {
			got, want := run.outcome(t), hadoops[i]
			if want.Error != "" && hasWords(got.Error, want.Error) {
				got.Error = want.Error
			}
			if run.Job == "grep" && got.Out["part-r-00000"] != "" && want.Out["part-r-00000"] != "" {
				sortTies(got.Out)
				sortTies(want.Out)
			}
			if diff := gocmp.Diff(want, got); diff != "" {
				t.Errorf("-Hadoop +Howdah:\n%s", diff)
			}
		})
	}
}

// objectString matches what Java prints for a key that has no toString.
var objectString = regexp.MustCompile(`\S+@[0-9a-f]+`)

func hasWords(ours, hadoops string) bool {
	return !slices.ContainsFunc(objectString.Split(hadoops, -1), func(words string) bool { return !strings.Contains(ours, words) })
}

// sortTies sorts each run of matches with the same count. They are the values of
// one key, whose order is that of Hadoop's unstable sort. The checksum is still
// compared if there is no such run.
func sortTies(out jobFiles) {
	lines := slices.Collect(strings.Lines(string(out["part-r-00000"])))
	for rest := lines; len(rest) > 0; {
		count, _, _ := strings.Cut(rest[0], "\t")
		n := 1
		for n < len(rest) && strings.HasPrefix(rest[n], count+"\t") {
			n++
			delete(out, ".part-r-00000.crc")
		}
		slices.Sort(rest[:n])
		rest = rest[n:]
	}
	out["part-r-00000"] = hadoop.Bytes(strings.Join(lines, ""))
}

const oddText = "\xef\xbb\xbfa\fb\vc\u0085d\u00a0e\u3000f\tg\x00h  a\r\n\r\n\xc4\xe3\xba\xc3 caf\xe9 \xe4\xb8 \xed\xa0\x80\r中国 😀 \uff5e \ufffd"

func TestExamplesJar(t *testing.T) {
	log, pairs := exampleSample(t, "grep"), exampleSample(t, "secondarysort")
	asWindowsSaves := func(text string) string { return "\xef\xbb\xbf" + strings.ReplaceAll(text, "\n", "\r\n") }
	twoInputs := jobRun{Name: "wordcount/two inputs", Job: "wordcount", Files: jobFiles{"in/a": hadoop.Bytes(log), "more": oddText}}
	taken := jobRun{Name: "grep/output exists", Job: "grep", Files: jobFiles{"in/a": "a", "out/kept": "b"}}
	runs := []jarRun{
		onJar(exampleRun("wordcount", "odd text", oddText)),
		{twoInputs.withReducers(3), []string{"DIR/in", "DIR/more", "DIR/out"}},
		{exampleRun("wordcount", "no output", ""), []string{"DIR/in"}},

		onJar(exampleRun("grep", "sample", log), `/[\w.]+`),
		onJar(exampleRun("grep", "group", log).withReducers(3), `(?i)(get|post) \S+ (\d+)$`, "2"),
		onJar(exampleRun("grep", "sample", log).withReducers(0), `\b[A-Z]{4,}\b`),
		onJar(exampleRun("grep", "CRLF and BOM", asWindowsSaves(log)), `^.|.$`),
		onJar(exampleRun("grep", "odd text", oddText).withReducers(2), `\S+`),
		onJar(exampleRun("grep", "empty matches", "aab\n\nb"), `a*`),
		onJar(exampleRun("grep", "no match, so any group", log), `DELETE`, "3"),
		onJar(jobRun{Name: "grep/no input", Job: "grep", In: "missing"}, "a"),
		onJar(taken, "a"),
		onJar(exampleRun("grep", "no expression", "")),

		onJar(exampleRun("secondarysort", "sample", pairs)),
		onJar(exampleRun("secondarysort", "sample", pairs).withReducers(4)),
		onJar(exampleRun("secondarysort", "CRLF and BOM", asWindowsSaves(pairs)).withReducers(2).with("mapreduce.output.textoutputformat.separator", ", ")),
		onJar(exampleRun("secondarysort", "odd numbers", "\n \t\n+5 010 junk\n１２\f-0\n2147483647 -2147483648\n-2147483648 2147483647\n").withReducers(2)),
		onJar(exampleRun("secondarysort", "empty", "")),
		onJar(exampleRun("secondarysort", "negative partition", "-2147483648 1\n").withReducers(3)),
		onJar(exampleRun("secondarysort", "too large", "1 2\n3 2147483648\n")),
		onJar(exampleRun("secondarysort", "not UTF-8", "1\xa0\xe4\xb8 2\n")),
		onJar(exampleRun("secondarysort", "too many arguments", ""), "more"),
	}
	compareWithJar(t, runs, hadoop.Recorded[jobOutcome](t, examplesJarProbe, "examplesjar", runs))
}

// Apache's grep ignores the failure of its first job, and reports no matches.
func TestGrepFailsWithItsSearch(t *testing.T) {
	runs := []jarRun{
		onJar(exampleRun("grep", "Unclosed group", "a"), "(a"),
		onJar(exampleRun("grep", "No group 2", "a"), "(a)", "2"),
		onJar(exampleRun("grep", "took no part", "b"), "(a)|b", "1"),
	}
	for i, apaches := range hadoop.Recorded[jobOutcome](t, examplesJarProbe, "examplesjar_search", runs) {
		if part, ok := apaches.Out["part-r-00000"]; !ok || part != "" || apaches.Error != "" {
			t.Errorf("%s: Apache's grep gives %+v", runs[i].Name, apaches)
		}
		t.Run(runs[i].Name, func(t *testing.T) {
			if got := runs[i].outcome(t); got.Out != nil || !strings.Contains(got.Error, filepath.Base(runs[i].Name)) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

var tokenCounterJob = mapreduce.Define("tokencounter", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(stock.TokenCounterMapper[writable.Long]())
	job.SetCombinerClass(stock.IntSumReducer[writable.Text]())
	job.SetReducerClass(stock.IntSumReducer[writable.Text]())
	return nil
})

// The other stock classes make up grep.
func TestStockTokenCounter(t *testing.T) {
	run := exampleRun("tokencounter", "odd text", oddText+"\n"+exampleSample(t, "wordcount"))
	runs := []jobRun{run.withReducers(0), run.withReducers(3)}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "stock", runs))
}
