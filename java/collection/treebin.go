package collection

import (
	"cmp"

	"github.com/howdah-mr/howdah/java/collection/internal/redblack"
)

// Java indexes a crowded bucket by a red-black tree. The bucket keeps its chain, which still decides
// the order, but the tree now shapes that chain: a new entry is linked after its parent in the tree,
// and the root is moved to the front.

const (
	crowded         = 8  // the length at which a chain needs relief
	sparse          = 6  // the length up to which a chain loses its tree when the table grows
	minBucketsTrees = 64 // A smaller table grows instead.
)

type treeBin struct {
	redblack.Tree[member]
	nodes map[ref]*redblack.Node[member]
}

type member struct{ slot, previous ref } // previous is the slot before it in the chain

func (m *HashMap[K, V]) treeOf(bucket int) *treeBin {
	if m.trees == nil {
		return nil
	}
	return m.trees[bucket]
}

func (m *HashMap[K, V]) setTree(bucket int, tree *treeBin) {
	if m.trees == nil {
		m.trees = make([]*treeBin, len(m.buckets))
	}
	m.trees[bucket] = tree
}

// relieve deals with a crowded chain.
func (m *HashMap[K, V]) relieve(bucket int) {
	if len(m.buckets) < minBucketsTrees {
		m.grow()
	} else {
		m.buildTree(bucket)
	}
}

func (m *HashMap[K, V]) buildTree(bucket int) {
	tree := &treeBin{nodes: map[ref]*redblack.Node[member]{}}
	for previous, r := none, m.buckets[bucket]; r != none; previous, r = r, m.at(r).next {
		parent, side := m.placeInTree(tree, r)
		tree.nodes[r] = tree.Insert(parent, side, member{r, previous})
	}
	m.setTree(bucket, tree)
	m.moveRootFirst(tree, bucket)
}

// splitTree sees to a bucket that got its chain from one with a tree, when the table grew.
func (m *HashMap[K, V]) splitTree(old *treeBin, bucket int) {
	length := m.chainLength(bucket)
	switch whole := length == len(old.nodes); {
	case whole && (length > sparse || length == 1): // Java moves a lone entry without looking at its kind.
		m.setTree(bucket, old)
	case length > sparse:
		m.buildTree(bucket)
	}
}

// placeInTree finds where a new slot belongs: by its hash, and then by its key. Java breaks the
// remaining ties by the objects' identities, which is to say by chance.
func (m *HashMap[K, V]) placeInTree(tree *treeBin, r ref) (parent *redblack.Node[member], side redblack.Side) {
	s := m.at(r)
	for n := tree.Root; n != nil; n = n.Child(side) {
		parent, side = n, sideOf(m.orderInTree(s.Key, s.hash, n, m.keys.Compare))
	}
	return parent, side
}

func (m *HashMap[K, V]) orderInTree(key K, hash uint32, n *redblack.Node[member], compare func(a, b K) int) int {
	other := m.at(n.Item.slot)
	if hash != other.hash || compare == nil {
		return cmp.Compare(int32(hash), int32(other.hash))
	}
	return compare(key, other.Key)
}

func sideOf(order int) redblack.Side {
	if order < 0 {
		return redblack.Left
	}
	return redblack.Right
}

func (m *HashMap[K, V]) findInTree(tree *treeBin, key K, hash uint32) ref {
	compare := m.keys.Compare
	if m.keys.IsWritable {
		compare = nil // Java does not see that a WritableComparable has an order, so that need not agree with equals.
	}
	return m.findBelow(tree.Root, key, hash, compare)
}

func (m *HashMap[K, V]) findBelow(n *redblack.Node[member], key K, hash uint32, compare func(a, b K) int) ref {
	for n != nil {
		if s := m.at(n.Item.slot); s.hash == hash && m.keys.Equal(key, s.Key) {
			return n.Item.slot
		}
		order := m.orderInTree(key, hash, n, compare)
		if order == 0 { // A tie can be on either side.
			if r := m.findBelow(n.Child(redblack.Left), key, hash, compare); r != none {
				return r
			}
		}
		n = n.Child(sideOf(order))
	}
	return none
}

func (m *HashMap[K, V]) addToTree(tree *treeBin, bucket int, r ref) {
	parent, side := m.placeInTree(tree, r)
	tree.nodes[r] = tree.Insert(parent, side, member{slot: r})
	m.linkAfter(tree, bucket, parent.Item.slot, r)
	m.moveRootFirst(tree, bucket)
}

func (m *HashMap[K, V]) removeFromTree(tree *treeBin, bucket int, r ref, keepOrder bool) {
	m.unlink(tree, bucket, r)
	if len(tree.nodes) == 1 || !keepOrder && tree.isStunted() {
		m.trees[bucket] = nil
		return
	}
	tree.Delete(tree.nodes[r])
	delete(tree.nodes, r)
	if !keepOrder {
		m.moveRootFirst(tree, bucket)
	}
}

// isStunted tells whether Java gives the tree up at a removal. It goes by the shape, not by the size.
func (t *treeBin) isStunted() bool {
	left, right := t.Root.Child(redblack.Left), t.Root.Child(redblack.Right)
	return left == nil || right == nil || left.Child(redblack.Left) == nil
}

func (m *HashMap[K, V]) moveRootFirst(tree *treeBin, bucket int) {
	root := tree.Root.Item.slot
	m.unlink(tree, bucket, root)
	m.linkAfter(tree, bucket, none, root)
}

func (m *HashMap[K, V]) linkAfter(tree *treeBin, bucket int, previous, r ref) {
	next := *m.linkFrom(bucket, previous)
	m.connect(tree, bucket, previous, r)
	m.connect(tree, bucket, r, next)
}

func (m *HashMap[K, V]) unlink(tree *treeBin, bucket int, r ref) {
	m.connect(tree, bucket, tree.nodes[r].Item.previous, m.at(r).next)
}

// connect makes two slots neighbours in a chain. Either may be none, for an end of the chain.
func (m *HashMap[K, V]) connect(tree *treeBin, bucket int, first, second ref) {
	*m.linkFrom(bucket, first) = second
	if second != none {
		tree.nodes[second].Item.previous = first
	}
}

func (m *HashMap[K, V]) linkFrom(bucket int, r ref) *ref {
	if r == none {
		return &m.buckets[bucket]
	}
	return &m.at(r).next
}
