package body

import (
	"fmt"
	"go/ast"
	"go/parser"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/java"
)

// Go computes with constants exactly, and refuses one that overflows. Java wraps and rounds at each step. So a constant
// expression is written out only where the two agree, and is otherwise replaced by the value that javac found.

// constant translates a constant expression.
func (b *builder) constant(e tree.Expr) (term, error) {
	if v, ok := b.spelled(e); ok {
		v.constant, v.goConstant, v.java = e.Const(), true, e.Type()
		return v, nil
	}
	return literal(e.Const(), e.Type())
}

// spelled returns a constant expression with its names and operators, if Go gives that the same value.
func (b *builder) spelled(e tree.Expr) (term, bool) {
	var v term
	var err error
	switch e := e.(type) {
	case *tree.Literal:
		text := strings.ReplaceAll(strings.TrimRight(e.Text, "lL"), "_", "")
		isHex := e.Type().IsIntegral() && strings.HasPrefix(strings.ToLower(text), "0x") && e.Const().Int >= 0
		return term{Expr: gocode.Expr{Text: text, Form: gocode.Untyped}}, isHex
	case *tree.Local:
		v, err = b.localTerm(e.Var)
	case *tree.Field:
		v, err = b.field(e)
	case *tree.Binary:
		return b.spelledOperation(e)
	default:
		return term{}, false
	}
	if !e.Type().IsNumeric() && v.Form == gocode.Untyped {
		v.Form = gocode.Plain
	}
	return v, err == nil && v.Form != gocode.Nullable
}

func (b *builder) spelledOperation(e *tree.Binary) (term, bool) {
	x, errX := b.constant(e.X)
	y, errY := b.constant(e.Y)
	switch {
	case errX != nil || errY != nil:
		return term{}, false
	case e.Type().IsString():
		return term{Expr: gocode.Binary(x.Expr, "+", y.Expr)}, x.java.IsString() && y.java.IsString()
	case !e.Type().IsIntegral() || !isExact(x.constant.Int, e.Op, y.constant.Int, e.Const().Int):
		return term{}, false
	}
	x, y = numeric(x, e.Operand), numeric(y, e.Operand)
	v := term{Expr: gocode.Binary(x.Expr, string(e.Op), y.Expr)}
	if x.Form == gocode.Untyped && (y.Form == gocode.Untyped || isShift(e.Op)) {
		v.Form = gocode.Untyped
	}
	return v, true
}

// isExact reports whether an operation on whole numbers has the given result when nothing wraps.
func isExact(x int64, op tree.Op, y, result int64) bool {
	exact, other := big.NewInt(x), big.NewInt(y)
	switch op {
	case "+":
		exact.Add(exact, other)
	case "-":
		exact.Sub(exact, other)
	case "*":
		exact.Mul(exact, other)
	case "/":
		exact.Quo(exact, other)
	case "<<":
		if y < 0 || y > 63 {
			return false
		}
		exact.Lsh(exact, uint(y))
	default:
		return op == "%" || op == "&" || op == "|" || op == "^"
	}
	return exact.IsInt64() && exact.Int64() == result
}

// literal returns the Go for a constant value.
func literal(c *tree.Constant, t *tree.Type) (term, error) {
	switch c.Kind {
	case tree.Boolean:
		return truth(c.Bool), nil
	case tree.Declared:
		text, whole := c.Text()
		if !whole {
			return term{}, refuse("half a surrogate pair in a string", "a Go string cannot hold it: work on a []uint16")
		}
		return term{Expr: gocode.Expr{Text: strconv.Quote(text)}, java: t, constant: c, goConstant: true}, nil
	}
	return number(c), nil
}

func truth(value bool) term {
	c := &tree.Constant{Kind: tree.Boolean, Bool: value}
	return term{Expr: gocode.Expr{Text: strconv.FormatBool(value)}, java: tree.Primitive(tree.Boolean), constant: c, goConstant: true}
}

func integer(value int64, kind tree.Kind) term { return number(&tree.Constant{Kind: kind, Int: value}) }

func number(c *tree.Constant) term {
	v := term{java: tree.Primitive(c.Kind), constant: c, goConstant: true}
	switch {
	case c.Kind == tree.Char && utf16.IsSurrogate(rune(c.Int)):
		v.Text = fmt.Sprintf("%#x", c.Int)
	case c.Kind == tree.Char:
		v.Text = strconv.QuoteRune(rune(c.Int))
	case v.java.IsIntegral():
		v.Text = strconv.FormatInt(c.Int, 10)
	case specialFloat(c.Float) != "":
		v.Text, v.goConstant = specialFloat(c.Float), false
		if c.Kind == tree.Float {
			v.Expr = gocode.Call("float32", v.Expr)
		}
		return v
	default:
		v.Text = floatText(c.Float, bitsOf(c.Kind))
	}
	v.Expr = gocode.Parse(v.Text).As(gocode.Untyped)
	return v
}

// specialFloat returns the Go for a float that is no constant there, and "" for any other.
func specialFloat(f float64) string {
	switch {
	case math.IsNaN(f):
		return gocode.Name("math", "NaN") + "()"
	case math.IsInf(f, 0):
		return fmt.Sprintf("%s(%.0f)", gocode.Name("math", "Inf"), math.Copysign(1, f))
	case f == 0 && math.Signbit(f):
		return gocode.Name("math", "Copysign") + "(0, -1)"
	}
	return ""
}

func floatText(f float64, bits int) string {
	if size := math.Abs(f); size != 0 && (size < 1e-6 || size >= 1e15) {
		return strconv.FormatFloat(f, 'e', -1, bits)
	}
	text := strconv.FormatFloat(f, 'f', -1, bits)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

// convertedConstant is Java's conversion of a number to another primitive type.
func convertedConstant(c *tree.Constant, to tree.Kind) *tree.Constant {
	fromFloat := c.Kind >= tree.Float
	switch {
	case to == tree.Double && fromFloat:
		return &tree.Constant{Kind: to, Float: c.Float}
	case to == tree.Double:
		return &tree.Constant{Kind: to, Float: float64(c.Int)}
	case to == tree.Float && fromFloat:
		return &tree.Constant{Kind: to, Float: float64(float32(c.Float))}
	case to == tree.Float:
		return &tree.Constant{Kind: to, Float: float64(float32(c.Int))}
	}
	whole := c.Int
	if fromFloat && to == tree.Long {
		whole = java.ToLong(c.Float)
	} else if fromFloat {
		whole = int64(java.ToInt(c.Float))
	}
	if to == tree.Char {
		return &tree.Constant{Kind: to, Int: whole & math.MaxUint16}
	}
	unused := 64 - bitsOf(to)
	return &tree.Constant{Kind: to, Int: whole << unused >> unused}
}

// isWritableName reports whether a marked name is of package writable, and so may be a type such as writable.Int.
func isWritableName(name string) bool {
	importPath, _ := gocode.SplitName(name)
	return importPath == gocode.Module+"/io/writable"
}

// looksConstant reports whether Go that is made of constants is one too: it calls nothing but conversions, len, min and max.
func looksConstant(text string) bool {
	syntax, err := parser.ParseExpr(text)
	if err != nil {
		return false
	}
	for node := range ast.Preorder(syntax) {
		if call, ok := node.(*ast.CallExpr); ok {
			if name, ok := call.Fun.(*ast.Ident); !ok || !gocode.IsReserved(name.Name) && !isWritableName(name.Name) {
				return false
			}
		}
	}
	return true
}
