//go:build hadoop

package compat

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/taskcontrol"
	"github.com/howdah-mr/howdah/conf"
)

func TestYARNCommitters(t *testing.T) {
	if settings, isDriver := os.LookupEnv(driverVariable); isDriver {
		driveCommitting(t, settings)
		return
	}
	c := yarnShared(t)
	tests := map[string]func(*testing.T, yarnCluster){
		"retries":               committerUnderRetries,
		"no directory, failing": committerOfAFailingJob,
	}
	if *yarnAll {
		tests["master killed"] = committerUnderASecondMaster
		tests["driver killed"] = committerOfADeadDriver
		tests["job killed"] = committerOfAKilledJob
		tests["no directory"] = committerWithoutADirectory
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

// committingRun is a run of taskcontrol.Committing, with one map and one reducer.
type committingRun struct {
	*gatedRun
	log  string
	wait func() error
}

var committingInput = jobFiles{"in/0": "one\n"}

func committingConf(log string, settings jobConf) jobConf {
	all := jobConf{
		"test.log": log, "mapreduce.job.reduce.slowstart.completedmaps": "1",
		"mapreduce.map.speculative": "false", "mapreduce.reduce.speculative": "false",
	}
	maps.Copy(all, settings)
	return all
}

func startCommitting(ctx context.Context, t *testing.T, c yarnCluster, settings jobConf) committingRun {
	r := committingRun{gatedRun: &gatedRun{t: t, cluster: c, dir: c.dir(t, committingInput), settings: settings}, log: filepath.Join(t.TempDir(), "log")}
	must(t, os.WriteFile(r.log+".hold", nil, 0o600))
	var err error
	r.Job, err = taskcontrol.Committing.NewJob(c.conf(t, committingConf(r.log, settings)))
	must(t, err)
	r.AddInputPaths(r.dir.Join("in").String())
	if settings["test.directory"] != "false" {
		r.SetOutputPath(r.dir.Join("out").String())
	}
	r.wait = c.start(ctx, t, r.Job)
	return r
}

func (r committingRun) calls() []string {
	log, err := os.ReadFile(r.log)
	must(r.t, err)
	return strings.Split(strings.TrimSpace(string(log)), "\n")
}

func (r committingRun) awaitCall(call string) {
	for deadline := time.Now().Add(yarnPatience); !slices.Contains(r.calls(), call); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("no %s among %q", call, r.calls())
		}
	}
}

// byAttempt groups the calls of tasks, since an attempt may be aborted after the next has begun.
// It leaves out a call that is repeated: Hadoop aborts an attempt up to three times.
func byAttempt(calls []string) map[string]string {
	groups := map[string][]string{"job": {calls[0], calls[len(calls)-1]}}
	for _, call := range calls[1 : len(calls)-1] {
		attempt, step, _ := strings.Cut(call, " ")
		groups[attempt] = append(groups[attempt], step)
	}
	joined := map[string]string{}
	for attempt, steps := range groups {
		joined[attempt] = strings.Join(slices.Compact(steps), " ")
	}
	return joined
}

func (r committingRun) want(calls map[string]string, files jobFiles) {
	r.t.Helper()
	if diff := gocmp.Diff(calls, byAttempt(r.calls())); diff != "" {
		r.t.Errorf("-want +got:\n%s", diff)
	}
	if diff := gocmp.Diff(files, yarnOutput(r.t, r.dir)); diff != "" {
		r.t.Errorf("-want +got:\n%s", diff)
	}
}

// wantAsHadoop is want for calls that Hadoop has made, which -yarn.all checks by running the Java twin.
func (r committingRun) wantAsHadoop(calls map[string]string, files jobFiles) {
	r.t.Helper()
	if r.want(calls, files); !*yarnAll {
		return
	}
	twin := committingRun{gatedRun: &gatedRun{t: r.t, dir: r.cluster.dir(r.t, committingInput)}, log: r.log + "-java"}
	probe := hadoop.Probe{Class: "TaskControlProbe", Extras: []string{"taskcontrol"}, ConfDir: r.cluster.ConfDir}
	hadoop.Live[struct{}](r.t, probe, []map[string]any{
		{"job": "commit", "clusterDir": twin.dir.String(), "conf": committingConf(twin.log, r.settings)},
	})
	if dead, _, hasDied := strings.Cut(r.settings["test.die"], " "); hasDied {
		calls[dead] = strings.TrimSuffix(calls[dead], " abortTask") // Hadoop leaves that out.
	}
	twin.want(calls, files)
}

var committedOutput = jobFiles{"_SUCCESS": "", "part-r-00000": "0\tone\n"}

func committerUnderRetries(t *testing.T, c yarnCluster) {
	r := startCommitting(t.Context(), t, c, jobConf{
		"test.fail": "m_000000_0 cleanup,r_000000_1 commitTask", "test.die": "r_000000_0 commitTask",
	})
	must(t, r.wait())
	r.wantAsHadoop(map[string]string{
		"job":        "setupJob commitJob",
		"m_000000_0": "setupTask cleanup abortTask",
		"m_000000_1": "setupTask cleanup needsTaskCommit",
		"r_000000_0": "setupTask needsTaskCommit commitTask abortTask",
		"r_000000_1": "setupTask needsTaskCommit commitTask abortTask",
		"r_000000_2": "setupTask needsTaskCommit commitTask",
	}, committedOutput)
}

