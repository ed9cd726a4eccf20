package library

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Class returns the row of the class with a binary name, or the refusal of a package that holds it, or nil.
func (t *Table) Class(name string) *Class {
	if row := t.classes[name]; row != nil {
		return row
	}
	for dot := strings.LastIndex(name, "."); dot > 0; dot = strings.LastIndex(name[:dot], ".") {
		if row := t.classes[name[:dot]+".*"]; row != nil {
			return row
		}
	}
	return nil
}

// Method returns the row for a call of a library's method or constructor, or nil. It tries the class of the receiver, which
// is nil if there is none, and then its supertypes. A refused class gives a row with its refusal.
func (t *Table) Method(receiver *tree.Type, m *tree.Method) *Method {
	classes := []*tree.Class{m.Class}
	if receiver != nil && !m.IsConstructor() && !m.Is(tree.Static) {
		classes = ancestors(receiver, m)
	}
	return t.find(classes, append(signatures("", m), m.Name+"(*)"))
}

// Super returns the row for super(…) or super.m(…) in a class whose superclass is super, or nil.
// The row of m itself does not serve, since it may call the method that overrides it.
func (t *Table) Super(super *tree.Type, m *tree.Method) *Method {
	if m.IsConstructor() {
		return t.find([]*tree.Class{m.Class}, []string{"super" + strings.TrimPrefix(m.Signature(), "new"), "super(*)"})
	}
	return t.find(ancestors(super, m), append(signatures("super.", m), "super."+m.Name+"(*)"))
}

// Field returns the row of a library's field, or nil.
func (t *Table) Field(v *tree.Variable) *Field {
	class := t.Class(v.Class.Name)
	if class == nil {
		return nil
	}
	if i := slices.IndexFunc(class.Fields, func(f Field) bool { return f.Java == v.Name }); i >= 0 {
		return &class.Fields[i]
	}
	if class.Refusal != "" {
		return &Field{Java: v.Name, Refusal: class.Refusal}
	}
	return nil
}

// Override returns the row that imposes a signature on m, and the class whose type arguments its templates mean.
// The method may be the user's or a library's. The row is nil if there is none.
func (t *Table) Override(m *tree.Method) (*Override, *tree.Class) {
	var wanted []string
	classes := m.Class.Ancestors()
	for _, overridden := range append([]*tree.Method{m}, m.Overrides...) {
		if !overridden.Class.HasSource() {
			wanted = append(wanted, overridden.Signature())
			classes = append(classes, overridden.Class)
		}
	}
	for _, c := range classes {
		if class := t.classes[c.Name]; class != nil && !c.HasSource() {
			if i := slices.IndexFunc(class.Overrides, func(o Override) bool { return slices.Contains(wanted, o.Java) }); i >= 0 {
				return &class.Overrides[i], c
			}
		}
	}
	return nil, nil
}

// Nearest returns the row of the first of a type's classes and supertypes for which has returns true, or nil.
func (t *Table) Nearest(of *tree.Type, has func(*Class) bool) *Class {
	if of.ErasedClass() == nil {
		return nil
	}
	for _, c := range of.ErasedClass().Ancestors() {
		if class := t.classes[c.Name]; class != nil && !c.HasSource() && has(class) {
			return class
		}
	}
	return nil
}

func (t *Table) find(classes []*tree.Class, signatures []string) *Method {
	for _, c := range classes {
		class := t.Class(c.Name)
		if class == nil || c.HasSource() {
			continue
		}
		for _, signature := range signatures {
			if m := class.method(signature); m != nil {
				return m
			}
		}
		if class.Refusal != "" {
			return &Method{Java: signatures[0], Refusal: class.Refusal, Blocked: class.Blocked, class: class}
		}
	}
	return nil
}

func (c *Class) method(signature string) *Method {
	for i := range c.Methods {
		if c.Methods[i].Java == signature {
			return &c.Methods[i]
		}
	}
	return nil
}

// ancestors returns the classes in which to look for a method of a receiver.
func ancestors(receiver *tree.Type, m *tree.Method) []*tree.Class {
	class := receiver.ErasedClass()
	if class == nil || !class.Extends(m.Class.Name) {
		return m.Class.Ancestors()
	}
	return append(class.Ancestors(), m.Class)
}

// signatures returns those of a method and of all that it overrides, which differ where a type variable was erased.
func signatures(prefix string, m *tree.Method) []string {
	all := []string{prefix + m.Signature()}
	for _, overridden := range m.Overrides {
		all = append(all, prefix+overridden.Signature())
	}
	return all
}

// TypeArguments returns what $T1 and the others stand for in the row of t's class. They are nil where t is raw.
func TypeArguments(t *tree.Type) []*tree.Type {
	var args []*tree.Type
	if t.Outer != nil {
		args = TypeArguments(t.Outer)
	}
	if len(t.Args) == 0 {
		return append(args, make([]*tree.Type, len(t.Class.TypeParams))...)
	}
	return append(args, t.Args...)
}
