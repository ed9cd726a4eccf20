package lang

import (
	"reflect"
	"strings"
	"sync"
)

// A Class stands for a Java class. There is one for each name, so classes are compared with ==.
// It is safe for concurrent use.
//
// Java: java.lang.Class.
type Class struct {
	name string

	// goType is set in place of name for an object that cannot tell its Java class.
	goType reflect.Type

	// attached holds at most one value of each Go type.
	attached sync.Map
}

// classes holds each *Class under its name, or else under its Go type.
var classes sync.Map

// ClassNamed returns the class with a binary name, such as "com.x.Outer$Inner". From then on,
// [ClassForName] finds it.
//
// Java: a class literal.
func ClassNamed(name string) *Class {
	if class, ok := LookupClass(name); ok {
		return class
	}
	class, _ := classes.LoadOrStore(name, &Class{name: name})
	return class.(*Class)
}

// LookupClass returns the class with a binary name, if the program has called [ClassNamed] for it.
func LookupClass(name string) (*Class, bool) {
	class, ok := classes.Load(name)
	if !ok {
		return nil, false
	}
	return class.(*Class), true
}

// ClassForName is like [LookupClass], but calls [Unsupported] for an unknown name, since Java might
// have found that class. It takes any name of Hadoop's on trust: a job that names a class which
// Howdah lacks is refused.
//
// Java: Class.forName.
func ClassForName(name string) *Class {
	if _, ok := LookupClass(name); !ok && !strings.HasPrefix(name, "org.apache.hadoop.") {
		Unsupported("find the class " + name + ", which is not part of this program")
	}
	return ClassNamed(name)
}

// ClassOf returns the class of an object. It knows the names of strings, of boxed primitives, and of
// all that has a method JavaClass, as a Writable does. The class of another struct can be compared,
// but has no name.
//
// Java: Object.getClass.
func ClassOf(object any) *Class {
	switch object := object.(type) {
	case nil:
		Throw(NullPointerException.From(nil))
	case interface{ JavaClass() string }:
		return ClassNamed(object.JavaClass())
	case error:
		return ClassNamed(ClassOfError(object).Name())
	}
	goType := reflect.TypeOf(object)
	if name, ok := boxClassNames[goType]; ok {
		return ClassNamed(name)
	}
	// One Java class has many Go types if it is generic, and one Go type stands for many classes of
	// Java's collections.
	if goType.Kind() != reflect.Pointer || strings.Contains(goType.String(), "[") {
		Unsupported("tell the Java class of a " + goType.String())
	}
	class, _ := classes.LoadOrStore(goType, &Class{goType: goType})
	return class.(*Class)
}

var boxClassNames = map[reflect.Type]string{
	reflect.TypeFor[string]():  "java.lang.String",
	reflect.TypeFor[bool]():    "java.lang.Boolean",
	reflect.TypeFor[int8]():    "java.lang.Byte",
	reflect.TypeFor[int16]():   "java.lang.Short",
	reflect.TypeFor[uint16]():  "java.lang.Character",
	reflect.TypeFor[int32]():   "java.lang.Integer",
	reflect.TypeFor[int64]():   "java.lang.Long",
	reflect.TypeFor[float32](): "java.lang.Float",
	reflect.TypeFor[float64](): "java.lang.Double",
}

// Name returns the binary name of the class.
//
// Java: getName.
func (c *Class) Name() string {
	if c.goType != nil {
		Unsupported("name the Java class of a " + c.goType.String() + ", which has no method JavaClass")
	}
	return c.name
}

// SimpleName returns the name without the package and the enclosing classes. It is empty for an
// anonymous class. It takes each $ to mark a nested class.
//
// Java: getSimpleName.
func (c *Class) SimpleName() string {
	name := c.Name()
	name = name[strings.LastIndexAny(name, ".$")+1:]
	return strings.TrimLeft(name, "0123456789")
}

// CanonicalName returns the name as source code has it, which a local or anonymous class lacks.
//
// Java: getCanonicalName.
func (c *Class) CanonicalName() Nullable[string] {
	parts := strings.Split(c.Name(), "$")
	for _, part := range parts {
		if strings.IndexAny(part, "0123456789") == 0 {
			return Nullable[string]{}
		}
	}
	return Some(strings.Join(parts, "."))
}

// AsSubclass returns c if it has one of the given names, and otherwise panics with a ClassCastException. A name that ends
// with a dot stands for all the classes of that package and of those beneath it.
//
// Java: asSubclass, with the names of the argument's class and of its subclasses.
func (c *Class) AsSubclass(subclasses ...string) *Class {
	for _, name := range subclasses {
		if name == c.Name() || strings.HasSuffix(name, ".") && strings.HasPrefix(c.Name(), name) {
			return c
		}
	}
	panic(ClassCastException.New("class " + c.Name()))
}

// constructor makes an instance of a class.
type constructor func() (any, error)

// WithConstructor gives the class the constructor that [Class.NewInstance] calls, and returns c.
func (c *Class) WithConstructor(construct func() (any, error)) *Class {
	return Attach(c, constructor(construct))
}

// NewInstance calls the constructor without arguments, or [Unsupported] if the class was given none.
//
// Java: newInstance.
func (c *Class) NewInstance() (any, error) {
	construct, ok := Attached[constructor](c)
	if !ok {
		Unsupported("construct a " + c.Name() + " by reflection")
	}
	return construct()
}

// Attach keeps a value with a class, in place of any other of type T, and returns the class. That is
// how a package notes what it knows of a class, such as how to run it as a mapper.
func Attach[T any](class *Class, value T) *Class {
	class.attached.Store(reflect.TypeFor[T](), value)
	return class
}

// Attached returns the value of type T that [Attach] has kept with a class.
func Attached[T any](class *Class) (T, bool) {
	value, _ := class.attached.Load(reflect.TypeFor[T]())
	typed, ok := value.(T)
	return typed, ok
}

// ShallowCopy returns a pointer to a copy of the struct that object points to.
//
// Java: Object.clone.
func ShallowCopy(object any) any {
	original := reflect.ValueOf(object).Elem()
	clone := reflect.New(original.Type())
	clone.Elem().Set(original)
	return clone.Interface()
}
