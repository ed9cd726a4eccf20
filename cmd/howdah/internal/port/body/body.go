// Package body translates the code of one method, constructor or initializer.
//
// An expression becomes a Go expression, after the statements that it needs have been emitted. A statement becomes lines
// of Go, or a hole. The lines are first written in the most general way, with a label on each loop and a return at each
// end. Package polish then takes out what is not needed.
//
// The files expr_*.go translate expressions, and the files stmt_*.go statements.
package body

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/polish"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Function returns the whole body of the scope's function, with its last return, and the holes in it.
func Function(scope *layout.Scope, block *tree.Block) (gocode.Block, []*gocode.Hole) {
	b := newBuilder(scope)
	lines := b.function(scope.Signature, scope.Returned, block)
	return polish.Body(lines), b.holes
}

// Expression returns e for a slot, if it needs no statement before it, cannot fail and has no hole.
func Expression(scope *layout.Scope, e tree.Expr, to layout.Slot) (gocode.Expr, bool) {
	b := newBuilder(scope)
	b.frame = &frame{signature: &layout.Signature{}}
	x, err := b.valueFor(e, to)
	x.Text = polish.Expression(x.Text)
	return x, err == nil && len(b.lines) == 0 && len(b.holes) == 0
}

// A builder holds the state of the translation of one Go function, with the func literals in it.
type builder struct {
	scope *layout.Scope
	plan  *layout.Plan
	facts *flow.Facts
	table *library.Table

	lines gocode.Block // of the block that is being written
	holes []*gocode.Hole

	// context is the context.Context at hand, or "".
	context string
	// locals are the variables that are not held as the layout says, or have names of their own.
	locals map[*tree.Variable]layout.Place
	// lost are the variables that could not be declared.
	lost map[*tree.Variable]bool
	// temporaries are the names of those that are in scope.
	temporaries []string
	// everTemporary has those that have left it too. Reserved are the names that never leave it.
	everTemporary, reserved, labels map[string]bool

	frame *frame

	expressionState
}

func newBuilder(scope *layout.Scope) *builder {
	plan := scope.Plan
	b := &builder{
		scope: scope, plan: plan, facts: plan.Facts, table: plan.Table, context: scope.Context,
		locals: map[*tree.Variable]layout.Place{}, lost: map[*tree.Variable]bool{},
		everTemporary: map[string]bool{}, reserved: map[string]bool{}, labels: map[string]bool{},
	}
	scope.Bound = b.local
	return b
}

// emit adds a line, formatted as by fmt.Sprintf, to the block that is being written.
func (b *builder) emit(format string, args ...any) { b.lines.Addf(format, args...) }

// capture returns the lines that write emits, and leaves the current block as it was.
func (b *builder) capture(write func() error) (gocode.Block, error) {
	outer := b.lines
	b.lines = nil
	err := write()
	inner := b.lines
	b.lines = outer
	return inner, err
}

// nest emits "header {", the lines that write emits, and "}".
func (b *builder) nest(header string, write func() error) error {
	inner, err := b.capture(write)
	b.lines.Nest(header, inner)
	return err
}

// temporary returns a name, as near to hint as is free, that is reserved until the end of the current Java block.
func (b *builder) temporary(hint string) string {
	name := gocode.Unique(hint, b.isTaken)
	b.temporaries = append(b.temporaries, name)
	b.everTemporary[name] = true
	return name
}

func (b *builder) isTaken(name string) bool {
	return name == "err" || gocode.IsReserved(name) || b.scope.Taken(name) || b.reserved[name] || slices.Contains(b.temporaries, name)
}

// local returns a local variable or a parameter.
func (b *builder) local(v *tree.Variable) (layout.Place, error) {
	if b.lost[v] {
		return layout.Place{}, &gocode.Hole{Missing: "the variable " + v.Name, Advice: "Port its declaration first.", Consequence: true}
	}
	if place, ok := b.locals[v]; ok {
		return place, nil
	}
	return b.scope.Local(v)
}

// bind says that from here on v is held in the Go variable name, which is a slot.
func (b *builder) bind(v *tree.Variable, name string, slot layout.Slot) {
	b.locals[v] = layout.Place{Expr: gocode.Expr{Text: name, Form: slot.Form}, Slot: slot}
}

// check emits a call that returns only an error, or any other expression of type error, and what is done if it is not nil.
// Thrown are the simple or binary names of all the classes that it can have, if it is a library's and they are known.
func (b *builder) check(call gocode.Expr, thrown ...string) {
	b.lines.Nest("if err := "+call.Header()+"; err != nil", b.failure("err", b.certain(call, thrown)))
}

// checked is check for a call that has results before its error. Each of results is a new temporary, or "_".
func (b *builder) checked(results []string, call gocode.Expr, thrown ...string) {
	targets := strings.Join(results, ", ")
	if strings.Trim(targets, "_, ") == "" {
		b.lines.Nest("if "+targets+", err := "+call.Header()+"; err != nil", b.failure("err", b.certain(call, thrown)))
		return
	}
	b.emit("%s, err := %s", targets, call)
	b.lines.Nest("if err != nil", b.failure("err", b.certain(call, thrown)))
}

// fail emits what is done with an error that is not nil. The lines do not complete.
func (b *builder) fail(err string) {
	if b.frame.guard == nil {
		b.lines.Add(b.failure(err, nil)...)
	} else {
		b.lines.Nest("", b.failure(err, nil)) // A catch has variables of its own.
	}
}

// failsBy returns the statement by which an error that arose here would be reported, such as "in.Fail($err)". It is
// empty if the function has another way to fail, or if a try is in between.
func (b *builder) failsBy() string {
	if b.frame.guard != nil || b.frame.closure != nil {
		return ""
	}
	return b.frame.signature.Fail
}
