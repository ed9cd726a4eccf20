package body

import (
	"fmt"
	"math"
	"strconv"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func (b *builder) unary(e *tree.Unary) (term, error) {
	v, err := b.expr(e.X)
	if err == nil {
		v, err = b.primitive(v, e.Type())
	}
	switch {
	case err != nil || e.Op == "+":
		return v, err
	case e.Op == "!" && v.constant != nil:
		return truth(!v.constant.Bool), nil
	case e.Op == "!":
		return v.with(gocode.Not(v.Expr)), nil
	case v.goConstant:
		v = b.spill(v)
	}
	operator := "-"
	if e.Op == "~" {
		operator = "^"
	}
	if s := spanOf(v); v.Form == gocode.Int && s.least > math.MinInt32 && operator == "-" {
		v.span = span{-s.greatest, -s.least}
		return v.with(gocode.Prefix(operator, v.Expr).As(gocode.Int)), nil
	}
	return v.as(gocode.Prefix(operator, narrowInt(v).Expr), v.java), nil
}

func (b *builder) binary(e *tree.Binary) (term, error) {
	switch {
	case e.Op == "&&" || e.Op == "||":
		return b.shortCircuit(e)
	case e.Op == "+" && e.Type().IsString():
		return b.concatenation(e)
	case e.Operand.IsReference():
		return b.identity(e)
	}
	x, y, err := b.pair(e.X, e.Y, b.promoting(e.Operand), b.rightOperand(e.Op, e.Operand))
	if err != nil {
		return term{}, err
	}
	return b.operation(x, e.Op, y), nil
}

// rightOperand returns the conversion of the right operand of an operation in a primitive type.
func (b *builder) rightOperand(op tree.Op, in *tree.Type) func(term) (term, error) {
	if isShift(op) {
		return b.unboxed
	}
	return b.promoting(in)
}

func isShift(op tree.Op) bool { return op == "<<" || op == ">>" || op == ">>>" }

// operation applies an operator to operands that have been promoted and put in sequence.
func (b *builder) operation(x term, op tree.Op, y term) term {
	isComparison := gocode.PrecedenceOf(string(op)) == gocode.Comparison
	if x.goConstant && y.goConstant && !isComparison && x.java.Kind != tree.Boolean {
		x = b.spill(x)
	}
	switch {
	case isComparison:
		return comparison(x, op, y)
	case x.java.Kind == tree.Boolean:
		return b.bothEvaluated(x, op, y)
	case isShift(op):
		return b.shift(x, op, y)
	case x.java.IsFloating():
		return floatOperation(x, op, y)
	}
	return b.wholeOperation(x, op, y)
}

// operate returns x op y, which has the type of x.
func operate(x term, op string, y term) term {
	v := combined(gocode.Binary(x.Expr, op, y.Expr), x.java, x, y)
	v.left, v.compound = x.Text, op+"= "+y.Text
	return v
}

func comparison(x term, op tree.Op, y term) term {
	switch {
	case x.Form == gocode.Int || y.Form == gocode.Int:
		x, y = wideInt(x), wideInt(y)
	case x.goConstant && y.goConstant:
		x, y = typed(x), typed(y)
	case x.narrowKind != 0 && x.narrowKind == y.narrowKind:
		x.Expr, y.Expr = x.narrow, y.narrow
	case x.narrowKind != 0 && y.Form == gocode.Untyped && fits(y.constant, x.narrowKind):
		x.Expr = x.narrow
	}
	return combined(gocode.Binary(bare(x), string(op), bare(y)), tree.Primitive(tree.Boolean), x, y)
}

func fits(c *tree.Constant, kind tree.Kind) bool {
	return c != nil && convertedConstant(c, kind).Int == c.Int
}

// bothEvaluated translates &, | and ^ on booleans.
func (b *builder) bothEvaluated(x term, op tree.Op, y term) term {
	if op == "^" {
		return combined(gocode.Binary(x.Expr, "!=", y.Expr), x.java, x, y)
	}
	if !y.effects.IsPure() {
		if !b.commute(x.effects, y.effects) {
			x = b.spill(x)
		}
		y = b.spill(y)
	}
	return combined(gocode.Binary(x.Expr, string(op+op), y.Expr), x.java, x, y)
}

func (b *builder) shift(x term, op tree.Op, count term) term {
	bits := bitsOf(x.java.Kind)
	mask := int64(bits - 1)
	if count.constant == nil {
		if count.goConstant {
			count = b.spill(count)
		}
		count = count.with(gocode.Binary(count.Expr, "&", integer(mask, tree.Int).Expr))
	} else if count.constant.Int&mask != count.constant.Int {
		count = integer(count.constant.Int&mask, tree.Int)
	}
	if op != ">>>" {
		return operate(typed(narrowInt(x)), string(op), count)
	}
	unsigned := x.Expr
	if x.constant != nil {
		unsigned = gocode.Expr{Text: fmt.Sprintf("%#x", uint64(x.constant.Int)<<(64-bits)>>(64-bits))}
	} else if x.goConstant {
		unsigned = b.spill(x).Expr
	}
	shifted := gocode.Binary(gocode.Call("uint"+strconv.Itoa(bits), unsigned), ">>", count.Expr)
	return combined(gocode.Call(goPrimitives[x.java.Kind], shifted), x.java, x, count)
}

func floatOperation(x term, op tree.Op, y term) term {
	if op == "%" {
		double := tree.Primitive(tree.Double)
		remainder := gocode.Call(gocode.Name("math", "Mod"), numeric(x, double).Expr, numeric(y, double).Expr)
		return numeric(combined(remainder, double, x, y), x.java)
	}
	if op == "*" || op == "/" {
		x.Expr, y.Expr = bare(x), bare(y)
	}
	v := operate(x, string(op), y)
	if op != "*" {
		return v
	}
	// Go may fuse a product with a sum, even in another statement, unless it is converted.
	rounded := v.with(gocode.Call(goPrimitives[x.java.Kind], v.Expr))
	rounded.unrounded = v.Expr
	return rounded
}

func (b *builder) wholeOperation(x term, op tree.Op, y term) term {
	var own effects
	if (op == "/" || op == "%") && (y.constant == nil || y.constant.Int == 0) {
		own = panics
		if y.goConstant { // Go refuses to compile a division by a constant zero.
			y.name = "divisor"
			y = b.spill(y)
		}
	}
	if op == "&" && x.octet.Text != "" && y.constant != nil && y.constant.Int == math.MaxUint8 {
		return x.as(gocode.Call(goPrimitives[x.java.Kind], x.octet), x.java)
	}
	if result, ok := wideSpan(x, op, y); ok {
		v := operate(wideInt(x), string(op), wideInt(y)).doing(own)
		v.Form, v.span = gocode.Int, result
		return v
	}
	return operate(narrowInt(x), string(op), narrowInt(y)).doing(own)
}

// wideSpan returns the span of an operation on an Int, and false if it must be done in int32, where it can wrap.
func wideSpan(x term, op tree.Op, y term) (span, bool) {
	isWide := func(v term) bool { return v.Form == gocode.Int || v.Form == gocode.Untyped }
	if op == "%" && y.Form == gocode.Int {
		return span{}, true
	}
	if !isWide(x) || !isWide(y) || x.Form != gocode.Int && y.Form != gocode.Int {
		return span{}, false
	}
	a, c := spanOf(x), spanOf(y)
	var s span
	switch {
	case op == "+":
		s = span{a.least + c.least, a.greatest + c.greatest}
	case op == "-":
		s = span{a.least - c.greatest, a.greatest - c.least}
	case op == "/" && c.least > 0:
		s = span{min(a.least, 0), max(a.greatest, 0)}
	case op == "*" || op == "/":
		return span{}, false
	}
	return s, s.least >= math.MinInt32 && s.greatest <= math.MaxInt32
}
