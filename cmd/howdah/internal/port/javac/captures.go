package javac

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"

// findCaptures fills the Captures of lambdas and of local and anonymous classes.
// One needs what the local classes that it makes or extends need, so it goes on
// until nothing is added.
func findCaptures(p *tree.Program) {
	for grown := true; grown; {
		grown = false
		update := func(captures *[]*tree.Variable, n tree.Node) {
			free := freeVariables(n)
			grown = grown || len(free) > len(*captures)
			*captures = free
		}
		for _, file := range p.Files {
			for _, top := range file.Classes {
				tree.Inspect(top, func(n tree.Node) bool {
					if lambda, ok := n.(*tree.Lambda); ok {
						update(&lambda.Captures, n)
					} else if c, ok := n.(*tree.Class); ok && c.Nesting >= tree.LocalClass {
						update(&c.Captures, n)
					}
					return true
				})
			}
		}
	}
}

// freeVariables returns the local variables that a node needs and does not declare.
func freeVariables(root tree.Node) (free []*tree.Variable) {
	declared := map[*tree.Variable]bool{}
	var needed []*tree.Variable
	tree.Inspect(root, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Variable:
			declared[n] = true
		case *tree.BadStmt:
			for _, v := range n.Declares {
				declared[v] = true
			}
		case *tree.Local:
			needed = append(needed, n.Var)
		case *tree.New:
			needed = append(needed, n.Method.Class.Captures...)
		case *tree.ConstructorCall:
			needed = append(needed, n.Method.Class.Captures...)
		case *tree.MethodRef:
			if n.Method != nil && n.Method.IsConstructor() {
				needed = append(needed, n.Method.Class.Captures...)
			}
		}
		return true
	})
	for _, v := range needed {
		if !declared[v] {
			v.Captured = true
			free = appendNew(free, v)
		}
	}
	return free
}
