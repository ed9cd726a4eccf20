package body

import (
	"cmp"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// function returns the body of a function or a func literal. Returned is what a return without a value gives.
func (b *builder) function(signature *layout.Signature, returned string, block *tree.Block) gocode.Block {
	lines, _ := b.functionOf(signature, func() error {
		b.frame.returned = returned
		var end *jump
		if signature.Result == nil || returned != "" {
			end = &jump{kind: returns}
		}
		b.block(block, end)
		return nil
	})
	return lines
}

// functionOf returns the body of a function, which write emits.
func (b *builder) functionOf(signature *layout.Signature, write func() error) (gocode.Block, error) {
	outer, names := b.frame, len(b.temporaries)
	defer func() { b.frame, b.temporaries = outer, b.temporaries[:names] }()
	b.frame = &frame{signature: signature}
	return b.capture(func() error {
		err := write()
		if signature.Result == nil || b.frame.returned != "" {
			b.emitReturn(gocode.Expr{})
		} else {
			b.emit(`panic("unreachable")`)
		}
		return err
	})
}

// block emits a block's statements, without braces. End is the jump that has the same effect as reaching its end, or nil.
func (b *builder) block(block *tree.Block, end *jump) {
	b.statements(block.Stmts, end)
	b.lines.Add(gocode.Comments(block.Footer)...)
}

// blockLines returns a block's lines, for a place between braces.
func (b *builder) blockLines(block *tree.Block, end *jump) gocode.Block {
	return b.scoped(func() { b.block(block, end) })
}

// scoped returns the lines that write emits, for a place between braces, after which its temporaries are free again.
func (b *builder) scoped(write func()) gocode.Block {
	names := len(b.temporaries)
	lines, _ := b.capture(func() error { write(); return nil })
	b.temporaries = b.temporaries[:names]
	return lines
}

func (b *builder) statements(list []tree.Stmt, end *jump) {
	for i, s := range list {
		if i > 0 && s.Info().Comments.BlankBefore {
			b.lines.Add("")
		}
		if i == len(list)-1 {
			b.statement(s, end)
		} else {
			b.statement(s, b.plainJump(list[i+1]))
		}
	}
}

// statement emits s with its comments, or else a hole.
func (b *builder) statement(s tree.Stmt, end *jump) {
	holes, closure := len(b.holes), cmp.Or(b.frame.closure, new(closure))
	before := *closure
	lines, err := b.capture(func() error { return b.translate(s, end) })
	if err != nil {
		b.holes = b.holes[:holes]
		lines = b.holeFor(s, err)
		*closure = before // The jumps in it are gone.
	}
	b.lines.Add(gocode.WithComments(lines, s.Info().Comments)...)
}

func (b *builder) translate(s tree.Stmt, end *jump) error {
	switch s := s.(type) {
	case *tree.Block:
		b.lines.Nest("", b.blockLines(s, end))
	case *tree.VarDecl:
		return b.variable(s.Var)
	case *tree.ExprStmt:
		return b.expressionStatement(s.X)
	case *tree.ConstructorCall:
		return b.forLog(s.Super && b.scope.Class.Extends(throwable), func() error { return b.constructorCall(s) })
	case *tree.If:
		return b.ifStatement(s, end)
	case *tree.While, *tree.DoWhile, *tree.For, *tree.ForEach:
		return b.loop(s, "loop")
	case *tree.Labeled:
		return b.labeled(s, end)
	case *tree.Switch:
		return b.switchStatement(s, "cases", end)
	case *tree.Break, *tree.Continue:
		b.leave(*b.plainJump(s))
	case *tree.Yield:
		return b.yield(s)
	case *tree.Return:
		return b.returnStatement(s)
	case *tree.Throw:
		return b.throw(s)
	case *tree.Try:
		return b.try(s, end)
	case *tree.SynchronizedStmt:
		return b.synchronized(s, end)
	case *tree.Assert:
		b.lines.Add("// Not checked, as on a cluster: " + s.At.Source())
	case *tree.BadStmt:
		return layout.ProblemHole(s.Problem)
	case *tree.ClassDecl: // It is declared outside the function.
	}
	return nil
}

func (b *builder) ifStatement(s *tree.If, end *jump) error {
	condition, err := b.condition(s.Cond)
	if err != nil {
		return err
	}
	b.lines.Nest("if "+condition.Header(), b.blockLines(s.Then, end))
	switch other := s.Else.(type) {
	case nil:
	case *tree.Block:
		b.addElse(b.blockLines(other, end))
	default:
		b.addElse(b.scoped(func() { b.statement(other, end) }))
	}
	return nil
}

// addElse gives an else to the if statement that was emitted last.
func (b *builder) addElse(lines gocode.Block) {
	if len(lines) > 0 {
		b.lines = b.lines[:len(b.lines)-1]
		b.lines.Nest("} else", lines)
	}
}

// synchronized takes no lock, since no translated code starts a thread, and tasks share nothing that they change.
func (b *builder) synchronized(s *tree.SynchronizedStmt, end *jump) error {
	if b.facts.MayBeNull(s.Lock) {
		lock, err := b.expr(s.Lock)
		if err != nil {
			return err
		}
		b.emit("_ = %s", b.notNull(lock).Text)
	} else if !b.facts.Effects(s.Lock).IsPure() {
		if err := b.discard(s.Lock); err != nil {
			return err
		}
	}
	lines, _ := b.capture(func() error { b.block(s.Body, end); return nil })
	b.splice(lines, s.Body.Stmts)
	return nil
}
