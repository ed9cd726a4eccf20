//go:build hadoop

package programs

import (
	"context"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/porting"
	"github.com/howdah-mr/howdah/compat_test/internal/workload"
)

var howdah string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "howdah")
	if err == nil {
		howdah, err = porting.BuildHowdah(context.Background(), dir)
	}
	if err == nil {
		m.Run()
	}
	if err := errors.Join(err, os.RemoveAll(dir)); err != nil {
		log.Fatal(err)
	}
}

func translate(t *testing.T, sources porting.Sources) porting.Module {
	t.Helper()
	module, err := sources.Translate(t.Context(), howdah, filepath.Join(t.TempDir(), "module"))
	if err == nil {
		err = module.Build(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// A program is a run of a Java class, and of its translation with the same arguments.
type program struct {
	class string
	args  string
	// inputs returns the paths that verify is given. It is nil for a program that reads nothing.
	inputs func(t *testing.T) []string
	// options are those of verify.
	options []string
	// extras, as for [hadoop.JVM], and the directory classes join Hadoop's class path.
	extras  []string
	classes string
}

// javaCommand returns the command line that runs the program on Hadoop.
func (p program) javaCommand(t *testing.T) string {
	t.Helper()
	confDir, err := filepath.Abs("testdata")
	if err != nil {
		t.Fatal(err)
	}
	if p.classes != "" {
		confDir += string(filepath.ListSeparator) + p.classes
	}
	flags := []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"}
	cmd, err := hadoop.JVM{ConfDir: confDir, Extras: p.extras, Flags: flags}.Command(t.Context(), p.class)
	if err != nil {
		t.Fatal(err)
	}
	return quote(cmd.Args...) + " " + p.args
}

func quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return strings.Join(quoted, " ")
}

// verify runs howdah verify in an empty directory, and returns its report and its exit code.
func (p program) verify(t *testing.T, goCommand string) (report string, code int) {
	t.Helper()
	args := slices.Concat([]string{"verify"}, p.options, []string{"-java", p.javaCommand(t), "-go", goCommand})
	if p.inputs != nil {
		args = append(args, p.inputs(t)...)
	}
	cmd := exec.CommandContext(t.Context(), howdah, args...)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "LC_ALL=C.UTF-8", "HADOOP_CONF_DIR=")
	output, err := cmd.CombinedOutput()
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return string(output), cmd.ProcessState.ExitCode()
}

// verifyAll wants each program to agree with its translation, on some output and on counters.
func verifyAll(t *testing.T, module porting.Module, programs map[string]program) {
	for name, p := range programs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p.options = append([]string{"-runs", "0", "-timeout", "5m"}, p.options...)
			report, code := p.verify(t, quote(module.Command(p.class))+" "+p.args)
			if code != 0 || !strings.Contains(report, "that must agree do") || strings.Contains(report, "(0 records") {
				t.Errorf("exit code %d:\n%s", code, report)
			}
		})
	}
}

// generated is the seeded input of one of Howdah's jobs.
func generated(job string) func(*testing.T) []string {
	return func(t *testing.T) []string {
		path := filepath.Join(t.TempDir(), "in")
		if err := workload.Create(job, path, 200_000); err != nil {
			t.Fatal(err)
		}
		return []string{path}
	}
}

// files is a directory. Its arguments are the name and the text of each file in turn.
func files(namesAndTexts ...string) func(*testing.T) []string {
	return func(t *testing.T) []string {
		dir := t.TempDir()
		for pair := range slices.Chunk(namesAndTexts, 2) {
			if err := os.WriteFile(filepath.Join(dir, pair[0]), []byte(pair[1]), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		return []string{dir}
	}
}

// outputOf is what a Java program writes to the path that is added to its arguments.
func outputOf(class, args string, extras ...string) func(*testing.T) []string {
	return func(t *testing.T) []string {
		path := filepath.Join(t.TempDir(), "in")
		line := program{class: class, args: args, extras: extras}.javaCommand(t) + " " + quote(path)
		if output, err := exec.CommandContext(t.Context(), "sh", "-c", line).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", class, err, output)
		}
		return []string{path}
	}
}
