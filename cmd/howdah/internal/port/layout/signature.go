package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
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

// imposed returns the row that imposes a signature on a method or its family, and the class that has the row.
func (p *Plan) imposed(m *tree.Method) (*library.Override, *tree.Class) {
	if m.IsConstructor() || m.Is(tree.Static) {
		return nil, nil
	}
	for _, member := range append([]*tree.Method{m}, p.family(m)...) {
		if row, class := p.Table.Override(member); row != nil {
			return row, class
		}
	}
	return nil, nil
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
		return p.imposedSignature(m, row, class)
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

// imposedSignature returns the signature of a method that overrides one of the library's class.
func (p *Plan) imposedSignature(m *tree.Method, row *library.Override, class *tree.Class) (*Signature, error) {
	overridden := m
	if i := slices.IndexFunc(m.Overrides, func(o *tree.Method) bool { return !o.Class.HasSource() && o.Signature() == row.Java }); i >= 0 {
		overridden = m.Overrides[i]
	}
	heading := heading{result: m.Result, resultNull: p.Facts.Nullness(m)}
	for _, v := range m.Params {
		heading.params = append(heading.params, v.Type)
		heading.nulls = append(heading.nulls, p.Facts.Nullness(v))
	}
	if seen := p.seenAs(m.Class, overridden.Class); seen != nil && overridden != m {
		heading.result = p.Held(overridden.Result).Substitute(seen.Bindings())
		for i, v := range overridden.Params {
			heading.params[i] = p.Held(v.Type).Substitute(seen.Bindings())
		}
	}
	return p.rowSignature(row, cmp.Or(p.seenAs(m.Class, class), p.filled(class.Type.Erasure())), heading)
}

// seenAs returns the held type of one of a class's supertypes, or nil.
func (p *Plan) seenAs(c, ancestor *tree.Class) *tree.Type {
	seen := c.Type.AsSuper(ancestor.Name)
	if seen == nil {
		return nil
	}
	seen = p.filled(seen)
	// A key that is compared with any Object is only ever given its own kind, and Howdah looks for CompareTo(T).
	if ancestor.Name == "java.lang.Comparable" && seen.Args[0].IsObject() && IsWritable(c) && p.HasDirect(c.Type) &&
		!c.Superclass().HasSource() {
		return &tree.Type{Kind: tree.Declared, Class: ancestor, Args: []*tree.Type{p.Held(c.Type)}}
	}
	return seen
}

// A heading is the Java types of a method's or a lambda's parameters and result.
type heading struct {
	params     []*tree.Type
	nulls      []flow.Nullness
	result     *tree.Type
	resultNull flow.Nullness
}

// rowSignature returns what a row makes of a heading. Owner has the type arguments that its templates mean.
func (p *Plan) rowSignature(row *library.Override, owner *tree.Type, h heading) (*Signature, error) {
	if row.Refusal != "" {
		return nil, &gocode.Hole{Missing: "an override of " + owner.Class.Name + "." + row.Java, Advice: row.Refusal}
	}
	signature := &Signature{Name: row.Name, Error: row.Error, Imposed: row}
	params := row.Params
	if params == nil {
		for i := range h.params {
			params = append(params, library.Param{Java: i + 1})
		}
	}
	for _, imposed := range params {
		param := Param{Name: imposed.Name, Index: imposed.Java - 1, Context: imposed.Context}
		var err error
		if i := param.Index; i >= 0 {
			param.Slot, err = p.imposedSlot(h.params[i], imposed.Form, h.nulls[i], imposed.Go, owner)
		} else {
			param.Go, err = p.expandType(cmp.Or(imposed.Go, contextType), owner)
		}
		if err != nil {
			return nil, err
		}
		signature.Params = append(signature.Params, param)
	}
	if h.result.Kind == tree.Void {
		return signature, nil
	}
	form := map[library.Result]gocode.Form{library.Int: gocode.Int, library.Direct: gocode.Direct}[row.Result]
	result, err := p.imposedSlot(h.result, form, h.resultNull, row.Returns, owner)
	signature.Result = &result
	return signature, err
}

func (p *Plan) imposedSlot(t *tree.Type, form gocode.Form, null flow.Nullness, template string, owner *tree.Type) (Slot, error) {
	slot, err := p.slotAs(t, form, null&1)
	if template != "" {
		slot.Go, err = p.expandType(template, owner)
	}
	return slot, err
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

// Lambda returns the signature of a func that implements the functional interface t, the user's or a library's. The
// parameters have no names. If adapter is not empty, adapter(func) has the interface's Go type.
func (p *Plan) Lambda(t *tree.Type, f tree.Function) (signature *Signature, adapter string, err error) {
	t = p.Held(t)
	if t.Class.HasSource() {
		return p.adaptedLambda(t, f.Implements)
	}
	row := p.Table.Class(t.Class.Name)
	if row == nil || row.Kind != library.Func || len(row.Overrides) == 0 {
		return nil, "", &gocode.Hole{Missing: "a lambda for " + t.Class.Name, Advice: "Write a type that has the method."}
	}
	t = p.filled(t)
	bindings := p.filled(t.AsSuper(f.Implements.Class.Name)).Bindings()
	h := heading{result: f.Implements.Result.Substitute(bindings), nulls: make([]flow.Nullness, len(f.ParamTypes))}
	for _, v := range f.Implements.Params {
		h.params = append(h.params, v.Type.Substitute(bindings))
	}
	signature, err = p.rowSignature(&row.Overrides[0], t, h)
	return signature, "", err
}

func (p *Plan) adaptedLambda(t *tree.Type, m *tree.Method) (*Signature, string, error) {
	if !m.Class.HasSource() {
		return nil, "", &gocode.Hole{Missing: "a lambda for a subinterface of " + m.Class.Name, Advice: "Write a type that has the method."}
	}
	signature, err := p.SignatureIn(t, m)
	if err != nil {
		return nil, "", err
	}
	for i := range signature.Params {
		signature.Params[i].Name = ""
	}
	adapter, err := p.instantiate(p.classes[t.Class].Adapter, t)
	return signature, adapter, err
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
