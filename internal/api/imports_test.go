package api

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// floors lists the trees of the module from the bottom up. A package may import those
// on its own floor and below. It belongs to the longest tree that holds it.
// docs/design.md gives the reasons.
var floors = [][]string{
	{"conf", "internal/format", "internal/settings", "internal/system"},
	{"io", "internal/io", "java"},
	{"internal/rpc"},
	{"har", "hdfs", "s3", "internal/s3test"},
	// The contracts of formats and counters are public, yet the engine needs them.
	{"mapreduce/counters", "mapreduce/input", "mapreduce/output"},
	{"internal/engine"},
	{"mapreduce"},
	{"mapred"},
	{"cmd", "examples"},
	{"compat_test", "internal/api", "s3/internal/faults"},
}

func within(pkg, tree string) bool { return pkg == tree || strings.HasPrefix(pkg, tree+"/") }

// floorOf returns -1 for a package that is in no tree.
func floorOf(pkg string) int {
	floor, longest := -1, ""
	for i, trees := range floors {
		for _, tree := range trees {
			if within(pkg, tree) && len(tree) > len(longest) {
				floor, longest = i, tree
			}
		}
	}
	return floor
}

func TestImportsPointDownwards(t *testing.T) {
	for pkg, imports := range listPackages(t, "Imports") {
		if floorOf(pkg) < 0 {
			t.Errorf("%s is on no floor", pkg)
			continue
		}
		for _, imported := range imports {
			if own, ok := strings.CutPrefix(imported, module); ok && floorOf(own) > floorOf(pkg) {
				t.Errorf("%s imports %s, which is on a higher floor", pkg, own)
			}
		}
	}
}

func TestOnlyTheJobLayerChoosesARunner(t *testing.T) {
	const engine = "internal/engine/"
	allowed := map[string][]string{
		engine + "local": {engine + "job"},
		// The other two are the entry of a container, and the command that examines a cluster.
		engine + "yarn": {engine + "job", "mapreduce/tool", "cmd/howdah/internal/doctor"},
	}
	for pkg, imports := range listPackages(t, "Imports") {
		for runner, users := range allowed {
			if within(pkg, runner) || within(pkg, "compat_test") || slices.Contains(users, pkg) {
				continue
			}
			if slices.ContainsFunc(imports, func(imported string) bool { return within(imported, module+runner) }) {
				t.Errorf("%s imports %s, which only %q may", pkg, runner, users)
			}
		}
	}
}

func TestFormatsLinkNoEngineAndNoKerberos(t *testing.T) {
	const protobuf = "google.golang.org/protobuf"
	unwanted := []string{module + "internal/engine", module + "internal/rpc", module + "hdfs", "github.com/jcmturner", protobuf}
	for pkg, linked := range listPackages(t, "Deps") {
		if floorOf(pkg) > floorOf("io") && floorOf(pkg) != floorOf("mapreduce/input") {
			continue
		}
		// ORC's footers are protocol buffers. Their wire format alone is small.
		linked = slices.DeleteFunc(linked, func(dep string) bool {
			return dep == protobuf+"/encoding/protowire" || within(dep, protobuf+"/internal")
		})
		for _, tree := range unwanted {
			if i := slices.IndexFunc(linked, func(dep string) bool { return within(dep, tree) }); i >= 0 {
				t.Errorf("%s links %s", pkg, linked[i])
			}
		}
	}
}

func TestAJobLinksOnlyTheFormatsThatItImports(t *testing.T) {
	// Each feature has the public package that brings it, and the trees that are its own.
	features := map[string][]string{
		"mapreduce/avrojob":    {module + "io/avro", module + "internal/io/avro/container", "github.com/ulikunitz/xz"},
		"mapreduce/parquetjob": {module + "internal/io/parquet", "github.com/parquet-go"},
		"mapreduce/orcjob":     {module + "internal/io/orcfile"},
		"mapreduce/lzojob":     {module + "io/compress/lzo"},
		"hdfs/erasure":         {"github.com/klauspost/reedsolomon"},
		"har":                  {module + "har/internal"},
		"s3":                   {module + "s3/internal", "github.com/aws"},
	}
	shared := []string{module + "io/record", module + "internal/format/lzo", "github.com/andybalholm/brotli"}
	linked := listPackages(t, "Deps")
	links := func(pkg, tree string) bool {
		return slices.ContainsFunc(linked[pkg], func(dep string) bool { return within(dep, tree) })
	}
	plainJobs := []string{"examples/wordcount", "mapreduce/tool", "mapreduce/mrtest", "mapred", "hdfs"}
	for feature, trees := range features {
		for _, tree := range trees {
			for _, pkg := range slices.AppendSeq(slices.Clone(plainJobs), maps.Keys(features)) {
				if got := links(pkg, tree); got != (pkg == feature) {
					t.Errorf("%s links %s: %v", pkg, tree, got)
				}
			}
		}
	}
	for _, tree := range shared {
		for _, pkg := range plainJobs {
			if links(pkg, tree) {
				t.Errorf("%s links %s", pkg, tree)
			}
		}
	}
}

func TestExamplesUseOnlyThePublicAPI(t *testing.T) {
	for pkg, imports := range listPackages(t, "Imports") {
		for _, imported := range imports {
			if within(pkg, "examples") && within(imported, module+"internal") {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}

// listPackages returns a field of go list, Imports or Deps, for each package of the module.
func listPackages(t *testing.T, field string) map[string][]string {
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, module+"...")
	list.Stderr = t.Output()
	out, err := list.Output()
	must(t, err)
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		names := strings.Fields(line)
		packages[strings.TrimPrefix(names[0], module)] = names[1:]
	}
	if len(packages["mapreduce"]) == 0 {
		t.Fatalf("go list gives %s", out)
	}
	// go test reuses a result unless a file that the test itself has read has changed.
	for pkg := range packages {
		_, err := os.ReadDir(filepath.Join("../..", pkg))
		must(t, err)
	}
	return packages
}
