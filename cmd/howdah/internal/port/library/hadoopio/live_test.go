//go:build hadoop

package hadoopio_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/audit"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/hadoopio"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/porttest"
)

// Each row must name a real method, and a call of that must become Go that compiles.
func TestEachRowIsRealAndCompiles(t *testing.T) {
	var rows, calls, problems bytes.Buffer
	for _, class := range hadoopio.Part().Classes {
		for _, m := range class.Methods {
			fmt.Fprintln(&rows, class.Java, m.Java)
		}
		for _, o := range class.Overrides {
			fmt.Fprintln(&rows, class.Java, "super."+o.Java)
		}
	}
	classPath := porttest.ClassPath(t)
	cmd := exec.CommandContext(t.Context(), "java", "-XX:TieredStopAtLevel=1", "-cp", classPath, "testdata/WriteCalls.java")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = &rows, &calls, &problems
	if err := cmd.Run(); err != nil || problems.Len() > 0 {
		t.Errorf("%v\n%s", err, &problems)
	}
	source := filepath.Join(t.TempDir(), "Calls.java")
	if err := os.WriteFile(source, calls.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	report := auditOf(t, source)
	for _, place := range report.Errors {
		t.Errorf("%s\n%s", place.Source, place.Advice)
	}
	for _, place := range report.Elsewhere {
		// Other holes are right: some rows refuse arguments that are no constants, or a result that is used.
		if strings.Contains(place.Missing, "fault of the translator") {
			t.Errorf("%s\n%s", place.Source, place.Advice)
		} else {
			t.Log(place.Missing)
		}
	}
}

func auditOf(t *testing.T, source string) audit.Report {
	t.Helper()
	var printed bytes.Buffer
	if _, err := port.Run(t.Context(), []string{"-json", "-classpath", porttest.ClassPath(t), source}, &printed, func(err error) { t.Error(err) }); err != nil {
		t.Fatal(err)
	}
	var report audit.Report
	if err := json.Unmarshal(printed.Bytes(), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAnArrayThatOutlivesAChangeIsAHole(t *testing.T) {
	const path = "testdata/StaleBytes.java"
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	holes := 0
	for _, place := range auditOf(t, path).Elsewhere {
		if strings.HasSuffix(place.Missing, "used after a change") {
			if holes++; !strings.HasSuffix(place.Source, "// stale") {
				t.Errorf("a needless hole: %s", place.Source)
			}
		}
	}
	if want := bytes.Count(source, []byte("// stale")); holes != want {
		t.Errorf("got %d holes, want %d", holes, want)
	}
}
