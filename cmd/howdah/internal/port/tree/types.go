package tree

import (
	"slices"
	"strings"
)

const objectName = "java.lang.Object"

// Kind is the kind of a type.
type Kind uint8

// The kinds of type. The primitives are in order of width.
const (
	Invalid Kind = iota // javac could not resolve it
	Boolean
	Byte
	Short
	Char
	Int
	Long
	Float
	Double
	Void
	Null     // of the literal null
	Declared // a class or an interface
	Array
	TypeVar
	Wildcard     // only as a type argument; a captured wildcard elsewhere is its upper bound
	Intersection // A & B
	Union        // A | B, in a catch
)

var keywords = [...]string{
	Boolean: "boolean", Byte: "byte", Short: "short", Char: "char", Int: "int", Long: "long",
	Float: "float", Double: "double", Void: "void", Null: "null",
}

var boxes = [...]string{
	Boolean: "java.lang.Boolean", Byte: "java.lang.Byte", Short: "java.lang.Short", Char: "java.lang.Character",
	Int: "java.lang.Integer", Long: "java.lang.Long", Float: "java.lang.Float", Double: "java.lang.Double",
}

// A Type is a Java type.
type Type struct {
	Kind  Kind
	Class *Class     // Declared
	Args  []*Type    // Declared; empty if raw or not generic
	Outer *Type      // Declared: the type around an inner class, as Mapper<A, B, C, D> for its Context
	Elem  *Type      // Array
	Param *TypeParam // TypeVar
	Upper *Type      // Wildcard: Object if it says nothing. Union: the common superclass
	Lower *Type      // Wildcard: set for "? super"
	Parts []*Type    // Intersection, Union
	Name  string     // Invalid: what is missing, as in Problem.Missing
}

// A TypeParam is a type parameter of a class or a method.
type TypeParam struct {
	Name   string
	Class  *Class  // that declares it, or
	Method *Method // that declares it
	Index  int
	Bounds []*Type // at least one: Object
}

var primitives = func() (all [Null + 1]Type) {
	for k := range all {
		all[k].Kind = Kind(k)
	}
	return all
}()

// Primitive returns the type of a primitive kind, or of Void or Null.
func Primitive(k Kind) *Type { return &primitives[k] }

// ArrayOf returns the type of arrays of elem.
func ArrayOf(elem *Type) *Type { return &Type{Kind: Array, Elem: elem} }

// Box returns the box of a primitive type, and any other type as it is.
func (p *Program) Box(t *Type) *Type {
	if !t.IsPrimitive() {
		return t
	}
	return p.Class(boxes[t.Kind]).Type
}

// Unboxed returns the primitive type that a box holds, and any other type as it is.
func (t *Type) Unboxed() *Type {
	if c := t.ErasedClass(); c != nil {
		if k := slices.Index(boxes[:], c.Name); k > 0 {
			return Primitive(Kind(k))
		}
	}
	return t
}

// Promote returns the type in which Java does arithmetic on numbers or boxes of
// the given types: int, long, float or double.
func Promote(types ...*Type) *Type {
	widest := Int
	for _, t := range types {
		if t = t.Unboxed(); t.IsNumeric() {
			widest = max(widest, t.Kind)
		}
	}
	return Primitive(widest)
}

// IsPrimitive reports whether the type is boolean or numeric.
func (t *Type) IsPrimitive() bool { return Boolean <= t.Kind && t.Kind <= Double }

// IsNumeric reports whether the type is integral, float or double.
func (t *Type) IsNumeric() bool { return Byte <= t.Kind && t.Kind <= Double }

// IsIntegral reports whether the type is byte, short, char, int or long.
func (t *Type) IsIntegral() bool { return Byte <= t.Kind && t.Kind <= Long }

// IsFloating reports whether the type is float or double.
func (t *Type) IsFloating() bool { return t.Kind == Float || t.Kind == Double }

// IsReference reports whether the type's values are objects or null.
func (t *Type) IsReference() bool { return t.Kind >= Null }

// IsBox reports whether the type is Integer or one of its kind.
func (t *Type) IsBox() bool { return t.Unboxed() != t }

// Is reports whether the type is exactly the class with this binary name, with
// any arguments.
func (t *Type) Is(name string) bool { return t.Kind == Declared && t.Class.Name == name }

// IsString reports whether the type is String.
func (t *Type) IsString() bool { return t.Is("java.lang.String") }

// IsObject reports whether the type is Object.
func (t *Type) IsObject() bool { return t.Is(objectName) }

// IsRaw reports whether the type is a generic class without its arguments.
func (t *Type) IsRaw() bool {
	if t.Kind != Declared {
		return false
	}
	return len(t.Args) < len(t.Class.TypeParams) || t.Outer != nil && t.Outer.IsRaw()
}

// Unresolved returns the first Invalid type within the type, or nil.
func (t *Type) Unresolved() *Type {
	if t == nil || t.Kind == Invalid {
		return t
	}
	for _, part := range slices.Concat(t.Args, t.Parts, []*Type{t.Outer, t.Elem, t.Upper, t.Lower}) {
		if bad := part.Unresolved(); bad != nil {
			return bad
		}
	}
	return nil
}

// bounds returns the types whose members a variable, wildcard, union or
// intersection has.
func (t *Type) bounds() []*Type {
	switch t.Kind {
	case TypeVar:
		return t.Param.Bounds
	case Wildcard, Union:
		return []*Type{t.Upper}
	}
	return t.Parts
}

