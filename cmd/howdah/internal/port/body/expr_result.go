package body

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// finish emits the last line of the template if it must be a statement, and returns the value of the call.
func (u *rowUse) finish(x gocode.Expr) (term, error) {
	b, row := u.b, u.row
	isStatement := u.template != row.Go || u.gives.Kind == tree.Void || row.Result == library.Receiver
	returnsError := row.Throws != "" && row.Check == ""
	var v term
	var err error
	switch {
	case isStatement && returnsError:
		b.check(x, row.Thrown()...)
	case isStatement && x.Text != "":
		b.emit("%s", x)
	case isStatement:
	case !u.used && returnsError:
		b.checked(slices.Repeat([]string{"_"}, u.resultCount()), x, row.Thrown()...)
	case !u.used:
		u.discard(x)
	default:
		v, err = u.valueOf(x, returnsError)
	}
	if err == nil && row.Check != "" {
		var failed gocode.Expr
		failed, err = u.expand(row.Check)
		if v.Text != "" && !isInert(v.effects) && b.needsCheck(failed) {
			v = b.spill(v)
		}
		b.checkReported(failed, row.Thrown()...)
	}
	if err == nil && row.Result == library.Receiver && u.used {
		return u.receiverAgain()
	}
	return v, err
}

func (u *rowUse) receiverAgain() (term, error) {
	if o := u.operands[0]; o != nil {
		return o.notNull(), nil
	}
	return u.b.this(u.receiver.(*tree.This).Class)
}

func (u *rowUse) resultCount() int {
	if u.row.Result == library.CommaOK {
		return 2
	}
	return 1
}

// discard evaluates x, whose value is not needed.
func (u *rowUse) discard(x gocode.Expr) {
	switch {
	case x.Text == "" || u.row.Pure && u.effects().IsPure():
	case u.row.Result == library.CommaOK || !u.row.Pure && isCall(x):
		u.b.emit("%s", x)
	default:
		u.b.emit("_ = %s", x)
	}
}

// isCall reports whether x is a call that can be a statement. A method is taken for one, and a package's name for a type's.
func isCall(x gocode.Expr) bool {
	syntax, _ := parser.ParseExpr(x.Text)
	call, ok := syntax.(*ast.CallExpr)
	if !ok {
		return false
	}
	name, isName := call.Fun.(*ast.Ident)
	return !isName || len(call.Args) != 1 && !gocode.IsReserved(name.Name)
}

func isAssignment(template string) bool { return strings.Contains(template, " = ") }

// effects returns those of the template's last line, with its operands.
func (u *rowUse) effects() effects {
	stated := u.row.Effects()
	own := both(when(stated.Changes != 0, writes), when(u.row.Panics != "", panics))
	if stated.Calls != 0 {
		own = both(own, outwardly(u.b.effectsOf(u.node).Effects))
	}
	for _, v := range u.filled {
		own.Reads = own.Reads || v.java.IsReference() && u.b.plan.Kind(v.java) != layout.Value
	}
	own.Reads = own.Reads || u.row.NeedsContext || len(u.filled) == 0 && !u.row.Fresh
	return combined(gocode.Expr{}, nil, u.filled...).doing(own).effects
}

var resultForms = map[library.Result]gocode.Form{
	library.Int: gocode.Int, library.Direct: gocode.Direct, library.Untyped: gocode.Untyped,
	library.Bytes: gocode.Bytes, library.Nullable: gocode.Nullable,
}

// valueOf returns the term for x, the last line of the template.
func (u *rowUse) valueOf(x gocode.Expr, returnsError bool) (term, error) {
	b, row := u.b, u.row
	v := term{Expr: x, java: u.gives, name: u.nameOfResult(), effects: u.effects()}
	if !v.effects.Writes || !isCall(x) {
		v.loose = v.effects
	}
	byValue := b.byValue(u.gives)
	var found string
	if returnsError || row.Result == library.CommaOK && (!byValue || row.Then != "") {
		v, found = u.receive(v, returnsError)
	}
	if row.Then != "" {
		u.locals["value"] = v.Text
		var err error
		if v.Expr, err = u.expand(row.Then); err != nil {
			return term{}, err
		}
	}

	v.Form = resultForms[row.Result]
	if v.Form == gocode.Direct && !b.plan.HasDirect(v.java) {
		v.Form = gocode.Plain
	}
	if row.Result == library.CommaOK && byValue {
		args := []gocode.Expr{v.Expr}
		if found != "" {
			args = append(args, gocode.Expr{Text: found})
		}
		v.Expr = gocode.Call(gocode.Lang("NullableOf"), args...).As(gocode.Nullable)
	}
	u.describe(&v)
	return v, nil
}

// receive emits a call that has several results. It returns the first, and the variable that is false for null, if any.
func (u *rowUse) receive(call term, returnsError bool) (v term, found string) {
	b := u.b
	results := []string{b.temporary(cmp.Or(call.name, nameOfType(call.java)))}
	if u.row.Result == library.CommaOK {
		found = "_" // A pointer is nil already.
		if b.byValue(call.java) {
			found = b.temporary("found")
		}
		results = append(results, found)
	}
	if returnsError {
		b.checked(results, call.Expr, u.row.Thrown()...)
	} else {
		b.emit("%s := %s", strings.Join(results, ", "), call)
	}
	return term{Expr: gocode.Expr{Text: results[0]}, java: call.java, name: call.name, place: u.row.Then == ""}, found
}

// describe notes what else is known of a row's result.
func (u *rowUse) describe(v *term) {
	b, m := u.b, u.call.Method
	isElement := m.Result.Kind == tree.TypeVar && !b.byValue(v.java) && v.Form == gocode.Plain
	if u.row.Result.MayBeNull() || isElement {
		v.null = 1
	}
	if e, ok := u.node.(tree.Expr); ok && isWritten(e) && v.java.Kind == tree.Array {
		if u.nullElements || m.Result.Kind == tree.TypeVar || !b.hasNullableElements(v.java, ^flow.Nullness(0)) {
			v.null |= b.facts.Nullness(e) &^ 1
		}
	}
	v.place = v.Form == gocode.Direct && (v.place || strings.HasPrefix(v.Text, "*"))
	v.fresh = u.row.Fresh
	if v.java.IsIntegral() && u.template == goPrimitives[v.java.Kind]+"(${this:direct})" {
		v.narrow = u.filled[0].Expr
	}
	v.narrower = v.java.IsReference() && b.plan.Kind(v.java) == layout.Interface && m.Result.Kind != tree.TypeVar
	if v.Form == gocode.Int && slices.Contains(countingMethods, m.Name) {
		v.span = counts
	}
	ofConstants := len(u.filled) > 0 && u.allConstant()
	v.goConstant = v.Form == gocode.Untyped || ofConstants && !token.IsIdentifier(v.Text) && looksConstant(v.Text)
	if len(u.filled) == 1 && v.Text == u.filled[0].Text && v.java.Unboxed().Equal(u.filled[0].java.Unboxed()) {
		v.Form, v.constant, v.goConstant = u.filled[0].Form, u.filled[0].constant, u.filled[0].goConstant
	}
}
