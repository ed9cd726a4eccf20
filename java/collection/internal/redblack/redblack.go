// Package redblack is the red-black tree of Cormen, Leiserson, Rivest and Stein, "Introduction to
// Algorithms", chapter 13. It only keeps the balance: the caller searches, and says where a node goes.
//
// The shape of a tree shows in the order of a HashMap, so it must stay the textbook's. In particular,
// a node with two children is replaced by its successor, and never by its predecessor.
package redblack

// Side is [Left] or [Right].
type Side uint8

// The smaller items are on the left.
const (
	Left Side = iota
	Right
)

// Opposite returns the other side.
func (s Side) Opposite() Side { return s ^ 1 }

// Node holds one item for as long as that is in the tree.
type Node[T any] struct {
	children [2]*Node[T]
	parent   *Node[T]
	red      bool
	// Spoiled is for the caller to set. The tree does not look at it.
	Spoiled bool
	Item    T
}

// Child returns the child on one side, or nil.
func (n *Node[T]) Child(side Side) *Node[T] { return n.children[side&1] }

// Outermost returns the node at or below n that is furthest to one side. It is nil if n is.
func (n *Node[T]) Outermost(side Side) *Node[T] {
	for n != nil && n.Child(side) != nil {
		n = n.Child(side)
	}
	return n
}

// Neighbour returns the next node towards one side, or nil.
func (n *Node[T]) Neighbour(side Side) *Node[T] {
	if child := n.Child(side); child != nil {
		return child.Outermost(side.Opposite())
	}
	for n.parent != nil && n.side() == side {
		n = n.parent
	}
	return n.parent
}

// side tells which child of its parent n is.
func (n *Node[T]) side() Side {
	if n.parent.children[Left] == n {
		return Left
	}
	return Right
}

func (n *Node[T]) isRed() bool { return n != nil && n.red }

func (n *Node[T]) adopt(side Side, child *Node[T]) {
	n.children[side] = child
	if child != nil {
		child.parent = n
	}
}

// Tree is empty as a zero value.
type Tree[T any] struct{ Root *Node[T] }

// Insert adds an item on a free side of parent, which is nil for the first item.
func (t *Tree[T]) Insert(parent *Node[T], side Side, item T) *Node[T] {
	n := &Node[T]{Item: item, red: true}
	if parent == nil {
		t.Root = n
	} else {
		parent.adopt(side, n)
	}
	t.separateReds(n)
	return n
}

// separateReds mends a tree whose only fault is that the red node n may have a red parent.
func (t *Tree[T]) separateReds(n *Node[T]) {
	for n.parent.isRed() {
		parent, grandparent := n.parent, n.parent.parent
		outside := parent.side()
		grandparent.red = true
		if uncle := grandparent.Child(outside.Opposite()); uncle.isRed() {
			parent.red, uncle.red = false, false
			n = grandparent
			continue
		}
		if n.side() != outside {
			t.lift(n)
			parent = n
		}
		parent.red = false
		t.lift(parent)
		break
	}
	t.Root.red = false
}

// Delete takes n out of the tree.
func (t *Tree[T]) Delete(n *Node[T]) {
	// The node that leaves its place has at most one child, which moves up.
	leaver := n
	if n.children[Left] != nil && n.children[Right] != nil {
		leaver = n.Neighbour(Right)
	}
	orphan := leaver.children[Left]
	if orphan == nil {
		orphan = leaver.children[Right]
	}
	above, wasRed := leaver.parent, leaver.red
	t.replace(leaver, orphan)

	if leaver != n {
		t.replace(n, leaver)
		leaver.adopt(Left, n.children[Left])
		leaver.adopt(Right, n.children[Right])
		leaver.red = n.red
		if above == n {
			above = leaver
		}
	}
	if !wasRed {
		t.addBlack(orphan, above)
	}
}

// addBlack mends a tree in which the paths through n, which may be nil, lack one black node.
func (t *Tree[T]) addBlack(n, parent *Node[T]) {
	for parent != nil && !n.isRed() {
		near, far := Left, Right
		if parent.children[Left] != n {
			near, far = Right, Left
		}
		sibling := parent.children[far]
		if sibling.red {
			sibling.red, parent.red = false, true
			t.lift(sibling)
			sibling = parent.children[far]
		}
		if !sibling.children[near].isRed() && !sibling.children[far].isRed() {
			sibling.red = true
			n, parent = parent, parent.parent
			continue
		}
		if !sibling.children[far].isRed() {
			sibling = sibling.children[near]
			t.lift(sibling)
		}
		sibling.red, parent.red, sibling.children[far].red = parent.red, false, false
		t.lift(sibling)
		return
	}
	if n != nil {
		n.red = false
	}
}

// lift rotates n into the place of its parent.
func (t *Tree[T]) lift(n *Node[T]) {
	parent, side := n.parent, n.side()
	t.replace(parent, n)
	parent.adopt(side, n.children[side.Opposite()])
	n.adopt(side.Opposite(), parent)
}

// replace hangs n, which may be nil, where old hangs.
func (t *Tree[T]) replace(old, n *Node[T]) {
	if old.parent != nil {
		old.parent.adopt(old.side(), n)
		return
	}
	t.Root = n
	if n != nil {
		n.parent = nil
	}
}
