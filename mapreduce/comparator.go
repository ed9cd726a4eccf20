package mapreduce

import (
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/io/writable"
)

// Comparator is the counterpart of a WritableComparator that overrides compare.
// It returns a negative number, zero or a positive one, as [cmp.Compare] does.
//
// It may also have the method Configure. A sort is fast if Compare looks at fields of the
// key in turn, each upwards or downwards. If it computes what it compares, it gains from
//
//	SortPrefix(key K) uint64
//
// under the laws of [writable.SortPrefixer].
type Comparator[K any] interface {
	Compare(a, b K) int
}

// ComparatorClass makes comparators, to sort or to group by. See [ComparatorFunc],
// [ComparatorOf], [RawComparatorFunc] and [ComparatorNamed].
type ComparatorClass[K any] struct {
	// At most one of these is set.
	construct func(*conf.Configuration) (comparison[K], error)
	javaClass string
}

// comparison is a comparator at work. Either compare or compareRaw is set.
type comparison[K any] struct {
	compare    func(a, b K) int
	compareRaw func(a, b []byte) int
	prefix     func(key *K) uint64 // may be nil
	// compareObjects, if it is set, is compare for pointers to keys, and spares their copying.
	compareObjects func(a, b writable.Writable) int

	// These are nil for a plain Writable. With an appendSortable, compareRaw is the keys' own order.
	serialization  serialization.Serialization
	appendSortable func(dst, key []byte, limit int) []byte
}

// ComparatorFunc returns the class of a comparator that has no state.
func ComparatorFunc[K any](f func(a, b K) int) ComparatorClass[K] {
	return ComparatorClass[K]{construct: func(*conf.Configuration) (comparison[K], error) {
		return comparison[K]{compare: f}, nil
	}}
}

// ComparatorOf returns the class of the comparators that a constructor makes.
func ComparatorOf[C Comparator[K], K any](constructor func() C) ComparatorClass[K] {
	return ComparatorClass[K]{construct: func(settings *conf.Configuration) (c comparison[K], err error) {
		comparator, err := configured(settings, constructor)
		if err != nil {
			return c, err
		}
		c.compare = comparator.Compare
		prefixer, ok, err := task.OptionalMethod[interface{ SortPrefix(K) uint64 }](comparator)
		if ok {
			c.prefix = func(key *K) uint64 { return prefixer.SortPrefix(*key) }
		}
		return c, err
	}}
}

// RawComparatorFunc is the counterpart of a RawComparator: f compares keys of
// type K as their Write method serialized them. It must not keep or change them.
func RawComparatorFunc[K any](f func(a, b []byte) int) ComparatorClass[K] {
	return ComparatorClass[K]{construct: func(*conf.Configuration) (comparison[K], error) {
		return comparison[K]{compareRaw: f}, nil
	}}
}

// ComparatorNamed is Class.forName for a comparator of Hadoop's library, such as
// org.apache.hadoop.io.LongWritable$DecreasingComparator. A name that has no
// counterpart, or a class that does not fit K, stops the job before any task starts.
func ComparatorNamed[K any](javaClass string) ComparatorClass[K] {
	return ComparatorClass[K]{javaClass: javaClass}
}

func (class ComparatorClass[K]) isSet() bool { return class.construct != nil || class.javaClass != "" }

// reversed is for a comparison that is not raw.
func (c comparison[K]) reversed() comparison[K] {
	reversed := comparison[K]{compare: func(a, b K) int { return c.compare(b, a) }}
	if c.prefix != nil {
		reversed.prefix = func(key *K) uint64 { return ^c.prefix(key) }
	}
	return reversed
}

// deserialized returns the comparison as one of pointers to keys.
func (c comparison[K]) deserialized() func(a, b writable.Writable) int {
	if c.compare != nil {
		return func(a, b writable.Writable) int { return c.compare(*any(a).(*K), *any(b).(*K)) }
	}
	var out writable.DataOutput
	return func(a, b writable.Writable) int {
		out.Reset(out.Bytes()[:0])
		serialization.Adapt(c.serialization, a).Write(&out)
		size := out.Len()
		if serialization.Adapt(c.serialization, b).Write(&out); out.Err() != nil {
			return 0 // The key's turn to be collected reports it.
		}
		return c.compareRaw(out.Bytes()[:size:size], out.Bytes()[size:])
	}
}

// serialized returns the comparison as one of serialized keys.
func (c comparison[K]) serialized() func(a, b []byte) int {
	if c.compareRaw != nil {
		return c.compareRaw
	}
	pair := newKeyPair[K](c.serialization)
	if c.compareObjects != nil {
		return func(a, b []byte) int {
			pair.read(a, b)
			return c.compareObjects(pair.left.writable, pair.right.writable)
		}
	}
	return func(a, b []byte) int {
		left, right := pair.read(a, b)
		return c.compare(*left, *right)
	}
}
