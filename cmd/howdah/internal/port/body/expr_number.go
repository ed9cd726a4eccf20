package body

import (
	"cmp"
	"go/token"
	"math"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

var goPrimitives = map[tree.Kind]string{
	tree.Boolean: "bool", tree.Byte: "int8", tree.Short: "int16", tree.Char: "uint16", tree.Int: "int32", tree.Long: "int64",
	tree.Float: "float32", tree.Double: "float64",
}

func bitsOf(kind tree.Kind) int {
	switch kind {
	case tree.Byte:
		return 8
	case tree.Short, tree.Char:
		return 16
	case tree.Int, tree.Float:
		return 32
	}
	return 64
}

// A span is the least and the greatest value of an Int. The zero span stands for all of int32.
type span struct{ least, greatest int64 }

// intSlot holds an int as Go's int.
var intSlot = layout.Slot{Java: tree.Primitive(tree.Int), Go: "int", Form: gocode.Int}

// counts is the span of a length, a size or an index, or -1 for none. The JVM makes no larger arrays.
var counts = span{-1, math.MaxInt32 - 8}

func spanOf(v term) span {
	switch {
	case v.constant != nil:
		return span{v.constant.Int, v.constant.Int}
	case v.span == span{}:
		return span{math.MinInt32, math.MaxInt32}
	}
	return v.span
}

// typed gives an untyped constant its Go type, for a place where Go would infer another.
func typed(v term) term {
	goType, isPrimitive := goPrimitives[v.java.Unboxed().Kind]
	if v.Form != gocode.Untyped || !isPrimitive {
		return v
	}
	if _, err := strconv.ParseFloat(v.Text, 64); err == nil && goType == "float64" && strings.Contains(v.Text, ".") || goType == "bool" {
		v.Form = gocode.Plain
		return v
	}
	v.Expr, v.narrow, v.narrowKind = gocode.Call(goType, v.Expr), gocode.Expr{}, 0
	return v
}

// narrowInt returns an Int as an int32, and any other term as it is.
func narrowInt(v term) term {
	if v.Form != gocode.Int {
		return v
	}
	narrowed := v.with(gocode.Call("int32", v.Expr))
	narrowed.narrow = v.Expr
	return narrowed
}

// wideInt returns an int, or a narrower number, as Go's int or as an untyped constant.
func wideInt(v term) term {
	if v.Form == gocode.Int || v.Form == gocode.Untyped {
		return v
	}
	wide := v.as(gocode.Call("int", unwidened(v)).As(gocode.Int), tree.Primitive(tree.Int))
	wide.constant = v.constant
	return wide
}

// numeric converts a primitive to another primitive type, as a cast does. An Int stays one.
func numeric(v term, to *tree.Type) term {
	from := v.java.Kind
	switch {
	case from == to.Kind:
		return v
	case v.constant != nil:
		c := convertedConstant(v.constant, to.Kind)
		switch {
		case v.Form == gocode.Plain && v.goConstant && token.IsIdentifier(v.Text) && from < to.Kind && to.Kind > tree.Char:
			if to.IsIntegral() {
				v.narrow, v.narrowKind = v.Expr, from
			}
			v.Expr = gocode.Call(goPrimitives[to.Kind], v.Expr) // A named constant that is widened keeps its name.
		case v.Form != gocode.Untyped || from >= tree.Float || to.IsIntegral() && c.Int != v.constant.Int:
			return number(c)
		}
		v.constant, v.java = c, to
		return v
	case v.narrowKind == to.Kind:
		restored := v.as(v.narrow, to)
		restored.octet = v.octet
		return restored
	case v.java.IsFloating() && to.IsIntegral():
		function, result := "ToInt", tree.Int
		if to.Kind == tree.Long {
			function, result = "ToLong", tree.Long
		}
		whole := v.as(gocode.Call(gocode.Java(function), bare(numeric(v, tree.Primitive(tree.Double)))), tree.Primitive(result))
		whole.goConstant = false
		return numeric(whole, to)
	}
	operand := bare(typed(v))
	if v.java.IsIntegral() {
		operand = unwidened(typed(v))
	}
	converted := v.as(gocode.Call(goPrimitives[to.Kind], operand), to)
	if v.java.IsIntegral() && to.IsIntegral() && bitsOf(to.Kind) > bitsOf(from) && to.Kind != tree.Char {
		converted.narrow, converted.octet = operand, v.octet
		if v.Form == gocode.Plain && v.narrow.Text == "" {
			converted.narrowKind = from
		}
	}
	return converted
}

// unwidened returns a whole number as it was before it was widened, for a conversion that takes any.
func unwidened(v term) gocode.Expr { return cmp.Or(v.narrow, v.Expr) }

// bare returns v for a place where a product cannot be fused with a sum.
func bare(v term) gocode.Expr { return cmp.Or(v.unrounded, v.Expr) }

// primitive converts a primitive or a box to a primitive type. An Int stays one.
func (b *builder) primitive(v term, to *tree.Type) (term, error) {
	if v.java.IsReference() {
		if !v.java.IsBox() || b.plan.Kind(v.java) != layout.Value {
			box := b.plan.Program.Box(to)
			if v.java.IsBox() {
				box = b.plan.Program.Box(v.java.Unboxed())
			}
			var err error
			if v, err = b.downcast(v, box); err != nil {
				return term{}, err
			}
		}
		v = b.present(v)
		v.java = v.java.Unboxed()
	}
	if v.goConstant && v.constant == nil && v.java.Kind != to.Kind {
		v = b.spill(v)
	}
	return numeric(v, to), nil
}

// promoting returns the conversion to a primitive type.
func (b *builder) promoting(to *tree.Type) func(term) (term, error) {
	return func(v term) (term, error) { return b.primitive(v, to) }
}

// unboxed converts a box to its primitive type.
func (b *builder) unboxed(v term) (term, error) { return b.primitive(v, v.java.Unboxed()) }
