package driver

import (
	"cmp"
	"encoding/binary"
	"reflect"

	"github.com/howdah-mr/howdah/internal/format/vint"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/internal/bridge"
)

// Comparator is a [*WritableComparator], or a struct that embeds one. It may also have the methods
//
//	CompareRaw(b1 []byte, s1, l1 int, b2 []byte, s2, l2 int) int
//	CompareObjects(a, b any) int
//
// which override the other two forms of Java's compare.
type Comparator interface {
	Configurable
	Compare(a, b writable.Writable) int
	base() *WritableComparator
}

type (
	rawComparer interface {
		CompareRaw(b1 []byte, s1, l1 int, b2 []byte, s2, l2 int) int
	}
	objectComparer interface{ CompareObjects(a, b any) int }
)

// WritableComparator compares keys by their own order. It is safe for concurrent use.
//
// Java: org.apache.hadoop.io.WritableComparator, and Text.Comparator and its like.
type WritableComparator struct {
	Configured
	keyClass *lang.Class
	// createsKeys tells that serialized keys may be read, for Compare.
	createsKeys bool
	// isStock tells that serialized keys are in their own order, whatever overrides Compare.
	isStock bool
}

// NewWritableComparator returns a comparator that can compare serialized keys only if createInstances is true.
func NewWritableComparator(keyClass *lang.Class, createInstances bool) *WritableComparator {
	return &WritableComparator{keyClass: keyClass, createsKeys: createInstances}
}

// NewStockComparator returns the comparator that is nested in one of Hadoop's own classes of keys.
//
// Java: new Text.Comparator(), and its like.
func NewStockComparator(keyClass *lang.Class) *WritableComparator {
	return &WritableComparator{keyClass: keyClass, isStock: true}
}

func (c *WritableComparator) base() *WritableComparator { return c }

// Compare is compare(WritableComparable, WritableComparable).
func (c *WritableComparator) Compare(a, b writable.Writable) int {
	if keys, ok := registered[keyClass](a.JavaClass()); ok && keys.compare != nil && reflect.TypeOf(a) == reflect.TypeOf(b) {
		return keys.compare(a, b)
	}
	return lang.CompareTo(a, b)
}

// compareToOf returns the method CompareTo of *T, if it can be given a T or a *T, or else nil.
func compareToOf[T any, P writable.Pointer[T]]() func(a, b writable.Writable) int {
	if method, ok := reflect.TypeFor[P]().MethodByName("CompareTo"); ok {
		switch compare := method.Func.Interface().(type) {
		case func(P, P) int:
			return func(a, b writable.Writable) int { return compare(a.(P), b.(P)) }
		case func(P, T) int:
			return func(a, b writable.Writable) int { return compare(a.(P), *b.(P)) }
		case func(P, any) int:
			return func(a, b writable.Writable) int { return compare(a.(P), b) }
		}
		return func(a, b writable.Writable) int { return lang.CompareTo(a, b) }
	}
	return nil
}

// CompareObjects is c.compare(Object, Object).
func CompareObjects(c Comparator, a, b any) int {
	if own, ok := c.(objectComparer); ok {
		return own.CompareObjects(a, b)
	}
	return c.Compare(cast[writable.Writable](a), cast[writable.Writable](b))
}

// CompareRaw is c.compare(b1, s1, l1, b2, s2, l2): it compares two serialized keys, each by its start and its length.
func CompareRaw(c Comparator, b1 []byte, s1, l1 int, b2 []byte, s2, l2 int) int {
	if own, ok := c.(rawComparer); ok {
		return own.CompareRaw(b1, s1, l1, b2, s2, l2)
	}
	return SuperCompareRaw(c, b1, s1, l1, b2, s2, l2)
}

