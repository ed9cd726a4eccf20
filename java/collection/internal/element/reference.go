package element

import (
	"errors"
	"fmt"
	"reflect"
	"unsafe"
)

// This file treats values as translated code holds Java's references. In a port by hand, a slice stands for a List instead.

// ErrNull is the NullPointerException of a collection that takes no null.
var ErrNull = errors.New("NullPointerException: the collection takes no null")

var errArrayIdentity = fmt.Errorf("collection: the identity of an array: use a List or a String in its place: %w", errors.ErrUnsupported)

// AsReferences returns traits that store values as they are, and compare arrays by their identity.
func (t *Traits[T]) AsReferences() *Traits[T] {
	shared := *t
	shared.asKey, shared.asValue, shared.References = nil, nil, true
	if hash, equal := t.Hash, t.Equal; mayBeArray[T]() {
		shared.Equal = byIdentity(equal)
		shared.Hash = func(v T) int32 {
			if isArray(reflect.ValueOf(v)) {
				panic(errArrayIdentity)
			}
			return hash(v)
		}
	}
	return &shared
}

// ReferenceEquality is the Equality of [Traits.AsReferences].
func ReferenceEquality[T any]() func(a, b T) bool {
	if mayBeArray[T]() {
		return byIdentity(Of[T]().Equality())
	}
	return Of[T]().Equality()
}

// IsNull reports whether v is a nil pointer, interface, slice or func.
func IsNull[T any](v T) bool {
	switch reflect.TypeFor[T]().Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Slice, reflect.Func:
		return as[unsafe.Pointer](v) == nil // Each of them starts with a pointer.
	}
	return false
}

// RefuseNull panics with [ErrNull] if v is null.
func RefuseNull[T any](v T) {
	if IsNull(v) {
		panic(ErrNull)
	}
}

func mayBeArray[T any]() bool {
	kind := reflect.TypeFor[T]().Kind()
	return kind == reflect.Interface || kind == reflect.Slice
}

// isArray is false for a type with a name, such as writable.Text.
func isArray(v reflect.Value) bool { return v.Kind() == reflect.Slice && v.Type().Name() == "" }

func byIdentity[T any](equal func(a, b T) bool) func(a, b T) bool {
	return func(a, b T) bool {
		x, y := reflect.ValueOf(a), reflect.ValueOf(b)
		switch {
		case !isArray(x) || !isArray(y):
			return equal(a, b)
		case x.Type() != y.Type() || x.Len() != y.Len():
			return false
		case x.Len() == 0 && !x.IsNil() && !y.IsNil(): // Empty slices may all have one address.
			panic(errArrayIdentity)
		}
		return x.UnsafePointer() == y.UnsafePointer()
	}
}
