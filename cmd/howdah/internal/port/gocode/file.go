package gocode

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// A File is a Go file whose names are still marked.
type File struct {
	// Comment goes before the package clause. It has its own slashes.
	Comment Block
	// Package is the package's name, and Path its import path. Names that are marked with Path lose their mark.
	Package, Path string
	// Declared are the names that the package declares in any of its files. No import may have one of them.
	Declared []string
	// Linked are the paths of packages to import only for their side effects.
	Linked []string
	// Body is all that follows the imports.
	Body Block
}

// Finish returns the file's source. It qualifies marked names, adds the imports, renames each local variable that would
// hide a marked name or its package, and formats the result. A package's name must be the last element of its path.
func (f *File) Finish() ([]byte, error) {
	clause := "package " + f.Package + "\n"
	source := clause + f.Body.String() + "\n"
	positions := token.NewFileSet()
	syntax, err := parser.ParseFile(positions, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, fmt.Errorf("the Go for package %s does not parse: %w", f.Package, err)
	}

	qualifiers := f.qualifiers(syntax)
	var body strings.Builder
	done := len(clause)
	for _, declaration := range syntax.Decls {
		for _, edit := range respell(declaration, qualifiers) {
			start := positions.Position(edit.identifier.Pos()).Offset
			body.WriteString(source[done:start] + edit.text)
			done = start + len(edit.identifier.Name)
		}
	}
	body.WriteString(source[done:])
	return format.Source([]byte(f.Comment.String() + "\n" + clause + f.imports(qualifiers) + "\n" + body.String()))
}

// qualifiers chooses the name by which the file knows each package that it mentions. Its own has none.
func (f *File) qualifiers(syntax *ast.File) map[string]string {
	qualifiers := map[string]string{}
	for node := range ast.Preorder(syntax) {
		if identifier, ok := node.(*ast.Ident); ok {
			if importPath, _ := SplitName(identifier.Name); importPath != "" && importPath != f.Path {
				qualifiers[importPath] = ""
			}
		}
	}
	taken := map[string]bool{}
	for _, name := range f.Declared {
		taken[name] = true
	}
	for _, importPath := range slices.Sorted(maps.Keys(qualifiers)) {
		name := packageName(importPath)
		if taken[name] || IsReserved(name) {
			name += "pkg"
		}
		qualifiers[importPath] = Unique(name, func(name string) bool { return taken[name] })
		taken[qualifiers[importPath]] = true
	}
	return qualifiers
}

// imports returns the import declaration, with the standard library in a group of its own.
func (f *File) imports(qualifiers map[string]string) string {
	names := maps.Clone(qualifiers)
	for _, importPath := range f.Linked {
		if names[importPath] == "" {
			names[importPath] = "_"
		}
	}
	if len(names) == 0 {
		return ""
	}
	var standard, others Block
	for importPath, name := range names {
		line := strconv.Quote(importPath)
		if name != packageName(importPath) {
			line = name + " " + line
		}
		if root := firstElement(importPath); strings.Contains(root, ".") || root == firstElement(f.Path) {
			others.Add(line)
		} else {
			standard.Add(line)
		}
	}
	return "\nimport (\n" + strings.TrimSpace(standard.String()+"\n\n"+others.String()) + "\n)\n"
}

func firstElement(importPath string) string {
	first, _, _ := strings.Cut(importPath, "/")
	return first
}

func packageName(importPath string) string {
	return path.Base(strings.Replace(importPath, "math/rand/v2", "rand", 1))
}

// Unique returns name, or else the first of name2, name3 and so on that is not taken.
func Unique(name string, taken func(string) bool) string {
	candidate := name
	for n := 2; taken(candidate); n++ {
		candidate = name + strconv.Itoa(n)
	}
	return candidate
}
