//go:build hadoop

package drivers

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

const pairs = "ab\t1\nab\t1\nab\t1\nac\t2\nb\t6\nbanana\t3\ncherry\t9\ncherry\t9\nd\t5\nelder\t4\n"

// An outcome is all that a driver leaves.
type outcome struct {
	ExitCode int
	Printed  []string
	Files    map[string]string
}

func TestDriversEndAsOnHadoop(t *testing.T) {
	dir := t.TempDir()
	in := filepath.Join(dir, "pairs.txt")
	if err := os.WriteFile(in, []byte(pairs), 0o666); err != nil {
		t.Fatal(err)
	}
	module, err := porting.Sources{Paths: []string{"java"}}.Port(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	confDir, err := filepath.Abs("../programs/testdata")
	if err != nil {
		t.Fatal(err)
	}
	onBoth := func(t *testing.T, class string, more ...string) (want, got outcome, log string) {
		t.Helper()
		jvm := hadoop.JVM{ConfDir: confDir, Extras: []string{"port/drivers"}, Flags: []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"}}
		java, err := jvm.Command(t.Context(), class)
		if err != nil {
			t.Fatal(err)
		}
		want, _ = run(t, java, in, more)
		got, log = run(t, exec.CommandContext(t.Context(), module.Command(class)), in, more)
		return want, got, log
	}
	for _, class := range []string{"NewDrivers", "OldDrivers"} {
		t.Run(class, func(t *testing.T) {
			t.Parallel()
			want, got, log := onBoth(t, class)
			if len(want.Printed) < 10 || len(want.Files) < 10 {
				t.Fatalf("Hadoop has left too little: %+v", want)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("-Hadoop +Howdah:\n%s\n%s", diff, log)
			}
		})
	}
	for what, why := range map[string]string{"chain": "by reference", "counters": "list the counters"} {
		t.Run("Refused/"+what, func(t *testing.T) {
			t.Parallel()
			want, got, log := onBoth(t, "Refused", what)
			if want.Printed[0] != "done" || got.Printed[0] != "" || got.ExitCode != 1 || !strings.Contains(log, why) {
				t.Errorf("Hadoop: %+v\nHowdah: %+v\n%s", want, got, log)
			}
		})
	}
}

func run(t *testing.T, cmd *exec.Cmd, in string, more []string) (_ outcome, log string) {
	t.Helper()
	var stderr strings.Builder
	out := filepath.Join(t.TempDir(), "out")
	cmd.Args, cmd.Dir, cmd.Stderr = slices.Concat(cmd.Args, []string{in, out}, more), t.TempDir(), &stderr
	cmd.Env = append(cmd.Environ(), "HADOOP_CONF_DIR=")
	stdout, err := cmd.Output()
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return outcome{cmd.ProcessState.ExitCode(), strings.Split(string(stdout), "\n"), filesIn(t, os.DirFS(out))}, stderr.String()
}

// filesIn leaves out checksums. It does not look into a SequenceFile, whose marks are random: another job reads that.
func filesIn(t *testing.T, dir fs.FS) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, ".crc") {
			return err
		}
		data, err := fs.ReadFile(dir, name)
		if files[name] = string(data); strings.HasPrefix(files[name], "SEQ") {
			files[name] = "a SequenceFile"
		}
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return files
}
