// Package porting translates Java with the howdah command, and builds the result, as a user would.
package porting

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// BuildHowdah builds the command into dir, and returns its path.
func BuildHowdah(ctx context.Context, dir string) (string, error) {
	binary := filepath.Join(dir, "howdah")
	return binary, run(exec.CommandContext(ctx, "go", "build", "-o", binary, "github.com/howdah-mr/howdah/cmd/howdah"))
}

// Sources is what howdah port is given.
type Sources struct {
	Paths []string
	// Extras are as for [hadoop.ExtraClassPath]. Hadoop's jars are always on the class path.
	Extras []string
}

// Module is a translation.
type Module struct{ Dir string }

// Translate writes a module into a new directory. It fails if anything was left out.
func (s Sources) Translate(ctx context.Context, howdah, dir string) (Module, error) {
	installed, err := hadoop.Install("")
	if err != nil {
		return Module{}, err
	}
	classPath, err := hadoop.ExtraClassPath(s.Extras...)
	if err != nil {
		return Module{}, err
	}
	joined := strings.Join(append(classPath, installed.Jars), string(filepath.ListSeparator))
	args := slices.Concat([]string{"port", "-classpath", joined, "-o", dir}, s.Paths)
	return Module{dir}, run(exec.CommandContext(ctx, howdah, args...))
}

// Build vets the module and builds all its commands.
func (m Module) Build(ctx context.Context) error {
	for _, args := range [][]string{{"vet", "./..."}, {"build", "-o", "bin/", "./cmd/..."}} {
		cmd := exec.CommandContext(ctx, "go", args...)
		cmd.Dir, cmd.Env = m.Dir, append(os.Environ(), "CGO_ENABLED=0")
		if err := run(cmd); err != nil {
			return err
		}
	}
	return nil
}

// Command returns the path of the built command of a Java class, which is given by its simple or full name.
func (m Module) Command(class string) string {
	return filepath.Join(m.Dir, "bin", strings.ToLower(class[strings.LastIndexByte(class, '.')+1:]))
}

// Twins is the source of the command Twins, and of all the jobs that it runs.
func Twins() (Sources, error) {
	paths := javaFiles("java", "Twins", "MaxTemp", "Province", "Traits", "Join", "Library", "TypedKeys", "Sessions", "WordPairs",
		"Spending", "InvertedIndex", "ReduceJoin", "TopTen", "LatestOrders", "PageRank", "DailyEvents")
	wordCount, err := Examples("WordCount")
	return Sources{Paths: append(paths, wordCount...)}, err
}

// TableTwins is [Twins], and the source of the command SalesJobs, whose jobs are on Avro and Parquet.
func TableTwins() (Sources, error) {
	sources, err := Twins()
	sources.Paths = append(sources.Paths, javaFiles("sales/java", "SalesJobs", "Sales", "Customers", "DailyRevenue")...)
	sources.Extras = []string{"sales"}
	return sources, err
}

func javaFiles(dir string, classes ...string) []string {
	_, thisFile, _, _ := runtime.Caller(0)
	var paths []string
	for _, class := range classes {
		paths = append(paths, filepath.Join(filepath.Dir(thisFile), "..", "..", dir, class+".java"))
	}
	return paths
}

// Examples returns the files of some classes of Apache's examples, such as "terasort/TeraGen".
// The first call fetches them from Maven.
func Examples(classes ...string) ([]string, error) {
	const artifact = "org.apache.hadoop:hadoop-mapreduce-examples:3.4.2:jar:sources"
	dir, err := hadoop.Cached("examples-3.4.2-sources", nil, func(dir string) *exec.Cmd {
		cmd := exec.Command("mvn", "-q", "-B", "dependency:unpack", "-Dartifact="+artifact, "-DoutputDirectory="+dir, "-DmarkersDirectory="+dir)
		cmd.Dir = dir
		return cmd
	})
	var paths []string
	for _, class := range classes {
		paths = append(paths, filepath.Join(dir, "org/apache/hadoop/examples", class+".java"))
	}
	return paths, err
}

func run(cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", filepath.Base(cmd.Args[0]), cmd.Args[1], err, output)
	}
	return nil
}
