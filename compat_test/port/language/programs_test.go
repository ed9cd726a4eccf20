//go:build hadoop

package language

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var programs = flag.String("programs", "", "a regular expression for the classes of testdata to run")

func TestPrograms(t *testing.T) {
	wanted, err := regexp.Compile(*programs)
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob("testdata/*.java")
	b := batch{files: map[string]string{}}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.TrimSuffix(filepath.Base(path), ".java")
		if strings.Contains(string(text), "static void run()") {
			if !wanted.MatchString(name) {
				continue
			}
			b.cases = append(b.cases, name)
		}
		b.files[name] = string(text)
	}
	if len(b.cases) == 0 {
		t.Fatalf("no program matches %q", *programs)
	}
	b.compare(t, buildHowdah(t))
}
