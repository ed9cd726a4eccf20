package lang

// Enum is embedded by the struct of each enum. A constant is a pointer to such a struct, so constants
// are compared with ==, and nil is null.
//
// Java: java.lang.Enum.
type Enum struct {
	class   string
	name    string
	ordinal int32
}

// AnyEnum is a constant of any enum.
//
// Java: a variable of type Enum<?>.
type AnyEnum interface {
	AsEnum() *Enum
	Name() string
	Ordinal() int32
	String() string
}

// NewEnum returns what a constant embeds. The class is the binary name of the enum.
func NewEnum(class, name string, ordinal int32) Enum { return Enum{class, name, ordinal} }

// AsEnum returns the part that all enums share.
func (e *Enum) AsEnum() *Enum { return e }

// Name returns the name of the constant.
func (e *Enum) Name() string { return e.name }

// Ordinal returns the place of the constant in its enum, from 0.
func (e *Enum) Ordinal() int32 { return e.ordinal }

// String returns the name of the constant.
func (e *Enum) String() string { return e.name }

// DeclaringClass returns the binary name of the enum, which Hadoop takes for the group of a counter.
//
// Java: getDeclaringClass().getName().
func (e *Enum) DeclaringClass() string { return e.class }

// CompareEnums returns the difference of two constants' ordinals.
//
// Java: compareTo.
func CompareEnums(a, b AnyEnum) int32 {
	x, y := a.AsEnum(), b.AsEnum()
	if x.class != y.class {
		Throw(ClassCastException.From(nil))
	}
	return x.ordinal - y.ordinal
}

// EnumValueOf returns the constant with the given name, among all those of the enum that has the given
// canonical name. If there is none, the error is an IllegalArgumentException.
//
// Java: valueOf.
func EnumValueOf[E AnyEnum](enum string, constants []E, name string) (E, error) {
	for _, constant := range constants {
		if constant.Name() == name {
			return constant, nil
		}
	}
	var none E
	return none, IllegalArgumentException.New("No enum constant " + enum + "." + name)
}
