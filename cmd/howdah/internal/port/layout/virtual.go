package layout

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// SelfFunction returns the marked name of the function that holds the code of a method or constructor which needs the
// whole object as its parameter self. It is empty for any other.
func (p *Plan) SelfFunction(m *tree.Method) string { return p.selfish[m] }

// nameSelfishMethods finds the methods that need self. One that calls such a method needs it too.
func (p *Plan) nameSelfishMethods() {
	for changed := true; changed; {
		changed = false
		for _, c := range p.Program.Classes {
			for _, m := range slices.Concat(c.Constructors, c.Methods) {
				if p.selfish[m] == "" && p.needsSelf(m) {
					p.selfish[m] = p.Reserve(c, p.selfFunctionName(m))
					changed = true
				}
			}
		}
	}
}

func (p *Plan) selfFunctionName(m *tree.Method) string {
	class := Unmarked(p.ClassName(m.Class))
	name := class + exported(p.names[m])
	if m.IsConstructor() {
		name = "init" + strings.TrimPrefix(exported(Unmarked(p.names[m])), "New")
	}
	return visible(name, p.isInheritedElsewhere(m.Class))
}

func (p *Plan) needsSelf(m *tree.Method) bool {
	switch {
	case m.Is(tree.Static) || m.Body == nil:
		return false
	case m.Class.IsInterface():
		return true
	case !IsExtended(m.Class):
		return false
	}
	return slices.ContainsFunc(p.codeOf(m), func(code tree.Member) bool { return p.usesSelf(m.Class, code) })
}

// usesSelf reports whether code of the class c uses this for more than the struct of c can do.
func (p *Plan) usesSelf(c *tree.Class, code tree.Node) bool {
	found := false
	harmless := map[tree.Expr]bool{}
	inspect(code, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Field:
			harmless[n.X] = true
		case *tree.Call:
			harmless[n.X] = n.X != nil && !p.callNeedsSelf(c, n.Method, n.Super)
		case *tree.New:
			harmless[n.Outer] = !n.Method.Class.HasSource() || p.classes[n.Method.Class].Outer == ""
		case *tree.ConstructorCall:
			found = found || p.selfish[n.Method] != ""
		case *tree.This:
			found = found || n.Class == c && !harmless[n]
		}
		return !found
	})
	return found
}

// callNeedsSelf reports whether the struct of the class c is not enough to call m on this.
func (p *Plan) callNeedsSelf(c *tree.Class, m *tree.Method, super bool) bool {
	if !super {
		if p.isOverriddenBelow(c, m) {
			return true
		}
		m = c.Implementation(m)
	}
	if m.Class.HasSource() {
		return m.Body == nil && m.Is(tree.Abstract) || p.selfish[m] != ""
	}
	return m.Is(tree.Abstract) || m.Class.Name == objectClass || m.Name == "run"
}

// isOverriddenBelow reports whether a subclass of c has another implementation of m than c has.
func (p *Plan) isOverriddenBelow(c *tree.Class, m *tree.Method) bool {
	own := c.Implementation(m)
	return slices.ContainsFunc(p.classes[c].Descendants, func(d *tree.Class) bool { return d.Implementation(m) != own })
}

// Forwarded returns the methods for which a concrete class, or an interface's adapter, needs a method that calls their
// [Plan.SelfFunction].
func (p *Plan) Forwarded(c *tree.Class) []*tree.Method {
	var methods []*tree.Method
	for _, a := range SourceAncestors(c) {
		for _, m := range a.Methods {
			if p.selfish[m] != "" && !m.Is(tree.Private) && c.Implementation(m) == m {
				methods = append(methods, m)
			}
		}
	}
	return methods
}

// withSelf returns a signature with the parameter self, whose type is t, after the context if there is one.
func (p *Plan) withSelf(signature *Signature, name string, t *tree.Type) (*Signature, error) {
	slot, err := p.Slot(t, 0)
	extended := *signature
	at := 0
	if len(signature.Params) > 0 && signature.Params[0].Context && signature.Params[0].Index < 0 {
		at = 1
	}
	extended.Name = name
	extended.Params = slices.Insert(slices.Clone(signature.Params), at, Param{Slot: slot, Name: selfName, Index: -1, role: selfRole})
	return &extended, err
}

