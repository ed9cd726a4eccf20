//go:build hadoop

package jdk_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/javac"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/jdk"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/porttest"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func TestEachRowNamesAMemberOfTheJDK(t *testing.T) {
	var names strings.Builder
	for _, class := range jdk.Part().Classes {
		if strings.HasSuffix(class.Java, "*") {
			continue
		}
		fmt.Fprintln(&names, class.Java, "class")
		for _, m := range class.Methods {
			fmt.Fprintln(&names, class.Java, strings.Replace(strings.TrimPrefix(m.Java, "super."), "super(", "new(", 1))
		}
		for _, f := range class.Fields {
			fmt.Fprintln(&names, class.Java, f.Java)
		}
		for _, o := range class.Overrides {
			fmt.Fprintln(&names, class.Java, o.Java)
		}
	}
	cmd := exec.CommandContext(t.Context(), "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "testdata/Members.java")
	cmd.Stdin = strings.NewReader(names.String())
	got, err := cmd.CombinedOutput()
	if want := fmt.Sprintln(strings.Count(names.String(), "\n"), "found"); err != nil || string(got) != want {
		t.Errorf("%v: the JDK lacks these:\n%s", err, got)
	}
}

func TestWhatWouldDifferIsAHole(t *testing.T) {
	const path = "testdata/Refused.java"
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var audit strings.Builder
	if _, err := port.Run(t.Context(), []string{"-classpath", t.TempDir(), path}, &audit, func(err error) { t.Error(err) }); err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(string(source), "\n") {
		if strings.Contains(line, "; // ") && !strings.Contains(audit.String(), fmt.Sprintf("Refused.java:%d:", i+1)) {
			t.Errorf("line %d is translated: %s", i+1, strings.TrimSpace(line))
		}
	}
}

var listUncalled = flag.Bool("uncalled", false, "list the rows that no test program calls")

// The programs are those that compat_test/port/language runs on the JVM and as Go. Rows with one
// template, or with one Func for one signature, count as one.
func TestProgramsCallNearlyAllRows(t *testing.T) {
	table, _ := library.NewTable(jdk.Part())
	kindOf := func(m *library.Method) string {
		if m.Func != nil {
			return fmt.Sprintf("%s %p", m.Java[:strings.Index(m.Java, "(")], m.Func)
		}
		return m.Go
	}
	called := map[string]bool{}
	note := func(receiver *tree.Type, m *tree.Method) {
		if row := table.Method(receiver, m); row != nil {
			called[kindOf(row)] = true
		}
	}
	for _, class := range testPrograms(t).Classes {
		tree.Inspect(class, func(n tree.Node) bool {
			switch n := n.(type) {
			case *tree.New:
				note(nil, n.Method)
			case *tree.Call:
				if n.X == nil {
					note(nil, n.Method)
				} else {
					note(n.X.Type(), n.Method)
				}
			}
			return true
		})
	}
	uncalled := map[string]bool{}
	for _, class := range table.Classes() {
		for _, m := range class.Methods {
			if kind := kindOf(&m); m.Refusal == "" && !called[kind] && !uncalled[kind] {
				if uncalled[kind] = true; *listUncalled {
					t.Log(class.Java, m.Java)
				}
			}
		}
	}
	t.Logf("%d kinds of row are called, and %d are not", len(called), len(uncalled))
	if len(uncalled) > len(called)/20 {
		t.Error("too many rows are untested: list them with -uncalled -v")
	}
}

func testPrograms(t *testing.T) *tree.Program {
	t.Helper()
	const dir = "../../../../../../compat_test/port/language/testdata"
	paths, _ := filepath.Glob(dir + "/Jdk*.java")
	var sources []javac.Source
	for _, path := range append(paths, dir+"/Show.java") {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, javac.Source{Path: filepath.Base(path), Content: content})
	}
	return porttest.Read(t, sources)
}
