package layout

import (
	"cmp"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Variable is how a field, a parameter or a local variable is declared.
type Variable struct {
	Slot
	Name string
}

// Variable returns a variable's declaration, as the code of its method sees it. An owned one is Direct, and so is a
// parameter that is imposed as Direct, unless it is kept or reassigned. The variable of a for-each, a catch or a
// lambda is Plain or Nullable, and its user may choose another form.
func (p *Plan) Variable(v *tree.Variable) (*Variable, error) {
	if known := p.variables[v]; known != nil {
		return known, nil
	}
	variable, err := p.declare(v)
	if err != nil {
		return nil, err
	}
	p.variables[v] = variable
	return variable, nil
}

func (p *Plan) declare(v *tree.Variable) (*Variable, error) {
	if hole := p.Options.Dropped[v]; hole != nil {
		return nil, unplaced(hole)
	}
	if len(v.Problems) > 0 {
		return nil, unplaced(ProblemHole(v.Problems[0]))
	}
	if v.IsField() {
		slot, err := p.variableSlot(v)
		return &Variable{slot, p.names[v]}, err
	}
	owner := p.survey.owner[v]
	name := p.localsOf(owner).name(v)
	if m, ok := owner.(*tree.Method); ok && slices.Contains(m.Params, v) {
		signature, err := p.Signature(m)
		if err != nil {
			return nil, err
		}
		if param := signature.param(slices.Index(m.Params, v)); param != nil && param.Name == name {
			return &Variable{param.Slot, name}, nil
		}
	}
	slot, err := p.variableSlot(v)
	return &Variable{slot, name}, err
}

func (p *Plan) variableSlot(v *tree.Variable) (Slot, error) {
	if p.isDirect(v) {
		return p.slotAs(v.Type, gocode.Direct, 0)
	}
	return p.Slot(v.Type, p.Facts.Nullness(v))
}

// isDirect reports whether a variable holds its object itself.
func (p *Plan) isDirect(v *tree.Variable) bool {
	if !p.HasDirect(v.Type) || v.Kind == tree.Parameter || !p.Facts.IsOwned(v) {
		return false
	}
	if v.IsField() && slices.ContainsFunc(p.classes[v.Class].Descendants, isCloneable) {
		return false // A clone shares the objects in its fields.
	}
	c := p.Held(v.Type).Class
	if slices.ContainsFunc(p.survey.assignedNew[v], func(n *tree.New) bool { return n.Method.Class != c }) {
		return false
	}
	if !c.HasSource() {
		return true
	}
	// A local gains little from it, and p := NewPair(a, b) reads better than p := *NewPair(a, b).
	needsCall := func(n *tree.New) bool { return len(n.Args) > 0 || !p.IsEmpty(n.Method) }
	return v.IsField() && !holdsUserObjects(c) && !slices.ContainsFunc(p.survey.assignedNew[v], needsCall)
}

func isCloneable(c *tree.Class) bool { return c.Extends("java.lang.Cloneable") }

// holdsUserObjects reports whether a class has a field of a class with source, which might be the class itself.
func holdsUserObjects(c *tree.Class) bool {
	return slices.ContainsFunc(SourceAncestors(c), func(a *tree.Class) bool {
		return slices.ContainsFunc(a.Fields, func(v *tree.Variable) bool {
			held := v.Type.ErasedClass()
			return held != nil && held.HasSource() && held.Kind != tree.EnumClass
		})
	})
}

// locals has the Go names in the code of one member.
type locals struct {
	byJavaName map[string]string
	taken      map[string]bool
}

// The names of the parameters that Java lacks.
const (
	contextName = "ctx"
	selfName    = "self"
)

func (l *locals) name(v *tree.Variable) string {
	return cmp.Or(l.byJavaName[v.Name], localName(v.Name))
}

// localName returns the name that a local variable has if nothing else has it.
func localName(java string) string {
	name := identifier(java)
	if gocode.IsReserved(name) || name == "err" || name == selfName || name == contextName {
		return name + "Value"
	}
	return name
}

func (p *Plan) localsOf(member tree.Member) *locals {
	if l := p.locals[member]; l != nil {
		return l
	}
	l := &locals{byJavaName: map[string]string{}, taken: map[string]bool{}}
	p.locals[member] = l
	u := p.survey.uses[member]
	if u == nil {
		return l
	}
	c := ClassOf(member)
	l.taken[p.classes[c].Receiver], l.taken[selfName], l.taken[contextName] = true, true, true
	for _, param := range p.TypeParams(c) {
		l.taken[typeParamName(param)] = true
	}
	if m, ok := member.(*tree.Method); ok {
		if v := p.contextParam(m); v != nil && p.Table.Class(v.Type.ErasedClass().Name).Name == contextName {
			l.byJavaName[v.Name] = contextName
		}
	}
	// Those that can keep their names come first.
	for _, keeps := range []bool{true, false} {
		for _, v := range u.locals {
			if name := localName(v.Name); l.byJavaName[v.Name] == "" && (name == v.Name) == keeps {
				name = gocode.Unique(name, func(name string) bool { return l.taken[name] })
				l.byJavaName[v.Name], l.taken[name] = name, true
			}
		}
	}
	return l
}

// codeOf returns all the members whose code is in the Go function of one.
func (p *Plan) codeOf(member tree.Member) []tree.Member {
	code := []tree.Member{member}
	if m, ok := member.(*tree.Method); ok && m.IsConstructor() {
		code = append(code, p.InstanceInitializers(m.Class)...)
	}
	return code
}

// isLocalOf reports whether the Go function of a member declares a name for one of Java's variables.
func (p *Plan) isLocalOf(member tree.Member, name string) bool {
	return slices.ContainsFunc(p.codeOf(member), func(member tree.Member) bool { return p.localsOf(member).taken[name] })
}

// contextParam returns the parameter of m that can serve as a context.Context, or nil.
func (p *Plan) contextParam(m *tree.Method) *tree.Variable {
	for _, v := range m.Params {
		if c := v.Type.ErasedClass(); c != nil && !c.HasSource() {
			if row := p.Table.Class(c.Name); row != nil && row.Context != "" {
				return v
			}
		}
	}
	return nil
}
