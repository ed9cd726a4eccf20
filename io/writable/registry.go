package writable

import (
	"fmt"
	"sync"
)

// UnknownClassError reports data of a Java class that no Go type is registered for.
type UnknownClassError struct {
	Class string // as Class.getName gives it
}

func (e *UnknownClassError) Error() string {
	return fmt.Sprintf("writable: no type is registered for the class %q", e.Class)
}

// class is what is known of a registered class.
type class struct {
	construct func() Writable
	// compare is nil if the class has no order, and false if a or b is of another type.
	compare func(a, b Writable) (order int, ok bool)
}

var registry sync.Map // string to class

// Register makes T the type of the class that its JavaClass names, in place of
// any that was before. It stands in for Java's class path: [New] then knows the
// class, and so a [Map], [SortedMap] or [Object] that holds it can be read.
//
//	func init() { writable.Register[Flow]() }
//
// The types of this package are registered, except for those with type parameters.
func Register[T any, P Pointer[T]]() {
	c := class{construct: func() Writable { return P(new(T)) }}
	if compare := orderOfType[T, P](); compare != nil {
		c.compare = func(a, b Writable) (int, bool) {
			_, okA := a.(P)
			other, okB := b.(P)
			if !okA || !okB {
				return 0, false
			}
			return compare(a, other), true
		}
	}
	registry.Store(P(new(T)).JavaClass(), c)
}

// orderOfType returns the method CompareTo, which may take a T, a pointer or any, or else nil.
func orderOfType[T any, P Pointer[T]]() func(a Writable, b P) int {
	switch any(new(T)).(type) {
	case Comparable[T]:
		return func(a Writable, b P) int { return a.(Comparable[T]).CompareTo(*b) }
	case Comparable[P]:
		return func(a Writable, b P) int { return a.(Comparable[P]).CompareTo(b) }
	case Comparable[any]:
		return func(a Writable, b P) int { return a.(Comparable[any]).CompareTo(b) }
	}
	return nil
}

// RegisterFunc is [Register] for a name that is not a type's own, such as that
// of a class before it was renamed. It is WritableName.addName. Each call of
// construct must return a new value.
func RegisterFunc(javaClass string, construct func() Writable) {
	registry.Store(javaClass, class{construct: construct})
}

// New returns a new value of the type registered for a class, as
// WritableFactories.newInstance does, or else an [*UnknownClassError].
func New(javaClass string) (Writable, error) {
	if c := lookUp(javaClass); c.construct != nil {
		return c.construct(), nil
	}
	return nil, &UnknownClassError{javaClass}
}

// lookUp returns the zero class if there is none of that name.
func lookUp(javaClass string) class {
	found, _ := registry.Load(javaClass)
	c, _ := found.(class)
	return c
}

// readNew reads a value of a class, or fails and returns nil.
func readNew(in *DataInput, javaClass string) Writable {
	value, err := New(javaClass)
	if err != nil {
		in.fail(err)
		return nil
	}
	value.ReadFields(in)
	return value
}

func init() {
	Register[Null]()
	Register[Boolean]()
	Register[Byte]()
	Register[Short]()
	Register[Int]()
	Register[Long]()
	Register[VInt]()
	Register[VLong]()
	Register[Float]()
	Register[Double]()
	Register[Text]()
	Register[Bytes]()
	Register[UTF8]()
	Register[MD5Hash]()
	Register[Map]()
	Register[SortedMap]()
	Register[Object]()

	// The short names that WritableName knows, from the headers of old files.
	RegisterFunc("null", func() Writable { return new(Null) })
	RegisterFunc("long", func() Writable { return new(Long) })
	RegisterFunc("UTF8", func() Writable { return new(UTF8) })
	RegisterFunc("MD5Hash", func() Writable { return new(MD5Hash) })
}
