package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Signature is that of a Go function.
type Signature struct {
	Name   string  // of a method; marked for a function
	Params []Param // Go's, in order. A varargs parameter is a slice
	Result *Slot   // nil for void
	Error  bool    // it returns an error last

	// Fail is, if there is no Error, the statement by which the function reports $err before it returns, with its other
	// placeholders filled in. If it is empty too, the function fails by lang.Throw.
	Fail string
	// Imposed is the row that imposes the signature, or nil. A caller fills in its Failed.
	Imposed *library.Override
}

// A Param is a parameter of a Go function.
type Param struct {
	Slot
	Name string
	// Index says which of Java's parameters it is, from 0. It is -1 for one that Java lacks, for which a caller passes
	// its context if Context is set, and else Value.
	Index   int
	Context bool
	Value   string

	role     role
	captured *tree.Variable
}

// A role says what a parameter that Java lacks is for.
type role int

const (
	selfRole role = iota + 1
	outerRole
	enumRole
	captureRole
)

var contextType = gocode.Name("context", "Context")

// param returns the Go parameter for one of Java's, or nil.
func (s *Signature) param(index int) *Param {
	if i := slices.IndexFunc(s.Params, func(p Param) bool { return p.Index == index }); i >= 0 {
		return &s.Params[i]
	}
	return nil
}

func (s *Signature) dropNames() {
	for i := range s.Params {
		s.Params[i].Name = ""
	}
}

// String returns the parameters and the results, as they follow a function's name.
func (s *Signature) String() string {
	var params, results []string
	for i, param := range s.Params {
		if i+1 < len(s.Params) && s.Params[i+1].Go == param.Go && param.Name != "" {
			params = append(params, param.Name)
		} else {
			params = append(params, strings.TrimSpace(param.Name+" "+param.Go))
		}
	}
	if s.Result != nil {
		results = append(results, s.Result.Go)
	}
	if s.Error {
		results = append(results, "error")
	}
	if len(results) == 2 {
		return "(" + strings.Join(params, ", ") + ") (" + strings.Join(results, ", ") + ")"
	}
	return strings.TrimSpace("(" + strings.Join(params, ", ") + ") " + strings.Join(results, ""))
}

// Arguments returns the names of the parameters, as the arguments of a call that passes them on.
func (s *Signature) Arguments() []string {
	names := make([]string, len(s.Params))
	for i, param := range s.Params {
		names[i] = cmp.Or(param.Value, param.Name)
	}
	return names
}

// Signature returns the signature of a method or constructor with source, as it is declared.
func (p *Plan) Signature(m *tree.Method) (*Signature, error) {
	for _, member := range p.family(m) {
		if hole := p.Options.Dropped[member]; hole != nil {
			return nil, unplaced(hole)
		}
		if len(member.Problems) > 0 {
			return nil, unplaced(ProblemHole(member.Problems[0]))
		}
	}
	if hole := p.classes[m.Class].Hole; hole != nil && !m.Is(tree.Static) {
		return nil, unplaced(hole)
	}
	signature, err := p.unnamedSignature(m)
	if err != nil {
		return nil, err
	}
	p.nameParams(m, signature)
	if signature.Imposed != nil {
		signature.Fail = failOperand.ReplaceAllStringFunc(signature.Imposed.Fail, func(operand string) string {
			return signature.param(int(operand[1] - '1')).Name
		})
	}
	return signature, nil
}

var failOperand = regexp.MustCompile(`\$\d`)

func (p *Plan) unnamedSignature(m *tree.Method) (*Signature, error) {
	if row, class := p.imposed(m); row != nil {
		return p.imposedSignature(m.Class, m, row, class)
	}
	// All of a family have the types of the method that started it.
	root := m
	for _, overridden := range m.Overrides {
		if overridden.Class.HasSource() && m.Class.Extends(overridden.Class.Name) && len(overridden.Overrides) <= len(root.Overrides) {
			root = overridden
		}
	}
	signature, err := p.ownSignature(root)
	if err != nil {
		return nil, err
	}
	if root != m {
		return p.rebindSignature(signature, p.filled(m.Class.Type.AsSuper(root.Class.Name)).Bindings())
	}
	if m.IsConstructor() {
		return signature, p.addConstructorParams(m, signature)
	}
	return signature, nil
}

