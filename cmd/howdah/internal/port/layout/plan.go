// Package layout decides how a Java program's declarations look in Go: the packages, the names, the types and the
// signatures. It tells the code that translates bodies how to reach a variable and how to call a method.
//
// Every error is a *gocode.Hole. Every name of a package, the program's own too, is marked as by [gocode.Name].
//
// # Classes
//
// A class is a struct T, and its objects are held as *T. If it has subclasses, they embed T, and its variables have
// the interface AnyT. So an upcast among the user's classes is Go's assignment, and a downcast is a type assertion.
//
// The method of an embedded struct cannot see the struct around it. So a method of T that needs the whole object, to
// make a virtual call or to pass this on, is a function whose parameter self is an AnyT. Each class that inherits it has
// a method that calls that function. An interface's default methods are such functions too. Since no object points to
// itself, a Writable can be copied, and can start as a zero value.
//
// # Generics
//
// The type parameters of classes and of static methods are Go's. Those of instance methods are erased, and so are those
// of a class that extends one of Hadoop's, or that the program uses raw or with a wildcard: see [Plan.Held]. So the
// [Slot] of a field, a parameter or a result may have a wider type than the expression that uses it, which must then be
// cast.
package layout

import (
	"errors"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Plan is the layout of one program.
type Plan struct {
	Program *tree.Program
	Table   *library.Table
	Facts   *flow.Facts
	Options Options

	Packages []*Package
	// ClassLiteral returns the *lang.Class for t.class, in the code of the class within. The plan's user sets it.
	ClassLiteral func(t *tree.Type, within *tree.Class) (gocode.Expr, error)

	survey     *survey
	classes    map[*tree.Class]*Class
	names      map[tree.Member]string  // of methods, constructors and fields; marked if they are the package's
	selfish    map[*tree.Method]string // the marked function of each method that needs self
	inits      map[*tree.Method]string // the name of each constructor that works on an object that exists
	locals     map[tree.Member]*locals
	variables  map[*tree.Variable]*Variable
	noticeable map[*tree.Class]bool
	statics    *statics
	taskFields map[*tree.Class][]*tree.Variable
	files      map[*tree.File]string
	globals    map[*tree.File]gocode.Block
	commands   map[*tree.Method]string
}

// Options are the choices that the user and package decl make.
type Options struct {
	Module string // the import path of the module that is written
	JDK    int    // the release that the jobs ran on

	// Dropped are the members and classes that must not be declared.
	Dropped map[tree.Member]*gocode.Hole
	// Late are the static fields and blocks that must not run when the command starts.
	Late map[tree.Member]bool
	// Absorbed are the static blocks whose work is done elsewhere.
	Absorbed map[*tree.Initializer]bool
}

// New lays a program out.
func New(program *tree.Program, table *library.Table, facts *flow.Facts, options Options) *Plan {
	p := &Plan{
		Program: program, Table: table, Facts: facts, Options: options,
		survey:  surveyProgram(program),
		classes: map[*tree.Class]*Class{}, names: map[tree.Member]string{},
		selfish: map[*tree.Method]string{}, inits: map[*tree.Method]string{}, locals: map[tree.Member]*locals{},
		noticeable: map[*tree.Class]bool{}, variables: map[*tree.Variable]*Variable{},
		files: map[*tree.File]string{}, globals: map[*tree.File]gocode.Block{}, commands: map[*tree.Method]string{},
	}
	p.describeClasses()
	p.groupPackages()
	p.nameFiles()
	p.nameCommands()
	p.nameClasses()
	p.nameMembers()
	p.nameSelfishMethods()
	p.spoilClasses()
	p.planStatics()
	p.nameInits()
	return p
}

// Reserve returns a new marked name in the package of c, as near to hint as is free.
func (p *Plan) Reserve(c *tree.Class, hint string) string { return p.Package(c).reserve(hint) }

// Global returns the marked name of a package variable with an initial value, which is declared in the file of c.
// Within a package, one value has one variable.
func (p *Plan) Global(c *tree.Class, hint, value string) string {
	values := p.Package(c).values
	if values[value] == "" {
		values[value] = p.Reserve(c, hint)
		p.globals[c.At.File] = append(p.globals[c.At.File], values[value]+" = "+value)
	}
	return values[value]
}

// Globals returns "name = value" for each variable that [Plan.Global] has given to a file.
func (p *Plan) Globals(file *tree.File) gocode.Block { return p.globals[file] }

// ProblemHole returns the hole for an error that javac found.
func ProblemHole(problem *tree.Problem) *gocode.Hole {
	if problem.Missing != "" {
		hole := missingClass(problem.Missing)
		hole.Pos = problem.At
		return hole
	}
	return &gocode.Hole{Pos: problem.At, Missing: "code that does not compile", Advice: problem.Message}
}

func missingClass(name string) *gocode.Hole {
	return &gocode.Hole{Missing: name, Advice: "It is not on the class path. Add its jar or its source.", Blocked: true}
}

// unplaced returns a copy of the hole in a declaration, for a place that uses that declaration.
func unplaced(hole *gocode.Hole) error {
	use := *hole
	use.Pos = tree.Pos{}
	return &use
}

// HoleAt returns a copy of err as a hole, at the given place if it has none.
func HoleAt(pos tree.Pos, err error) *gocode.Hole {
	hole := gocode.Hole{Missing: "a fault of the translator", Advice: err.Error()}
	if known, ok := errors.AsType[*gocode.Hole](err); ok {
		hole = *known
	}
	if hole.Pos.File == nil {
		hole.Pos = pos
	}
	return &hole
}
