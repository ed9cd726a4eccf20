package tree

// Inspect calls visit for n and then, if it returns true, for all that is
// within n, in Java's order of evaluation. It enters lambdas, and nested, local
// and anonymous classes: return false for a *Class to stay out. A declared
// variable is visited as a *Variable, with its Init within it.
func Inspect(n Node, visit func(Node) bool) {
	if !visit(n) {
		return
	}
	for _, child := range Children(n) {
		Inspect(child, visit)
	}
}

// Children returns the nodes directly within n, in Java's order of evaluation.
func Children(n Node) []Node {
	var c children
	switch n := n.(type) {
	case *Class:
		add(&c, n.Members...)
	case *Method:
		add(&c, n.Params...)
		add(&c, n.Body)
	case *Variable:
		add(&c, n.Init)
	case *Initializer:
		add(&c, n.Body)
	case *Catch:
		add(&c, n.Var)
		add(&c, n.Body)
	case Stmt:
		c.ofStmt(n)
	case Expr:
		c.ofExpr(n)
	}
	return c
}

type children []Node

// add appends the nodes that are not nil.
func add[N interface {
	Node
	comparable
}](c *children, nodes ...N) {
	var none N
	for _, n := range nodes {
		if n != none {
			*c = append(*c, n)
		}
	}
}

func (c *children) ofStmt(s Stmt) {
	switch s := s.(type) {
	case *Block:
		add(c, s.Stmts...)
	case *VarDecl:
		add(c, s.Var)
	case *ClassDecl:
		add(c, s.Class)
	case *ExprStmt:
		add(c, s.X)
	case *ConstructorCall:
		add(c, s.Outer)
		add(c, s.Args...)
	case *If:
		add[Node](c, s.Cond, s.Then, s.Else)
	case *While:
		add[Node](c, s.Cond, s.Body)
	case *DoWhile:
		add[Node](c, s.Body, s.Cond)
	case *For:
		add(c, s.Init...)
		add[Node](c, s.Cond, s.Body)
		add(c, s.Update...)
	case *ForEach:
		add[Node](c, s.X, s.Var, s.Body)
	case *Labeled:
		add(c, s.Body)
	case *Switch:
		add(c, s.Tag)
		add(c, s.Cases...)
	case *Case:
		add(c, s.Values...)
		add(c, s.Body...)
	case *Yield:
		add(c, s.X)
	case *Return:
		add(c, s.X)
	case *Throw:
		add(c, s.X)
	case *Try:
		for _, r := range s.Resources {
			add(c, r.Var)
		}
		add(c, s.Body)
		for i := len(s.Resources) - 1; i >= 0; i-- {
			add(c, s.Resources[i].Close)
		}
		add(c, s.Catches...)
		add(c, s.Finally)
	case *SynchronizedStmt:
		add[Node](c, s.Lock, s.Body)
	case *Assert:
		add(c, s.Cond, s.Detail)
	}
}

func (c *children) ofExpr(e Expr) {
	switch e := e.(type) {
	case *Field:
		add(c, e.Discarded, e.X)
	case *Call:
		add(c, e.Discarded, e.X)
		add(c, e.Args...)
	case *New:
		add(c, e.Outer)
		add(c, e.Args...)
		add(c, e.Body)
	case *NewArray:
		add(c, e.Dims...)
		add(c, e.Elems...)
	case *Index:
		add(c, e.X, e.Index)
	case *Length:
		add(c, e.X)
	case *Unary:
		add(c, e.X)
	case *IncDec:
		add(c, e.Target)
	case *Binary:
		add(c, e.X, e.Y)
	case *Assign:
		add(c, e.Target, e.Value)
	case *Conditional:
		add(c, e.Cond, e.Then, e.Else)
	case *Cast:
		add(c, e.X)
	case *InstanceOf:
		add(c, e.X)
		add(c, e.Binding)
	case *Lambda:
		add(c, e.Params...)
		add(c, e.Body)
	case *MethodRef:
		add(c, e.X)
	case *SwitchExpr:
		add(c, e.Tag)
		add(c, e.Cases...)
	}
}

// Problems returns all the errors in the program, file by file.
func (p *Program) Problems() (all []*Problem) {
	for _, file := range p.Files {
		all = append(all, file.Problems...)
		for _, c := range file.Classes {
			Inspect(c, func(n Node) bool {
				all = append(all, ProblemsOf(n)...)
				return true
			})
		}
	}
	return all
}

// ProblemsOf returns the errors in a node itself, without those of the nodes within it.
func ProblemsOf(n Node) []*Problem {
	switch n := n.(type) {
	case *Class:
		return n.Problems
	case *Method:
		return n.Problems
	case *Variable:
		return n.Problems
	case *BadStmt:
		return []*Problem{n.Problem}
	case *BadExpr:
		return []*Problem{n.Problem}
	}
	return nil
}
