package body

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// assign emits an assignment. If used, it returns the value that was assigned.
func (b *builder) assign(e *tree.Assign, used bool) (term, error) {
	target, err := b.assignedTarget(e.Target)
	if err != nil {
		return term{}, err
	}
	if e.Op != "" {
		return b.update(e, target, used)
	}
	slot, err := b.slotOf(target)
	if err != nil {
		return term{}, err
	}
	switch assigned := e.Target.(type) {
	case *tree.Field:
		set(&b.hints, tree.Node(e.Value), localName(assigned.Var.Name))
	case *tree.Local:
		if !used && b.asConditional(e.Value, slot) != nil {
			return term{}, b.deliver(e.Value, slot, func(v term) { _, _ = b.store(e.Target, target, v, false) })
		}
	}
	value, err := b.operandFor(e.Value, slot)
	if err != nil {
		return term{}, err
	}
	b.sequence(true, append(target.parts, value)...)
	return b.store(e.Target, target, value.term, used)
}

func (b *builder) assignedTarget(e tree.Expr) (*assignee, error) {
	if field, ok := e.(*tree.Field); ok && field.Discarded != nil {
		if err := b.discard(field.Discarded); err != nil {
			return nil, err
		}
	}
	return b.target(e)
}

func (b *builder) slotOf(t *assignee) (layout.Slot, error) {
	_, place, err := t.reach()
	if place.Slot.Go == "byte" { // The value is computed as Java's byte, and converted when it is stored.
		place.Slot.Go = "int8"
	}
	return place.Slot, err
}

// store emits the assignment of v, which has been fitted, to a target whose parts have been put in sequence.
func (b *builder) store(e tree.Expr, target *assignee, v term, used bool) (term, error) {
	current, place, err := target.reach()
	if err != nil {
		return term{}, err
	}
	_, isLocal := e.(*tree.Local)
	if used && !isLocal && place.Slot.Form != gocode.Direct && (!isInert(v.effects) || !isRepeatable(v)) {
		if len(target.parts) > 0 && !b.commute(current.effects, v.effects) {
			b.pin(target)
			_, place, _ = target.reach()
		}
		v = b.spill(v)
	}
	assigned := v
	if place.Slot.Go == "byte" {
		assigned = b.asOctet(v)
	}
	switch {
	case assigned.compound != "" && assigned.left == place.Text:
		b.emit("%s %s", place.Text, assigned.compound)
	case assigned.Text != place.Text:
		b.emit("%s = %s", place.Text, assigned)
	default: // Go's vet objects to x = x.
		b.drop(assigned)
	}
	if isLocal || place.Slot.Form == gocode.Direct {
		current.null = current.null&^1 | v.null&1
		return current, nil
	}
	v.constant, v.goConstant = nil, v.goConstant || v.constant != nil
	return v, nil
}

// pin evaluates the parts of a target, so that nothing can change which variable it is.
func (b *builder) pin(t *assignee) {
	for _, part := range t.parts {
		if !isInert(part.effects) || !isRepeatable(part.term) {
			part.term = b.spill(part.term)
		}
	}
}

// update emits a compound assignment. Java reads the target before it evaluates the right side.
func (b *builder) update(e *tree.Assign, target *assignee, used bool) (term, error) {
	isText := e.Operand.IsString()
	var right *operand
	var err error
	if isText {
		right, err = b.textOperand(e.Value)
	} else {
		right, err = b.operand(e.Value, b.rightOperand(e.Op, e.Operand))
	}
	if err != nil {
		return term{}, err
	}
	current, slot, err := b.readForUpdate(target, both(right.beforeEffects, right.effects))
	if err != nil {
		return term{}, err
	}

	left := new(operand)
	if isText {
		left.term, err = b.text(current)
	} else {
		left.term, err = b.primitive(current, e.Operand)
	}
	if err != nil {
		return term{}, err
	}
	b.sequence(false, left, right)
	var result term
	if isText {
		result = b.joined(left.term, right.term)
	} else {
		result = numeric(b.operation(left.term, e.Op, right.term), e.Target.Type().Unboxed())
	}
	if result, err = b.fit(result, slot); err != nil {
		return term{}, err
	}
	return b.store(e.Target, target, result, used)
}

// readForUpdate returns the value of a target that will be assigned to once something with the given effects has been done.
func (b *builder) readForUpdate(t *assignee, between effects) (term, layout.Slot, error) {
	for _, part := range t.parts {
		part.repeated = true
		part.deferred = !b.commute(part.effects, between)
	}
	b.sequence(false, t.parts...)
	current, place, err := t.reach()
	return current, place.Slot, err
}

// increment emits ++ or --. If used, it returns the value before or after.
func (b *builder) increment(e *tree.IncDec, used bool) (term, error) {
	target, err := b.assignedTarget(e.Target)
	if err != nil {
		return term{}, err
	}
	current, slot, err := b.readForUpdate(target, when(used, writes))
	if err != nil {
		return term{}, err
	}
	_, place, _ := target.reach()
	if used && !e.Prefix {
		current = b.spill(current)
	}
	if slot.Form != gocode.Nullable && b.plan.Kind(slot.Java) <= layout.Value {
		b.emit("%s%s", place.Within(gocode.Unary), e.Op+e.Op)
		return current, nil
	}

	kind := e.Target.Type().Unboxed()
	old, err := b.primitive(current, tree.Promote(kind))
	if err != nil {
		return term{}, err
	}
	next, err := b.fit(numeric(b.operation(old, e.Op, numeric(integer(1, tree.Int), old.java)), kind), slot)
	if err != nil {
		return term{}, err
	}
	stored, err := b.store(e.Target, target, next, used && e.Prefix)
	if e.Prefix {
		return stored, err
	}
	return current, err
}
