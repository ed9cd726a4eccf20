package tree

import (
	"slices"
	"unicode/utf16"
)

// A Constant is the value of a constant expression.
type Constant struct {
	Kind  Kind     // a primitive kind, or Declared for a String
	Bool  bool     // Boolean
	Int   int64    // Byte, Short, Char, Int, Long
	Float float64  // Float (which a float64 holds exactly), Double
	Units []uint16 // a String
}

// Text returns a String constant, and false if it has half a surrogate pair.
func (c *Constant) Text() (string, bool) {
	runes := utf16.Decode(c.Units)
	return string(runes), slices.Equal(utf16.Encode(runes), c.Units)
}

// An Expr is an expression: a pointer to a struct that embeds [ExprInfo].
type Expr interface {
	Node
	Type() *Type
	Const() *Constant
}

// ExprInfo is what every expression has.
type ExprInfo struct {
	At       Pos
	Static   *Type
	Constant *Constant
}

// Pos returns where the expression starts.
func (e *ExprInfo) Pos() Pos { return e.At }

// Type returns the expression's type, before any conversion. It is never nil.
func (e *ExprInfo) Type() *Type { return e.Static }

// Const returns the value of a constant expression, and nil for any other.
func (e *ExprInfo) Const() *Constant { return e.Constant }

// An Op is an operator, as Java spells it: "+", ">>>", "&&", "!", "~".
type Op string

// An Invocation is a method or constructor with its arguments.
type Invocation struct {
	Method   *Method
	Args     []Expr
	Params   []*Type // Method's parameter types, with type arguments filled in
	Varargs  bool    // Args from len(Params)-1 on are the elements of a new array
	TypeArgs []*Type // for Method's own TypeParams, written or inferred
}

// ParamType returns the type that argument i is converted to.
func (c *Invocation) ParamType(i int) *Type {
	if last := len(c.Params) - 1; c.Varargs && i >= last {
		return c.Params[last].Elem
	}
	return c.Params[i]
}

type (
	// A Literal is a number, character, string or boolean, or null, whose
	// type's kind is Null. A decimal int or long may include a minus sign.
	Literal struct {
		ExprInfo
		Text string // as written: 0xFFL, 1e3f, '\n'
	}

	// A Local is a use of a local variable or a parameter, perhaps captured.
	Local struct {
		ExprInfo
		Var *Variable
	}

	// A Field is a use of a field or an enum's constant. Its type has the type
	// arguments filled in, and Var.Type has not. X is a This for super.f too.
	Field struct {
		ExprInfo
		X         Expr // nil if static
		Var       *Variable
		Discarded Expr // x in x.f for a static f, which Java evaluates
	}

	// A This is this, or Outer.this if Class is not the class whose code it is in.
	This struct {
		ExprInfo
		Class    *Class
		Implicit bool
	}

	// A Call is a call of a method. An array's clone is Object's, with the
	// array's type as its result.
	Call struct {
		ExprInfo
		Invocation
		X         Expr // nil if static
		Super     bool // super.m() or I.super.m(): X is a This, and the call is not virtual
		Discarded Expr // x in x.m() for a static m, which Java evaluates
	}

	// A New makes an object. For an anonymous class, Method is that class's
	// implicit constructor, which passes its parameters to the superclass's.
	New struct {
		ExprInfo
		Invocation
		Outer Expr   // the enclosing instance, if Method.Class is Inner
		Body  *Class // the anonymous class, or nil
	}

	// A NewArray is new T[a][b][], or an array with its elements.
	NewArray struct {
		ExprInfo
		Dims  []Expr // empty if the elements are given
		Elems []Expr
	}

	// An Index is X[Index].
	Index struct {
		ExprInfo
		X, Index Expr
	}

	// A Length is an array's length.
	Length struct {
		ExprInfo
		X Expr
	}

	// A Unary is +X, -X, ~X or !X.
	Unary struct {
		ExprInfo
		Op Op
		X  Expr
	}

	// An IncDec is ++ or --.
	IncDec struct {
		ExprInfo
		Op     Op // "+" or "-"
		Prefix bool
		Target Expr // a Local, Field or Index
	}

	// A Binary is X Op Y.
	Binary struct {
		ExprInfo
		Op   Op
		X, Y Expr
		// Operand is the type in which it is done: int, long, float, double,
		// boolean, String for concatenation, or Object for == and != on
		// references. For a shift it is that of X alone.
		Operand *Type
	}

	// An Assign is Target = Value, or Target Op= Value.
	Assign struct {
		ExprInfo
		Op      Op   // "" for a plain assignment
		Target  Expr // a Local, Field or Index
		Value   Expr
		Operand *Type // as in Binary, if there is an Op
	}

	// A Conditional is Cond ? Then : Else. Both are converted to its type.
	Conditional struct {
		ExprInfo
		Cond, Then, Else Expr
	}

	// A Cast converts X to the expression's type.
	Cast struct {
		ExprInfo
		X Expr
	}

	// An InstanceOf is X instanceof Target, perhaps with a variable.
	InstanceOf struct {
		ExprInfo
		X       Expr
		Target  *Type
		Binding *Variable
	}

	// A ClassLiteral is Of.class.
	ClassLiteral struct {
		ExprInfo
		Of *Type
	}

	// A Lambda has the functional interface as its type.
	Lambda struct {
		ExprInfo
		Function
		Params   []*Variable
		Body     *Block // for "x -> e", one Return, or one ExprStmt if Result is void
		Captures []*Variable
	}

	// A MethodRef is X::m, super::m, T::m, T::new or T[]::new.
	MethodRef struct {
		ExprInfo
		Function
		X       Expr    // the bound receiver, or nil
		Of      *Type   // the type before the colons
		Method  *Method // nil for T[]::new
		Super   bool
		Unbound bool // the first parameter is the receiver
	}

	// A SwitchExpr is a switch with a value. "case A -> e" has one Yield.
	SwitchExpr struct {
		ExprInfo
		Tag   Expr
		Cases []*Case
	}

	// A BadExpr is a part of an annotation that has no other node. In code, the
	// whole statement around an error is a BadStmt; only a field's Init can be a
	// BadExpr.
	BadExpr struct {
		ExprInfo
		Problem *Problem
	}
)

// A Function is what a lambda or a method reference implements.
type Function struct {
	Implements *Method // the interface's abstract method
	ParamTypes []*Type // its parameter types, with type arguments filled in
	Result     *Type   // likewise
}

// VariableOf returns the variable or field that an expression names, or nil.
func VariableOf(e Expr) *Variable {
	switch e := e.(type) {
	case *Local:
		return e.Var
	case *Field:
		return e.Var
	}
	return nil
}

// ConstantText returns the value of an expression that is a constant String. The expression may be nil.
func ConstantText(e Expr) (string, bool) {
	if e == nil || e.Const() == nil || e.Const().Kind != Declared {
		return "", false
	}
	return e.Const().Text()
}
