package layout

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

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
