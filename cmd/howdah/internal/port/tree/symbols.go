package tree

import (
	"slices"
	"strings"
)

// Modifiers is a set of Java's modifiers, with those that are implied.
type Modifiers uint16

// The modifiers.
const (
	Public Modifiers = 1 << iota
	Protected
	Private
	Abstract
	Default
	Static
	Final
	Transient
	Volatile
	Synchronized
	Native
)

// Is reports whether any of the wanted modifiers is in the set.
func (m Modifiers) Is(wanted Modifiers) bool { return m&wanted != 0 }

// An Annotation is one annotation, with the values that were written.
type Annotation struct {
	At     Pos
	Class  *Class          // nil if it is missing from the class path
	Name   string          // the binary name, or as written if it is missing
	Values map[string]Expr // constants, enum Fields, ClassLiterals or NewArrays; a nested annotation is a BadExpr
}

// A Member is a [*Variable] (a field), [*Method], [*Initializer] or [*Class].
type Member interface {
	Node
	member()
}

// ClassKind says which keyword declares a class.
type ClassKind uint8

// The kinds of class.
const (
	OrdinaryClass ClassKind = iota
	InterfaceClass
	EnumClass
	RecordClass
	AnnotationClass
)

// Nesting says where a class is declared.
type Nesting uint8

// The places where a class is declared.
const (
	TopLevel Nesting = iota
	MemberClass
	LocalClass
	AnonymousClass
)

// A Class is a class, interface, enum or record. One from a library has all of
// its supertypes, but only the members that the program mentions or overrides.
type Class struct {
	Modifiers
	At          Pos    // of its name
	Name        string // binary: "org.x.WordCount$TokenizerMapper"
	Simple      string // "TokenizerMapper"; "" if anonymous
	Package     string
	Kind        ClassKind
	Nesting     Nesting
	Outer       *Class  // the class around it, or nil
	OuterMethod *Method // the method around a local or anonymous class; nil in an initializer
	Inner       bool    // it has an instance of Outer
	TypeParams  []*TypeParam
	Type        *Type // the class with its own parameters as arguments
	Super       *Type // nil for Object and for interfaces
	Interfaces  []*Type
	Subclasses  []*Class // the classes with source that name it as Super or among Interfaces
	Annotations []*Annotation
	Comments    Comments
	Footer      []Comment // after the last member

	// Members is in source order, which is the order of initialization. The
	// next three hold the same members by kind.
	Members      []Member
	Fields       []*Variable // an enum's constants too
	Methods      []*Method
	Constructors []*Method
	Components   []*Variable // a record's fields

	// Captures is the local variables from outside that a local or anonymous
	// class needs, also for its superclass and the local classes that it makes.
	Captures []*Variable
	// Inherited lists the methods of superclasses that implement an
	// interface's method only by way of this class.
	Inherited []Implementation
	// Problems is javac's errors in the class's heading, and missing supertypes.
	// Nothing about such a class can be trusted, such as what it overrides.
	Problems []*Problem
}

// An Implementation says that Method stands for Overridden.
type Implementation struct{ Method, Overridden *Method }

// HasSource reports whether the class is the user's, and not a library's.
func (c *Class) HasSource() bool { return c.At.File != nil }

// IsInterface reports whether the class is an interface or an annotation.
func (c *Class) IsInterface() bool { return c.Kind == InterfaceClass || c.Kind == AnnotationClass }

// Superclass returns the class that it extends, or nil.
func (c *Class) Superclass() *Class {
	if c.Super == nil {
		return nil
	}
	return c.Super.Class
}

// Ancestors returns the class and then all of its supertypes, each once:
// superclasses from the nearest, then interfaces, and Object last.
func (c *Class) Ancestors() []*Class {
	var all []*Class
	var object *Class
	for s := c; s != nil; s = s.Superclass() {
		if s.Name == objectName {
			object = s
		} else {
			all = append(all, s)
		}
	}
	for i := 0; i < len(all); i++ {
		for _, t := range all[i].Interfaces {
			if t.Class != nil && !slices.Contains(all, t.Class) {
				all = append(all, t.Class)
			}
		}
	}
	if object != nil {
		all = append(all, object)
	}
	return all
}

// Extends reports whether the class is, extends or implements the named one.
func (c *Class) Extends(name string) bool {
	if c.Name == name || name == objectName {
		return true
	}
	if s := c.Superclass(); s != nil && s.Extends(name) {
		return true
	}
	return slices.ContainsFunc(c.Interfaces, func(t *Type) bool { return t.Class != nil && t.Class.Extends(name) })
}

// Method returns the method or constructor that the class itself declares with
// a signature such as "map(Object,Text,Context)" or "new()", or nil.
func (c *Class) Method(signature string) *Method {
	for _, m := range slices.Concat(c.Methods, c.Constructors) {
		if m.Signature() == signature {
			return m
		}
	}
	return nil
}

