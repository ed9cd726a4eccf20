package module_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/module"
)

func clone(t *testing.T) string {
	t.Helper()
	dir, err := module.FindClone("")
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestTheModuleNeedsNothingFetched(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "My Jobs")
	source := "package jobs\n\nimport _ \"github.com/howdah-mr/howdah/hdfs\"\n"
	if err := module.Write(dir, module.DefaultPath(dir), clone(t), map[string][]byte{"jobs/a.go": []byte(source)}); err != nil {
		t.Fatal(err)
	}
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "./...")
	list.Dir, list.Env = dir, append(os.Environ(), "GOPROXY=off", "GOFLAGS=-mod=readonly")
	if output, err := list.CombinedOutput(); err != nil || !strings.HasSuffix(string(output), "example.com/my-jobs/jobs\n") {
		t.Errorf("go list gives %v: %s", err, output)
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	dir := t.TempDir()
	own := filepath.Join(dir, "go.mod")
	if err := os.WriteFile(own, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, target := range []string{dir, own} {
		if err := module.Write(target, "example.com/a", clone(t), nil); err == nil {
			t.Errorf("%s is taken for vacant", target)
		}
	}
	if text, _ := os.ReadFile(own); string(text) != "mine" {
		t.Errorf("the file now holds %q", text)
	}
}

func TestAFailureLeavesNothing(t *testing.T) {
	for _, clash := range []string{"a/b.go/c.go", "z/../../outside.go"} {
		dir := t.TempDir()
		if err := module.Write(filepath.Join(dir, "x", "y"), "example.com/a", clone(t), map[string][]byte{"a/b.go": nil, clash: nil}); err == nil {
			t.Errorf("%s is written", clash)
		}
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("%v is left", left)
		}
	}
}

func TestPaths(t *testing.T) {
	for dir, want := range map[string]string{"": "ported", ".": "ported", "out/v2": "ported", "Word_Count/": "word-count", "中": "ported"} {
		if got := module.DefaultPath(dir); got != "example.com/"+want || module.CheckPath(got) != nil {
			t.Errorf("%q gives %q", dir, got)
		}
	}
	if module.CheckPath("a b") == nil {
		t.Error("a space is allowed")
	}
	if _, err := module.FindClone(t.TempDir()); err == nil {
		t.Error("an empty folder is taken for a clone")
	}
}
