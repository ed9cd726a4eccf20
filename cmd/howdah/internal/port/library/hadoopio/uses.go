package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// This file follows a value through the local variables of a member.

// A use is a node that does something with a value, and the child that gives it the value.
type use struct{ user, value tree.Node }

// usesOf returns what is done with the value of a node within scope, and with each local variable that is given it.
func usesOf(value, scope tree.Node) []use { return followed{}.uses(value, scope) }

// followed holds the variables whose uses have been listed.
type followed map[*tree.Variable]bool

func (seen followed) uses(value, scope tree.Node) []use {
	user := parentOf(value, scope)
	switch user := user.(type) {
	case *tree.Variable:
		if !user.IsField() {
			return seen.usesOfVariable(user, scope)
		}
	case *tree.Assign:
		target, isLocal := user.Target.(*tree.Local)
		if _, isStatement := parentOf(user, scope).(*tree.ExprStmt); isLocal && isStatement && user.Op == "" {
			return seen.usesOfVariable(target.Var, scope)
		}
	}
	return []use{{user, value}}
}

func (seen followed) usesOfVariable(v *tree.Variable, scope tree.Node) (all []use) {
	if seen[v] {
		return nil
	}
	seen[v] = true
	tree.Inspect(scope, func(n tree.Node) bool {
		if local, ok := n.(*tree.Local); ok && local.Var == v {
			all = append(all, seen.uses(local, scope)...)
		}
		return true
	})
	return all
}

// invocationOf returns the method and arguments of a call or a new, or nil.
func invocationOf(n tree.Node) *tree.Invocation {
	switch n := n.(type) {
	case *tree.Call:
		return &n.Invocation
	case *tree.New:
		return &n.Invocation
	}
	return nil
}

// parentOf returns the node within scope that has n as a child, or nil.
func parentOf(n, scope tree.Node) (parent tree.Node) {
	tree.Inspect(scope, func(candidate tree.Node) bool {
		if slices.Contains(tree.Children(candidate), n) {
			parent = candidate
		}
		return parent == nil
	})
	return parent
}
