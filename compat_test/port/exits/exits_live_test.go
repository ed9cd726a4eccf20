//go:build hadoop

package exits

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

func TestFilesThatAreNeverClosed(t *testing.T) {
	module, err := porting.Sources{Paths: []string{"java"}}.Port(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	hdfs := cluster.New(t, cluster.Options{DataNodes: 1})
	hdfs.Setenv(t)
	ported := func(args ...string) *exec.Cmd {
		return exec.CommandContext(t.Context(), module.Command("Unclosed"), args...)
	}
	jvm := hadoop.JVM{ConfDir: hdfs.ConfDir, Extras: []string{"port/exits"}, Flags: []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"}}

	dir := hdfs.TempDir(t)
	java, err := jvm.Command(t.Context(), "Unclosed", "return", dir)
	if err != nil {
		t.Fatal(err)
	}
	printed(t, java)
	want := printed(t, ported("read", dir))
	if !strings.Contains(want, "kept") {
		t.Fatalf("Hadoop has left %q", want)
	}
	for _, ending := range []string{"return", "exit"} {
		dir := hdfs.TempDir(t)
		printed(t, ported(ending, dir))
		if got := printed(t, ported("read", dir)); got != want {
			t.Errorf("%s leaves %q, want %q", ending, got, want)
		}
	}
	if got := printed(t, ported("close", hdfs.TempDir(t))); got != want {
		t.Errorf("closing the file system leaves %q, want %q", got, want)
	}

	for _, args := range [][]string{{"cut", hdfs.TempDir(t)}, {"return", "file:" + t.TempDir()}} {
		if said, err := ported(args...).CombinedOutput(); err == nil || !strings.Contains(string(said), "cut short") {
			t.Errorf("%v ends with %v, and says %q", args, err, said)
		}
	}
}

func printed(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return string(stdout)
}
