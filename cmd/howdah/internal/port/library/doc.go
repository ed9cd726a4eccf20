// Package library maps the classes of Java's, Hadoop's and other libraries to Go. It holds the types of the rows, their
// templates and their lookup. The rows are in the packages beneath it, each of which brings a [Part].
// What has no row is not translated.
//
// # Templates
//
// A template is Go with placeholders. A package is named as in the Imports of the row's [Part].
//
//	$this, $1, $2  the receiver and the arguments
//	${2...}        the arguments from the second on, with commas between; for an array passed as varargs, "a..."
//	$T1, $T2       the Go types of the type arguments of the row's class, as the receiver (or the new object) has them.
//	               An inner class, such as Mapper.Context, has those of the class around it first
//	$M1, $M2       the Go types of the method's own type arguments
//	$R             the Go type of the result
//	${T1:direct}   the type's Direct form: writable.Text for a Text. It works with M1 and R too
//	${1:type}      the Go type of the argument's own Java type
//	$ctx           a context.Context
//	$jdk           the release of the JDK, as an untyped constant
//	$value         in Then: the first result of Go
//	$err           in an Override's Fail: the error
//	${_name}       a new local variable, called name if that is free
//
// An operand arrives Plain, converted to the type of the Java parameter, and checked: null is a NullPointerException.
// If the parameter's type is a type variable, the operand is an element instead: nil passes, and a null of a class that
// is held by value fails loudly. A modifier asks for something else, as in ${1:int} or ${2...:any}:
//
//	int       Go's int
//	rune      a char or an int as a rune
//	byte      a byte as Go's byte
//	direct    the Direct form if the type has one, else Plain. It is addressable if it is a receiver that the row Changes
//	chars     a String as a string, or as the bytes of the Text that it was just made of. For the functions of package java
//	          that take either, treat malformed bytes as Java does, keep nothing, and return nothing of the same type
//	nullable  not checked: a lang.Nullable if the class is held by value, else a pointer or an interface that may be nil
//	text      the string that String.valueOf gives
//	any       an any that holds the Plain value, or is nil
//	own       Plain, checked and of the argument's own type, not converted to the parameter's
//	T1, M1    an element of that type argument, for get(Object) and its kin. It is a hole if the argument may be of another type
//	pattern   a *java.Pattern. A constant is compiled once, in a package variable
//	seq       an iter.Seq of the elements of an array, or of a class that has Elements
//	array     with "...": the varargs as one slice
//
// Operands get parentheses where they need them, and each is evaluated once and in Java's order, however often and wherever
// the template uses it. An operand is typed wherever Go would infer its type, but a constant may be untyped where it is an
// argument of a call and the parameter's type is primitive. So write max(int32($1), $2) only if both might be constants.
//
// A template may have several lines. All but the last are statements, which cannot fail. The last is the value, or, if
// there is none, a statement. An empty template does nothing, but for evaluating its operands.
package library
