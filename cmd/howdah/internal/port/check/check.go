// Package check finds what the Go compiler would refuse in a translation, before
// any of it is written.
package check

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/decl"
)

// A Fault is an error of the compiler.
type Fault struct {
	File    *decl.File
	Line    int
	Message string
}

func (f Fault) Error() string { return fmt.Sprintf("%s:%d: %s", f.File.Path, f.Line, f.Message) }

// A Checker checks translations against the packages of one clone of Howdah.
type Checker struct {
	clone    string
	exports  map[string]string // the file that describes each package, or "" if there is no such package
	compiled types.Importer
}

// New returns a checker, or an error if Go is not installed.
func New(clone string) (*Checker, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("there is no go on the PATH")
	}
	c := &Checker{clone: clone, exports: map[string]string{}}
	c.compiled = importer.ForCompiler(token.NewFileSet(), "gc", func(importPath string) (io.ReadCloser, error) {
		if c.exports[importPath] == "" {
			return nil, errors.New("there is no such package")
		}
		return os.Open(c.exports[importPath])
	})
	return c, nil
}

// Check returns the faults in the files of a module.
func (c *Checker) Check(ctx context.Context, module string, files []*decl.File) ([]Fault, error) {
	r := run{
		compiled: c.compiled,
		set:      token.NewFileSet(),
		files:    map[string]*decl.File{},
		syntax:   map[string][]*ast.File{},
		checked:  map[string]*types.Package{},
	}
	for _, file := range files {
		r.parse(path.Join(module, path.Dir(file.Path)), file)
	}
	if len(r.faults) > 0 {
		return r.faults, nil
	}
	if err := c.compile(ctx, r.foreignImports()); err != nil {
		return nil, err
	}
	for _, importPath := range slices.Sorted(maps.Keys(r.syntax)) {
		_, _ = r.Import(importPath) // Its errors are among the faults.
	}
	return r.faults, nil
}

// compile has the go command compile the packages that are new to the checker.
func (c *Checker) compile(ctx context.Context, imports []string) error {
	imports = slices.DeleteFunc(imports, func(importPath string) bool {
		_, known := c.exports[importPath]
		return known
	})
	if len(imports) == 0 {
		return nil
	}
	// A package that exists and does not compile is no fault of the translation.
	const format = "{{.ImportPath}}\t{{.Export}}\t{{if and .GoFiles (not .Export)}}broken{{end}}"
	list := exec.CommandContext(ctx, "go", append([]string{"list", "-e", "-export", "-f", format, "--"}, imports...)...)
	var complaint bytes.Buffer
	list.Dir, list.Stderr = c.clone, &complaint
	output, err := list.Output()
	if err != nil {
		return fmt.Errorf("go list in %s: %w: %s", c.clone, err, bytes.TrimSpace(complaint.Bytes()))
	}
	for line := range strings.Lines(string(output)) {
		importPath, rest, _ := strings.Cut(line, "\t")
		export, state, _ := strings.Cut(rest, "\t")
		if strings.TrimSpace(state) != "" {
			return fmt.Errorf("%s does not compile: see what \"go build %[1]s\" says in %s", importPath, c.clone)
		}
		c.exports[importPath] = export
	}
	return nil
}

// A run is the checking of one translation.
type run struct {
	compiled types.Importer
	set      *token.FileSet
	files    map[string]*decl.File     // by path
	syntax   map[string][]*ast.File    // by import path
	checked  map[string]*types.Package // nil while the package is being checked
	faults   []Fault
}

func (r *run) parse(importPath string, file *decl.File) {
	r.files[file.Path] = file
	syntax, err := parser.ParseFile(r.set, file.Path, file.Source, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		r.faults = append(r.faults, Fault{file, list[0].Pos.Line, list[0].Msg})
	}
	r.syntax[importPath] = append(r.syntax[importPath], syntax)
}

// foreignImports returns the imported packages that are not the module's own.
func (r *run) foreignImports() []string {
	imports := map[string]bool{}
	for _, files := range r.syntax {
		for _, file := range files {
			for _, spec := range file.Imports {
				if importPath := strings.Trim(spec.Path.Value, `"`); r.syntax[importPath] == nil {
					imports[importPath] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(imports))
}

// Import implements [types.Importer]. It checks a package of the module the
// first time that it is needed.
func (r *run) Import(importPath string) (*types.Package, error) {
	files, own := r.syntax[importPath]
	if !own {
		return r.compiled.Import(importPath)
	}
	pkg, seen := r.checked[importPath]
	if seen && pkg == nil {
		return nil, errors.New("import cycle")
	}
	if !seen {
		r.checked[importPath] = nil
		config := types.Config{Importer: r, Error: r.report}
		pkg, _ = config.Check(importPath, r.set, files, nil)
		r.checked[importPath] = pkg
	}
	return pkg, nil
}

func (r *run) report(err error) {
	e, _ := errors.AsType[types.Error](err)
	at := r.set.PositionFor(e.Pos, false)
	// An indented message only adds another place to the one before it.
	if file := r.files[at.Filename]; file != nil && !strings.HasPrefix(e.Msg, "\t") {
		r.faults = append(r.faults, Fault{file, at.Line, strings.Join(strings.Fields(e.Msg), " ")})
	}
}
