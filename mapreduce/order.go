package mapreduce

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/keyfield"
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/io/writable"
)

// keyOrder is how a job sorts or groups: by a comparator, by the fields of a Text
// or, if neither is set, by the keys' own order.
type keyOrder[K any] struct {
	construct func(*conf.Configuration) (comparison[K], error)
	fields    *keyfield.Options
}

// isOwn tells that o is the keys' own order.
func (o keyOrder[K]) isOwn() bool { return o.construct == nil && o.fields == nil }

// zeroOf returns a pointer to a zero key or value.
func zeroOf[T any]() writable.Writable { return any(new(T)).(writable.Writable) }

func (o keyOrder[K]) check(c *conf.Configuration) error {
	if o.isOwn() && serialization.IsNeeded(zeroOf[K]()) {
		_, err := o.comparison(c)
		return err
	}
	if _, ordered := any(new(K)).(writable.Comparable[K]); !ordered && o.construct == nil {
		return fmt.Errorf("the key %T needs a method with exactly the signature CompareTo(%[1]T) int, unless the job calls SetSortComparatorClass", *new(K))
	}
	return nil
}

// builtin returns the order of a stock key type, in which no comparison is needed
// and equal keys have equal bytes.
func (o keyOrder[K]) builtin() (order shuffle.Order, ok bool) {
	if o.construct != nil || o.fields != nil {
		return order, false
	}
	switch any(new(K)).(type) {
	case *writable.Text:
		return shuffle.TextOrder(), true
	case *writable.Bytes:
		return shuffle.BytesOrder(), true
	case *writable.Null, *writable.Boolean, *writable.Byte, *writable.Short, *writable.Int, *writable.Long,
		*writable.VInt, *writable.VLong, *writable.Float, *writable.Double:
		keys := newKeyReader[K](nil)
		prefixer := keys.writable.(writable.SortPrefixer)
		prefix := func(key []byte) uint64 {
			keys.read(key)
			return prefixer.SortPrefix()
		}
		return shuffle.CustomOrder(prefix, nil), true
	}
	return order, false
}

// comparison takes no notice of fields.
func (o keyOrder[K]) comparison(c *conf.Configuration) (comparison[K], error) {
	own, err := serialization.For(c, zeroOf[K]())
	switch {
	case err != nil:
		return comparison[K]{}, err
	case o.construct != nil:
		constructed, err := o.construct(c)
		constructed.serialization = own
		return constructed, err
	case own != nil:
		order, err := own.Order()
		return comparison[K]{compareRaw: order.Compare, appendSortable: order.AppendSortable, serialization: own}, err
	default:
		return ownComparison[K](), o.check(c)
	}
}

func (o keyOrder[K]) sorting(a *task.Attempt) (shuffle.Order, error) {
	if order, ok := o.builtin(); ok {
		return order, nil
	}
	if fields := o.fields; fields != nil {
		return shuffle.CustomOrder(
			func(key []byte) uint64 { return fields.SortPrefix(shuffle.TextOf(key)) },
			func(a, b []byte) int { return fields.Order(shuffle.TextOf(a), shuffle.TextOf(b)) }), nil
	}
	c, err := o.comparison(a.Conf)
	if err != nil {
		return shuffle.Order{}, err
	}
	if c.appendSortable != nil {
		return shuffle.SortableOrder(c.appendSortable, c.compareRaw), nil
	}
	order := shuffle.CustomOrder(checkedPrefix(a, c), c.serialized())
	if c.compareObjects != nil {
		order = order.WithDecoded(&decodedObjects[K]{compareObjects: c.compareObjects})
	} else if c.compare != nil {
		order = order.WithDecoded(&decodedKeys[K]{compare: c.compare, serialization: c.serialization})
	}
	return order, nil
}

// grouping is told whether the job also sorts by o.
func (o keyOrder[K]) grouping(settings *conf.Configuration, sorts bool) (task.Grouping, error) {
	if _, ok := o.builtin(); ok {
		return task.Grouping{}, nil
	}
	if fields := o.fields; fields != nil { // Fields sort by another function than this.
		return task.Grouping{Compare: func(a, b []byte) int { return fields.Compare(shuffle.TextOf(a), shuffle.TextOf(b)) }}, nil
	}
	c, err := o.comparison(settings)
	return task.Grouping{Compare: c.serialized(), IsSortOrder: sorts}, err
}

func (o keyOrder[K]) ofValues(settings *conf.Configuration) (task.KeyOrder, error) {
	c, err := o.comparison(settings)
	return task.KeyOrder{Compare: c.deserialized(), HasComparator: o.construct != nil, SortsByFields: o.fields != nil}, err
}

// ownComparison calls the methods of a copy of the key. To find those of each key that it
// is given would take a search in a table, which costs more than most comparisons.
func ownComparison[K any]() comparison[K] {
	key := new(K)
	c := comparison[K]{compare: compareToMethod[K]()}
	if c.compare == nil {
		ordered, _ := any(key).(writable.Comparable[K])
		c.compare = func(a, b K) int {
			*key = a
			return ordered.CompareTo(b)
		}
	}
	if hasOwnPrefix[K]() {
		prefixer := any(key).(writable.SortPrefixer)
		c.prefix = func(of *K) uint64 {
			*key = *of
			return prefixer.SortPrefix()
		}
	}
	return c
}

// compareToMethod returns K.CompareTo, which generic code cannot name, or nil if K has no such
// method. A call of it copies the keys once, where a call through an interface does so thrice.
func compareToMethod[K any]() func(a, b K) int {
	method, ok := reflect.TypeFor[K]().MethodByName("CompareTo")
	if !ok {
		return nil
	}
	compare, _ := method.Func.Interface().(func(a, b K) int)
	return compare
}

// hasOwnPrefix distrusts a SortPrefix that K may only have inherited: a type that
// embeds Long and reverses its CompareTo would sort by the wrong prefix.
func hasOwnPrefix[K any]() bool {
	t, prefixer := reflect.TypeFor[K](), reflect.TypeFor[writable.SortPrefixer]()
	if t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			if field.Anonymous && (field.Type.Implements(prefixer) || reflect.PointerTo(field.Type).Implements(prefixer)) {
				return false
			}
		}
	}
	return reflect.PointerTo(t).Implements(prefixer)
}

// checkedPrefix returns the prefix of serialized keys, or nil if c has none. A
// prefix that contradicts its order would sort wrongly without a word, so it is
// spot-checked: on the first keys, and then on a few.
func checkedPrefix[K any](a *task.Attempt, c comparison[K]) func([]byte) uint64 {
	if c.prefix == nil {
		return nil
	}
	readers := [2]*keyReader[K]{newKeyReader[K](c.serialization), newKeyReader[K](c.serialization)}
	var (
		seen       uint
		lastPrefix uint64
	)
	return func(data []byte) uint64 {
		current, last := readers[seen%2], readers[1-seen%2]
		prefix := c.prefix(current.read(data))
		if seen > 0 && (seen < 4096 || seen%64 == 0) && prefix != lastPrefix &&
			cmp.Compare(c.compare(*last.key, *current.key), 0) != cmp.Compare(lastPrefix, prefix) {
			_ = a.Fail(Permanent(fmt.Errorf("SortPrefix contradicts the order of the keys %s and %s: it gives %#x and %#x",
				task.Describe(serialization.Unwrap(last.writable)), task.Describe(serialization.Unwrap(current.writable)), lastPrefix, prefix)))
		}
		seen, lastPrefix = seen+1, prefix
		return prefix
	}
}
