//go:build hadoop

package compat

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/engine/yarn/umbilical"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

const (
	gatesKey              = "test.gates"
	gatedCopiesKey        = "test.copies"
	gatedMaps, gatedLines = 4, 40
	gatedReduces          = 2
)

type gatedContext = mapreduce.Context[writable.Text, writable.Text]

var gatedCopy = mapreduce.NewNamedOutput[writable.Text, writable.Text]("copy", output.Text{})

// gatedJob lists the maps that have seen each line, so a lost, doubled or misplaced
// output shows. Unless gatedCopiesKey is false, its maps commit files too.
var gatedJob = mapreduce.Define("gated", func(job *mapreduce.Spec[writable.Text, writable.Text]) error {
	job.SetNumReduceTasks(gatedReduces)
	copies, err := job.Configuration().GetBoolean(gatedCopiesKey, true)
	if copies {
		job.AddNamedOutput(gatedCopy)
	}
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *gatedContext, _ writable.Long, line writable.Text) error {
		name := writable.Text(ctx.InputPath().Name())
		if copies {
			_ = gatedCopy.Write(ctx, line, name) // An error fails the attempt anyway.
		}
		return errors.Join(passGate(ctx, "mapped"), ctx.Write(line, name))
	}))
	job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *gatedContext, line *writable.Text, names mapreduce.Values[writable.Text]) error {
		var list writable.Text
		for name := range names.All() {
			list = append(list, name...)
		}
		return errors.Join(passGate(ctx, "reduced"), ctx.Write(*line, list))
	}))
	return err
})

// passGate counts a call. At the third, it leaves a file named like m_000001_0, and
// waits for as long as there is also an m_000001_0.hold.
func passGate(ctx *gatedContext, counter string) error {
	calls := ctx.Counter("gated", counter)
	calls.Increment(1)
	dir, err := ctx.Configuration().Get(gatesKey, "")
	if dir == "" || calls.Value() != 3 {
		return err
	}
	gate := filepath.Join(dir, strings.SplitN(ctx.TaskAttemptID(), "_", 4)[3])
	if err := os.WriteFile(gate, nil, 0o600); err != nil {
		return err
	}
	for fileExists(gate+".hold") && ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
	}
	return ctx.Err()
}

func fileExists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// gatedRun is a run of gatedJob, to which a test does harm.
type gatedRun struct {
	*mapreduce.Job
	t        *testing.T
	cluster  yarnCluster
	dir      hdfsDir
	gates    string
	settings jobConf
	ended    chan struct{}
	err      error
}

// startGated starts the job, of which the attempts named in held will wait.
func startGated(t *testing.T, c yarnCluster, settings jobConf, held ...string) *gatedRun {
	files := jobFiles{}
	for i := range gatedMaps {
		var text strings.Builder
		for line := range gatedLines + gatedMaps - i { // The longest split is the first.
			fmt.Fprintln(&text, line)
		}
		files[fmt.Sprint("in/", i)] = hadoop.Bytes(text.String())
	}
	r := &gatedRun{t: t, cluster: c, dir: c.dir(t, files), gates: t.TempDir(), settings: settings, ended: make(chan struct{})}
	for _, attempt := range held {
		must(t, os.WriteFile(filepath.Join(r.gates, attempt+".hold"), nil, 0o600))
	}
	all := jobConf{
		gatesKey: r.gates, "mapreduce.task.progress-report.interval": "200", "mapreduce.job.reduce.slowstart.completedmaps": "1",
		"mapreduce.map.speculative": "false", "mapreduce.reduce.speculative": "false",
		"mapreduce.map.memory.mb": "128", "mapreduce.reduce.memory.mb": "128",
	}
	maps.Copy(all, settings)
	r.Job = c.newJob(t, gatedJob, r.dir, all)
	r.follow(c.start(t.Context(), t, r.Job))
	return r
}

// follow waits for the job in the background.
func (r *gatedRun) follow(wait func() error) {
	go func() {
		defer close(r.ended)
		r.err = wait()
	}()
	r.t.Cleanup(func() { <-r.ended })
}

func (r *gatedRun) await(what string, holds func() bool) {
	r.t.Helper()
	for !holds() {
		select {
		case <-r.ended:
			r.t.Fatalf("the job ended before %s: %v", what, r.err)
		case <-time.After(50 * time.Millisecond):
		}
	}
}

func (r *gatedRun) hasRun(attempt string) bool { return fileExists(filepath.Join(r.gates, attempt)) }

