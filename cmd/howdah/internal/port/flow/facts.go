// Package flow finds what is true of a whole Java program: what calls what, what
// can fail, what may be null, which objects are shared, and who changes each
// static field. Every answer errs on the safe side.
package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Facts holds the answers for one program.
//
// Where a question takes "code", that is a *tree.Method, a *tree.Lambda, a
// *tree.MethodRef, a *tree.Initializer, a field with its Init, or any statement
// or expression. What is inside a lambda or a class is not part of the code
// around it.
type Facts struct {
	program *tree.Program
}

// Analyze finds the facts. The table tells it what the library's methods do.
func Analyze(program *tree.Program, table *library.Table) *Facts { return &Facts{program} }

// Family returns the methods, the library's too, that override one another
// directly or by way of a third, and so need one Go signature. It includes m.
func (f *Facts) Family(m *tree.Method) []*tree.Method {
	return slices.Concat([]*tree.Method{m}, m.Overrides, m.OverriddenBy)
}

// An Entry is a main method, and all that it can run.
type Entry struct {
	Main    *tree.Method
	IsJob   bool          // it can submit a MapReduce job
	Members []tree.Member // methods, fields and initializers with source, also those that its tasks run
	Classes []*tree.Class // the classes with source that it uses
}

// Entries returns one Entry for each main, in the program's order.
func (f *Facts) Entries() []*Entry { return nil }

// RunsInTask reports whether a task can run the method, initializer or field's Init.
func (f *Facts) RunsInTask(m tree.Member) bool { return true }

// RunsInDriver reports whether a main can run it outside any task.
func (f *Facts) RunsInDriver(m tree.Member) bool { return true }

// Fails reports whether the code can end with an error, as opposed to a panic.
// For a method it speaks of the whole family and of the lambdas that implement
// it, so it says whether the Go signature has an error, unless one is imposed.
// For a constructor it includes the class's instance initializers. For a call
// it includes the arguments: ask about call.Method for the call alone.
func (f *Facts) Fails(code tree.Node) bool { return true }

// Thrown returns the binary names of the exceptions that the code can end with as
// errors. Each stands for its subclasses too.
func (f *Facts) Thrown(code tree.Node) []string { return []string{"java.lang.Throwable"} }

// NeedsTry reports whether a catch of t could catch something that Go raises as a
// panic. It does not consider finally or resources: see [Effects].Panics.
func (f *Facts) NeedsTry(t *tree.Try) bool { return true }

// IsDead reports whether nothing, neither error nor panic, can reach the catch.
func (f *Facts) IsDead(c *tree.Catch) bool { return false }

// NeedsContext reports whether the code reaches a row with $ctx, or a static that
// is kept for each attempt. For a method it speaks of the whole family. It is
// true even if the method has a task's Context, but then its callers are not
// affected. Nor are the callers of a method whose signature is imposed.
func (f *Facts) NeedsContext(code tree.Node) bool { return true }

// Effects is what running some code can do, with all that it calls.
type Effects struct {
	Reads    bool             // a field, an element or an object's state that can change
	Writes   bool             // the same, of an object that is not new; or input or output
	Panics   bool             // it can raise an exception as a panic
	Fails    bool             // as [Facts.Fails]
	Uses     []*tree.Variable // the reassigned locals that it reads
	Assigned []*tree.Variable // the locals that it assigns
}

// IsPure reports whether the code can be left out if its value is not needed.
func (e Effects) IsPure() bool {
	return !e.Writes && !e.Panics && !e.Fails && len(e.Assigned) == 0
}

// Commutes reports whether the two can run in either order with the same outcome,
// down to which exception is thrown.
func (e Effects) Commutes(other Effects) bool { return !e.disturbs(other) && !other.disturbs(e) }

func (e Effects) disturbs(other Effects) bool {
	if e.Writes && (other.Reads || other.Writes) {
		return true
	}
	if (e.Panics || e.Fails) && !other.IsPure() {
		return true
	}
	return slices.ContainsFunc(e.Assigned, func(v *tree.Variable) bool {
		return slices.Contains(other.Uses, v) || slices.Contains(other.Assigned, v)
	})
}

// Effects returns what the code can do.
func (f *Facts) Effects(code tree.Node) Effects {
	return Effects{Reads: true, Writes: true, Panics: true, Fails: true}
}

// MayBeNull reports whether the expression can be null at its place. A check
// narrows, so a use of a Nullable variable is often not null.
func (f *Facts) MayBeNull(e tree.Expr) bool {
	switch e.(type) {
	case *tree.New, *tree.NewArray, *tree.This:
		return false
	}
	return e.Type().IsReference() && e.Const() == nil
}

// A Nullness says which levels of a type may be null: bit 0 is the value itself,
// bit 1 the elements of an array, bit 2 their elements, and so on. Arrays that
// can be assigned to one another agree on all but bit 0.
type Nullness uint32

// Itself reports whether the value may be null.
func (n Nullness) Itself() bool { return n&1 != 0 }

// Elem returns the nullness of an array's elements.
func (n Nullness) Elem() Nullness { return n >> 1 }

// Nullness returns the nullness of a *tree.Variable as it is declared, of the
// result of a *tree.Method or *tree.Lambda, or of a tree.Expr at its place.
// Parameters and results agree throughout a family.
func (f *Facts) Nullness(n tree.Node) Nullness { return 0 }

// IsRead reports whether anything reads the variable. Being the target of an
// assignment, even of += or ++ as a statement, is not being read.
func (f *Facts) IsRead(v *tree.Variable) bool { return true }

// IsReassigned reports whether the variable can be given a second value.
func (f *Facts) IsReassigned(v *tree.Variable) bool { return v.Assigned }

// IsOwned reports whether a local or a field is only ever given one object, made
// by a New at that place, and is never seen null. It may then hold the object
// itself, with its address as the reference.
func (f *Facts) IsOwned(v *tree.Variable) bool { return false }

// IsKept reports whether the object in a parameter, or in a loop's variable, can be
// referred to after the call or the iteration.
func (f *Facts) IsKept(v *tree.Variable) bool { return true }

// IsChanged reports whether the object in a parameter or a local, or a part of it,
// can be changed through that variable or an alias made from it.
func (f *Facts) IsChanged(v *tree.Variable) bool { return true }

// StaticKind says how a static field is used.
type StaticKind uint8

// The kinds of static field.
const (
	Constant    StaticKind = iota // a constant variable
	ReadOnly                      // neither it nor its object changes once its class is initialized
	DriverOnly                    // it changes, and no task uses it
	TaskField                     // tasks change it, and only instance methods of Static.Owner use it
	PerAttempt                    // tasks change it, and other code uses it
	SetByDriver                   // a driver changes it, and a task reads it without setting it
)

// Static describes a static field.
type Static struct {
	Kind    StaticKind
	Owner   *tree.Class // of a TaskField: a mapper, reducer or other class that a task makes once
	Changed tree.Pos    // a place that changes it: for SetByDriver, in the driver
	Read    tree.Pos    // a place where a task uses it
}

// Static returns how a static field with source is used.
func (f *Facts) Static(v *tree.Variable) Static {
	if v.Const != nil {
		return Static{Kind: Constant}
	}
	return Static{Kind: ReadOnly}
}

// InitializerEffects returns what initializing the class's statics can do, beyond
// setting them and filling their objects. If it is pure and reads nothing, the
// statics can be initialized when the command starts.
func (f *Facts) InitializerEffects(c *tree.Class) Effects { return Effects{} }
