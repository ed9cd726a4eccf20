package body

import (
	"math"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A rowUse is the state of translating one call by a row.
type rowUse struct {
	*site
	row   *library.Method
	class *library.Class

	template     string
	placeholders []library.Placeholder // of all the templates that are used
	operands     []*operand            // the receiver, which may be nil, and then the arguments
	prepared     []bool                // whether each has had its only conversion already

	owner  *tree.Type // the receiver's, as the class of the row sees it
	params []*tree.Type
	gives  *tree.Type

	nullElements bool // an array went in with Nullable elements, so any array that comes out has them too

	needless []string          // arguments whose conversion does nothing, each followed by what it is without it
	filled   []term            // the operands as they went into the templates
	locals   map[string]string // the variables that the templates declare, and $value
}

// useRow translates a call by the templates of a row.
func (b *builder) useRow(s *site, row *library.Method, class *library.Class) (term, error) {
	u := &rowUse{site: s, row: row, class: class, template: row.Go, locals: map[string]string{}}
	templates := []string{row.Go, row.Then, row.Check}
	if !s.used && row.Statement != "" {
		u.template, templates = row.Statement, []string{row.Statement, row.Check}
	} else if !s.used {
		templates = []string{row.Go, row.Check}
	}
	if row.Result == library.Receiver && s.used {
		templates = append(templates, "$this")
	}
	for i, template := range templates {
		found, err := library.Placeholders(template)
		if err != nil {
			return term{}, err
		}
		for _, p := range found {
			p.Deferred = p.Deferred || i > 0 && !u.isName(p)
			u.placeholders = append(u.placeholders, p)
		}
	}
	if err := u.evaluateOperands(); err != nil {
		return term{}, err
	}
	x, err := u.expand(u.template)
	if err != nil {
		return term{}, err
	}
	return u.finish(x)
}

// isName reports whether a placeholder stands for a variable or a field of this, which a library does not assign to.
func (u *rowUse) isName(p library.Placeholder) bool {
	n, ok := p.Operand()
	if !ok || n > len(u.call.Args) {
		return false
	}
	switch e := u.operandTree(n).(type) {
	case *tree.Local, *tree.This:
		return true
	case *tree.Field:
		_, isOwn := e.X.(*tree.This)
		return (isOwn || e.X == nil) && u.row.Calls == 0
	}
	return false
}

func (u *rowUse) operandTree(n int) tree.Expr {
	if n == 0 {
		return u.receiver
	}
	return u.call.Args[n-1]
}

// usesOf returns the placeholders that stand for the value of an operand.
func (u *rowUse) usesOf(n int) []library.Placeholder {
	var uses []library.Placeholder
	for _, p := range u.placeholders {
		if first, ok := p.Operand(); ok && !p.IsType() && (first == n || p.Rest && first < n) {
			uses = append(uses, p)
		}
	}
	return uses
}

// evaluateOperands translates the receiver and the arguments, and puts them in sequence.
func (u *rowUse) evaluateOperands() error {
	u.operands, u.prepared = make([]*operand, len(u.call.Args)+1), make([]bool, len(u.call.Args)+1)
	for n := range u.operands {
		var err error
		if e := u.operandTree(n); e != nil {
			u.operands[n], err = u.evaluate(n, e)
		}
		if err != nil {
			return err
		}
		if n == 0 {
			u.resolveTypes()
		}
	}
	var order []int
	for _, p := range u.placeholders {
		if n, ok := p.Operand(); ok && !p.IsType() {
			order = append(order, n)
		}
	}
	u.b.sequence(!slices.IsSorted(order) || isAssignment(u.template), u.operands...)
	return nil
}

// evaluate translates an operand. It is nil for this, and for one that can be left out.
func (u *rowUse) evaluate(n int, e tree.Expr) (*operand, error) {
	uses := u.usesOf(n)
	if _, isThis := e.(*tree.This); isThis && n == 0 {
		return nil, nil
	}
	if len(uses) == 0 {
		return u.b.unusedOperand(e, n == 0)
	}
	u.prepared[n] = len(uses) == 1 && u.isEarly(n, uses[0])
	o, err := u.translateOperand(n, e, uses)
	if err != nil {
		return nil, err
	}
	o.repeated = len(uses) > 1
	for _, p := range uses {
		o.deferred = o.deferred || p.Deferred
		o.late = both(o.late, when(u.readsAhead(n, o.term, p), reads))
		if !u.prepared[n] {
			o.late = both(o.late, nullCheck(o.mayBeNull()))
		}
		if overflows(o.term, p.Callee) { // It must go through a variable.
			o.constant, o.effects, o.deferred = nil, reads, true
		}
	}
	return o, nil
}

func (u *rowUse) translateOperand(n int, e tree.Expr, uses []library.Placeholder) (*operand, error) {
	b := u.b
	switch {
	case u.prepared[n] && uses[0].Modifier == "text":
		return b.textOperand(e)
	case u.prepared[n]:
		return b.operand(e, func(v term) (term, error) { return u.convert(n, v, uses[0]) })
	case len(uses) == 1 && uses[0].Modifier == "int" && b.asConditional(e, intSlot) != nil:
		if u.call.Method.Name == "exit" {
			set(&b.hints, tree.Node(e), "status")
		}
		return b.operandFor(e, intSlot)
	case n > 0 && u.paramType(n).IsPrimitive():
		return b.operand(e, b.promoting(u.paramType(n)))
	}
	return b.operand(e, nil)
}

// readsAhead reports whether the template may look into an operand's object before it evaluates the other operands.
// One that is a single call does not.
func (u *rowUse) readsAhead(n int, v term, p library.Placeholder) bool {
	isNew := v.Form == gocode.Direct && !v.place
	if isNew || u.isOverwritten(n) || !v.java.IsReference() || u.b.plan.Kind(v.java) == layout.Value {
		return false
	}
	isSingleCall := strings.Count(u.template, "(") == 1 && (p.Argument || strings.HasPrefix(u.template, "$this."))
	return !isSingleCall || p.Modifier == "direct" && u.b.plan.HasDirect(v.java) || p.Modifier == "seq"
}

// isOverwritten reports whether the template only assigns to an operand.
func (u *rowUse) isOverwritten(n int) bool {
	return n == 0 && strings.HasPrefix(u.template, "${this:direct} = ") && len(u.usesOf(0)) == 1
}

// overflows reports whether v is a constant that Go would refuse to convert by the named function.
func overflows(v term, conversion string) bool {
	limits, ok := map[string]span{
		"byte": {0, math.MaxUint8}, "uint8": {0, math.MaxUint8}, "int8": {math.MinInt8, math.MaxInt8},
		"int16": {math.MinInt16, math.MaxInt16}, "uint16": {0, math.MaxUint16}, "uint32": {0, math.MaxUint32},
		"int32": {math.MinInt32, math.MaxInt32}, "uint64": {0, math.MaxInt64}, "uint": {0, math.MaxInt64},
		"int64": {math.MinInt64, math.MaxInt64},
	}[conversion]
	c := v.constant
	return ok && c != nil && (c.Kind == tree.Float || c.Kind == tree.Double || c.Int < limits.least || c.Int > limits.greatest)
}

// unusedOperand translates an operand that the template does not use. If it does nothing, it need not have a translation.
func (b *builder) unusedOperand(e tree.Expr, isReceiver bool) (*operand, error) {
	isChecked := isReceiver && b.mayBeNull(e)
	if !isChecked && b.effectsOf(e).IsPure() {
		return nil, nil
	}
	o := &operand{unused: true, beforeEffects: both(b.effectsOf(e), nullCheck(isChecked))}
	var err error
	o.before, err = b.capture(func() error {
		if !isChecked {
			return b.discard(e)
		}
		v, err := b.expr(e)
		if err == nil {
			b.drop(b.present(v))
		}
		return err
	})
	return o, err
}

// resolveTypes finds the types of the parameters and the result as Go has them, which is by the receiver's Go type.
func (u *rowUse) resolveTypes() {
	m, plan := u.call.Method, u.b.plan
	u.params, u.gives = u.call.Params, u.result
	held := plan.Held(u.result)
	if u.receiver != nil {
		held = plan.Held(u.receiver.Type())
	}
	if o := u.operands[0]; o != nil && o.java != nil && (!o.java.Equal(held) || isUsers(held)) && o.java.AsSuper(m.Class.Name) != nil {
		held = o.java
		bindings := held.AsSuper(m.Class.Name).Bindings()
		for i, arg := range u.call.TypeArgs {
			bindings[m.TypeParams[i]] = arg
		}
		u.gives, u.params = m.Result.Substitute(bindings), make([]*tree.Type, len(m.Params))
		for i, p := range m.Params {
			u.params[i] = p.Type.Substitute(bindings)
		}
	}
	u.gives = plan.Held(u.gives)
	if u.receiver != nil || m.IsConstructor() {
		u.owner = held.AsSuper(u.class.Java)
	}
}

// paramType returns the type that the argument $n is converted to.
func (u *rowUse) paramType(n int) *tree.Type {
	call := tree.Invocation{Params: u.params, Varargs: u.call.Varargs}
	return u.b.plan.Held(call.ParamType(n - 1))
}

// expand fills in a template. It emits all lines but the last, which it returns.
func (u *rowUse) expand(template string) (gocode.Expr, error) {
	x, err := library.Expand(template, u.fill)
	if err != nil {
		return x, err
	}
	x.Text = strings.NewReplacer(u.needless...).Replace(x.Text)
	if split := library.LastStatement(x.Text); split > 0 {
		u.b.lines.Add(strings.TrimSpace(x.Text[:split]))
		x = gocode.Parse(x.Text[split:])
	}
	return x, nil
}
