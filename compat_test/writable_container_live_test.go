//go:build hadoop

package compat

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestWritableContainersLive(t *testing.T) {
	r := hadoop.Rand(t)
	questions := make([]writableContainerQuestion, 1500)
	for i := range questions {
		questions[i] = writableAsk(writableRandomContainer(r, 2))
	}
	writableCheckContainers(t, questions, hadoop.Live[writableContainerAnswer](t, writableContainerProbe, questions))
}

func writableRandomContainer(r *rand.Rand, depth int) writableNode {
	leaf := func(name string) writableNode { return writableLeaf(name, writableRandom(r, name)) }
	anyType := func() string { return writableTypeNames[r.IntN(len(writableTypeNames))] }
	value := func() writableNode {
		if depth > 0 && r.IntN(20) == 0 {
			return writableRandomContainer(r, depth-1)
		}
		return leaf(anyType())
	}
	several := func(name string, most int, item func() writableNode) writableNode {
		n := writableOf(name)
		for range r.IntN(most + 1) {
			n.Items = append(n.Items, item())
		}
		return n
	}
	calls := func(name string, most int, key func() writableNode) writableNode {
		return several(name, most, func() writableNode {
			switch n := r.IntN(100); {
			case n == 0:
				return writableOf("clear")
			case n < 15:
				return writableOf("remove", key())
			}
			return writableOf("put", key(), value())
		})
	}
	tags := func() writableNode { return several("Tags", 5, func() writableNode { return leaf("Text") }) }

	// No bucket of these maps gets so many keys that Java would make it a tree.
	switch keyType := anyType(); r.IntN(9) {
	case 0:
		return tags()
	case 1:
		return several("Grid", 4, func() writableNode { return several("row", 4, func() writableNode { return leaf("Int") }) })
	case 2:
		return writableOf("Cell", []writableNode{leaf("Text"), leaf("Long"), tags()}[r.IntN(3)])
	case 3:
		return writableOf("Object", value())
	case 4:
		return calls("SortedMap", 20, func() writableNode { return leaf(keyType) })
	case 5:
		return calls("Map", 8, func() writableNode { return leaf(anyType()) })
	case 6:
		return calls("Map", 40, func() writableNode { return writableInt(16 * r.IntN(32)) })
	default:
		return calls("Map", 120, func() writableNode { return writableText(fmt.Sprint("field", r.IntN(200))) })
	}
}
