package library

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Method is the row of a method or a constructor.
//
// It tells its effects by Pure, Fresh, Changes, Keeps, Aliases and Calls. A row that sets none of them is taken to change,
// keep, alias and call everything.
type Method struct {
	// Java is the name and the erased simple names of the parameters' types: "substring(int,int)", "format(String,Object[])".
	// A constructor is "new(int)". What a subclass gets by super(…) is "super(int)", and by super.m(…) "super.m(int)".
	// "name(*)" stands for all the overloads that have no row of their own.
	Java string
	// Go is the template of the call.
	Go string
	// Then, if it is set, is the template of the value in terms of $value, the first result of Go: "uint16($value)".
	Then string
	// Statement, if it is set, takes the place of Go where the value is not used. It returns nothing, or only an error.
	Statement string
	// Result says how the value is given.
	Result Result
	// Throws says that Go returns an error last, and lists its Java classes by simple or binary name, with commas between.
	Throws string
	// Check, with Throws, says that Go returns no error, but leaves it in an operand, as a writable.DataInput does. It is the
	// template of that error, "$this.Err()", which is looked at after the call. It is not, where the calling method itself
	// fails by way of that operand and nothing can come of going on.
	Check string
	// Panics lists, in the same way, the exceptions that Go raises as panics which lang.Try recovers.
	Panics string

	// Pure says that the call changes nothing. It may read its operands, and it may fail.
	Pure bool
	// Fresh says that the result is a new object, to which nothing else refers.
	Fresh bool
	// Changes are the operands whose objects the call may change.
	Changes Operands
	// Keeps are the operands that the receiver, the result or the library may still refer to after the call.
	Keeps Operands
	// Aliases are the operands that the result may be, or be a part or a view of.
	Aliases Operands
	// Calls are the operands whose methods (or whose elements' methods) the call may run, such as a comparator.
	Calls Operands
	// PassesNull is the parameter, from 1, for which a lambda that is the last argument may get null, as in Map.compute.
	// If its class is held by value, that parameter and the lambda's result are each a lang.Nullable.
	PassesNull int
	// NeedsContext says that a template which Func returns may have $ctx. It is set by itself if Go has $ctx.
	NeedsContext bool

	// Func, if it is set, chooses the translation for a call site. Of the row that it returns, Go, Then, Statement, Result,
	// Throws and Check are used. The analysis of the program sees only the row that has Func, which must therefore state all that
	// may be thrown, whether the result may be null, and all effects. Its error is a *gocode.Hole.
	Func func(Call) (Method, error)

	// Refusal is advice for the user. If it is set, a call is a hole.
	Refusal string
	// Blocked says that the refusal is because of an outside system or a large library.
	Blocked bool

	class   *Class
	imports map[string]string
}

// A Result says how a template gives its value.
type Result int

const (
	// Plain is the Plain form, and never null (unless it is an element of a collection, which may be a nil pointer).
	Plain Result = iota
	// Int is Go's int.
	Int
	// Direct is the Direct form if the type has one, else Plain.
	Direct
	// Untyped is an untyped constant.
	Untyped
	// Bytes is a String as the bytes of a Text, to which java.ToString has yet to be applied.
	Bytes
	// CommaOK is the Plain value, or the zero value for null, and a bool that is false for null.
	CommaOK
	// MayBeNil is a pointer or an interface that is nil for null.
	MayBeNil
	// Nullable is a lang.Nullable.
	Nullable
	// Receiver says that the template is a statement, and that the value is the receiver, as with StringBuilder.append.
	Receiver
)

// MayBeNull reports whether the value may be null.
func (r Result) MayBeNull() bool { return r == CommaOK || r == MayBeNil || r == Nullable }

// Operands are a set of a call's operands.
type Operands uint32

// The operands. The one of a varargs parameter stands for all of its arguments.
const (
	// Outside is what no operand refers to: files, counters, the clock, the output.
	Outside Operands = 1 << iota
	This
	Arg1
	Arg2
	Arg3
	Arg4
	Arg5
	Arg6
	Arg7
	Arg8

	// Everything is all of them.
	Everything = ^Operands(0)
	// Args is all the arguments.
	Args = Everything &^ (Outside | This)
)

// Arg returns the operand for the argument with the given index, from 0.
func Arg(index int) Operands { return Arg1 << min(index, 29) }

// Has reports whether the two sets have an operand in common.
func (o Operands) Has(other Operands) bool { return o&other != 0 }

// Effects are what a call does to its operands. The fields are those of [Method].
type Effects struct {
	Changes, Keeps, Aliases, Calls Operands
}

// Effects returns what the row says, or the worst if it says nothing.
func (m *Method) Effects() Effects {
	stated := Effects{m.Changes, m.Keeps, m.Aliases, m.Calls}
	if stated == (Effects{}) && !m.Pure && !m.Fresh {
		return Effects{Everything, Everything, Everything, Everything}
	}
	return stated
}

// Thrown returns the names in Throws.
func (m *Method) Thrown() []string { return splitNames(m.Throws) }

// Panicked returns the names in Panics.
func (m *Method) Panicked() []string { return splitNames(m.Panics) }

// Class returns the row of the class in which the table has the method.
func (m *Method) Class() *Class { return m.class }

func splitNames(list string) []string {
	return strings.Fields(strings.ReplaceAll(list, ",", " "))
}

// A Call is a call site, as the Func of a row sees it. A Func translates no operand by itself: it looks at their trees, and
// returns a template, in which $3 is the third argument that is written, even among varargs.
type Call interface {
	// Pos is the place of the call.
	Pos() tree.Pos
	// Method is the method or constructor that javac chose.
	Method() *tree.Method
	// Receiver is nil for a static method or a constructor.
	Receiver() tree.Expr
	// Args are the arguments as they are written.
	Args() []tree.Expr
	// Result is the Java type of the call.
	Result() *tree.Type
	// Used reports whether the value of the call is used.
	Used() bool
	// Enclosing is the class in whose code the call is.
	Enclosing() *tree.Class
	// Node is the call itself, and Member the method, field or initializer that it is in.
	Node() tree.Node
	Member() tree.Member
	// MayBeNull reports whether an operand may be null.
	MayBeNull(operand tree.Expr) bool
	// HasNullableElements reports whether Go holds the elements of an array as lang.Nullable.
	HasNullableElements(array tree.Expr) bool
	// IsBeneathTry reports whether the program itself may catch what the call throws.
	IsBeneathTry() bool
	// ValueOfFunc returns the valueOf of one of the program's enums, as a func from a string to a constant and an error.
	ValueOfFunc(enum *tree.Class) (string, error)
	// Program is the whole program.
	Program() *tree.Program
	// ActsWhenInitialized reports whether it matters when the static initializers of a class with source run.
	ActsWhenInitialized(class *tree.Class) bool
	// Type returns the Plain Go type of a Java type, and DirectType its Direct form if it has one.
	Type(t *tree.Type) (string, error)
	DirectType(t *tree.Type) (string, error)
	// Global returns a package variable whose initial value is a template with no placeholders. Name is a hint.
	Global(name, value string) string
	// JDK is the release that the job ran on.
	JDK() int
	// Table is the table of all rows.
	Table() *Table
}
