// Package tree is a Java program as javac understands it: every expression has
// its type, and every name is resolved to a pointer.
//
// There is one [Class], [Method], [Variable] and [TypeParam] for each symbol,
// so compare them with ==. Compare types with [Type.Equal].
//
// What Java leaves unsaid is spelled out: this, super(), default constructors
// and the constructors of anonymous classes. Parentheses are dropped.
// Conversions (widening, boxing, to a supertype) have no nodes: compare an
// expression's type with the type of the place where it goes.
package tree

import (
	"fmt"
	"path"
	"strings"
	"unicode/utf16"
)

// A Program is the source files that were given, and all that they mention.
type Program struct {
	JDK     int               // the feature release of the JDK that read it, such as 17
	Files   []*File           // in order of path
	Classes []*Class          // all classes with source, nested, local and anonymous too; outer ones first
	ByName  map[string]*Class // those and the library's, by binary name
}

// Class returns the class with a binary name such as "java.util.Map$Entry", or
// nil if the program does not mention it. Object, String, the boxes, Iterable,
// Comparable, Enum, Class and the common exceptions are always there.
func (p *Program) Class(name string) *Class { return p.ByName[name] }

// A File is one source file.
type File struct {
	Path     string   // as shown to the user; "lib-sources.jar!/org/x/A.java" in a jar
	Package  string   // "" for the default package
	Lines    []string // the text, without line ends
	Garbled  bool     // it is not in the encoding that was given, so its comments may be damaged
	Header   []Comment
	Classes  []*Class   // top-level
	Footer   []Comment  // after the last class
	Problems []*Problem // javac's errors outside any class, as in imports
}

// Name returns the file's name without its folder: "WordCount.java".
func (f *File) Name() string { return path.Base(strings.ReplaceAll(f.Path, `\`, "/")) }

// A Pos is a place in a source file. It is zero for a library's symbols.
type Pos struct {
	File    *File
	Line    int // from 1
	Column  int // from 1, in UTF-16 units
	EndLine int // the last line of the node
	Length  int // of the node, in UTF-16 units
}

// String returns the place as "WordCount.java:12".
func (p Pos) String() string {
	if p.File == nil {
		return "?"
	}
	return fmt.Sprintf("%s:%d", p.File.Name(), p.Line)
}

// Source returns the place's first line of Java, without its indentation.
func (p Pos) Source() string {
	if p.File == nil || p.Line < 1 || p.Line > len(p.File.Lines) {
		return ""
	}
	return strings.TrimSpace(p.File.Lines[p.Line-1])
}

// OwnSource is [Pos.Source] without the code that shares the line with the node.
func (p Pos) OwnSource() string {
	if p.Source() == "" || p.Length == 0 {
		return p.Source()
	}
	line := utf16.Encode([]rune(p.File.Lines[p.Line-1]))
	start := min(p.Column-1, len(line))
	return strings.TrimSpace(string(utf16.Decode(line[start:min(start+p.Length, len(line))])))
}

// A Node is an [Expr], a [Stmt] or a [Member], or a [Case] or [Catch].
type Node interface{ Pos() Pos }

// A Problem is an error that javac reported, or a place where its answer cannot
// be trusted because a class is missing.
type Problem struct {
	At      Pos
	Message string // javac's
	// Missing names what is not on the class path: a class in full if an import
	// tells its name, or else a package or a simple name. It is empty if the
	// source is simply wrong.
	Missing string
	// Untranslated says that javac has no complaint, but the tree cannot express the code.
	Untranslated bool
}

// Error returns the problem as javac prints it.
func (p *Problem) Error() string {
	if p.At.File == nil {
		return p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.At.File.Path, p.At.Line, p.Message)
}

// A Comment is one comment of the source.
type Comment struct {
	Lines      []string // without //, /*, */ and the leading stars; otherwise as written
	Block      bool     // written as /* */ or /** */
	Doc        bool     // written as /** */
	BlankAfter bool     // a blank line follows it
}

// Comments is what surrounds a member, a statement or a case.
type Comments struct {
	BlankBefore bool      // a blank line comes before it and its leading comments
	Leading     []Comment // above it, the Javadoc too
	Trailing    []Comment // after it on its last line, and those inside it that no inner statement has
}
