package layout

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// InstanceInitializers returns the fields with a value and the blocks that each new object of a class runs, in order. The
// statics that have become its fields are first.
func (p *Plan) InstanceInitializers(c *tree.Class) []tree.Member {
	var members []tree.Member
	for _, v := range p.TaskFields(c) {
		if v.Init != nil {
			members = append(members, v)
		}
	}
	for _, member := range c.Members {
		switch member := member.(type) {
		case *tree.Variable:
			if !member.Is(tree.Static) && member.Init != nil {
				members = append(members, member)
			}
		case *tree.Initializer:
			if !member.Static {
				members = append(members, member)
			}
		}
	}
	return members
}

// NeededInitializers is [Plan.InstanceInitializers] without the fields to which Go's zero value does the same.
func (p *Plan) NeededInitializers(c *tree.Class) []tree.Member {
	// Once other code has seen the object, it may have set the field.
	seen := false
	if super := c.Superclass(); super != nil && super.HasSource() {
		seen = slices.ContainsFunc(super.Constructors, func(m *tree.Method) bool { return p.selfish[m] != "" })
	}
	var needed []tree.Member
	for _, member := range p.InstanceInitializers(c) {
		if v, ok := member.(*tree.Variable); ok && !seen && p.StartsAsZero(v) {
			continue
		}
		needed = append(needed, member)
		seen = seen || MentionsThis(member)
	}
	return needed
}

// MentionsThis reports whether code uses this, or Outer.this, even implicitly.
func MentionsThis(code tree.Node) bool {
	found := false
	tree.Inspect(code, func(n tree.Node) bool {
		_, isThis := n.(*tree.This)
		found = found || isThis
		return !found
	})
	return found
}

// zeroTemplate matches the template of a constructor that gives a zero value, such as writable.Text(nil).
var zeroTemplate = regexp.MustCompile(`^[\pL\d]+(\{\}|\((nil|0|false)\))$`)

// StartsAsZero reports whether the initial value of a field is the zero value of its Go type.
func (p *Plan) StartsAsZero(v *tree.Variable) bool {
	if v.Init == nil {
		return true
	}
	if constant := v.Init.Const(); constant != nil {
		if v.Type.IsPrimitive() {
			return !constant.Bool && constant.Int == 0 && math.Float64bits(constant.Float) == 0
		}
		return v.Type.IsString() && len(constant.Units) == 0 && !p.Facts.Nullness(v).Itself()
	}
	made, isNew := v.Init.(*tree.New)
	if !isNew {
		_, isLiteral := v.Init.(*tree.Literal)
		return isLiteral
	}
	if len(made.Args) > 0 || !p.isDirect(v) {
		return false
	}
	if made.Method.Class.HasSource() {
		return true // Or else it would not be Direct.
	}
	row := p.Table.Method(nil, made.Method)
	return row != nil && row.Result == library.Direct && zeroTemplate.MatchString(row.Go)
}

// ChainedCall returns the this(…) or super(…) with which a constructor starts, or nil, and the other statements.
func ChainedCall(m *tree.Method) (*tree.ConstructorCall, []tree.Stmt) {
	if m.Body == nil {
		return nil, nil
	}
	if len(m.Body.Stmts) > 0 {
		if call, ok := m.Body.Stmts[0].(*tree.ConstructorCall); ok {
			return call, m.Body.Stmts[1:]
		}
	}
	return nil, m.Body.Stmts
}

// IsEmpty reports whether the zero value of a class's struct is what one of its constructors makes.
func (p *Plan) IsEmpty(m *tree.Method) bool {
	c := m.Class
	call, rest := ChainedCall(m)
	if len(m.Params) > 0 || len(rest) > 0 || p.Options.Dropped[m] != nil || p.classes[c].Outer != "" || len(c.Captures) > 0 ||
		c.Extends(enumClass) || c.Extends(throwableClass) || p.mustAnnounce(c) {
		return false
	}
	return p.DoesNothing(call) && len(p.NeededInitializers(c)) == 0
}

