package body

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// choice translates a conditional or a switch for no slot in particular.
func (b *builder) choice(e tree.Expr) (term, error) {
	slot, err := b.plan.Slot(e.Type(), b.facts.Nullness(e))
	if err != nil {
		return term{}, err
	}
	if conditional, ok := e.(*tree.Conditional); ok {
		return b.conditional(conditional, slot, "")
	}
	x, err := b.switchExpression(e.(*tree.SwitchExpr), slot)
	return b.held(x, slot), err
}

// asConditional returns e if it is a conditional whose branches can go straight to a slot.
func (b *builder) asConditional(e tree.Expr, to layout.Slot) *tree.Conditional {
	conditional, ok := e.(*tree.Conditional)
	if !ok || e.Const() != nil || to.Form == gocode.Direct {
		return nil
	}
	if isUpcast := e.Type().IsReference() && !e.Type().IsBox() && b.plan.Kind(to.Java) == layout.Interface; isUpcast {
		return conditional
	}
	if !to.Java.Equal(b.plan.Held(e.Type())) {
		return nil
	}
	return conditional
}

// conditional translates c ? x : y into an if that assigns to a new variable, which is a temporary if it has no name.
func (b *builder) conditional(e *tree.Conditional, to layout.Slot, name string) (term, error) {
	isTemporary := name == ""
	if isTemporary {
		name = b.temporary(cmp.Or(b.hints[e], "chosen"))
	}
	condition, err := b.termFor(e.Cond, boolSlot)
	if err != nil {
		return term{}, err
	}
	var values []term
	assign := func(e tree.Expr) (gocode.Block, error) {
		return b.branch(e, to, func(v term) {
			values = append(values, v)
			b.emit("%s = %s", name, v)
		})
	}
	then, err := assign(e.Then)
	if err != nil {
		return term{}, err
	}
	otherwise, err := assign(e.Else)
	if err != nil {
		return term{}, err
	}

	last := values[len(values)-1]
	// Only a name or a constant can be evaluated ahead. Anything else may be safe just because of the condition.
	isName := last.constant != nil || token.IsIdentifier(last.Text)
	canPresume := len(otherwise) == 1 && isName && b.commute(condition.effects, last.effects)
	switch {
	case isTemporary && len(then) == 1 && canPresume && isLiterally(values[0], true) && isLiterally(last, false) && to.Form == gocode.Plain:
		return b.fit(condition, to)
	case canPresume:
		b.declareWith(name, to, last)
		b.lines.Nest("if "+condition.Header(), then)
	default:
		b.emit("var %s %s", name, to.Go)
		b.lines.Nest("if "+condition.Header(), then)
		b.addElse(otherwise)
	}
	v := term{Expr: gocode.Expr{Text: name, Form: to.Form}, java: to.Java, null: to.Null | 1}
	if !slices.ContainsFunc(values, term.mayBeNull) {
		v = v.notNull()
	}
	return v, nil
}

// branch returns the lines that evaluate e for a slot and hand it to deliver, in a branch of its own for each alternative.
func (b *builder) branch(e tree.Expr, to layout.Slot, deliver func(term)) (gocode.Block, error) {
	var err error
	lines := b.scoped(func() { err = b.deliver(e, to, deliver) })
	return lines, err
}

// deliver evaluates e for a slot. A conditional needs no temporary, since each of its branches calls to.
func (b *builder) deliver(e tree.Expr, slot layout.Slot, to func(term)) error {
	conditional := b.asConditional(e, slot)
	if conditional == nil {
		v, err := b.termFor(e, slot)
		if err == nil {
			to(v)
		}
		return err
	}
	condition, err := b.condition(conditional.Cond)
	if err != nil {
		return err
	}
	then, err := b.branch(conditional.Then, slot, to)
	if err != nil {
		return err
	}
	otherwise, err := b.branch(conditional.Else, slot, to)
	b.lines.Nest("if "+condition.Header(), then)
	b.addElse(otherwise)
	return err
}
