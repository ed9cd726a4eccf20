package yarn

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
)

func configure(pairs ...string) *conf.Configuration {
	c := conf.New()
	for _, pair := range append([]string{"fs.defaultFS=hdfs://cluster", settings.FrameworkKey + "=yarn"}, pairs...) {
		key, value, _ := strings.Cut(pair, "=")
		c.Set(key, value)
	}
	return c
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

func TestRefusalsNameTheSetting(t *testing.T) {
	if _, err := ReadSettings(configure("howdah.yarn.buffers.percent=10", settings.OutputDirKey+"=s3a://bucket/out")); err != nil {
		t.Fatal(err)
	}
	for _, setting := range []string{
		"fs.defaultFS=file:///",
		"fs.defaultFS=local",
		"fs.defaultFS=s3a://bucket",
		"mapreduce.output.fileoutputformat.outputdir=abfs://container/out",
		"mapreduce.output.fileoutputformat.outputdir=file:///out",
		"yarn.app.mapreduce.am.staging-dir=abfs://container/staging",
		"yarn.app.mapreduce.am.staging-dir=s3a://bucket/staging",
		"mapreduce.job.encrypted-intermediate-data=true",
		"mapreduce.map.resource.memory-mb=1 gigabyte",
		"mapreduce.reduce.resource.memory=512m",
		"yarn.app.mapreduce.am.resource.vcores=0",
		"yarn.app.mapreduce.am.resource.yarn.io/gpu=some",
		"mapreduce.job.reservation.id=reservation_1_1",
		"yarn.nodemanager.runtime.linux.sandbox-mode=enforcing",
		"mapreduce.admin.user.env=A=1,JAVA_HOME=/jdk",
		"yarn.nodemanager.admin-env=JAVA_HOME=/jdk",
		"mapreduce.job.priority=urgent",
		"mapreduce.map.memory.mb=1g",
		"mapreduce.reduce.cpu.vcores=0",
		"howdah.yarn.exectuable=job",
		"howdah.yarn.buffers.percent=99",
	} {
		key, _, _ := strings.Cut(setting, "=")
		_, err := ReadSettings(configure(setting))
		wantError(t, err, key)
	}
	_, err := ReadSettings(configure("mapreduce.admin.user.env.JAVA_HOME=/jdk"))
	wantError(t, err, "mapreduce.admin.user.env sets JAVA_HOME")
	_, err = ReadSettings(configure("mapreduce.job.map.class=M", "mapred.reducer.class=R"))
	wantError(t, err, "no Go would run")
	_, err = ReadSettings(configure("mapreduce.job.map.class=M", JarKey+"=settings.go"))
	wantError(t, err, JarKey+" is settings.go, but must be a jar")
}

func TestResourceManagerAddresses(t *testing.T) {
	const prefix = "yarn.resourcemanager."
	ha := []string{prefix + "ha.enabled=true", prefix + "ha.rm-ids=a, b", prefix + "hostname.a=one"}
	for want, given := range map[string][]string{
		"host:8032":      {prefix + "hostname=host"},
		"[::1]:8032":     {prefix + "address=[::1]"},
		"other:1":        {prefix + "hostname=host", prefix + "address= other:1 "},
		"one:8032 two:2": append(slices.Clone(ha), prefix+"address.b=two:2"),
	} {
		r := settings.Reader{Conf: configure(given...)}
		if got := strings.Join(managerAddresses(&r), " "); got != want || r.Err() != nil {
			t.Errorf("%q: got %s, %v", given, got, r.Err())
		}
	}
	r := settings.Reader{Conf: configure(ha...)}
	managerAddresses(&r)
	wantError(t, r.Err(), "neither yarn.resourcemanager.address.b nor yarn.resourcemanager.hostname.b")
}

func TestTasksKeepTheirVariables(t *testing.T) {
	const ours = "JAVA_HOME={{PWD}}/howdah"
	for want, given := range map[string][]string{
		ours:               {"mapreduce.reduce.env=A=1"},
		"A=1,B=$C," + ours: {"mapreduce.map.env=A=1,JAVA_HOME=/jdk,B=$C", "mapred.child.env=D=4"},
		"D=4," + ours:      {"mapred.child.env=D=4"},
	} {
		if got := taskVariables(&settings.Reader{Conf: configure(given...)}, task.MapSide); got != want {
			t.Errorf("%q: got %s", given, got)
		}
	}
}

func TestMasterEnvironment(t *testing.T) {
	t.Setenv("ON_THE_CLIENT", "/client")
	env := masterEnvironment(&settings.Reader{Conf: configure(
		"yarn.application.classpath= /a ,\n/b/*", "mapreduce.application.classpath=/c",
		"yarn.app.mapreduce.am.env=ONE=$ON_THE_CLIENT/x,TWO=$ONE:$ON_THE_NODE,LD_LIBRARY_PATH=/native", "yarn.app.mapreduce.am.env.THREE=a,b",
	)})
	for name, want := range map[string]string{
		"CLASSPATH":       "$PWD:/a:/b/*:/c:job.jar/*:job.jar/classes/:job.jar/lib/*:$PWD/*",
		"LD_LIBRARY_PATH": "$PWD:{{HADOOP_COMMON_HOME}}/lib/native:/native",
		"TWO":             "/client/x:$ON_THE_NODE",
		"THREE":           "a,b",
	} {
		if env[name] != want {
			t.Errorf("%s is %s, want %s", name, env[name], want)
		}
	}
}

func TestOnlyAStaticLinuxProgramIsShipped(t *testing.T) {
	dir := t.TempDir()
	source := filepath.Join(dir, "main.go")
	if err := os.WriteFile(source, []byte("package main\nfunc main() {}\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	build := func(goos, mode string) string {
		file := filepath.Join(dir, goos+mode)
		cmd := exec.CommandContext(t.Context(), "go", "build", "-buildmode="+mode, "-o", file, source)
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos)
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return file
	}
	static := build("linux", "exe")
	if got, err := Executable(configure(executableKey + "=" + static)); got != static || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
	for file, want := range map[string]string{
		build("linux", "pie"):         "is dynamically linked",
		build("darwin", "exe"):        "is for darwin",
		source:                        "is not a Go program",
		filepath.Join(dir, "missing"): "cannot be read",
	} {
		_, err := Executable(configure(executableKey + "=" + file))
		wantError(t, err, executableKey+" is "+file+", which "+want)
	}
	_, err := Executable(configure())
	wantError(t, err, "begin main with tool.RunTask")
}
