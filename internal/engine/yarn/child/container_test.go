package child

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/system/sysprop"
)

const commandLine = "-Xmx820m -Dhadoop.root.logger=INFO,CLA " + sysprop.TaskClass + " ::1 4711 attempt_1700000000000_10001_r_000002_1003 18691697672195"

var environment = map[string]string{"CONTAINER_ID": "container_e17_1700000000000_10001_02_000003", "USER": "ann", "LOCAL_DIRS": "/a,/b"}

func TestReadContainer(t *testing.T) {
	args, _ := sysprop.TaskArguments(strings.Fields(commandLine))
	c, err := readContainer(args, func(name string) string { return environment[name] })
	if err != nil || c.master != "[::1]:4711" || c.id.String() != args[2] || c.number != 18691697672195 || c.appAttempt != 2 || c.dirs()[0] != "/b" {
		t.Errorf("got %+v, %v", c, err)
	}
	for missing := range environment {
		_, err := readContainer(args, func(name string) string { return map[bool]string{true: environment[name]}[name != missing] })
		if err == nil || !strings.Contains(err.Error(), missing+` is ""`) {
			t.Errorf("without %s: %v", missing, err)
		}
	}
}

func TestDriverIsNoTask(t *testing.T) {
	t.Setenv("CONTAINER_ID", environment["CONTAINER_ID"]) // A driver may run in a container too.
	for _, args := range []string{"", "-version", "in out", "grep " + sysprop.TaskClass + " in out"} {
		if _, isTask := Main(strings.Fields(args)); isTask {
			t.Errorf("%q was taken for a task", args)
		}
	}
}

func TestDriverDoesNotRunAsJava(t *testing.T) {
	t.Setenv("CONTAINER_ID", environment["CONTAINER_ID"])
	for args, want := range map[string]int{"-version": 0, "-jar tool.jar": exitFailure} {
		if code, handled := refuseJava("howdah/bin/java", strings.Fields(args)); !handled || code != want {
			t.Errorf("java %s: got %d, %v", args, code, handled)
		}
	}
}

func TestFinalSettingsOfTheNodeWin(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "etc", "mapred-site.xml"), siteFile("!a=node", "b=node", "c=node"))
	writeFile(t, filepath.Join(dir, "shadowed", "mapred-site.xml"), siteFile("!b=shadowed"))
	writeFile(t, filepath.Join(dir, "job.xml"), siteFile("a=job", "b=job"))
	classPath := []string{dir, filepath.Join(dir, "lib", "*"), filepath.Join(dir, "etc"), filepath.Join(dir, "shadowed")}
	c := must(container{workDir: dir, classPath: classPath, appAttempt: 3}.loadConf())
	for key, want := range map[string]string{"a": "node", "b": "job", "c": "node", commit.AppAttemptKey: "3"} {
		if got, _ := c.GetRaw(key); got != want {
			t.Errorf("%s is %q, want %q", key, got, want)
		}
	}
}

func TestBudgetFitsTheContainer(t *testing.T) {
	for _, megabytes := range []int{128, 1024, 2000} {
		c := conf.New()
		c.SetInt("mapreduce.reduce.memory.mb", megabytes)
		b, size := must(readBudget(c, task.Reduce, true)), megabytes<<20
		if total := b.buffers + b.heap + codeMemory; total > size || total < size/10*8 || b.buffers < size/10*4 {
			t.Errorf("%d MB: %+v", megabytes, b)
		}
	}
	if b := must(readBudget(conf.New(), task.Map, false)); b.buffers != 0 || b.heap < 800<<20 {
		t.Errorf("a map that does not sort has %+v", b)
	}
}

func FuzzCommandLine(f *testing.F) {
	f.Add(commandLine, environment["CONTAINER_ID"])
	f.Fuzz(func(t *testing.T, line, variable string) {
		if args, isTask := sysprop.TaskArguments(strings.Split(line, " ")); isTask {
			if c, err := readContainer(args, func(string) string { return variable }); err == nil && len(c.dirs()) == 0 {
				t.Errorf("%+v has no directory", c)
			}
		}
	})
}
