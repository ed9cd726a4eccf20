//go:build hadoop

package compat

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// howdah runs the command as a user would: its tasks are its own executable.
func (c yarnCluster) howdah(t *testing.T, args ...string) (stdout, stderr string, code int) {
	t.Helper()
	return commandBinary(yarnProgram(t, "../cmd/howdah")).run(t, "", c.Env(), args...)
}

// example runs one that must succeed, on YARN and locally, and returns the output that both must give.
// In args, DIR stands for dir.
func (c yarnCluster) example(t *testing.T, dir hdfsDir, name string, settings jobConf, args ...string) (out jobFiles) {
	t.Helper()
	for _, framework := range []string{"local", "yarn"} {
		line := []string{"example", name, "-Dmapreduce.framework.name=" + framework}
		for key, value := range settings {
			line = append(line, "-D"+key+"="+value)
		}
		for _, arg := range args {
			line = append(line, strings.ReplaceAll(arg, "DIR", dir.String()))
		}
		must(t, dir.RemoveAll(t.Context(), dir.Join("out")))
		_, stderr, code := c.howdah(t, line...)
		shown := strings.Contains(stderr, " map 100% ") && strings.Contains(stderr, "Map input records=")
		if code != 0 || !shown || strings.Contains(stderr, "The url to track the job: http") != (framework == "yarn") {
			t.Fatalf("%q exits with %d:\n%s", line, code, stderr)
		}
		local := out
		if out = yarnOutput(t, dir); local != nil && !maps.Equal(local, out) {
			t.Errorf("%s: -local +YARN:\n%.3000s", name, gocmp.Diff(local, out))
		}
	}
	return out
}

func TestYARNExamples(t *testing.T) {
	c := yarnShared(t)
	want := func(run jobRun, hadoops jobOutcome, args ...string) {
		t.Run(run.Job, func(t *testing.T) {
			t.Parallel()
			got := c.example(t, c.dir(t, run.Files), run.Job, run.Conf, args...)
			if diff := gocmp.Diff(yarnDropChecksums(hadoops.Out), got); diff != "" {
				t.Errorf("-Hadoop +Howdah:\n%.3000s", diff)
			}
		})
	}

	fromJar := []jarRun{
		onJar(yarnRandomRun(t, "wordcount").withReducers(2)),
		onJar(exampleRun("grep", "no ties", "a b a\nc a b\n"), `\w`),
		onJar(exampleRun("secondarysort", "sample", exampleSample(t, "secondarysort")).withReducers(2)),
	}
	for i, hadoops := range hadoop.Live[jobOutcome](t, examplesJarProbe, fromJar) {
		want(fromJar[i].jobRun, hadoops, fromJar[i].Args...)
		if !*yarnAll {
			return
		}
	}
	t.Run("teragen, terasort and teravalidate", func(t *testing.T) {
		t.Parallel()
		c.compareTera(t)
	})
	twins := []jobRun{
		yarnRandomRun(t, "sort").withReducers(2),
		yarnRandomRun(t, "maxtemp"),
		{Job: "join", Named: []string{"left", "right"}, Files: jobFiles{"in/left": "a\t1\nb\t2\nb\t3\n", "in/right": "b\tx\nc\ty\n"}},
	}
	hadoops := yarnHadoops(t, twins...)
	want(twins[0], hadoops[0], "DIR/in", "DIR/out")
	want(twins[1], hadoops[1], "DIR/in", "DIR/out")
	want(twins[2], hadoops[2], "DIR/in/left", "DIR/in/right", "DIR/out")
}

// compareTera feeds each of the three with the output of the last.
func (c yarnCluster) compareTera(t *testing.T) {
	runs := []teraRun{
		{"teragen", "20003", "rows", jobConf{"mapreduce.job.maps": "2"}},
		{"terasort", "rows/p*", "sorted", jobConf{"mapreduce.job.reduces": "3"}},
		{"teravalidate", "sorted", "report", nil},
	}
	dir := c.dir(t, nil)
	for i, hadoops := range hadoop.Live[jobFiles](t, teraProbe, runs) {
		run := runs[i]
		if run.Tool != "teragen" {
			run.In = "DIR/" + run.In
		}
		got := c.example(t, dir, run.Tool, run.Conf, run.In, "DIR/out")
		must(t, dir.Rename(t.Context(), dir.Join("out"), dir.Join(run.Out)))
		for name, data := range got {
			if digest := sha256.Sum256([]byte(data)); run.Tool != "teravalidate" {
				got[name] = hadoop.Bytes(fmt.Sprintf("%x", digest[:8]))
			}
		}
		if diff := gocmp.Diff(hadoops, got); diff != "" {
			t.Errorf("%s: -Hadoop +Howdah:\n%s", run.Tool, diff)
		}
	}
}