func (r *gatedRun) release(attempts ...string) {
	for _, attempt := range attempts {
		must(r.t, os.Remove(filepath.Join(r.gates, attempt+".hold")))
	}
}

func (r *gatedRun) application() string { return strings.Replace(r.JobID(), "job", "application", 1) }

func (r *gatedRun) fullName(attempt string) string {
	return strings.Replace(r.JobID(), "job", "attempt", 1) + "_" + attempt
}

func (r *gatedRun) container(command string) (cluster.Container, bool) {
	for _, c := range r.cluster.Containers() {
		if c.Application == r.application() && strings.Contains(c.Script, command) {
			return c, true
		}
	}
	return cluster.Container{}, false
}

// atGate returns the container of an attempt that is held, once it is there.
func (r *gatedRun) atGate(attempt string) (c cluster.Container) {
	r.t.Helper()
	r.await(attempt+" was at its gate", func() (found bool) {
		c, found = r.container(r.fullName(attempt) + " ")
		return found && r.hasRun(attempt)
	})
	return c
}

func (r *gatedRun) awaitEnd(attempts ...string) {
	r.t.Helper()
	for _, attempt := range attempts {
		r.await(attempt+" had ended", func() bool {
			if !r.hasRun(attempt) {
				return false
			}
			_, running := r.container(r.fullName(attempt) + " ")
			return !running
		})
	}
}

func (r *gatedRun) master() cluster.Container {
	r.t.Helper()
	master, found := r.container("MRAppMaster")
	if !found {
		r.t.Fatal("the job has no master")
	}
	return master
}

// mapOutput returns the name of an attempt's file.out.
func (r *gatedRun) mapOutput(attempt string) string {
	r.t.Helper()
	for _, node := range r.cluster.NodeManagers {
		pattern := filepath.Join(node.LocalDir(), "usercache/*/appcache", r.application(), "output", r.fullName(attempt), "file.out")
		if names, _ := filepath.Glob(pattern); names != nil {
			return names[0]
		}
	}
	r.t.Fatalf("%s has no output", attempt)
	return ""
}

// wantUnharmed wants the files and counters of a local run, and that the harm has
// made these attempts run.
func (r *gatedRun) wantUnharmed(attempts ...string) {
	t := r.t
	t.Helper()
	<-r.ended
	must(t, r.err)
	for _, attempt := range attempts {
		if !r.hasRun(attempt) {
			t.Errorf("%s has not run", attempt)
		}
	}
	c := r.cluster.conf(t, r.settings)
	c.Set("mapreduce.framework.name", "local")
	local, err := gatedJob.NewJob(c)
	must(t, err)
	dir := r.cluster.dir(t, nil)
	local.AddInputPaths(r.dir.Join("in").String())
	local.SetOutputPath(dir.Join("out").String())
	must(t, local.WaitForCompletion(t.Context(), false))

	got := jobOutcome{Out: yarnOutput(t, r.dir), Counters: yarnCounters(t, r.Job)}
	if diff := gocmp.Diff(jobOutcome{Out: yarnOutput(t, dir), Counters: yarnCounters(t, local)}, got); diff != "" {
		t.Errorf("-local +cluster:\n%s", diff)
	}
}

