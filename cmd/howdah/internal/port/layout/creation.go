package layout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// New returns how to make an object of type t with a constructor that has source. The result is Plain, but for a class
// with subclasses its Go type is *T and not AnyT. Outer is the enclosing instance of an inner class.
func (s *Scope) New(t *tree.Type, constructor *tree.Method, outer Object) (*Callee, error) {
	p, c := s.Plan, constructor.Class
	if err := s.checkAttempt(constructor); err != nil {
		return nil, err
	}
	if t = p.Held(t); t.Class != c {
		t = p.Held(c.Type)
	}
	signature, err := p.SignatureIn(t, constructor)
	if err != nil {
		return nil, err
	}
	own, err := p.StructType(t)
	if err != nil {
		return nil, err
	}
	signature.Result = &Slot{Java: t, Go: "*" + own}
	if !p.NeedsNew(constructor) {
		callee := &Callee{Signature: Signature{Result: signature.Result}, Literal: own + "{}"}
		if p.IsBareEnum(c) {
			callee.Literal = own + "{Enum: " + s.enumPart() + "}"
		}
		return callee, nil
	}
	function, err := p.instantiate(signature.Name, t)
	if err != nil {
		return nil, err
	}
	return &Callee{Func: s.guarded(constructor, function), Signature: *signature}, s.passHidden(signature, c, outer)
}

// Chained returns how this(…) or super(…) calls a constructor with source. It is nil if there is nothing to call.
// The call has no result but its error.
func (s *Scope) Chained(call *tree.ConstructorCall, outer Object) (*Callee, error) {
	p, m := s.Plan, call.Method
	if p.IsEmpty(m) {
		return nil, nil //nolint:nilnil // There is nothing to call.
	}
	callee, err := p.InitCallee(m, s.receiver(), s.whole(), s.Class.Type)
	if err != nil {
		return nil, err
	}
	if !call.Super && s.Class.Inner {
		outer = Object{This: s.Class.Outer}
	}
	return callee, s.passHidden(&callee.Signature, m.Class, outer)
}

// passHidden sets the arguments that Java does not show, for a constructor of the class c.
func (s *Scope) passHidden(signature *Signature, c *tree.Class, outer Object) error {
	for i, param := range signature.Params {
		var value gocode.Expr
		var err error
		switch param.role {
		case enumRole:
			value.Text = s.enumPart()
		case outerRole:
			if outer.This == nil && outer.Type == nil {
				outer.This = s.enclosingSubclass(c.Outer)
			}
			value, err = s.value(outer)
		case captureRole:
			value, err = s.captureValue(param)
		default:
			continue
		}
		if err != nil {
			return err
		}
		signature.Params[i].Value = value.Text
	}
	return nil
}

// enclosingSubclass returns the innermost class around the scope's code that is c or extends it.
func (s *Scope) enclosingSubclass(c *tree.Class) *tree.Class {
	for around := s.Class; around != nil; around = around.Outer {
		if around.Extends(c.Name) {
			return around
		}
	}
	return c
}

func (s *Scope) captureValue(param Param) (gocode.Expr, error) {
	local := s.Local
	if s.Bound != nil {
		local = s.Bound
	}
	place, err := local(param.captured)
	switch {
	case err != nil || place.Slot.Form == param.Form:
		return place.Expr, err
	case place.Slot.Form == gocode.Direct:
		return gocode.Address(place.Expr), nil
	case place.Slot.Form == gocode.Int:
		return gocode.Call("int32", place.Expr), nil
	case place.Slot.Form == gocode.Bytes:
		return gocode.Call(gocode.Java("ToString"), place.Expr), nil
	}
	return gocode.Call(gocode.Lang("Some"), place.Expr), nil
}

// enumPart returns the lang.Enum of the constant that the scope makes.
func (s *Scope) enumPart() string {
	if v, ok := s.Member.(*tree.Variable); ok {
		return fmt.Sprintf("%s(%q, %q, %d)", gocode.Lang("NewEnum"), v.Class.Name, v.Name, slices.Index(EnumConstants(v.Class), v))
	}
	return s.hiddenParam(enumRole, nil).Name
}

// EnumConstants returns the constants of an enum, in order.
func EnumConstants(c *tree.Class) []*tree.Variable {
	return slices.DeleteFunc(slices.Clone(c.Fields), func(v *tree.Variable) bool { return v.Kind != tree.EnumConstant })
}

// Maker returns a Go expression of type func() *T that makes an object of a class with source as Hadoop does, by its
// constructor without arguments. If that fails, the func calls lang.Throw. It serves within the class's package.
func (p *Plan) Maker(c *tree.Class) (string, error) {
	m := c.Method("new()")
	if m == nil || !IsConcrete(c) || c.Inner || c.Nesting > tree.MemberClass || p.IsNamespace(c) {
		return "", &gocode.Hole{Missing: c.Name + ".new()", Advice: "Hadoop can only construct a class that has a constructor without arguments."}
	}
	callee, err := (&Scope{Plan: p, Class: c}).New(c.Type.Erasure(), m, Object{})
	if err != nil {
		return "", err
	}
	value := callee.Func + "()"
	switch {
	case callee.Literal != "":
		value = "new(" + strings.TrimSuffix(callee.Literal, "{}") + ")"
	case len(callee.Params) > 0:
		value = callee.Func + "(" + gocode.Name("context", "Background") + "())"
	case !callee.Error:
		return callee.Func, nil
	}
	if callee.Error {
		value = gocode.Lang("Must") + "(" + value + ")"
	}
	return "func() " + callee.Result.Go + " { return " + value + " }", nil
}
