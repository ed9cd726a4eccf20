package layout

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Scope is the inside of one Go function: a method, a constructor, or an initializer.
type Scope struct {
	Plan   *Plan
	Class  *tree.Class
	Member tree.Member // a *tree.Method, a *tree.Initializer or a field

	// Signature says how to return and how to fail.
	Signature *Signature
	// Returned is what a return without a value gives before the error: the new object, in a constructor.
	Returned string
	// Context is the context.Context at hand, or "" if there is none.
	Context string
	// Bound, if the translator of the code sets it, is asked in place of [Scope.Local] for what a new object captures.
	Bound func(*tree.Variable) (Place, error)

	hasSelf bool
}

// MethodScope returns the scope of the Go function that holds the code of a method or constructor. Its signature is the
// function's, with self if that is needed.
func (p *Plan) MethodScope(m *tree.Method) (*Scope, error) {
	signature, err := p.Signature(m)
	if err != nil {
		return nil, err
	}
	s := &Scope{Plan: p, Class: m.Class, Member: m, Signature: signature, hasSelf: p.selfish[m] != ""}
	if p.HasInit(m) && m.IsConstructor() {
		signature.Name, signature.Result = p.inits[m], nil
	} else if m.IsConstructor() {
		s.Returned = s.receiver().Text
	}
	if s.hasSelf {
		if s.Signature, err = p.withSelf(signature, p.selfish[m], m.Class.Type); err != nil {
			return nil, err
		}
	}
	s.Context, err = p.contextOf(m, signature)
	return s, err
}

// StaticScope returns the scope of the code that initializes a static field, or of a static block.
func (p *Plan) StaticScope(member tree.Member, signature *Signature) *Scope {
	return &Scope{Plan: p, Class: ClassOf(member), Member: member, Signature: signature}
}

// contextOf returns the context.Context that a method has among its parameters, or "".
func (p *Plan) contextOf(m *tree.Method, signature *Signature) (string, error) {
	for _, param := range signature.Params {
		if param.Context && param.Name != "_" {
			return param.Name, nil
		}
	}
	v := p.contextParam(m)
	if v == nil {
		return "", nil
	}
	param := signature.param(slices.Index(m.Params, v))
	if param == nil {
		return "", nil
	}
	t := p.filled(v.Type.Erasure())
	context, err := p.expand(p.Table.Class(t.Class.Name).Context, t, map[string]gocode.Expr{"this": {Text: param.Name}})
	return context.Text, err
}

// Taken reports whether a name is in use in the function, so that a temporary must not have it.
func (s *Scope) Taken(name string) bool {
	return s.Plan.isLocalOf(s.Member, name) || slices.ContainsFunc(s.Signature.Params, func(param Param) bool { return param.Name == name })
}

// Prologue returns the lines that declare the variables of those parameters which the code cannot use as they come.
func (s *Scope) Prologue() (gocode.Block, error) {
	m, ok := s.Member.(*tree.Method)
	if !ok {
		return nil, nil
	}
	var lines gocode.Block
	for i, v := range m.Params {
		param := s.Signature.param(i)
		if !v.Assigned && !s.Plan.Facts.IsRead(v) {
			continue
		}
		if param == nil {
			return nil, &gocode.Hole{Pos: v.At, Missing: "the parameter " + v.Name + " of " + m.Name, Advice: "Howdah does not pass it."}
		}
		variable, err := s.Plan.Variable(v)
		if err != nil {
			return nil, err
		}
		if variable.Name != param.Name {
			lines.Add(s.Plan.adapt(param, variable))
		}
	}
	return lines, nil
}

