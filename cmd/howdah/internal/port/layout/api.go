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
// # Generics
//
// The type parameters of classes and of static methods are Go's. Those of instance methods, and of classes on which a
// library imposes methods (mappers, Writables), are erased: see [Plan.Held]. So the [Slot] of a field, a parameter or a
// result may have a wider type than the expression that uses it, which must then be cast.
package layout

import (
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
}

// Options are the choices that the user makes.
type Options struct {
	Module string // the import path of the module that is written
	JDK    int    // the release that the jobs ran on
}

// New lays a program out.
func New(program *tree.Program, table *library.Table, facts *flow.Facts, options Options) *Plan {
	return &Plan{program, table, facts, options}
}

// A Package is a Go package.
type Package struct {
	Name string
	Dir  string // within the module, with slashes
	Path string // the import path
}

// Package returns the Go package of a class with source.
func (p *Plan) Package(c *tree.Class) *Package { return nil }

// ClassName returns the marked name of the struct or interface of a class with source, without type arguments.
func (p *Plan) ClassName(c *tree.Class) string { return "" }

// Reserve returns a new marked name in the package of c, as near to hint as is free.
func (p *Plan) Reserve(c *tree.Class, hint string) string { return "" }

// Global returns the marked name of a package variable with an initial value, which is declared in the file of c.
// Within a package, one value has one variable.
func (p *Plan) Global(c *tree.Class, hint, value string) string { return "" }

// A Kind says how Go holds the values of a Java type.
type Kind int

// The kinds.
const (
	Primitive Kind = iota // also void, and the type of null
	Value                 // by value: string, int32 for an Integer. It may be Nullable
	Pointer               // a pointer, or another type that is no interface and has nil for null
	Interface             // any, error, AnyT
	Func
	Slice
	TypeParam // a type parameter of Go, whose constraint is any. It may be Nullable
)

// Kind returns the kind of a type. It is Interface for one that has no Go type.
func (p *Plan) Kind(t *tree.Type) Kind { return 0 }

// Held returns the type as Go has it: erased type variables, wildcards, unions and intersections give way to their
// bounds, and a raw type gets its parameters' bounds as arguments. All methods of Plan apply it by themselves.
func (p *Plan) Held(t *tree.Type) *tree.Type { return t }

// Type returns the Plain Go type. An array's elements are taken not to be Nullable: see [Plan.Slot].
func (p *Plan) Type(t *tree.Type) (string, error) { return "", nil }

// HasDirect reports whether the type has a Direct form.
func (p *Plan) HasDirect(t *tree.Type) bool { return false }

// DirectType returns the Direct Go type if there is one, else the Plain one.
func (p *Plan) DirectType(t *tree.Type) (string, error) { return "", nil }

// Pointee returns the Direct form of x, which is Plain and not null. Unlike gocode.Pointee, it serves for a Writable
// that has subclasses.
func (p *Plan) Pointee(x gocode.Expr, t *tree.Type) (gocode.Expr, error) { return x, nil }

// A Slot is a place that holds a Java value: a variable, a parameter or a result.
type Slot struct {
	Java *tree.Type    // as [Plan.Held] gives it
	Go   string        // the Go type, in the slot's form
	Form gocode.Form   // Plain, Nullable, Direct or Int
	Null flow.Nullness // whether it, and an array's elements, may be null
}

// Slot returns the usual slot of a type: Nullable, at each level of an array too, where null needs that, else Plain.
func (p *Plan) Slot(t *tree.Type, null flow.Nullness) (Slot, error) { return Slot{}, nil }

// Zero returns the zero value of a slot's Go type.
func (p *Plan) Zero(s Slot) string { return "" }

// Upcast converts x, which is Plain and not null, to a supertype. It returns x itself where Go's assignment does that,
// and a hole where the Go types do not fit, as with a List<String> for a List<?>.
func (p *Plan) Upcast(x gocode.Expr, from, to *tree.Type) (gocode.Expr, error) { return x, nil }

// Asserted returns the Go type T for which x.(T) holds exactly if x is an instance of a class with source. It is a hole
// for a generic class whose arguments are unknown.
func (p *Plan) Asserted(t *tree.Type) (string, error) { return "", nil }

// ExceptionClass returns the marked name of the *lang.ExceptionClass of an exception class with source.
func (p *Plan) ExceptionClass(c *tree.Class) string { return "" }

// A Variable is how a field, a parameter or a local variable is declared.
type Variable struct {
	Slot
	Name string
}

// Variable returns a variable's declaration, as the code of its method sees it. An owned one is Direct, and so is a
// parameter that is imposed as Direct, unless it is kept or reassigned. The variable of a for-each, a catch or a
// lambda is Plain or Nullable, and its user may choose another form.
func (p *Plan) Variable(v *tree.Variable) (*Variable, error) { return nil, nil }

