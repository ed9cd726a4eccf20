package element

import (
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

func compareEnums(t reflect.Type) func(a, b unsafe.Pointer) int {
	return func(a, b unsafe.Pointer) int {
		return int(at(t, a).Interface().(enum).Ordinal() - at(t, b).Interface().(enum).Ordinal())
	}
}
