package body

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A frame is the state of one Java method or lambda, at the place that is being translated.
type frame struct {
	signature *layout.Signature
	returned  string

	targets []*target // the statements around this place that can be left or continued, from the outermost
	closure *closure  // the innermost func literal that stands for a try block
	guard   *guard    // the innermost try that is written in line, if it is within that closure
}

// A target is a statement that a break, a continue or a yield can name.
type target struct {
	node    tree.Node
	label   string
	closure *closure     // in which it is
	next    gocode.Block // what a continue must do first
	isLoop  bool
	result  layout.Place // of a switch expression
}

type jumpKind int

const (
	returns jumpKind = iota
	breaks
	continues
)

// A jump is a way to leave a statement, other than by an exception.
type jump struct {
	kind   jumpKind
	target tree.Node // nil for a return
	value  string    // what is returned, if anything
}

// plainJump returns the jump that s is, if it has no value.
func (b *builder) plainJump(s tree.Stmt) *jump {
	switch s := s.(type) {
	case *tree.Break:
		return &jump{kind: breaks, target: s.Target}
	case *tree.Continue:
		return &jump{kind: continues, target: s.Target}
	case *tree.Return:
		if s.X == nil {
			return &jump{kind: returns}
		}
	}
	return nil
}

func (b *builder) inTry() bool { return b.frame.closure != nil || b.frame.guard != nil }

func (b *builder) inLoop() bool {
	return slices.ContainsFunc(b.frame.targets, func(t *target) bool { return t.isLoop })
}

// newLabel returns a label that the function does not have yet.
func (b *builder) newLabel(hint string) string {
	label := gocode.Unique(strings.ReplaceAll(hint, "$", "_"), func(name string) bool { return b.labels[name] || gocode.IsReserved(name) })
	b.labels[label] = true
	return label
}

// within calls write with t as the innermost target.
func (b *builder) within(t *target, write func()) {
	outer := b.frame.targets
	t.closure = b.frame.closure
	b.frame.targets = append(slices.Clip(outer), t)
	write()
	b.frame.targets = outer
}

// targetOf returns nil only within a statement that is a hole.
func (b *builder) targetOf(node tree.Node) *target {
	for _, t := range slices.Backward(b.frame.targets) {
		if t.node == node {
			return t
		}
	}
	return nil
}

// leave emits a jump.
func (b *builder) leave(j jump) {
	t := b.targetOf(j.target)
	switch closure := b.frame.closure; {
	case closure != nil && (t == nil || t.closure != closure):
		b.leaveClosure(closure, j)
	case j.kind == returns:
		b.lines.Add(b.returnLine(j.value, "nil"))
	case t == nil:
	case j.kind == breaks:
		b.emit("break %s", t.label)
	default:
		b.lines.Add(t.next...)
		b.emit("continue %s", t.label)
	}
}

// emitReturn emits a return of x, whose text is empty if there is no value.
func (b *builder) emitReturn(x gocode.Expr) { b.leave(jump{kind: returns, value: x.Text}) }

func (b *builder) returnLine(value, err string) string {
	var results []string
	if value == "" {
		value = b.frame.returned
	}
	if value != "" {
		results = append(results, value)
	}
	if b.frame.signature.Error {
		results = append(results, err)
	}
	return strings.TrimSpace("return " + strings.Join(results, ", "))
}

func (b *builder) returnStatement(s *tree.Return) error {
	if s.X == nil {
		b.emitReturn(gocode.Expr{})
		return nil
	}
	if b.frame.signature.Result == nil { // The imposed signature has no use for Java's result.
		err := b.discard(s.X)
		b.emitReturn(gocode.Expr{})
		return err
	}
	return b.returnValue(s.X, *b.frame.signature.Result)
}

// failure returns the lines that pass on an error which is not nil. Thrown has all the classes that it can have, or is nil.
func (b *builder) failure(err string, thrown []string) gocode.Block {
	signature, zero := b.frame.signature, ""
	if signature.Result != nil {
		zero = b.plan.Zero(*signature.Result)
	} else if b.frame.returned != "" {
		zero = "nil"
	}
	switch {
	case b.frame.guard != nil:
		return b.catchInLine(b.frame.guard, err, thrown)
	case b.frame.closure != nil:
		return gocode.Block{"return " + err}
	case signature.Error:
		return gocode.Block{b.returnLine(zero, err)}
	case signature.Fail != "":
		return gocode.Block{strings.ReplaceAll(signature.Fail, "$err", err), b.returnLine(zero, "")}
	}
	return gocode.Block{"panic(" + gocode.Lang("Unchecked") + "(" + err + "))"}
}

func (b *builder) labeled(s *tree.Labeled, end *jump) error {
	switch body := s.Body.(type) {
	case *tree.While, *tree.DoWhile, *tree.For, *tree.ForEach:
		return b.loop(body, s.Label)
	case *tree.Switch:
		return b.switchStatement(body, s.Label, end)
	}
	t := &target{node: s.Body, label: b.newLabel(s.Label)}
	b.within(t, func() {
		b.breakable(t, b.scoped(func() {
			if block, ok := s.Body.(*tree.Block); ok {
				b.block(block, end)
			} else {
				b.statement(s.Body, end)
			}
		}))
	})
	return nil
}

// breakable emits lines so that a break can leave them, which in Go takes a loop or a switch.
func (b *builder) breakable(t *target, lines gocode.Block) {
	b.emit("%s:", t.label)
	b.lines.Nest("switch", append(gocode.Block{"default:"}, lines...))
}