// adapt returns the declaration of a variable from a parameter that has another form, or a wider type.
func (p *Plan) adapt(param *Param, v *Variable) string {
	value := param.Name
	switch param.Form {
	case gocode.Int:
		value = "int32(" + value + ")"
	case gocode.Direct:
		value = "&" + value
	}
	plain, _ := p.Type(v.Java)
	isNarrower := !param.Java.IsSubtype(v.Java) || param.Java.Kind == tree.TypeVar
	switch {
	case isNarrower && v.Form == gocode.Nullable:
		value = gocode.Lang("CastNullable") + "[" + plain + "](" + value + ")"
	case isNarrower && p.Kind(v.Java) == Value:
		value = "any(" + value + ").(" + plain + ")"
	case isNarrower:
		value = gocode.Lang("Cast") + "[" + v.Go + "](" + value + ")"
	case v.Form == gocode.Nullable && param.Form != gocode.Nullable:
		value = gocode.Lang("Some") + "(" + value + ")"
	case p.Kind(v.Java) == Interface:
		return "var " + v.Name + " " + v.Go + " = " + value
	}
	return v.Name + " := " + value
}

// A Place is a variable as some code reaches it. It can be assigned to, unless it is a constant or captured.
type Place struct {
	gocode.Expr // its Form is the slot's, or Untyped
	Slot        Slot
}

func placeOf(x gocode.Expr, slot Slot) Place { return Place{x.As(slot.Form), slot} }

// Local returns a local variable or a parameter, perhaps one that the scope's class has captured.
func (s *Scope) Local(v *tree.Variable) (Place, error) {
	p := s.Plan
	if param := s.hiddenParam(captureRole, v); param != nil {
		return placeOf(gocode.Expr{Text: param.Name}, param.Slot), nil
	}
	if v.Class != s.Class {
		for c := s.Class; c != nil; c = c.Outer {
			if field := p.classes[c].Captures[v]; field != "" {
				holder, err := s.part(c)
				if err != nil {
					return Place{}, err
				}
				slot, err := p.CaptureSlot(v)
				return placeOf(gocode.Select(holder, field), slot), err
			}
		}
		return Place{}, &gocode.Hole{Missing: "the captured variable " + v.Name, Advice: "Pass it to the class's constructor."}
	}
	variable, err := p.Variable(v)
	if err != nil {
		return Place{}, err
	}
	return placeOf(gocode.Expr{Text: variable.Name}, variable.Slot), nil
}

// hiddenParam returns the parameter of a constructor's scope that has a role, or nil.
func (s *Scope) hiddenParam(r role, captured *tree.Variable) *Param {
	if s.Signature != nil {
		for i, param := range s.Signature.Params {
			if param.role == r && param.captured == captured {
				return &s.Signature.Params[i]
			}
		}
	}
	return nil
}

// receiver returns the pointer to the struct of the scope's class.
func (s *Scope) receiver() gocode.Expr { return gocode.Expr{Text: s.Plan.classes[s.Class].Receiver} }

// whole returns the object that the scope's code runs on.
func (s *Scope) whole() gocode.Expr {
	if s.hasSelf {
		return gocode.Expr{Text: selfName}
	}
	return s.receiver()
}

// part returns something that has the fields of c, which is the scope's class or one around it.
func (s *Scope) part(c *tree.Class) (gocode.Expr, error) {
	if c == s.Class {
		return s.receiver(), nil
	}
	outer, err := s.This(c)
	return s.Plan.asStruct(outer, c.Type, c), err
}

// This returns this, or Outer.this, as a Plain value. For a receiver, use [Object] instead.
func (s *Scope) This(c *tree.Class) (gocode.Expr, error) {
	if c == s.Class {
		return s.whole(), nil
	}
	if param := s.hiddenParam(outerRole, nil); param != nil && c == s.Class.Outer {
		return gocode.Expr{Text: param.Name}, nil
	}
	for inner := s.Class; inner.Inner; inner = inner.Outer {
		if field := s.Plan.classes[inner].Outer; inner.Outer == c && field != "" {
			holder, err := s.part(inner)
			return gocode.Select(holder, field), err
		}
	}
	return gocode.Expr{}, &gocode.Hole{Missing: "the enclosing instance", Advice: "Pass it to the constructor."}
}
