package element

import (
	"cmp"
	"reflect"
	"slices"
	"unsafe"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// basic is the *Traits of String, of a boxed type or of a common List, which need no reflection.
type basic interface {
	// byAddress returns the same methods for values that are known only by their addresses.
	byAddress() *dynamic
}

func (t *Traits[T]) byAddress() *dynamic {
	d := &dynamic{
		hash:  func(v unsafe.Pointer) int32 { return t.Hash(*(*T)(v)) },
		equal: func(a, b unsafe.Pointer) bool { return t.Equal(*(*T)(a), *(*T)(b)) },
	}
	if t.Compare != nil {
		d.compare = func(a, b unsafe.Pointer) int { return t.Compare(*(*T)(a), *(*T)(b)) }
	}
	return d
}

// basicOf returns the traits of the type that t is, or is defined as, or else nil.
func basicOf(t reflect.Type) basic {
	switch t.Kind() {
	case reflect.String:
		return ofString()
	case reflect.Int:
		return ofSmallInteger[int]()
	case reflect.Int8:
		return ofSmallInteger[int8]()
	case reflect.Int16:
		return ofSmallInteger[int16]()
	case reflect.Uint16:
		return ofSmallInteger[uint16]()
	case reflect.Int32:
		return ofSmallInteger[int32]()
	case reflect.Int64:
		return ofLong()
	case reflect.Bool:
		return ordered(java.BooleanHashCode, func(a, b bool) int { return writable.Boolean(a).CompareTo(writable.Boolean(b)) })
	case reflect.Float32:
		return ordered(java.FloatHashCode, java.FloatCompare)
	case reflect.Float64:
		return ordered(java.DoubleHashCode, java.DoubleCompare)
	case reflect.Pointer:
		return commonPointerOf(t)
	case reflect.Slice:
		return basicSliceOf(t.Elem())
	}
	return nil
}

func basicSliceOf(element reflect.Type) basic {
	switch {
	case element.Kind() == reflect.Uint8:
		return ordered(java.HashCode[[]byte], java.CompareTo[[]byte, []byte])
	case element == reflect.TypeFor[string]():
		return ofList(ofString())
	case element == reflect.TypeFor[int]():
		return ofList(ofSmallInteger[int]())
	case element == reflect.TypeFor[int32]():
		return ofList(ofSmallInteger[int32]())
	case element == reflect.TypeFor[int64]():
		return ofList(ofLong())
	}
	return nil
}

func ofList[E any](element *Traits[E]) *Traits[[]E] {
	return &Traits[[]E]{
		Hash:  func(list []E) int32 { return java.ArrayHashCode(list, element.Hash) },
		Equal: func(a, b []E) bool { return slices.EqualFunc(a, b, element.Equal) },
	}
}

func ofString() *Traits[string] {
	// Different malformed bytes can stand for the same String.
	equal := func(a, b string) bool { return a == b || java.CompareTo(a, b) == 0 }
	return &Traits[string]{Hash: java.HashCode[string], Equal: equal, Compare: java.CompareTo[string, string]}
}

func ofLong() *Traits[int64] {
	return &Traits[int64]{Hash: java.LongHashCode, Equal: same[int64], Compare: cmp.Compare[int64]}
}

func ofSmallInteger[T int | int8 | int16 | uint16 | int32]() *Traits[T] {
	return &Traits[T]{Hash: func(v T) int32 { return int32(v) }, Equal: same[T], Compare: cmp.Compare[T]}
}

func same[T comparable](a, b T) bool { return a == b }

// ordered returns the traits of a type whose values are equal if they tie. So NaN equals NaN, and 0 does not equal -0.
func ordered[T any](hash func(T) int32, compare func(a, b T) int) *Traits[T] {
	return &Traits[T]{Hash: hash, Equal: func(a, b T) bool { return compare(a, b) == 0 }, Compare: compare}
}
