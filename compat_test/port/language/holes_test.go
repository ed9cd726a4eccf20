//go:build hadoop

package language

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

func TestHolesAreReportedAndStopTheRun(t *testing.T) {
	const path = "testdata/holes/Holes.java"
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	module, err := porting.Sources{Paths: []string{path}}.Translate(t.Context(), buildHowdah(t), filepath.Join(t.TempDir(), "ported"))
	if err == nil {
		t.Fatal("nothing was left out")
	}
	report := err.Error()
	if strings.Contains(report, "fault of the translator") {
		t.Error(report)
	}
	if err := module.Build(t.Context()); err != nil {
		t.Fatal(err)
	}
	if got := output(t, exec.CommandContext(t.Context(), module.Command("Holes"), "0")); got != "17\n" {
		t.Errorf("a run that reaches no hole prints %q", got)
	}

	for i, line := range strings.Split(string(source), "\n") {
		place := fmt.Sprintf("Holes.java:%d", i+1)
		isHole := strings.Contains(line, "Thread.") || strings.HasSuffix(line, "// refused")
		if isHole != strings.Contains(report, place+":") {
			t.Errorf("the report is wrong about %s:\n%s", place, report)
		}
		if _, argument, ok := strings.Cut(line, "// reached by "); ok {
			printed, err := exec.CommandContext(t.Context(), module.Command("Holes"), argument).CombinedOutput()
			if err == nil || !strings.Contains(string(printed), place+" is not ported") {
				t.Errorf("the run that reaches %s ends with %v, and prints %s", place, err, printed)
			}
		}
	}
}
