package layout

import (
	"cmp"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// An Object is the receiver of a call, or the owner of a field. It is zero for a static method.
type Object struct {
	This  *tree.Class // set for a *tree.This, which must not be translated. Then Value and Type are not needed
	Super bool        // super.m()
	Value gocode.Expr // Plain or Direct, and not null
	Type  *tree.Type
}

func (x Object) javaType() *tree.Type {
	if x.This != nil {
		return x.This.Type
	}
	return x.Type
}

// value returns an object as a Plain value.
func (s *Scope) value(x Object) (gocode.Expr, error) {
	switch {
	case x.This != nil:
		return s.This(x.This)
	case x.Value.Form == gocode.Direct:
		return gocode.Address(x.Value), nil
	}
	return x.Value, nil
}

// valueAs returns an object as something that has the members of the class c, and the type that it then has.
func (s *Scope) valueAs(x Object, c *tree.Class) (gocode.Expr, *tree.Type, error) {
	p := s.Plan
	value, err := s.value(x)
	t := p.Held(x.javaType())
	if err != nil || t.Kind == tree.Declared && t.Extends(c.Name) {
		return value, t, err
	}
	// It is a type variable, and c is one of its bounds.
	bound := p.Held(cmp.Or(x.Type.AsSuper(c.Name), c.Type.Erasure()))
	value, err = p.Upcast(value, t, bound)
	return value, bound, err
}

// structOf returns something that has the fields of the class c within an object.
func (s *Scope) structOf(x Object, c *tree.Class) (gocode.Expr, error) {
	if x.This != nil {
		return s.part(x.This)
	}
	value, t, err := s.valueAs(x, c)
	return s.Plan.asStruct(value, t, c), err
}

// Field returns an instance field with source. Its slot has the object's type arguments.
func (s *Scope) Field(x Object, v *tree.Variable) (Place, error) {
	p := s.Plan
	if hole := p.classes[v.Class].Hole; hole != nil {
		return Place{}, unplaced(hole)
	}
	variable, err := p.Variable(v)
	if err != nil {
		return Place{}, err
	}
	slot, err := p.rebind(variable.Slot, p.bindingsIn(x.javaType(), v.Class))
	if err != nil {
		return Place{}, err
	}
	holder, err := s.structOf(x, v.Class)
	return placeOf(gocode.Select(holder, variable.Name), slot), err
}

// AsLibrary returns the $this for the row of a library's method or field that is used on an object of a class with
// source: the struct that the class embeds, if the row of the member's class has a Pointer with Embed, and else the object.
func (s *Scope) AsLibrary(x Object, owner *tree.Class) (gocode.Expr, error) {
	p := s.Plan
	c := p.Held(x.javaType()).ErasedClass()
	if c == nil || !c.HasSource() || c.IsInterface() || owner.IsInterface() || owner.Name == objectClass || p.libraryEmbedded(c) == "" {
		return s.value(x)
	}
	if owner.Name == enumClass && !x.Super || owner.Extends(throwableClass) && !x.Super && (x.This != s.Class || s.hasSelf) {
		return s.value(x)
	}
	// The embedded struct would not call a subclass's override.
	if !x.Super && (x.This != s.Class || s.hasSelf) && len(p.inheritedCalls(c, s.Member)) > 0 {
		return s.value(x)
	}
	holder, err := s.structOf(x, c)
	embedded := p.libraryEmbedded(c)
	if row := p.Table.Class(owner.Name); err != nil || row == nil || row.Kind != library.Pointer {
		return holder, err
	}
	part := gocode.Select(holder, EmbeddedField(embedded))
	if strings.HasPrefix(embedded, "*") {
		return part, nil
	}
	return gocode.Address(part), nil
}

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
	p := s.Plan
	if err := s.checkAttempt(m); err != nil {
		return nil, err
	}
	if m.Is(tree.Static) {
		return s.staticCallee(m, typeArgs)
	}
	signature, err := p.SignatureIn(x.javaType(), m)
	if err != nil {
		return nil, err
	}
	var receiver gocode.Expr
	isOwn := x.This == s.Class
	switch {
	case RestatesObject(m):
		receiver, err = s.value(x)
		return p.objectCallee(signature, m, receiver), err
	case p.selfish[m] != "" && (x.Super || m.Is(tree.Private)):
		self, t, err := s.valueAs(x, m.Class)
		if err != nil {
			return nil, err
		}
		return p.selfCallee(signature, m, self, t)
	case x.Super:
		receiver, err = s.part(x.This)
		receiver = gocode.Select(receiver, Unmarked(p.ClassName(m.Class)))
	case m.Is(tree.Private) || isOwn && !p.callNeedsSelf(s.Class, m, false) && !s.Class.IsInterface():
		receiver, err = s.structOf(x, m.Class)
	default:
		receiver, _, err = s.valueAs(x, m.Class)
	}
	return &Callee{Func: gocode.Select(receiver, signature.Name).Text, Signature: *signature}, err
}

func (s *Scope) staticCallee(m *tree.Method, typeArgs []*tree.Type) (*Callee, error) {
	p := s.Plan
	signature, err := p.Signature(m)
	if err != nil {
		return nil, err
	}
	bindings := tree.Bindings{}
	for i, param := range m.TypeParams {
		bindings[param] = p.bound(param)
		if i < len(typeArgs) {
			bindings[param] = p.Held(typeArgs[i])
		}
	}
	if signature, err = p.rebindSignature(signature, bindings); err != nil {
		return nil, err
	}
	function, err := p.withArguments(signature.Name, m.TypeParams, bindings)
	return &Callee{Func: s.guarded(m, function), Signature: *signature}, err
}

// IsCalled reports whether the program names a method in a call or in a method reference.
func (p *Plan) IsCalled(m *tree.Method) bool { return p.survey.called[m] }