// ownSignature returns the signature that follows from a method's own heading.
func (p *Plan) ownSignature(m *tree.Method) (*Signature, error) {
	signature := &Signature{Name: p.names[m], Error: p.Facts.Fails(m)}
	if p.Facts.NeedsContext(m) && p.contextParam(m) == nil {
		signature.Params = []Param{{Slot: Slot{Go: contextType}, Name: contextName, Index: -1, Context: true}}
	}
	for i, v := range m.Params {
		slot, err := p.Slot(v.Type, p.Facts.Nullness(v))
		if err != nil {
			return nil, err
		}
		signature.Params = append(signature.Params, Param{Slot: slot, Index: i})
	}
	if m.Result.Kind != tree.Void {
		slot, err := p.Slot(m.Result, p.Facts.Nullness(m))
		if err != nil {
			return nil, err
		}
		signature.Result = &slot
	}
	return signature, nil
}

// rebindSignature returns the signature of a generic method as one of its instances has it.
func (p *Plan) rebindSignature(signature *Signature, bindings tree.Bindings) (*Signature, error) {
	bound := *signature
	bound.Params = slices.Clone(signature.Params)
	slots := []*Slot{}
	for i := range bound.Params {
		slots = append(slots, &bound.Params[i].Slot)
	}
	if bound.Result != nil {
		bound.Result = new(*signature.Result)
		slots = append(slots, bound.Result)
	}
	for _, slot := range slots {
		if slot.Java != nil {
			var err error
			if *slot, err = p.rebind(*slot, bindings); err != nil {
				return nil, err
			}
		}
	}
	return &bound, nil
}

// nameParams gives the parameters their names. One that the method's code cannot use as it comes gets another name than
// its variable, and [Scope.Prologue] declares that.
func (p *Plan) nameParams(m *tree.Method, signature *Signature) {
	names := p.localsOf(m)
	for i := range signature.Params {
		param := &signature.Params[i]
		switch {
		case param.Index >= 0:
			v := m.Params[param.Index]
			param.Name = names.name(v)
			if m.Body != nil && (v.Assigned || p.Facts.IsRead(v)) && !p.servesAs(param.Slot, v) {
				param.Name = gocode.Unique(param.Name+"Arg", func(name string) bool { return names.taken[name] })
			}
		case param.Context:
			param.Name = contextName
			if v := p.contextParam(m); v != nil && names.name(v) == contextName && signature.param(slices.Index(m.Params, v)) != nil {
				param.Name = "_"
			}
		default:
			param.Name = gocode.Unique(cmp.Or(param.Name, "arg"), func(name string) bool {
				isEarlier := slices.ContainsFunc(signature.Params[:i], func(other Param) bool { return other.Name == name })
				return isEarlier || p.isLocalOf(m, name)
			})
		}
	}
}

// servesAs reports whether a Go parameter can be the variable of a Java parameter.
func (p *Plan) servesAs(slot Slot, v *tree.Variable) bool {
	own, err := p.variableSlot(v)
	switch {
	case err != nil || own.Go == slot.Go:
		return true
	case slot.Java.ErasedClass() != own.Java.ErasedClass() || slot.Java.Kind != own.Java.Kind || slot.Java.Kind == tree.Array:
		return false
	}
	return !v.Assigned
}

// SignatureIn returns the signature of an instance method with the type arguments that an object of type t gives it.
func (p *Plan) SignatureIn(t *tree.Type, m *tree.Method) (*Signature, error) {
	signature, err := p.Signature(m)
	if err != nil {
		return nil, err
	}
	return p.rebindSignature(signature, p.bindingsIn(t, m.Class))
}

// bindingsIn returns the type arguments that t gives to the class c, which is its own or a supertype.
func (p *Plan) bindingsIn(t *tree.Type, c *tree.Class) tree.Bindings {
	seen := cmp.Or(p.Held(t).AsSuper(c.Name), t.AsSuper(c.Name))
	if seen == nil {
		return nil
	}
	return p.filled(seen).Bindings()
}