// Erasure returns the type as the JVM has it.
func (t *Type) Erasure() *Type {
	switch t.Kind {
	case Declared:
		if len(t.Args) > 0 || t.Outer != nil {
			raw := &Type{Kind: Declared, Class: t.Class}
			if t.Outer != nil {
				raw.Outer = t.Outer.Erasure()
			}
			return raw
		}
	case Array:
		return ArrayOf(t.Elem.Erasure())
	case TypeVar, Wildcard, Union, Intersection:
		return t.bounds()[0].Erasure()
	}
	return t
}

// ErasedClass returns the class of the type's erasure, or nil if it has none.
func (t *Type) ErasedClass() *Class {
	if bounds := t.bounds(); len(bounds) > 0 {
		return bounds[0].ErasedClass()
	}
	return t.Class
}

// Equal reports whether the two are the same type.
func (t *Type) Equal(u *Type) bool {
	if t == u || t == nil || u == nil {
		return t == u
	}
	return t.Kind == u.Kind && t.Class == u.Class && t.Param == u.Param && t.Name == u.Name &&
		t.Elem.Equal(u.Elem) && t.Outer.Equal(u.Outer) && t.Upper.Equal(u.Upper) && t.Lower.Equal(u.Lower) &&
		slices.EqualFunc(t.Args, u.Args, (*Type).Equal) && slices.EqualFunc(t.Parts, u.Parts, (*Type).Equal)
}

// Bindings maps type parameters to their arguments.
type Bindings map[*TypeParam]*Type

// Bindings returns the arguments of a class's type and of the types around it.
func (t *Type) Bindings() Bindings {
	b := Bindings{}
	for ; t != nil; t = t.Outer {
		for i, arg := range t.Args {
			b[t.Class.TypeParams[i]] = arg
		}
	}
	return b
}

// Substitute returns the type with its variables replaced.
func (t *Type) Substitute(b Bindings) *Type {
	if t == nil || len(b) == 0 || t.Kind < Declared {
		return t
	}
	if t.Kind == TypeVar {
		if arg := b[t.Param]; arg != nil {
			return arg
		}
		return t
	}
	u := *t
	u.Args, u.Parts = slices.Clone(t.Args), slices.Clone(t.Parts)
	for _, list := range [][]*Type{u.Args, u.Parts} {
		for i, part := range list {
			list[i] = part.Substitute(b)
		}
	}
	u.Outer, u.Elem = t.Outer.Substitute(b), t.Elem.Substitute(b)
	u.Upper, u.Lower = t.Upper.Substitute(b), t.Lower.Substitute(b)
	return &u
}

// AsSuper returns the type as the named class or interface sees it, with that
// one's arguments: Iterable<Text> for an ArrayList<Text>. It returns nil if
// that is no supertype.
func (t *Type) AsSuper(name string) *Type {
	if t.Is(name) {
		return t
	}
	supertypes := t.bounds()
	if t.Kind == Declared && t.Class.Extends(name) {
		supertypes = t.Supertypes()
	}
	for _, s := range supertypes {
		if found := s.AsSuper(name); found != nil {
			return found
		}
	}
	return nil
}

// Supertypes returns a class type's superclass, if any, and its interfaces, with
// their arguments filled in.
func (t *Type) Supertypes() []*Type {
	var all []*Type
	if t.Class.Super != nil {
		all = append(all, t.Class.Super)
	}
	all = append(all, t.Class.Interfaces...)
	for i, s := range all {
		if t.IsRaw() {
			all[i] = s.Erasure()
		} else {
			all[i] = s.Substitute(t.Bindings())
		}
	}
	return all
}

// Extends reports whether the type's values are instances of the named class.
func (t *Type) Extends(name string) bool {
	switch t.Kind {
	case Declared:
		return t.Class.Extends(name)
	case Array:
		return name == objectName || name == "java.lang.Cloneable" || name == "java.io.Serializable"
	}
	return slices.ContainsFunc(t.bounds(), func(b *Type) bool { return b.Extends(name) })
}

// IsSubtype reports whether a t is always a u, ignoring type arguments. A
// primitive type is a subtype only of itself.
func (t *Type) IsSubtype(u *Type) bool {
	u = u.Erasure()
	switch {
	case t.Kind == Null:
		return u.IsReference()
	case u.Kind == Declared:
		return t.Extends(u.Class.Name)
	case u.Kind == Array:
		return t.Kind == Array && t.Elem.IsSubtype(u.Elem)
	}
	return t.Kind == u.Kind
}

// SimpleName returns the erasure's name without its package: "Entry", "byte[]".
func (t *Type) SimpleName() string {
	switch t = t.Erasure(); t.Kind {
	case Declared:
		return t.Class.Simple
	case Array:
		return t.Elem.SimpleName() + "[]"
	}
	return t.String()
}

// String returns the type as Java writes it, but with binary names.
func (t *Type) String() string {
	switch t.Kind {
	case Invalid:
		return t.Name
	case Declared:
		if len(t.Args) == 0 {
			return t.Class.Name
		}
		return t.Class.Name + "<" + joinTypes(t.Args, ",") + ">"
	case Array:
		return t.Elem.String() + "[]"
	case TypeVar:
		return t.Param.Name
	case Wildcard:
		if t.Lower != nil {
			return "? super " + t.Lower.String()
		}
		if t.Upper.IsObject() {
			return "?"
		}
		return "? extends " + t.Upper.String()
	case Intersection:
		return joinTypes(t.Parts, " & ")
	case Union:
		return joinTypes(t.Parts, " | ")
	}
	return keywords[t.Kind]
}

func joinTypes(types []*Type, separator string) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return strings.Join(names, separator)
}