// mapredJob is `mapred job`.
func (c yarnCluster) mapredJob(t *testing.T, args ...string) string {
	t.Helper()
	output, err := c.Tool(t.Context(), "org.apache.hadoop.mapred.JobClient", args...)
	must(t, err)
	return output
}

func yarnWantMatch(t *testing.T, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("no match for %s in:\n%s", pattern, text)
	}
}

var yarnJobID = regexp.MustCompile(`job_\d+_\d+`)

func TestYARNCommands(t *testing.T) {
	c := yarnShared(t)
	t.Run("a job is listed until Ctrl-C kills it", func(t *testing.T) {
		t.Parallel()
		dir := c.dir(t, jobFiles{"in/a": "a"})
		cmd := exec.CommandContext(t.Context(), yarnProgram(t, "../cmd/howdah"), "example", "wordcount",
			"-Dmapreduce.job.reduce.slowstart.completedmaps=2", // So the reducer never starts.
			"-Dmapreduce.job.name=waiting", "-Dmapreduce.job.queuename="+cluster.OtherQueue, "-Dmapreduce.job.priority=HIGH", "-Dmapreduce.job.tags=one,two",
			dir.Join("in").String(), dir.Join("out").String())
		stderr, err := cmd.StderrPipe()
		must(t, err)
		must(t, cmd.Start())
		var shown string
		for lines := bufio.NewScanner(stderr); !strings.Contains(shown, "map 100%"); shown += lines.Text() + "\n" {
			if !lines.Scan() {
				t.Fatalf("%v after:\n%s", cmd.Wait(), shown)
			}
		}
		id := yarnJobID.FindString(shown)
		yarnWantMatch(t, c.mapredJob(t, "-list"), id+`\s+waiting\s+RUNNING\s.*\b`+cluster.OtherQueue+`\s+HIGH\s`)
		yarnWantMatch(t, c.applicationPage(t, id), `"applicationType":"MAPREDUCE","applicationTags":"one,two"`)

		must(t, cmd.Process.Signal(os.Interrupt))
		rest, _ := io.ReadAll(stderr)
		if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 1 {
			t.Errorf("exits with %v:\n%s", cmd.ProcessState, rest)
		}
		yarnWantMatch(t, c.applicationPage(t, id), `"finalStatus":"KILLED"`)
		if out := yarnOutput(t, dir); out == nil || len(out) > 0 || slices.Contains(c.staged(t), id) {
			t.Errorf("left the output %q and the staged jobs %q", out, c.staged(t))
		}
	})

	t.Run("the doctor's job is in the history", func(t *testing.T) {
		t.Parallel()
		stdout, stderr, code := c.howdah(t, "doctor")
		if code != 0 || strings.Count("\n"+stdout, "\nok ") != 6 {
			t.Fatalf("exits with %d:\n%s%s", code, stdout, stderr)
		}
		// Hadoop's client takes a job that has ended from the history server.
		yarnWantMatch(t, c.mapredJob(t, "-status", yarnJobID.FindString(stdout)), `(?s)/history/.*Job state: SUCCEEDED.*Map output records=3\n`)

		stdout, _, code = c.howdah(t, "doctor", "-Dmapreduce.job.queuename=missing")
		yarnWantMatch(t, fmt.Sprint(stdout, code), `(?s)ok +YARN .*FAILED +job .*mapreduce.job.queuename is "missing".*1$`)
		if staged := c.staged(t); slices.ContainsFunc(staged, func(name string) bool { return strings.Contains(name, "doctor") }) {
			t.Errorf("left %q", staged)
		}
	})
}
