package body

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// termFor translates e for a slot. What chooses between values assigns to a variable of that very type.
func (b *builder) termFor(e tree.Expr, to layout.Slot) (term, error) {
	var v term
	var err error
	if conditional := b.asConditional(e, to); conditional != nil {
		v, err = b.conditional(conditional, to, "")
	} else if v, err = b.exprAs(e, to.Java); err == nil {
		v, err = b.fit(v, to)
	}
	return v, placed(err, e)
}

// exprAs is expr for a value that will be converted to a type.
func (b *builder) exprAs(e tree.Expr, to *tree.Type) (term, error) {
	if array, ok := e.(*tree.NewArray); ok {
		return b.newArray(array, to)
	}
	return b.expr(e)
}

// expr emits the statements that e needs, and returns its value in whatever form comes most easily.
func (b *builder) expr(e tree.Expr) (term, error) {
	v, err := b.byKind(e)
	if err != nil || !e.Type().IsReference() {
		return v, placed(err, e)
	}
	if _, isCast := e.(*tree.Cast); !isCast && isWritten(e) && !b.facts.MayBeNull(e) && v.java.Kind != tree.Null {
		v = v.notNull()
	}
	// Go, like the JVM, holds the value of an erased type variable as its bound.
	if wanted := b.plan.Held(e.Type()); wanted.Kind != tree.Null && !v.java.IsSubtype(wanted) {
		v, err = b.downcast(v, wanted)
	}
	return v, placed(err, e)
}

func (b *builder) byKind(e tree.Expr) (term, error) {
	if e.Const() != nil {
		return b.constant(e)
	}
	switch e := e.(type) {
	case *given:
		return e.term, nil
	case *tree.Literal:
		return term{Expr: gocode.Expr{Text: "nil", Form: gocode.Untyped}, java: e.Type(), null: 1}, nil
	case *tree.Local:
		return b.localTerm(e.Var)
	case *tree.This:
		return b.this(e.Class)
	case *tree.Field:
		return b.field(e)
	case *tree.Index:
		return b.element(e)
	case *tree.Length:
		return b.length(e)
	case *tree.NewArray:
		return b.newArray(e, nil)
	case *tree.Call:
		return b.call(e, true)
	case *tree.New:
		return b.creation(e, true)
	case *tree.Unary:
		return b.unary(e)
	case *tree.Binary:
		return b.binary(e)
	case *tree.IncDec:
		return b.increment(e, true)
	case *tree.Assign:
		return b.assign(e, true)
	case *tree.Conditional, *tree.SwitchExpr:
		return b.choice(e)
	case *tree.Cast:
		return b.cast(e)
	case *tree.InstanceOf:
		return b.instanceOf(e)
	case *tree.ClassLiteral:
		x, err := b.plan.ClassLiteral(e.Of, b.scope.Class)
		return term{Expr: x, java: b.plan.Held(e.Type())}, err
	case *tree.Lambda:
		return b.lambda(e)
	case *tree.MethodRef:
		return b.methodReference(e)
	case *tree.BadExpr:
		missing := cmp.Or(e.Problem.Missing, "Java that does not compile")
		return term{}, &gocode.Hole{Missing: missing, Advice: e.Problem.Message, Blocked: e.Problem.Missing != ""}
	}
	return term{}, refuse(fmt.Sprintf("an expression of the kind %T", e), "write it in Go by hand")
}

// placed gives a hole that has no place yet that of a node.
func placed(err error, at tree.Node) error {
	hole, ok := errors.AsType[*gocode.Hole](err)
	switch {
	case err == nil:
		return nil
	case !ok:
		return &gocode.Hole{Pos: at.Pos(), Missing: "a fault of the translator", Advice: err.Error()}
	case hole.Pos.File == nil:
		here := *hole
		here.Pos = at.Pos()
		return &here
	}
	return err
}

// A given stands for a term among the operands of a call that the source does not spell out, such as that of toString.
type given struct {
	tree.ExprInfo
	term term
}

func asExpr(v term) tree.Expr { return &given{tree.ExprInfo{Static: v.java}, v} }

// isWritten reports whether a node is in the source, so that flow knows it.
func isWritten(n tree.Node) bool { return n.Pos().File != nil }

func (b *builder) mayBeNull(e tree.Expr) bool {
	if g, ok := e.(*given); ok {
		return g.term.mayBeNull()
	}
	return e.Type().IsReference() && (!isWritten(e) || b.facts.MayBeNull(e))
}