// A Signature is that of a Go function.
type Signature struct {
	Name   string  // of a method; marked for a function
	Params []Param // Go's, in order. A varargs parameter is a slice
	Result *Slot   // nil for void
	Error  bool    // it returns an error last

	// Fail is, if there is no Error, the statement by which the function reports $err before it returns, with its other
	// placeholders filled in. If it is empty too, the function fails by lang.Throw.
	Fail string
	// Imposed is the row that imposes the signature, or nil. A caller fills in its Failed.
	Imposed *library.Override
}

// A Param is a parameter of a Go function.
type Param struct {
	Slot
	Name string
	// Index says which of Java's parameters it is, from 0. It is -1 for one that Java lacks, for which a caller passes
	// its context if Context is set, and else Value.
	Index   int
	Context bool
	Value   string
}

// Signature returns the signature of a method or constructor with source, as it is declared.
func (p *Plan) Signature(m *tree.Method) (*Signature, error) { return nil, nil }

// A Scope is the inside of one Go function: a method, a constructor, or an initializer.
type Scope struct {
	Plan   *Plan
	Class  *tree.Class
	Member tree.Member // a *tree.Method, a *tree.Initializer or a field

	// Signature says how to return and how to fail.
	Signature *Signature
	// Returned is what a return without a value gives before the error: the new object, in a constructor.
	Returned string
	// Context is the context.Context at hand, or "" if there is none.
	Context string
}

// Taken reports whether a name is in use in the function, so that a temporary must not have it.
func (s *Scope) Taken(name string) bool { return false }

// A Place is a variable as some code reaches it. It can be assigned to, unless it is a constant or captured.
type Place struct {
	gocode.Expr // its Form is the slot's, or Untyped
	Slot        Slot
}

// Local returns a local variable or a parameter, perhaps one that the scope's class has captured.
func (s *Scope) Local(v *tree.Variable) (Place, error) { return Place{}, nil }

// Static returns a static field with source, or an enum's constant.
func (s *Scope) Static(v *tree.Variable) (Place, error) { return Place{}, nil }

// Keeper returns the Direct field into which a loop copies each reused object, if flow says that its variable is kept.
func (s *Scope) Keeper(v *tree.Variable) (Place, error) { return Place{}, nil }

// This returns this, or Outer.this, as a Plain value. For a receiver, use [Object] instead.
func (s *Scope) This(c *tree.Class) (gocode.Expr, error) { return gocode.Expr{}, nil }

// An Object is the receiver of a call, or the owner of a field. It is zero for a static method.
type Object struct {
	This  *tree.Class // set for a *tree.This, which must not be translated. Then Value and Type are not needed
	Super bool        // super.m()
	Value gocode.Expr // Plain or Direct, and not null
	Type  *tree.Type
}

// Field returns an instance field with source. Its slot has the object's type arguments.
func (s *Scope) Field(x Object, v *tree.Variable) (Place, error) { return Place{}, nil }

// AsLibrary returns the $this for the row of a library's method or field m that is used on an object of a class with
// source: the struct that the class embeds, if the row of m's class has a Pointer with Embed, and else the object.
func (s *Scope) AsLibrary(x Object, m *tree.Class) (gocode.Expr, error) { return gocode.Expr{}, nil }

// A Callee is what a call calls. The call is Func(one argument for each of Params).
type Callee struct {
	Func string // it holds the receiver's text once: "m.words.add"
	Signature
	// Literal, if it is set, is the Direct value of a new object, in place of the call: "Pair{}". There are no parameters.
	Literal string
}

// Callee returns how to call a method with source, with the type arguments filled in. If javac chose a library's
// method that the object's class implements with source, pass Class.Implementation of it.
func (s *Scope) Callee(x Object, m *tree.Method, typeArgs []*tree.Type) (*Callee, error) {
	return nil, nil
}

// New returns how to make an object of type t with a constructor that has source. The result is Plain, but for a class
// with subclasses its Go type is *T and not AnyT. Outer is the enclosing instance of an inner class.
func (s *Scope) New(t *tree.Type, constructor *tree.Method, outer Object) (*Callee, error) {
	return nil, nil
}

// Chained returns how this(…) or super(…) calls a constructor with source. It is nil if there is nothing to call.
// The call has no result but its error.
func (s *Scope) Chained(call *tree.ConstructorCall, outer Object) (*Callee, error) { return nil, nil }

// Lambda returns the signature of a func that implements the functional interface t, the user's or a library's. The
// parameters have no names. If adapter is not empty, adapter(func) has the interface's Go type.
func (p *Plan) Lambda(t *tree.Type, f tree.Function) (signature *Signature, adapter string, err error) {
	return nil, "", nil
}

// Maker returns a Go expression of type func() *T that makes an object of a class with source as Hadoop does, by its
// constructor without arguments. If that fails, the func calls lang.Throw. It can be used from any package.
func (p *Plan) Maker(c *tree.Class) (string, error) { return "", nil }
