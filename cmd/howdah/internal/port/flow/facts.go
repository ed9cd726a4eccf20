// Package flow finds what is true of a whole Java program: what calls what, what
// can fail, what may be null, which objects are shared, and who changes each
// static field. Every answer errs on the safe side.
//
// Where a question takes "code", that is a *tree.Method, a *tree.Lambda, a
// *tree.MethodRef, a *tree.Initializer, a field with its Init, or any statement
// or expression. What is inside a lambda or a class is not part of the code
// around it.
//
// A call that has no row is a hole, so it is taken to change and keep nothing.
// It throws what it declares, so that whoever fills the hole has an error to return.
package flow

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Facts holds the answers for one program.
type Facts struct {
	program *tree.Program
	table   *library.Table
	// isLibrary says that the program has no main, so that its callers are in Go.
	isLibrary bool

	routines  []*routine // callees before their callers, as far as recursion allows
	routineOf map[tree.Node]*routine
	calls     map[tree.Node]*call
	families  map[*tree.Method]*family
	hierarchy hierarchy

	entries    []*Entry
	mutable    set[*tree.Class]
	updated    set[*tree.Variable] // the fields that are assigned other than while their object is made
	settings   *settings
	nulls      *nulls
	aliases    *aliases
	statics    map[*tree.Variable]Static
	exceptions map[string]*tree.Class // by binary name, and a library's by simple name too
	read       set[*tree.Variable]
	owned      set[*tree.Variable]
	live       set[*tree.Catch]
	caught     set[tree.Member]
}

// Analyze finds the facts. The table tells it what the library's methods do.
func Analyze(program *tree.Program, table *library.Table) *Facts {
	f := &Facts{program: program, table: table}
	// Each step uses what the ones before it have found.
	f.findRoutines()
	f.findFamilies()
	f.findCalls()
	f.findEntries()
	f.findNulls()
	f.findMutable()
	f.findAliases()
	f.findStatics()
	f.findExceptions()
	f.findBehaviours()
	f.findCaught()
	f.findRead()
	f.findOwned()
	return f
}

// settle runs a step on every routine until no step reports a change.
func (f *Facts) settle(step func(*routine) (changed bool)) {
	for again := true; again; {
		again = false
		for _, r := range f.routines {
			again = step(r) || again
		}
	}
}

// isByValue reports whether Go holds the type's objects by value. They never change.
func (f *Facts) isByValue(t *tree.Type) bool {
	if t.Kind != tree.Declared {
		return false
	}
	row := f.table.Class(t.Class.Name)
	return t.IsString() || t.IsBox() || row != nil && row.Kind == library.Value && !t.Class.HasSource()
}
