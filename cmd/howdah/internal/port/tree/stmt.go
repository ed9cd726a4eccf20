package tree

// A Stmt is a statement: a pointer to a struct that embeds [StmtInfo].
type Stmt interface {
	Node
	Info() *StmtInfo
}

// StmtInfo is what every statement has.
type StmtInfo struct {
	At       Pos
	Comments Comments
}

// Pos returns where the statement starts.
func (s *StmtInfo) Pos() Pos { return s.At }

// Info returns s, so that any statement's comments can be reached.
func (s *StmtInfo) Info() *StmtInfo { return s }

// The bodies of ifs and loops are always blocks, with or without braces in the
// source. Empty statements are dropped.
type (
	// A Block is statements in braces.
	Block struct {
		StmtInfo
		Stmts  []Stmt
		Footer []Comment // after the last statement
	}

	// A VarDecl declares one local variable, whose value is Var.Init.
	// "int a, b;" is two.
	VarDecl struct {
		StmtInfo
		Var *Variable
	}

	// A ClassDecl declares a local class.
	ClassDecl struct {
		StmtInfo
		Class *Class
	}

	// An ExprStmt is a Call, New, Assign or IncDec whose value is not used.
	ExprStmt struct {
		StmtInfo
		X Expr
	}

	// A ConstructorCall is super(…) or this(…).
	ConstructorCall struct {
		StmtInfo
		Invocation
		Super    bool
		Implicit bool
		Outer    Expr // the enclosing instance, if Super and the superclass is Inner
	}

	// An If is an if statement.
	If struct {
		StmtInfo
		Cond Expr
		Then *Block
		Else Stmt // nil, a *Block, an *If or a *BadStmt
	}

	// A While is a while loop.
	While struct {
		StmtInfo
		Cond Expr
		Body *Block
	}

	// A DoWhile is a do loop.
	DoWhile struct {
		StmtInfo
		Body *Block
		Cond Expr
	}

	// A For is a loop with three clauses.
	For struct {
		StmtInfo
		Init   []Stmt // VarDecls or ExprStmts
		Cond   Expr   // may be nil
		Update []Stmt // ExprStmts
		Body   *Block
	}

	// A ForEach is a loop over an array or an Iterable.
	ForEach struct {
		StmtInfo
		Var  *Variable
		X    Expr
		Elem *Type // of X's elements, which are converted to Var's type
		Body *Block
	}

	// A Labeled is a statement with a label.
	Labeled struct {
		StmtInfo
		Label string
		Body  Stmt
	}

	// A Switch is a switch statement.
	Switch struct {
		StmtInfo
		Tag   Expr
		Cases []*Case
	}

	// A Break leaves Target: a loop or a Switch, or with a label, the Body of the
	// Labeled.
	Break struct {
		StmtInfo
		Label  string
		Target Stmt
	}

	// A Continue goes on with the loop Target.
	Continue struct {
		StmtInfo
		Label  string
		Target Stmt
	}

	// A Yield gives Target its value.
	Yield struct {
		StmtInfo
		X      Expr
		Target *SwitchExpr
	}

	// A Return leaves a method or a lambda.
	Return struct {
		StmtInfo
		X Expr // may be nil
	}

	// A Throw throws X.
	Throw struct {
		StmtInfo
		X Expr
	}

	// A Try is a try statement.
	Try struct {
		StmtInfo
		Resources []*Resource
		Body      *Block
		Catches   []*Catch
		Finally   *Block // may be nil
	}

	// A SynchronizedStmt is a synchronized block.
	SynchronizedStmt struct {
		StmtInfo
		Lock Expr
		Body *Block
	}

	// An Assert is an assert statement, which the JVM skips unless told otherwise.
	Assert struct {
		StmtInfo
		Cond   Expr
		Detail Expr // may be nil
	}

	// A BadStmt stands for the innermost statement in which javac found an error,
	// a type is missing, or the Java is too new. No other statement has an
	// Invalid type or an unresolved name anywhere in its own expressions.
	BadStmt struct {
		StmtInfo
		Problem  *Problem
		Declares []*Variable // what later statements may still use
	}
)

// A Case is one case of a switch.
type Case struct {
	StmtInfo
	Values  []Expr // constants, or Fields of an enum
	Default bool
	Arrow   bool // written with ->, so it does not fall through
	Body    []Stmt
}

// A Catch is one catch clause.
type Catch struct {
	At    Pos
	Var   *Variable
	Types []*Type // one, or the alternatives
	Body  *Block
}

// Pos returns where the clause starts.
func (c *Catch) Pos() Pos { return c.At }

// A Resource is one resource of a try. For "try (x)", Var is a variable of its
// own whose Init is x.
type Resource struct {
	Var   *Variable
	Close *Call // Var.close()
}
