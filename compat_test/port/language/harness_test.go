//go:build hadoop

package language

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

var keep = flag.String("keep", "", "a directory in which to leave the Java and its translation")

// A batch is Java that is compiled, translated and linked at one go.
type batch struct {
	files map[string]string // the text of each, by its class's name
	cases []string          // the classes that have a method run
}

const separator = "\n=== next case ===\n"

// mainClass returns a program that runs the cases that its arguments name.
func (b batch) mainClass() string {
	var calls strings.Builder
	for _, name := range b.cases {
		fmt.Fprintf(&calls, "      if (name.equals(%q)) %[1]s.run();\n", name)
	}
	return fmt.Sprintf(`public class Main {
  public static void main(String[] args) throws Exception {
    for (String name : args) {
%s      System.out.print(%q);
    }
  }
}
`, calls.String(), separator)
}

func buildHowdah(t *testing.T) string {
	t.Helper()
	howdah, err := porting.BuildHowdah(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return howdah
}

// compare runs each case on both sides, in a test of its own.
func (b batch) compare(t *testing.T, howdah string) {
	t.Helper()
	dir := t.TempDir()
	if *keep != "" {
		var err error
		if dir, err = os.MkdirTemp(*keep, "batch"); err != nil {
			t.Fatal(err)
		}
		t.Log("the files are in", dir)
	}
	paths := b.write(t, dir)
	wanted := b.runOnJVM(t, dir, paths)

	module, err := porting.Sources{Paths: paths}.Translate(t.Context(), howdah, filepath.Join(dir, "ported"))
	if err != nil {
		t.Error(err) // There are holes, but the other cases can run.
	}
	// Vet's check of conditions is off, since it rightly objects to a translation of z && z.
	for _, args := range [][]string{{"vet", "-bools=false", "./..."}, {"build", "-o", "bin/", "./cmd/..."}} {
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Dir = module.Dir
		output(t, cmd)
	}
	for i, name := range b.cases {
		t.Run(name, func(t *testing.T) {
			got := output(t, exec.CommandContext(t.Context(), module.Command("Main"), name))
			compareLines(t, strings.TrimSuffix(got, separator), wanted[i])
		})
	}
}

func (b batch) write(t *testing.T, dir string) (paths []string) {
	t.Helper()
	files := maps.Clone(b.files)
	files["Main"] = b.mainClass()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, name+".java")
		if err := os.WriteFile(path, []byte(files[name]), 0o600); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	return paths
}

// runOnJVM returns what each case prints.
func (b batch) runOnJVM(t *testing.T, dir string, paths []string) []string {
	t.Helper()
	installed, err := hadoop.Install("")
	if err != nil {
		t.Fatal(err)
	}
	classes := filepath.Join(dir, "classes")
	classPath := classes + string(filepath.ListSeparator) + installed.Jars
	compile := []string{"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-cp", classPath, "-d", classes}
	javac := exec.CommandContext(t.Context(), "javac", append(compile, paths...)...)
	javac.Dir = dir // It leaves a file behind if it crashes.
	output(t, javac)
	if t.Failed() {
		t.FailNow()
	}
	run := []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", classPath, "Main"}
	printed := output(t, exec.CommandContext(t.Context(), "java", append(run, b.cases...)...))
	if t.Failed() {
		t.FailNow()
	}
	return strings.Split(printed, separator)
}

// output returns what a command prints. If it fails, so does the test.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Errorf("%s: %v\n%.3000s", filepath.Base(cmd.Path), err, stderr.String())
	}
	return string(stdout)
}

func compareLines(t *testing.T, got, want string) {
	t.Helper()
	if want == "" {
		t.Error("the case prints nothing")
	}
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	shown := map[string]bool{} // One line is enough of those that start with the same word.
	for i := range min(len(gotLines), len(wantLines)) {
		word, _, _ := strings.Cut(wantLines[i], " ")
		if gotLines[i] != wantLines[i] && !shown[word] && len(shown) < 10 {
			t.Errorf("line %d:\n  Go:   %.400s\n  Java: %.400s", i+1, gotLines[i], wantLines[i])
			shown[word] = true
		}
	}
	if len(gotLines) != len(wantLines) {
		t.Errorf("Go prints %d lines, and Java %d", len(gotLines), len(wantLines))
	}
}