// Implementation returns the method that a virtual call of m runs on an object
// of exactly this class. It is m if nothing overrides it. Of a library's
// classes, it sees only the methods that the program mentions.
func (c *Class) Implementation(m *Method) *Method {
	for s := c; s != nil; s = s.Superclass() {
		for _, own := range s.Methods {
			if own == m || slices.Contains(own.Overrides, m) {
				return own
			}
		}
		for _, inherited := range s.Inherited {
			if inherited.Overridden == m {
				return c.Implementation(inherited.Method)
			}
		}
	}
	best := m
	for _, s := range c.Ancestors() {
		for _, own := range s.Methods {
			if s.IsInterface() && slices.Contains(own.Overrides, best) {
				best = own
			}
		}
	}
	return best
}

// Main returns the class's public static void main(String[]), or nil.
func (c *Class) Main() *Method {
	m := c.Method("main(String[])")
	if m == nil || !m.Is(Static) || !m.Is(Public) || m.Result.Kind != Void || !m.Params[0].Type.Elem.IsString() {
		return nil
	}
	return m
}

// String returns the binary name.
func (c *Class) String() string { return c.Name }

// A Method is a method or a constructor.
type Method struct {
	Modifiers
	At          Pos    // of its name
	Name        string // "new" for a constructor
	Class       *Class
	TypeParams  []*TypeParam
	Params      []*Variable
	Varargs     bool  // the last parameter, an array, is written with dots
	Result      *Type // void for a constructor
	Throws      []*Type
	Annotations []*Annotation
	Comments    Comments

	// Body is nil if the method is abstract, native or a library's, and for an
	// enum's values and valueOf and a record's toString, hashCode and equals.
	// A constructor's starts with a ConstructorCall, except in an enum whose
	// superclass is Enum. Records' accessors and constructors have whole bodies.
	Body     *Block
	Implicit bool // Java supplies it

	// Overrides is all that it overrides or implements, directly or not, nearest
	// first. That includes what it implements by way of a subclass: see
	// Class.Inherited.
	Overrides    []*Method
	OverriddenBy []*Method // the reverse, among methods with source

	Problems []*Problem // errors in its heading, and missing types there
}

// IsConstructor reports whether it is a constructor.
func (m *Method) IsConstructor() bool { return m.Name == "new" }

// Signature returns the name and the erased simple names of the parameters'
// types: "substring(int,int)", "new(String)", "format(String,Object[])".
func (m *Method) Signature() string {
	names := make([]string, len(m.Params))
	for i, p := range m.Params {
		names[i] = p.Type.SimpleName()
	}
	return m.Name + "(" + strings.Join(names, ",") + ")"
}

// String returns the class and the signature: "java.lang.String.intern()".
func (m *Method) String() string { return m.Class.Name + "." + m.Signature() }

// VariableKind says what declares a variable.
type VariableKind uint8

// The kinds of variable.
const (
	LocalVariable VariableKind = iota // also of a for loop
	Parameter                         // of a method or a lambda
	FieldVariable
	EnumConstant // a static field, whose Init is a New
	CatchParameter
	ResourceVariable
	PatternVariable
)

// A Variable is a field, a parameter or a local variable.
type Variable struct {
	Modifiers
	At          Pos // of its name
	Name        string
	Kind        VariableKind
	Type        *Type     // a Union for catch (A | B e)
	Class       *Class    // whose field it is, or in whose code it is declared
	Method      *Method   // in which it is declared; nil for a field and in an initializer
	Init        Expr      // of a field, a local variable or a resource; may be nil
	Const       *Constant // set if it is a constant variable, a library's too
	Assigned    bool      // the target of an assignment, ++ or --, apart from Init
	Captured    bool      // a local that a lambda or a class inside its scope uses
	Annotations []*Annotation
	Comments    Comments   // of a field
	Problems    []*Problem // errors in a field's heading, and a missing type there
}

// IsField reports whether it is a field or an enum's constant.
func (v *Variable) IsField() bool { return v.Kind == FieldVariable || v.Kind == EnumConstant }

// String returns the name, after the class's for a field.
func (v *Variable) String() string {
	if v.IsField() {
		return v.Class.Name + "." + v.Name
	}
	return v.Name
}

// An Initializer is a block among a class's members.
type Initializer struct {
	At       Pos
	Class    *Class
	Static   bool
	Body     *Block
	Comments Comments
}

// Pos returns the place of the class's name.
func (c *Class) Pos() Pos { return c.At }

// Pos returns the place of the method's name.
func (m *Method) Pos() Pos { return m.At }

// Pos returns the place of the variable's name.
func (v *Variable) Pos() Pos { return v.At }

// Pos returns where the block starts.
func (i *Initializer) Pos() Pos { return i.At }

func (*Class) member()       {}
func (*Method) member()      {}
func (*Variable) member()    {}
func (*Initializer) member() {}
