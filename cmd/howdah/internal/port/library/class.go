package library

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"

// A Class is the row of a class or an interface. Several parts may have rows for one class: one of them describes it, and
// the others have only Java and members.
type Class struct {
	// Java is the binary name, such as "java.util.Map$Entry". A refusal may end in ".*", for a package and all beneath it.
	Java string
	// Go is the template of the Plain type, such as "*collection.HashMap[$T1, $T2]".
	Go   string
	Kind Kind
	// Name is what to call a variable of the class, if Java's name will not do: "ctx".
	Name string

	// Direct says that a Pointer may be held as what it points to, and that a fresh one may be moved by assignment.
	Direct bool

	// Text is the template of the string that toString gives. If it is empty, the row of toString() is used.
	Text string
	// Elements is the template of an iter.Seq of the Plain elements, over which a for statement ranges.
	Elements string
	// LoggedElements takes its place in a loop that only logs. They need not be quite Java's.
	LoggedElements string
	// Context is the template of the context.Context that an object of the class can serve as, such as "$this".
	Context string

	// Extensible says that users' classes may extend or implement the class.
	Extensible bool
	// Embed is the template of the type that the struct of such a class embeds, if any.
	Embed string
	// Upcasts has, for the binary name of a supertype to which Go cannot simply assign $this, the template that converts it.
	Upcasts map[string]string
	// From has, for the binary name of a supertype, the template that casts $this down from it. Under the class's own name
	// it has the one that converts from Raw.
	From map[string]string
	// Raw is the template of the Go type where the class is raw or has wildcards, if that is another than Go.
	Raw string

	Methods   []Method
	Fields    []Field
	Overrides []Override

	// Refusal is advice for the user. If it is set, each use of the class that has no row of its own is a hole.
	Refusal string
	// Blocked says that the refusal is because of an outside system or a large library.
	Blocked bool
}

// A Kind is the way in which Go holds the objects of a class.
type Kind int

const (
	// Static is a class whose objects are never held: it has only static members, or is only extended.
	Static Kind = iota
	// Value is an immutable class that is held by value. Where it may be null, it is a lang.Nullable.
	Value
	// Pointer is a class whose Go type is a pointer, or another type that is no interface and has nil for null.
	Pointer
	// Interface is a class whose Go type is an interface.
	Interface
	// Func is a functional interface whose Go type is a func. Its first Override gives the signature of a lambda.
	Func
)

// A Field is the row of a field, or of an enum's constant. It can be read, but not assigned.
// A constant needs no row, but reads better with one: math.MaxInt32.
type Field struct {
	// Java is the field's name.
	Java string
	// Go is the template of its value.
	Go string
	// Result is Plain, Int, Direct, Untyped or MayBeNil.
	Result Result
	// Refusal is advice for the user. If it is set, a use is a hole.
	Refusal string
}

// An Override is the row of a method that users' classes override, and of a lambda. It imposes the Go signature.
// In its templates, $1 is the first parameter of the Java method.
type Override struct {
	// Java is the signature, as in a [Method].
	Java string
	// Name is the Go method's name.
	Name string
	// Params are the Go method's parameters. If it is nil, they are Java's, Plain.
	Params []Param
	// Returns is the template of the result's Go type. If it is empty, the type follows from Java's and from Result.
	Returns string
	// Result is Plain, Int or Direct.
	Result Result
	// Error says that the Go method returns an error as its last result.
	Error bool
	// Fail is the statement by which a method with no error reports $err before it returns, such as "$1.Fail($err)".
	// With neither Error nor Fail, the method fails by lang.Throw.
	Fail string
	// Failed is, with Fail, the template of the error that a call has reported, such as "$1.Err()".
	Failed string
	// Refusal is advice for the user. If it is set, overriding the method is a hole.
	Refusal string
}

// A Param is a parameter of an imposed signature.
type Param struct {
	// Java says which of Java's parameters it is, from 1. It is 0 for one that Java lacks.
	Java int
	// Name is its name. If it is empty, Java's is kept.
	Name string
	// Go is the template of its type. If it is empty, the type follows from Java's and from Form.
	Go string
	// Form is Plain, Int or Direct. Direct is Plain for a type that has no Direct form.
	Form gocode.Form
	// Context says that the parameter is a context.Context, or can serve as one.
	Context bool
}
