//go:build hadoop

package flow_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/porttest"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A claim is written in a comment that starts with "//:". It is about the named thing on its line, and "!" denies it.
var claim = regexp.MustCompile(`(!?)(\w+)\((\w+)(?:, ([^)]*))?\)`)

// TestClaims checks the claims in the Java of testdata. Each folder is one program.
func TestClaims(t *testing.T) {
	for _, folder := range []string{"jobs", "library"} {
		t.Run(folder, func(t *testing.T) {
			program := read(t, folder)
			facts := flow.Analyze(program, newTable(t))
			for _, file := range program.Files {
				nodes := nodesByLine(file)
				for i, line := range file.Lines {
					_, claims, _ := strings.Cut(line, "//:")
					for _, c := range claim.FindAllStringSubmatch(claims, -1) {
						holds, got := check(facts, nodes[i+1], c[2], c[3], c[4])
						if holds == (c[1] == "!") || got == notFound {
							t.Errorf("%s:%d: %s is wrong %s", file.Name(), i+1, c[0], got)
						}
					}
				}
			}
		})
	}
}

func read(t *testing.T, folder string) *tree.Program {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.java"))
	if err != nil || len(paths) == 0 {
		t.Fatal("no Java in", folder, err)
	}
	var texts []string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return porttest.Program(t, texts...)
}

func nodesByLine(file *tree.File) map[int][]tree.Node {
	nodes := map[int][]tree.Node{}
	for _, class := range file.Classes {
		tree.Inspect(class, func(n tree.Node) bool {
			nodes[n.Pos().Line] = append(nodes[n.Pos().Line], n)
			return true
		})
	}
	return nodes
}

const notFound = "(there is no such thing on the line)"

// check judges a claim about the last node with the name, and returns what it found instead.
func check(f *flow.Facts, nodes []tree.Node, question, name, want string) (holds bool, got string) {
	for _, n := range slices.Backward(nodes) {
		if nameOf(n) != name {
			continue
		}
		switch answer := ask(f, n, question, want).(type) {
		case nil:
		case bool:
			return answer, ""
		default:
			return fmt.Sprint(answer) == want, fmt.Sprint("(it is ", answer, ")")
		}
	}
	return false, notFound
}

func nameOf(n tree.Node) string {
	switch n := n.(type) {
	case *tree.Variable:
		return n.Name
	case *tree.Method:
		return n.Name
	case *tree.Class:
		return n.Simple
	case *tree.Local:
		return n.Var.Name
	case *tree.Field:
		return n.Var.Name
	case *tree.Call:
		return n.Method.Name
	case *tree.Try:
		return "try"
	case *tree.Catch:
		return "catch"
	}
	return ""
}

// ask returns nil if the question is not about such a node.
func ask(f *flow.Facts, n tree.Node, question, argument string) any {
	switch n := n.(type) {
	case *tree.Try:
		return f.NeedsTry(n)
	case *tree.Catch:
		return f.IsDead(n)
	case *tree.Class:
		effects := f.InitializerEffects(n)
		return map[string]any{"eager": effects.IsPure() && !effects.Reads, "selfChanging": f.SelfChanging(n) != nil}[question]
	case *tree.Variable:
		kinds := []string{"Constant", "ReadOnly", "DriverOnly", "TaskField", "PerAttempt", "SetByDriver"}
		answers := map[string]any{"read": f.IsRead(n), "owned": f.IsOwned(n), "kept": f.IsKept(n), "static": kinds[f.Static(n).Kind]}
		if answer, ok := answers[question]; ok {
			return answer
		}
	case *tree.Method:
		if answer := askOfMethod(f, n, question, argument); answer != nil {
			return answer
		}
	}
	effects := f.Effects(n)
	return map[string]any{
		"null": f.Nullness(n).Itself(), "nullElements": f.Nullness(n).Elem().Itself(),
		"fails": f.Fails(n), "throws": strings.Join(f.Thrown(n), " "), "context": f.NeedsContext(n),
		"reads": effects.Reads, "writes": effects.Writes, "panics": effects.Panics,
	}[question]
}

func askOfMethod(f *flow.Facts, m *tree.Method, question, main string) any {
	for _, entry := range f.Entries() {
		if question == "job" && entry.Main == m {
			return entry.IsJob
		}
		if question == "reached" && entry.Main.Class.Simple == main {
			return slices.Contains(entry.Members, tree.Member(m))
		}
	}
	return map[string]any{"inTask": f.RunsInTask(m), "inDriver": f.RunsInDriver(m), "caught": f.MayBeCaught(m)}[question]
}