// DoesNothing reports whether a this(…) or super(…), which may be nil, can be left out.
func (p *Plan) DoesNothing(call *tree.ConstructorCall) bool {
	switch {
	case call == nil:
		return true
	case len(call.Args) > 0:
		return false
	case call.Method.Class.HasSource():
		return p.IsEmpty(call.Method)
	case slices.Contains([]string{objectClass, enumClass, recordClass}, call.Method.Class.Name):
		return true
	}
	row := p.Table.Super(call.Method.Class.Type, call.Method)
	return row != nil && row.Go == "" && row.Func == nil && row.Refusal == ""
}

// IsBareEnum reports whether the constants of an enum have nothing but their names.
func (p *Plan) IsBareEnum(c *tree.Class) bool {
	if c.Kind != tree.EnumClass || IsExtended(c) || len(c.Constructors) != 1 || len(p.NeededInitializers(c)) > 0 {
		return false
	}
	call, rest := ChainedCall(c.Constructors[0])
	return p.DoesNothing(call) && len(rest) == 0 && len(c.Constructors[0].Params) == 0
}

// LateConstructor returns the constructor that ReadFields must run on the zero value of a Writable, or nil.
func (p *Plan) LateConstructor(c *tree.Class) *tree.Method {
	m := c.Method("new()")
	if m == nil || !IsWritable(c) || !IsConcrete(c) || c.Inner || len(c.Captures) > 0 || c.Extends(enumClass) || p.IsEmpty(m) {
		return nil
	}
	return m
}

// nameInits names a method for each constructor that must be able to work on an object that exists.
func (p *Plan) nameInits() {
	for _, c := range p.Program.Classes {
		inPlace := closure(slices.DeleteFunc(slices.Clone(c.Constructors), func(m *tree.Method) bool {
			return !IsExtended(c) && (p.LateConstructor(c) != m || p.isMovable(m)) && !isChainedTo(m)
		}), func(m *tree.Method) []*tree.Method {
			if call, _ := ChainedCall(m); call != nil && !call.Super {
				return []*tree.Method{call.Method}
			}
			return nil
		})
		for _, m := range c.Constructors {
			if inPlace[m] && p.selfish[m] == "" && !p.IsEmpty(m) {
				name := visible("init", p.isInheritedElsewhere(c)) + strings.TrimPrefix(exported(Unmarked(p.names[m])), "New")
				p.inits[m] = p.reserveMember([]*tree.Class{c}, name)
			}
		}
	}
}

// isChainedTo reports whether another constructor calls m by this(…), and then goes on. One that does no more can simply
// return what NewT makes.
func isChainedTo(m *tree.Method) bool {
	return slices.ContainsFunc(m.Class.Constructors, func(other *tree.Method) bool {
		call, rest := ChainedCall(other)
		return call != nil && call.Method == m && len(rest) > 0
	})
}

// isMovable reports whether nothing points into the object that a constructor has made, so that a copy can take its place.
func (p *Plan) isMovable(constructor *tree.Method) bool {
	movable := true
	for member := range p.Reach(constructor) {
		if !constructor.Class.Extends(ClassOf(member).Name) {
			continue
		}
		harmless := map[tree.Expr]bool{}
		inspect(member, func(n tree.Node) bool {
			switch n := n.(type) {
			case *tree.Assign:
				harmless[n.Target] = true
			case *tree.ExprStmt:
				if call, ok := n.X.(*tree.Call); ok && !call.Method.Class.HasSource() {
					harmless[call.X] = true
				}
			case *tree.Call:
				_, isThis := n.X.(*tree.This)
				harmless[n.X] = harmless[n.X] || isThis && n.Method.Class.HasSource()
			case *tree.Field:
				harmless[n.X] = true
				movable = movable && (harmless[n] || n.X == nil || !p.isDirect(n.Var))
			case *tree.This:
				movable = movable && harmless[n]
			case *tree.Lambda:
				movable = false
			}
			return movable
		})
	}
	return movable
}

