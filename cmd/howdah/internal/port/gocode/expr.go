// Package gocode is Go source as text: expressions that know their precedence, blocks of lines,
// names that know their package, and the finishing of a file.
package gocode

import (
	"go/token"
	"strings"
)

// An Expr is a Go expression that stands for a Java value.
type Expr struct {
	Text       string
	Precedence Precedence
	Form       Form
}

// A Form is the way in which a Go value holds a Java value.
type Form int

const (
	// Plain is the usual way: int32 for an int, string for a String, *writable.Text for a Text.
	Plain Form = iota
	// Nullable is a lang.Nullable of the Plain type, for a class that is held by value.
	Nullable
	// Direct is what the Plain pointer points to: writable.Text for a Text.
	Direct
	// Int is Go's int for a Java int. Its value is always within the range of an int32.
	Int
	// Untyped is an untyped constant, or nil.
	Untyped
	// Bytes is a String that is still the bytes of a Text: they may be malformed, and may be overwritten later.
	Bytes
)

// A Precedence says how tightly an expression holds together. The zero value is the tightest.
type Precedence int

// The precedences, from the tightest to the loosest.
const (
	Primary        Precedence = iota // x, f(x), a[i], x.y, (x)
	Unary                            // -x, !x, *x, &x
	Multiplicative                   // * / % << >> & &^
	Additive                         // + - | ^
	Comparison                       // == != < <= > >=
	And                              // &&
	Or                               // ||
)

// PrecedenceOf returns the precedence of a binary operator.
func PrecedenceOf(operator string) Precedence {
	for t := token.ADD; t <= token.GEQ; t++ {
		if t.String() == operator {
			return precedenceOf(t)
		}
	}
	return Or
}

func precedenceOf(operator token.Token) Precedence {
	return Unary + Precedence(token.UnaryPrec-operator.Precedence())
}

func (e Expr) String() string { return e.Text }

// As returns the same text with another form.
func (e Expr) As(form Form) Expr {
	e.Form = form
	return e
}

// Within returns the text for a place that takes nothing looser than limit, in parentheses if it needs them.
func (e Expr) Within(limit Precedence) string {
	if e.Precedence > limit {
		return "(" + e.Text + ")"
	}
	return e.Text
}

// Binary returns x operator y.
func Binary(x Expr, operator string, y Expr) Expr {
	p := PrecedenceOf(operator)
	left, right := p, p-1
	switch p {
	case Comparison: // a < b == c is hard to read.
		left = right
	case And, Or:
		right = left
	}
	return Expr{Text: x.Within(left) + " " + operator + " " + y.Within(right), Precedence: p}
}

// Prefix returns a unary operator applied to x.
func Prefix(operator string, x Expr) Expr {
	operand := x.Within(Unary)
	if strings.HasPrefix(operand, operator) && (operator == "-" || operator == "+" || operator == "&") {
		operand = "(" + operand + ")"
	}
	return Expr{Text: operator + operand, Precedence: Unary}
}

// Address returns &x, or p if x is *p.
func Address(x Expr) Expr {
	if pointer, ok := strings.CutPrefix(x.Text, "*"); ok && x.Precedence == Unary {
		return Parse(pointer)
	}
	return Prefix("&", x)
}

// Pointee returns *p, or x if p is &x or new(x). Its form is Direct.
func Pointee(p Expr) Expr {
	if x, ok := strings.CutPrefix(p.Text, "&"); ok && p.Precedence == Unary {
		return Parse(x).As(Direct)
	}
	if x, ok := strings.CutPrefix(p.Text, "new("); ok && isOneCall(p) {
		return Parse(strings.TrimSuffix(x, ")")).As(Direct)
	}
	return Prefix("*", p).As(Direct)
}

// Call returns a call of a function, or a conversion to a type.
func Call(function string, args ...Expr) Expr {
	if strings.HasPrefix(function, "*") || strings.HasPrefix(function, "func(") && !strings.HasSuffix(function, "}") {
		function = "(" + function + ")"
	}
	return Expr{Text: function + "(" + List(args) + ")"}
}

// Select returns x.name. It leaves out an & that Go takes by itself.
func Select(x Expr, name string) Expr {
	if strings.HasPrefix(x.Text, "&") && x.Precedence == Unary && !strings.HasSuffix(x.Text, "}") {
		x = Pointee(x)
	}
	return Expr{Text: x.Within(Primary) + "." + name}
}

// Index returns x[i].
func Index(x, i Expr) Expr {
	return Expr{Text: x.Within(Primary) + "[" + i.Text + "]"}
}

// List joins expressions with commas.
func List(list []Expr) string {
	texts := make([]string, len(list))
	for i, e := range list {
		texts[i] = e.Text
	}
	return strings.Join(texts, ", ")
}