func TestYARNFaults(t *testing.T) {
	c := yarnShared(t)
	tests := map[string]func(*testing.T, yarnCluster){
		"tasks killed":                      faultTasksKilled,
		"map output lost":                   faultMapOutputLost,
		"master killed":                     faultMasterKilled,
		"master killed, with files of maps": faultMasterKilledAfterCopies,
		"speculative duplicates":            faultDuplicates,
		"another committer":                 faultOtherCommitter,
	}
	if *yarnAll {
		tests["task hangs"] = faultTaskHangs
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

func faultTasksKilled(t *testing.T, c yarnCluster) {
	r := startGated(t, c, nil, "m_000001_0", "r_000000_0")
	must(t, r.atGate("m_000001_0").Kill())
	must(t, r.atGate("r_000000_0").Kill())
	r.wantUnharmed("m_000001_1", "r_000000_1")
}

func faultTaskHangs(t *testing.T, c yarnCluster) {
	r := startGated(t, c, jobConf{"mapreduce.task.timeout": "15000", "mapreduce.task.timeout.check-interval-ms": "1000"}, "m_000001_0")
	r.wantUnharmed("m_000001_1")
}

func faultMapOutputLost(t *testing.T, c yarnCluster) {
	r := startGated(t, c, nil, "m_000003_0")
	r.awaitEnd("m_000000_0", "m_000001_0")
	must(t, os.Remove(r.mapOutput("m_000000_0")))
	damaged := r.mapOutput("m_000001_0")
	data, err := os.ReadFile(damaged)
	must(t, err)
	data[3] ^= 1 // So one reducer takes this attempt's output, and the other the next one's.
	must(t, os.WriteFile(damaged, data, 0))
	r.release("m_000003_0")
	r.wantUnharmed("m_000000_1", "m_000001_1")
	if r.hasRun("m_000002_1") || r.Counters().Value(counters.TaskGroup, umbilical.FailedShuffle) == 0 {
		t.Errorf("a sound output was blamed, or no failure was counted:\n%v", r.Counters())
	}
}

func faultMasterKilled(t *testing.T, c yarnCluster) {
	r := startGated(t, c, jobConf{gatedCopiesKey: "false"}, "r_000001_0")
	r.killMasterBetweenReducers()
	if r.wantUnharmed("r_000001_1000"); r.hasRun("m_000000_1000") {
		t.Error("the second master did not recover the maps")
	}
}

// faultMasterKilledAfterCopies wants the maps run again, since a master recovers no files of theirs.
func faultMasterKilledAfterCopies(t *testing.T, c yarnCluster) {
	r := startGated(t, c, nil, "r_000001_0")
	r.killMasterBetweenReducers()
	r.wantUnharmed("m_000000_1000", "r_000001_1000")
}

func (r *gatedRun) killMasterBetweenReducers() {
	r.atGate("r_000001_0")
	r.awaitEnd("r_000000_0")
	must(r.t, r.master().Kill())
}

// faultDuplicates lets two attempts of a map, and then of a reducer, race to commit.
func faultDuplicates(t *testing.T, c yarnCluster) {
	twins := [][]string{{"m_000001_0", "m_000001_1"}, {"r_000001_0", "r_000001_1"}}
	r := startGated(t, c, jobConf{
		"mapreduce.map.speculative": "true", "mapreduce.reduce.speculative": "true",
		"mapreduce.job.speculative.retry-after-speculate": "1000",
	}, slices.Concat(twins...)...)
	for _, pair := range twins {
		r.atGate(pair[0])
		r.atGate(pair[1])
		r.release(pair...)
	}
	r.wantUnharmed()
}

// faultOtherCommitter gives the master alone a site file under which it would delete
// what tasks have committed, and report success.
func faultOtherCommitter(t *testing.T, c yarnCluster) {
	const key = "mapreduce.fileoutputcommitter.algorithm.version"
	site := t.TempDir()
	text := "<configuration><property><name>" + key + "</name><value>2</value><final>true</final></property></configuration>"
	must(t, os.WriteFile(filepath.Join(site, "mapred-site.xml"), []byte(text), 0o600))
	r := startGated(t, c, jobConf{"yarn.app.mapreduce.am.command-opts": "-Xmx512m -Xbootclasspath/a:" + site})
	if <-r.ended; r.err == nil || !strings.Contains(r.err.Error(), key+" is 2 in the application master") {
		t.Errorf("got %v", r.err)
	}
	if files := yarnOutput(t, r.dir); len(files) > 0 {
		t.Errorf("the job has left %v", files)
	}
}

// TestYARNNodeKilled loses a finished map and a running one with their node.
func TestYARNNodeKilled(t *testing.T) {
	all := []string{"m_000000_0", "m_000001_0", "m_000002_0", "m_000003_0"}
	r := startGated(t, yarnShared(t), jobConf{
		"mapreduce.map.memory.mb":                         "3072", // A node holds two.
		"mapreduce.job.reduce.slowstart.completedmaps":    "0.75",
		"mapreduce.reduce.shuffle.fetch.retry.timeout-ms": "1000",
	}, all...)
	var victim *cluster.Node
	var doomed, safe []string
	for _, attempt := range all {
		if node := r.atGate(attempt).Node; node == r.master().Node {
			safe = append(safe, attempt)
		} else {
			victim, doomed = node, append(doomed, attempt)
		}
	}
	r.release(doomed[0], safe[0])
	r.awaitEnd(doomed[0], safe[0])
	must(t, victim.Kill())
	r.release(safe[1]) // Now reducers start, and are sent to the dead node.
	next := func(attempt string) string { return strings.TrimSuffix(attempt, "0") + "1" }
	r.wantUnharmed(next(doomed[0]), next(doomed[1]))
}
