// Package porttest gives tests of the translator the trees of Java source.
//
// It needs a JDK, and Maven for source that uses Hadoop, so the tests that call
// it belong in files with the build tag "hadoop". Javac's answers are kept in the
// user's cache directory, and it runs only for source that it has not seen.
package porttest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/javac"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Program returns the tree of some files' text, which must compile. Each file is
// named after its public class, or else its first.
func Program(t testing.TB, files ...string) *tree.Program {
	t.Helper()
	p := Broken(t, files...)
	for _, problem := range p.Problems() {
		t.Error(problem)
	}
	if t.Failed() {
		t.FailNow()
	}
	return p
}

// Broken is like [Program] for text that need not compile.
func Broken(t testing.TB, files ...string) *tree.Program {
	t.Helper()
	var sources []javac.Source
	for _, text := range files {
		sources = append(sources, javac.Source{Path: fileName(text), Content: []byte(text)})
	}
	return Read(t, sources)
}

// Read returns the tree of sources, which need not compile.
func Read(t testing.TB, sources []javac.Source) *tree.Program {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	request := javac.Request{Sources: sources, SaveDir: filepath.Join(cache, "howdah", "porttest")}
	if slices.ContainsFunc(sources, func(s javac.Source) bool { return usesLibrary.Match(s.Content) }) {
		request.ClassPath, _ = javac.ClassPath(ClassPath(t))
	}
	p, err := javac.Read(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

var (
	usesLibrary = regexp.MustCompile(`\b(org\.apache|org\.slf4j|com\.google)\.`)
	publicClass = regexp.MustCompile(`(?m)^public (?:\w+ )*?(?:class|enum|interface|record) (\w+)`)
	anyClass    = regexp.MustCompile(`\b(?:class|enum|interface|record) (\w+)`)
)

func fileName(text string) string {
	for _, pattern := range []*regexp.Regexp{publicClass, anyClass} {
		if match := pattern.FindStringSubmatch(text); match != nil {
			return match[1] + ".java"
		}
	}
	return "Main.java"
}

// ClassPath returns the class path of the Hadoop that the tests compare with.
func ClassPath(t testing.TB) string {
	t.Helper()
	list, err := hadoopClassPath()
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// A command tells it, since compat_test's internal packages cannot be imported from here.
var hadoopClassPath = sync.OnceValues(func() (string, error) {
	cmd := exec.Command("go", "run", "github.com/howdah-mr/howdah/compat_test/classpath")
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%v: %w", cmd, err)
	}
	return strings.TrimSpace(string(output)), nil
})
