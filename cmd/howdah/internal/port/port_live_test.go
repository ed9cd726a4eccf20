//go:build hadoop

package port

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/audit"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/porttest"
)

// job returns the source of a job whose driver starts with a statement.
func job(packageName, statement string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte(`package ` + packageName + `;
import org.apache.hadoop.mapreduce.Job;
public class Main {
  public static void main(String[] args) throws Exception {
    ` + statement + `
    System.exit(Job.getInstance().waitForCompletion(true) ? 0 : 1);
  }
}`)}
}

func TestEachJobStandsOrFallsByItself(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"src/ready/Main.java":    job("ready", ""),
		"src/threads/Main.java":  job("threads", "new Thread().start();"),
		"src/blocked/Main.java":  job("blocked", "com.absent.Table.open();"),
		"src/mistyped/Main.java": job("mistyped", `int n = "text";`),
	})
	if err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(dir, "out")
	args := []string{"-json", "-classpath", porttest.ClassPath(t), "-o", out, filepath.Join(dir, "src")}
	var printed strings.Builder
	if succeeded, err := Run(t.Context(), args, &printed, func(err error) { t.Error(err) }); succeeded || err != nil {
		t.Fatalf("got %v and %v", succeeded, err)
	}
	var report audit.Report
	if err := json.Unmarshal([]byte(printed.String()), &report); err != nil {
		t.Fatal(err)
	}
	want := map[string]audit.Status{
		"ready.Main": audit.Ready, "threads.Main": audit.NeedsWork, "blocked.Main": audit.Blocked, "mistyped.Main": audit.NeedsWork,
	}
	commands := map[string]bool{}
	for _, job := range report.Jobs {
		_, err := os.Stat(filepath.Join(out, job.Command, "main.go"))
		if job.Status != want[job.Class] || err != nil || job.Status != audit.Ready && job.Places[0].Line != 5 {
			t.Errorf("got %+v and %v", job, err)
		}
		commands[job.Command] = true
	}
	if len(commands) != len(want) || len(report.Errors) != 1 || !strings.Contains(report.Errors[0].Advice, "incompatible types") {
		t.Errorf("the report is %s", &printed)
	}
	vet := exec.CommandContext(t.Context(), "go", "vet", "./...")
	vet.Dir, vet.Env = out, append(os.Environ(), "GOPROXY=off")
	if output, err := vet.CombinedOutput(); err != nil {
		t.Errorf("go vet: %v\n%s", err, output)
	}
	if _, err := Run(t.Context(), args, &printed, nil); err == nil || !strings.Contains(err.Error(), "is not empty") {
		t.Errorf("a second translation gives %v", err)
	}
}