// selfCallee returns how to call the function of a method that needs self, for an object of type t.
func (p *Plan) selfCallee(signature *Signature, m *tree.Method, self gocode.Expr, t *tree.Type) (*Callee, error) {
	function, err := p.withArguments(p.selfish[m], p.TypeParams(m.Class), p.bindingsIn(t, m.Class))
	if err != nil {
		return nil, err
	}
	if signature, err = p.withSelf(signature, p.selfish[m], t); err != nil {
		return nil, err
	}
	signature.pass(selfRole, self.Text)
	return &Callee{Func: function, Signature: *signature}, nil
}

// pass sets what a caller passes for the parameter with a role, if there is one.
func (s *Signature) pass(r role, value string) {
	for i := range s.Params {
		if s.Params[i].role == r {
			s.Params[i].Value = value
		}
	}
}

// Forward returns the signature of a method that only calls the function of m, and that call. Its receiver has the type t.
func (p *Plan) Forward(t *tree.Type, receiver string, m *tree.Method) (*Signature, string, error) {
	signature, err := p.SignatureIn(t, m)
	if err != nil {
		return nil, "", err
	}
	for i, param := range signature.Params {
		if param.Name == receiver || param.Name == "_" {
			signature.Params[i].Name = "arg" + strconv.Itoa(i)
		}
	}
	callee, err := p.selfCallee(signature, m, gocode.Expr{Text: receiver}, t)
	if err != nil {
		return nil, "", err
	}
	return signature, callee.Func + "(" + strings.Join(callee.Arguments(), ", ") + ")", nil
}

// RestatesObject reports whether m is an interface's equals, hashCode or toString. The Go interface leaves it out, since a
// class may implement it with Object's, for which Go has no method.
func RestatesObject(m *tree.Method) bool {
	return m.Class.IsInterface() && slices.Contains([]string{"equals(Object)", "hashCode()", "toString()"}, m.Signature())
}

// objectCallee returns how to call a method for which [RestatesObject] holds.
func (p *Plan) objectCallee(signature *Signature, m *tree.Method, object gocode.Expr) *Callee {
	callee := &Callee{Func: gocode.Lang(exported(m.Name)), Signature: *signature}
	callee.Params = slices.Insert(slices.Clone(signature.Params), 0, Param{Index: -1, Value: object.Text})
	if m.Name == "toString" {
		callee.Params = append(callee.Params, Param{Index: -1, Value: strconv.Itoa(p.Options.JDK)})
	}
	return callee
}

// inheritedCalls returns the methods that c inherits from a library's class and that a member's function calls on a c, if
// a subclass overrides any of them. The calls must then go by way of AnyT.
func (p *Plan) inheritedCalls(c *tree.Class, member tree.Member) []*tree.Method {
	var methods []*tree.Method
	for _, code := range p.codeOf(member) {
		for _, call := range p.survey.uses[code].inherited {
			m := call.Method
			// The rows of Object and of Throwable look for an override by themselves.
			isDynamic := m.Class.Name == objectClass || m.Class.Name == throwableClass
			if call.X.Type().ErasedClass() == c && !isDynamic && !c.Implementation(m).Class.HasSource() {
				methods = append(methods, m)
			}
		}
	}
	if !slices.ContainsFunc(methods, func(m *tree.Method) bool { return p.isOverriddenBelow(c, m) }) {
		return nil
	}
	return methods
}

// InheritedSignatures returns those of the methods that AnyT must have although c only inherits them from a library.
func (p *Plan) InheritedSignatures(c *tree.Class) []*Signature {
	if !IsExtended(c) {
		return nil
	}
	byName := map[string]*Signature{}
	for _, member := range p.survey.members {
		for _, m := range p.inheritedCalls(c, member) {
			row, class := p.Table.Override(m)
			if row == nil {
				continue
			}
			if signature, err := p.imposedSignature(c, m, row, class); err == nil {
				signature.dropNames()
				byName[signature.Name] = signature
			}
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b *Signature) int { return strings.Compare(a.Name, b.Name) })
}
