package element

import (
	"errors"
	"fmt"
	"hash/maphash"
	"reflect"
	"unsafe"
)

var identitySeed = maphash.MakeSeed()

// ObjectKey is [Hashable] without copies, and with the equals and hashCode of Object for a type that has none.
func ObjectKey[T any]() *Traits[T] {
	t, kind := Of[T]().AsReferences(), reflect.TypeFor[T]().Kind()
	switch {
	case kind != reflect.Pointer:
		Hashable[T]()
	case t.noHash != nil:
		t.Unordered = true
		t.Hash = func(v T) int32 { return int32(maphash.Comparable(identitySeed, as[unsafe.Pointer](v))) }
	}
	refuse(t.noEqual)
	return t
}

// enum is a constant of one of Java's enums, which are in the order of their ordinals.
type enum interface {
	Ordinal() int32
	DeclaringClass() string
}

// One type stands for both a TreeMap, which throws for null, and an EnumMap, which finds nothing.
var errNullEnum = fmt.Errorf("collection: null in the place of an enum's constant: %w", errors.ErrUnsupported)

// RefuseNullKey is [RefuseNull] for a key in its natural order.
func RefuseNullKey[T any](key T) {
	if IsNull(key) && reflect.TypeFor[T]().Implements(reflect.TypeFor[enum]()) {
		panic(errNullEnum)
	}
	RefuseNull(key)
}

func compareEnums(t reflect.Type) func(a, b unsafe.Pointer) int {
	return func(a, b unsafe.Pointer) int {
		if at(t, a).Kind() == reflect.Pointer && (at(t, a).IsNil() || at(t, b).IsNil()) {
			panic(errNullEnum)
		}
		return int(at(t, a).Interface().(enum).Ordinal() - at(t, b).Interface().(enum).Ordinal())
	}
}