// HasInit reports whether a constructor's code is in a function of its own, which works on an object that exists.
func (p *Plan) HasInit(m *tree.Method) bool { return p.inits[m] != "" || p.selfish[m] != "" }

// NeedsNew reports whether a constructor needs a function NewT.
func (p *Plan) NeedsNew(m *tree.Method) bool {
	return IsConcrete(m.Class) && !p.IsEmpty(m) && !p.IsBareEnum(m.Class)
}

// addConstructorParams adds the result, and the parameters that Java passes without showing them.
func (p *Plan) addConstructorParams(m *tree.Method, signature *Signature) error {
	c := m.Class
	own, err := p.StructType(c.Type)
	if err != nil {
		return err
	}
	signature.Result = &Slot{Java: p.Held(c.Type), Go: "*" + own}
	at := 0
	if len(signature.Params) > 0 && signature.Params[0].Context {
		at = 1
	}
	if c.Extends(enumClass) {
		signature.Params = slices.Insert(signature.Params, at, Param{Slot: Slot{Go: gocode.Lang("Enum")}, Name: "constant", Index: -1, role: enumRole})
	}
	if p.classes[c].Outer != "" {
		slot, err := p.Slot(c.Outer.Type, 0)
		if err != nil {
			return err
		}
		signature.Params = slices.Insert(signature.Params, at, Param{Slot: slot, Name: "outer", Index: -1, role: outerRole})
	}
	for _, v := range c.Captures {
		slot, err := p.CaptureSlot(v)
		if err != nil {
			return err
		}
		signature.Params = append(signature.Params, Param{Slot: slot, Name: localName(v.Name), Index: -1, role: captureRole, captured: v})
	}
	return nil
}

// CaptureSlot returns the slot of the field in which a class keeps a local variable from outside.
func (p *Plan) CaptureSlot(v *tree.Variable) (Slot, error) {
	return p.Slot(v.Type, p.Facts.Nullness(v))
}

// A Setting is a field with the value that a constructor gives it.
type Setting struct{ Field, Value string }

// HiddenSettings returns the fields that the code of a constructor sets from the parameters that Java does not show.
func (p *Plan) HiddenSettings(m *tree.Method, signature *Signature) []Setting {
	class := p.classes[m.Class]
	var settings []Setting
	for _, param := range signature.Params {
		switch {
		case param.role == outerRole:
			settings = append(settings, Setting{class.Outer, param.Name})
		case param.role == captureRole:
			settings = append(settings, Setting{class.Captures[param.captured], param.Name})
		case param.role == enumRole && m.Class.Superclass().Name == enumClass:
			settings = append(settings, Setting{"Enum", param.Name})
		}
	}
	if p.LateConstructor(m.Class) != nil {
		settings = append(settings, Setting{"constructed", "true"})
	}
	return settings
}

// InitCallee returns how to run a constructor, for which [Plan.HasInit] holds, on an object of type t. Part has the fields
// of the constructor's class, and whole is the object itself.
func (p *Plan) InitCallee(m *tree.Method, part, whole gocode.Expr, t *tree.Type) (*Callee, error) {
	signature, err := p.SignatureIn(t, m)
	if err != nil {
		return nil, err
	}
	signature.Result = nil
	if p.selfish[m] != "" {
		return p.selfCallee(signature, m, whole, t)
	}
	signature.Name = p.inits[m]
	return &Callee{Func: gocode.Select(part, p.inits[m]).Text, Signature: *signature}, nil
}

// New returns how to make an object of type t with a constructor that has source. The result is Plain, but for a class
// with subclasses its Go type is *T and not AnyT. Outer is the enclosing instance of an inner class.
func (s *Scope) New(t *tree.Type, constructor *tree.Method, outer Object) (*Callee, error) {
	p, c := s.Plan, constructor.Class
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
