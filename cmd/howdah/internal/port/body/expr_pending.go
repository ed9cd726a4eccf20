package body

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

type expressionState struct{}

type value struct{ gocode.Expr }

var errPending = &gocode.Hole{Missing: "expressions"}

func (b *builder) condition(tree.Expr) (gocode.Expr, error) { return gocode.Expr{}, errPending }
func (b *builder) valueFor(tree.Expr, layout.Slot) (gocode.Expr, error) {
	return gocode.Expr{}, errPending
}
func (b *builder) discard(tree.Expr) error                             { return errPending }
func (b *builder) declare(string, layout.Slot, tree.Expr) error        { return errPending }
func (b *builder) constructorCall(*tree.ConstructorCall) error         { return errPending }
func (b *builder) expr(tree.Expr) (value, error)                       { return value{}, errPending }
func (b *builder) valueOf(x gocode.Expr, _ layout.Slot) value          { return value{x} }
func (b *builder) convert(v value, _ layout.Slot) (gocode.Expr, error) { return v.Expr, errPending }
func (b *builder) notNull(v value) value                               { return v }
func (b *builder) stable(v value, _ string) value                      { return v }
func (b *builder) fill(_ string, v value) (gocode.Expr, error)         { return v.Expr, errPending }
