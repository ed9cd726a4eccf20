package body

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A source is what a range clause goes over.
type source struct {
	over    gocode.Expr
	indexed bool        // the element is the second variable
	element layout.Slot // how Go gives it
}

func (b *builder) forEach(t *target, s *tree.ForEach) error {
	from, err := b.sourceOf(s)
	if err != nil {
		return err
	}
	declared, err := b.plan.Variable(s.Var)
	if err != nil {
		return err
	}
	defer func(names int) { b.temporaries = b.temporaries[:names] }(len(b.temporaries))
	name, first := declared.Name, gocode.Block(nil)
	if from.element.Go != declared.Go {
		name = b.temporary("element")
		if first, err = b.capture(func() error { return b.declareElement(declared, name, from.element) }); err != nil {
			return err
		}
	}
	if from.indexed {
		name = "_, " + name
	}
	b.emitLoop(t, name+" := range "+from.over.Header(), first, s.Body)
	return nil
}

// declareElement declares a loop's variable whose type is not that of the elements.
func (b *builder) declareElement(declared *layout.Variable, name string, element layout.Slot) error {
	x := gocode.Expr{Text: name, Form: element.Form}
	if element.Go == "byte" {
		x, element.Go = gocode.Call("int8", x), "int8"
	}
	x, err := b.convert(b.valueOf(x, element), declared.Slot)
	if b.plan.Kind(declared.Java) == layout.Interface {
		b.emit("var %s %s = %s", declared.Name, declared.Go, x)
	} else {
		b.emit("%s := %s", declared.Name, x)
	}
	return err
}

func (b *builder) sourceOf(s *tree.ForEach) (source, error) {
	whole, err := b.expr(s.X)
	if err != nil {
		return source{}, err
	}
	whole = b.notNull(whole)
	if s.X.Type().Kind != tree.Array {
		return b.iterableSource(s, whole)
	}
	element, err := b.plan.Slot(s.Elem, b.facts.Nullness(s.X).Elem())
	if s.Elem.Kind == tree.Byte {
		element.Go = "byte"
	}
	return source{whole.Expr, true, element}, err
}

func (b *builder) iterableSource(s *tree.ForEach, whole term) (source, error) {
	template, err := b.elementsOf(s)
	if err != nil {
		return source{}, err
	}
	// An erased class gives its elements as their bound.
	held := s.Elem
	if iterable := b.plan.Held(whole.java).AsSuper("java.lang.Iterable"); iterable != nil && len(iterable.Args) == 1 {
		held = iterable.Args[0]
	}
	element, err := b.plan.Element(held)
	if err != nil {
		return source{}, err
	}
	if !b.byValue(held) {
		element.Null = element.Null&^1 | b.facts.Nullness(s.Var)&1
	}
	over, err := b.fill(template, whole)
	return source{over, false, element}, err
}

// elementsOf returns the template of what a loop ranges over.
func (b *builder) elementsOf(s *tree.ForEach) (string, error) {
	t := s.X.Type()
	if row := b.table.Nearest(t, func(c *library.Class) bool { return c.LoggedElements != "" }); row != nil && library.OnlyLogs(s.Body) {
		return row.LoggedElements, nil
	}
	if err := b.refusesIterator(t); err != nil {
		return "", err
	}
	row := b.table.Nearest(t, func(c *library.Class) bool { return c.Elements != "" })
	if row == nil {
		return "", &gocode.Hole{Missing: "a loop over " + t.Erasure().String(), Advice: "Write the loop by hand."}
	}
	return row.Elements, nil
}

// refusesIterator returns a hole if the row of a type's method iterator is a refusal.
func (b *builder) refusesIterator(t *tree.Type) error {
	iterator := &tree.Method{Name: "iterator", Class: b.plan.Program.Class("java.lang.Iterable")}
	row := b.table.Method(t, iterator)
	if row == nil || row.Refusal == "" {
		return nil
	}
	return &gocode.Hole{Missing: "a loop over " + t.Erasure().String(), Advice: row.Refusal, Blocked: row.Blocked}
}
