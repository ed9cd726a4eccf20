package lang

import (
	"math/big"
	"reflect"
	"strings"
	"sync/atomic"

	"github.com/howdah-mr/howdah/java/internal/method"
)

// Cast returns object as a T, which is a pointer, a slice or an interface. Unlike a type assertion, it lets nil pass.
//
// Java: (T) object.
func Cast[T any](object any) T {
	if object == nil {
		var null T
		return null
	}
	return object.(T)
}

// CastNullable is [Cast] for a class that Go holds by value.
func CastNullable[T any](object any) Nullable[T] {
	if object == nil {
		return Nullable[T]{}
	}
	return Some(object.(T))
}

// CastComparable returns an object if it is nil or has an order. Otherwise it panics with a ClassCastException.
//
// Java: (Comparable) object.
func CastComparable(object any) any {
	switch object.(type) {
	case nil, string, bool, int8, int16, uint16, int32, int64, float32, float64, AnyEnum:
		return object
	}
	t := reflect.TypeOf(object)
	switch {
	case method.Of(t).CompareTo.Name != "":
		return object
	case isHowdahs(t):
		Unsupported("tell whether a " + t.String() + " is Comparable")
	}
	panic(ClassCastException.New("not a java.lang.Comparable" + notJavas))
}

// CastNumber returns an object if it is nil or one of Java's Numbers. Otherwise it panics with a ClassCastException.
//
// Java: (Number) object.
func CastNumber(object any) any {
	switch object.(type) {
	case nil, int8, int16, int32, int64, float32, float64, *big.Int, *atomic.Int32, *atomic.Int64:
		return object
	case interface{ LongValue() int64 }:
		if !isHowdahs(reflect.TypeOf(object)) {
			Unsupported("tell whether a " + reflect.TypeOf(object).String() + " is a Number")
		}
		return object
	}
	panic(ClassCastException.New("not a java.lang.Number" + notJavas))
}

// CastCharSequence returns an object if it is nil or one of the libraries' CharSequences. Otherwise it panics with a
// ClassCastException.
//
// Java: (CharSequence) object.
func CastCharSequence(object any) any {
	switch object.(type) {
	case nil, string, *StringBuilder:
		return object
	}
	if t := pointee(reflect.TypeOf(object)); t.PkgPath() == howdah+"mapreduce/driver/avrodriver" && t.Name() == "Utf8" {
		return object
	}
	panic(ClassCastException.New("not a java.lang.CharSequence" + notJavas))
}

// InstanceOf reports whether object is a T. It is false for nil.
func InstanceOf[T any](object any) bool {
	_, ok := object.(T)
	return ok
}

// InstanceOfGeneric is [InstanceOf] for a pointer to a generic type. Like Java, it pays no heed to the type arguments.
func InstanceOfGeneric[T any](object any) bool {
	if object == nil {
		return false
	}
	actual, wanted := pointee(reflect.TypeOf(object)), pointee(reflect.TypeFor[T]())
	name, _, _ := strings.Cut(wanted.Name(), "[")
	return actual.PkgPath() == wanted.PkgPath() && strings.HasPrefix(actual.Name(), name+"[")
}

// Upcast returns a pointer as the interface I. Unlike Go's conversion, it gives a nil interface for a nil pointer.
func Upcast[I, T any](object *T) I {
	if object == nil {
		var null I
		return null
	}
	return any(object).(I)
}

// AsObject returns a value of any type as an any, which is nil if the value is a nil pointer, slice or func.
func AsObject[T any](value T) any {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Func, reflect.Map:
		if v.IsNil() {
			return nil
		}
	}
	return value
}

// CastException returns an exception if it belongs to a class. Otherwise it panics with a ClassCastException.
func CastException(exception any, class *ExceptionClass) error {
	err := exception.(error)
	if !class.IsInstance(err) {
		panic(ClassCastException.New("not a " + class.name + notJavas))
	}
	return err
}