// SuperCompareRaw is [CompareRaw] as if c did not override it.
//
// Java: super.compare(b1, s1, l1, b2, s2, l2).
func SuperCompareRaw(c Comparator, b1 []byte, s1, l1 int, b2 []byte, s2, l2 int) int {
	base := c.base()
	if !base.isStock {
		base.mustCreateKeys()
		return c.Compare(base.read(b1[s1:s1+l1]), base.read(b2[s2:s2+l2]))
	}
	switch base.keyClass.Name() {
	case ioPackage + "Text":
		return int(hadoop.CompareBytes(b1[s1+vint.DecodeSize(b1[s1]):s1+l1], b2[s2+vint.DecodeSize(b2[s2]):s2+l2]))
	case ioPackage + "BytesWritable":
		return int(hadoop.CompareBytes(b1[s1+4:s1+l1], b2[s2+4:s2+l2]))
	case ioPackage + "IntWritable":
		return cmp.Compare(int32(binary.BigEndian.Uint32(b1[s1:])), int32(binary.BigEndian.Uint32(b2[s2:])))
	case ioPackage + "LongWritable":
		return cmp.Compare(int64(binary.BigEndian.Uint64(b1[s1:])), int64(binary.BigEndian.Uint64(b2[s2:])))
	}
	return base.Compare(base.read(b1[s1:]), base.read(b2[s2:])) // Like the others, these take no notice of the lengths.
}

func (c *WritableComparator) mustCreateKeys() {
	if !c.createsKeys {
		lang.Throw(lang.NullPointerException.New("the WritableComparator was constructed without createInstances"))
	}
}

func (c *WritableComparator) read(data []byte) writable.Writable {
	key := lang.Must(newWritable(c.keyClass.Name()))
	var in writable.DataInput
	in.Reset(data)
	if key.ReadFields(&in); in.Err() != nil {
		lang.Throw(lang.RuntimeException.From(in.Err()))
	}
	return key
}

type (
	comparatorClass   func() any
	definedComparator comparatorClass
)

// RegisterComparator makes class a comparator to sort or to group by. It is a [Comparator], or else it stands for a
// RawComparator, and has the methods CompareRaw and Compare, which takes two keys of any one type.
func RegisterComparator[C any](class *lang.Class, construct func() C) {
	lang.Attach(class, comparatorClass(func() any { return construct() }))
}

// DefineComparator makes a comparator the default for a class of keys. Each task constructs its own.
//
// Java: WritableComparator.define.
func DefineComparator[C Comparator](keyClass *lang.Class, construct func() C) {
	lang.Attach(keyClass, definedComparator(func() any { return construct() }))
}

// ComparatorFor returns the default comparator for a class of keys.
//
// Java: WritableComparator.get.
func ComparatorFor(keyClass *lang.Class) Comparator {
	if defined, ok := lang.Attached[definedComparator](keyClass); ok {
		return defined().(Comparator)
	}
	return NewWritableComparator(keyClass, true)
}

// comparesBytes tells that a comparator may order serialized keys otherwise than it does objects.
func comparesBytes(comparator any) bool {
	_, isRaw := comparator.(rawComparer)
	_, hasObjects := comparator.(objectComparer)
	c, ok := comparator.(Comparator)
	return isRaw || hasObjects || ok && c.base().isStock
}

func comparisonOf(comparator any, keys *lang.Class, ofObjects bool) bridge.Comparison {
	c, extendsWritableComparator := comparator.(Comparator)
	raw, isRaw := comparator.(rawComparer)
	switch {
	case ofObjects && extendsWritableComparator:
		if own, ok := c.(objectComparer); ok {
			return bridge.Comparison{Objects: func(a, b writable.Writable) int { return own.CompareObjects(a, b) }}
		}
		return bridge.Comparison{Objects: c.Compare}
	case ofObjects:
		method := reflect.ValueOf(comparator).MethodByName("Compare")
		return bridge.Comparison{Objects: func(a, b writable.Writable) int {
			return int(method.Call([]reflect.Value{reflect.ValueOf(a), reflect.ValueOf(b)})[0].Int())
		}}
	case isRaw:
		return bridge.Comparison{Raw: func(a, b []byte) int { return raw.CompareRaw(a, 0, len(a), b, 0, len(b)) }}
	}
	return inheritedComparison(c, keys)
}

// inheritedComparison is for a comparator that does not override CompareRaw. It has the engine read the keys, which
// does so less often, unless the comparator reads them as another class than theirs.
func inheritedComparison(c Comparator, keys *lang.Class) bridge.Comparison {
	if base := c.base(); base.createsKeys && base.keyClass == keys {
		return bridge.Comparison{Objects: c.Compare}
	}
	return bridge.Comparison{Raw: func(a, b []byte) int { return SuperCompareRaw(c, a, 0, len(a), b, 0, len(b)) }}
}
