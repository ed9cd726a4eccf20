package javac

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// completeRecord writes out what javac adds to a record only when it generates
// code: the bodies of the accessors, and the assignments of the fields.
func completeRecord(c *tree.Class) {
	for _, field := range c.Fields {
		if field.Is(tree.Static) {
			continue
		}
		c.Components = append(c.Components, field)
		if accessor := c.Method(field.Name + "()"); accessor != nil && accessor.Implicit {
			info := tree.StmtInfo{At: field.At}
			accessor.Body = &tree.Block{StmtInfo: info, Stmts: []tree.Stmt{&tree.Return{StmtInfo: info, X: ownField(field)}}}
		}
	}
	for _, constructor := range c.Constructors {
		if !leavesFieldsToJava(constructor) {
			continue
		}
		for i, field := range c.Components {
			assign := &tree.Assign{Target: ownField(field), Value: use(constructor.Params[i])}
			assign.ExprInfo = tree.ExprInfo{At: field.At, Static: field.Type}
			constructor.Body.Stmts = append(constructor.Body.Stmts, &tree.ExprStmt{StmtInfo: tree.StmtInfo{At: field.At}, X: assign})
		}
	}
}

// leavesFieldsToJava reports whether a record's constructor is implicit or
// compact. Any other assigns the fields or calls this(…).
func leavesFieldsToJava(constructor *tree.Method) bool {
	components := constructor.Class.Components
	leaves := constructor.Body != nil && len(constructor.Params) == len(components)
	tree.Inspect(constructor, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.ConstructorCall:
			leaves = leaves && n.Super
		case *tree.Assign:
			field, isField := n.Target.(*tree.Field)
			leaves = leaves && (!isField || !slices.Contains(components, field.Var))
		case *tree.Class:
			return false
		}
		return true
	})
	return leaves
}

func ownField(v *tree.Variable) *tree.Field {
	this := &tree.This{ExprInfo: tree.ExprInfo{At: v.At, Static: v.Class.Type}, Class: v.Class, Implicit: true}
	return &tree.Field{ExprInfo: tree.ExprInfo{At: v.At, Static: v.Type}, X: this, Var: v}
}
