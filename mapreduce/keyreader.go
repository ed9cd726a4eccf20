package mapreduce

import (
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/internal/system/shortcopy"
	"github.com/howdah-mr/howdah/io/writable"
)

// The engine sorts serialized keys, and a comparator takes Go values. The types here read
// keys for it, as seldom as they can. They all ignore errors: the reducer's turn to read
// the same key reports them.

// keyReader deserializes keys into one value.
type keyReader[K any] struct {
	key      *K
	writable writable.Writable
	in       writable.DataInput
}

// newKeyReader is given the keys' serialization, or nil for a plain Writable.
func newKeyReader[K any](s serialization.Serialization) *keyReader[K] {
	key := new(K)
	return &keyReader[K]{key: key, writable: serialization.Adapt(s, any(key).(writable.Writable))}
}

func (r *keyReader[K]) read(data []byte) *K {
	r.in.Reset(data)
	r.writable.ReadFields(&r.in)
	return r.key
}

// keyPair deserializes two keys at a time. To find groups, the engine compares each key
// with the next, or one key with many. So one of the two has usually been read just before.
type keyPair[K any] struct {
	left, right *rememberedKey[K]
}

// rememberedKey is a key with a copy of its bytes. The copy is empty if the key is long.
type rememberedKey[K any] struct {
	*keyReader[K]
	data []byte
}

const maxRememberedKeySize = 1024

func newKeyPair[K any](s serialization.Serialization) *keyPair[K] {
	return &keyPair[K]{
		left:  &rememberedKey[K]{keyReader: newKeyReader[K](s)},
		right: &rememberedKey[K]{keyReader: newKeyReader[K](s)},
	}
}

func (p *keyPair[K]) read(a, b []byte) (left, right *K) {
	if p.right.holds(a) {
		p.left, p.right = p.right, p.left
	} else if !p.left.holds(a) {
		p.left.remember(a)
	}
	p.right.remember(b)
	return p.left.key, p.right.key
}

func (k *rememberedKey[K]) holds(data []byte) bool {
	return len(data) > 0 && string(k.data) == string(data)
}

func (k *rememberedKey[K]) remember(data []byte) {
	k.data = k.data[:0]
	k.read(data)
	if len(data) <= maxRememberedKeySize {
		k.data = shortcopy.Append(k.data, data)
	}
}

// decodedKeys implements shuffle.DecodedKeys.
type decodedKeys[K any] struct {
	compare       func(a, b K) int
	serialization serialization.Serialization // may be nil
	keys          []*K
	writables     []writable.Writable // the same keys
	in            writable.DataInput
}

func (d *decodedKeys[K]) Decode(slot int, data []byte) {
	for len(d.keys) <= slot {
		key := new(K)
		d.keys = append(d.keys, key)
		d.writables = append(d.writables, serialization.Adapt(d.serialization, any(key).(writable.Writable)))
	}
	d.in.Reset(data)
	d.writables[slot].ReadFields(&d.in)
}

func (d *decodedKeys[K]) Compare(a, b int) int { return d.compare(*d.keys[a], *d.keys[b]) }

// decodedObjects is decodedKeys for a comparison of pointers.
type decodedObjects[K any] struct {
	decodedKeys[K]
	compareObjects func(a, b writable.Writable) int
}

func (d *decodedObjects[K]) Compare(a, b int) int {
	return d.compareObjects(d.writables[a], d.writables[b])
}