func committerOfAFailingJob(t *testing.T, c yarnCluster) {
	r := startCommitting(t.Context(), t, c, jobConf{
		"test.directory": "false", "test.always": "true", "test.fail": "r_000000_0 write", "mapreduce.reduce.maxattempts": "1",
	})
	if err := r.wait(); err == nil || !strings.Contains(err.Error(), "planned failure") {
		t.Errorf("got %v", err)
	}
	r.wantAsHadoop(map[string]string{
		"job":        "setupJob abortJob FAILED",
		"m_000000_0": "setupTask cleanup needsTaskCommit commitTask",
		"r_000000_0": "setupTask write close abortTask",
	}, nil)
}

func committerWithoutADirectory(t *testing.T, c yarnCluster) {
	r := startCommitting(t.Context(), t, c, jobConf{"test.directory": "false", "test.always": "true", "mapreduce.job.reduces": "0"})
	must(t, r.wait())
	r.wantAsHadoop(map[string]string{
		"job":        "setupJob commitJob",
		"m_000000_0": "setupTask write cleanup close needsTaskCommit commitTask",
	}, nil)
}

// committerUnderASecondMaster wants the part that was committed under the first master kept.
func committerUnderASecondMaster(t *testing.T, c yarnCluster) {
	r := startCommitting(t.Context(), t, c, jobConf{"mapreduce.job.reduces": "2", "test.hold": "r_000001_0 needsTaskCommit"})
	r.awaitCall("r_000001_0 needsTaskCommit")
	r.awaitCall("r_000000_0 commitTask")
	for running := true; running; time.Sleep(50 * time.Millisecond) {
		_, running = r.container(r.fullName("r_000000_0") + " ")
	}
	must(t, r.master().Kill())
	must(t, r.wait())
	calls := byAttempt(r.calls())
	if calls["job"] != "setupJob commitJob" || calls["r_000001_1000"] != "setupTask needsTaskCommit commitTask" {
		t.Errorf("got %q", r.calls())
	}
	if diff := gocmp.Diff(jobFiles{"_SUCCESS": "", "part-r-00000": "0\tone\n", "part-r-00001": ""}, yarnOutput(t, r.dir)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func committerOfAKilledJob(t *testing.T, c yarnCluster) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r := startCommitting(ctx, t, c, jobConf{"mapreduce.job.reduces": "0", "test.hold": "m_000000_0 cleanup"})
	r.awaitCall("m_000000_0 cleanup")
	cancel()
	if err := r.wait(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if calls, files := byAttempt(r.calls()), yarnOutput(t, r.dir); calls["job"] != "setupJob abortJob KILLED" || len(files) > 0 {
		t.Errorf("got %q and %v", r.calls(), files)
	}
}

// driverVariable makes a test the driver of a job, whose settings it holds as JSON.
const driverVariable = "HOWDAH_TEST_DRIVER"

func driversConf(t *testing.T, encoded string) *conf.Configuration {
	var settings map[string]string
	must(t, json.Unmarshal([]byte(encoded), &settings))
	c := conf.New()
	for key, value := range settings {
		c.Set(key, value)
	}
	return c
}

func driveCommitting(t *testing.T, encoded string) {
	job, err := taskcontrol.Committing.NewJob(driversConf(t, encoded))
	must(t, err)
	must(t, job.WaitForCompletion(t.Context(), true))
}

// startDriver runs a test as a process, and returns once that has submitted its job.
func startDriver(t *testing.T, test string, c *conf.Configuration, env []string) (driver *exec.Cmd, application string) {
	settings, err := json.Marshal(maps.Collect(c.All()))
	must(t, err)
	driver = exec.CommandContext(t.Context(), yarnProgram(t, "."), "-test.run=^"+test+"$")
	driver.Env, driver.Stdout = append(env, driverVariable+"="+string(settings)), t.Output()
	stderr, err := driver.StderrPipe()
	must(t, err)
	must(t, driver.Start())
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if id, ok := strings.CutPrefix(lines.Text(), "Running job: job"); ok {
			return driver, "application" + id
		}
	}
	t.Fatalf("the driver has submitted no job: %v", driver.Wait())
	return nil, ""
}

// committerOfADeadDriver wants the tasks to run on and commit, and the job never to look complete.
func committerOfADeadDriver(t *testing.T, c yarnCluster) {
	r := committingRun{gatedRun: &gatedRun{t: t, dir: c.dir(t, committingInput)}, log: filepath.Join(t.TempDir(), "log")}
	must(t, os.WriteFile(r.log, nil, 0o600))
	must(t, os.WriteFile(r.log+".hold", nil, 0o600))
	driver, application := startDriver(t, "TestYARNCommitters", c.conf(t, committingConf(r.log, jobConf{
		"test.hold": "m_000000_0 cleanup",
		"mapreduce.input.fileinputformat.inputdir":    r.dir.Join("in").String(),
		"mapreduce.output.fileoutputformat.outputdir": r.dir.Join("out").String(),
	})), os.Environ())
	r.awaitCall("m_000000_0 cleanup")
	must(t, driver.Process.Kill())
	_ = driver.Wait() // It reports the kill.
	must(t, os.Remove(r.log+".hold"))

	r.awaitCall("r_000000_0 commitTask")
	c.awaitNoContainers(application)
	want := []string{
		"setupJob", "m_000000_0 setupTask", "m_000000_0 cleanup", "m_000000_0 needsTaskCommit",
		"r_000000_0 setupTask", "r_000000_0 needsTaskCommit", "r_000000_0 commitTask",
	}
	if diff := gocmp.Diff(want, r.calls()); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	files := yarnOutput(t, r.dir)
	part := "_temporary/0/" + strings.Replace(application, "application", "task", 1) + "_r_000000/part-r-00000"
	for name := range files {
		if !strings.HasPrefix(name, "_temporary/") {
			t.Errorf("%s is visible", name)
		}
	}
	if files[part] != committedOutput["part-r-00000"] {
		t.Errorf("got %v, want %s", files, part)
	}
}
