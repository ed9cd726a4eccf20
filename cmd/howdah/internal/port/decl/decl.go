// Package decl writes the Go files of a Java program: its types, constructors, methods, statics and comments.
package decl

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Options are the choices of one translation.
type Options struct {
	Module string // the import path of the module that is written
	JDK    int    // the release that the jobs ran on

	// Facts is the analysis of the program. If it is nil, Translate makes it.
	Facts *flow.Facts
	// Stubbed are the methods, initializers and fields whose code is replaced by one hole.
	Stubbed map[tree.Member]*gocode.Hole
	// Dropped are the members and classes that are not declared at all. Their uses are holes.
	Dropped map[tree.Member]*gocode.Hole
}

// A Result is a translated program.
type Result struct {
	Files []*File
	// Holes has the holes of each method, field and initializer, and those in the heading of each class.
	Holes map[tree.Member][]*gocode.Hole
	// Commands has the name of the command of each main method: its file is cmd/NAME/main.go.
	Commands map[*tree.Method]string
}

// A File is a formatted Go file.
type File struct {
	Path   string // within the module, with slashes
	Source []byte
	Spans  []Span
}

// A Span says whose some lines of Go are. Spans do not overlap, and some lines are nobody's.
type Span struct {
	First, Last int // from 1
	Member      tree.Member
}

// MemberAt returns the member or class that a line of the file was made from, or nil. If the line does not compile,
// put that member in Options.Stubbed, and if it is there already, in Options.Dropped.
func (f *File) MemberAt(line int) tree.Member {
	for _, span := range f.Spans {
		if span.First <= line && line <= span.Last {
			return span.Member
		}
	}
	return nil
}

// Translate translates a program. What cannot be translated is a hole, so an error is a fault of the translator.
func Translate(program *tree.Program, table *library.Table, options Options) (*Result, error) {
	return &Result{}, nil
}
