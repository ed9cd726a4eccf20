package body

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/polish"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// try emits a try statement as layers: finally around the catches, and those around each resource in turn.
func (b *builder) try(s *tree.Try, end *jump) error {
	catches, err := b.liveCatches(s)
	if err != nil {
		return err
	}
	if s.Finally == nil {
		return b.tryCatch(s, catches, end)
	}
	return b.finally(end, func(end *jump) error { return b.tryCatch(s, catches, end) }, func(string) error {
		lines, _ := b.capture(func() error { b.block(s.Finally, nil); return nil })
		b.splice(lines, s.Finally.Stmts)
		return nil
	})
}

func (b *builder) tryCatch(s *tree.Try, catches []catch, end *jump) error {
	if len(catches) == 0 {
		lines, err := b.capture(func() error { return b.tryBlock(s.Resources, s.Body, end) })
		b.spliceTry(lines, s)
		return err
	}
	if len(s.Resources) == 0 && !b.facts.NeedsTry(s) && b.tryInLine(s, catches, end) {
		return nil
	}

	c, call, err := b.enclose(end, func(end *jump) error { return b.tryBlock(s.Resources, s.Body, end) })
	if err != nil {
		return err
	}
	names := len(b.temporaries)
	name := b.caughtName(catches)
	handler := b.scoped(func() { b.dispatch(catches, name, b.thrownByTry(), end) })
	b.temporaries = b.temporaries[:names]
	b.lines.Nest("if "+name+" := "+call+"; "+name+" != nil", handler)
	if polish.Completes(handler) {
		b.addElse(b.scoped(func() { b.resume(c) }))
	} else {
		b.resume(c)
	}
	return nil
}

func (b *builder) spliceTry(lines gocode.Block, s *tree.Try) {
	list := slices.Clone(s.Body.Stmts)
	for _, r := range s.Resources {
		list = append(list, &tree.VarDecl{Var: r.Var})
	}
	b.splice(lines, list)
}

// tryBlock emits the block of a try statement, and opens and closes its resources.
func (b *builder) tryBlock(resources []*tree.Resource, body *tree.Block, end *jump) error {
	if len(resources) == 0 {
		b.block(body, end)
		return nil
	}
	r := resources[0]
	if err := b.variable(r.Var); err != nil {
		return err
	}
	rest := func(end *jump) error { return b.tryBlock(resources[1:], body, end) }
	return b.finally(end, rest, func(pending string) error {
		_, call, err := b.enclose(nil, func(*jump) error { return b.closeResource(r) })
		b.emit("%s = %s(%[1]s, %[3]s)", pending, gocode.Name("cmp", "Or"), call) // Java suppresses the second.
		return err
	})
}

func (b *builder) closeResource(r *tree.Resource) error {
	if !b.facts.MayBeNull(r.Var.Init) {
		return b.discard(r.Close)
	}
	place, err := b.local(r.Var)
	if err != nil {
		return err
	}
	return b.nest("if "+place.Text+" != nil", func() error { return b.discard(r.Close) })
}

// finally emits what body emits, and then what last emits, however the first ends. Last is given the variable that
// holds the error with which it ended.
func (b *builder) finally(end *jump, body func(end *jump) error, last func(pending string) error) error {
	c, call, err := b.enclose(end, body)
	if err != nil {
		return err
	}
	pending := b.temporary("failure")
	b.emit("%s := %s", pending, call)
	if err := last(pending); err != nil {
		return err
	}
	b.lines.Nest("if "+pending+" != nil", b.failure(pending, nil))
	b.resume(c)
	return nil
}
