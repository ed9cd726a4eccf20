package erased

import (
	"reflect"

	"github.com/howdah-mr/howdah/io/writable"
)

// OrderOf returns the order of keys that have the type of key, or nil if they have none. For any
// but the usual types, the call goes through reflection.
func OrderOf(key writable.Writable) func(a, b writable.Writable) int {
	switch key.(type) {
	case *writable.Text:
		return compareAs[writable.Text]
	case *writable.Bytes:
		return compareAs[writable.Bytes]
	case *writable.Int:
		return compareAs[writable.Int]
	case *writable.Long:
		return compareAs[writable.Long]
	}
	pointer := reflect.TypeOf(key)
	method, ok := pointer.MethodByName("CompareTo")
	if !ok || pointer.Kind() != reflect.Pointer || method.Type.NumIn() != 2 || method.Type.NumOut() != 1 || method.Type.Out(0) != reflect.TypeFor[int]() {
		return nil
	}
	// A translated class takes a pointer, or an interface.
	takesValue := method.Type.In(1) == pointer.Elem()
	if !takesValue && !pointer.AssignableTo(method.Type.In(1)) {
		return nil
	}
	return func(a, b writable.Writable) int {
		other := reflect.ValueOf(b)
		if takesValue {
			other = other.Elem()
		}
		return int(method.Func.Call([]reflect.Value{reflect.ValueOf(a), other})[0].Int())
	}
}

func compareAs[K writable.Comparable[K]](a, b writable.Writable) int {
	return (*any(a).(*K)).CompareTo(*any(b).(*K))
}
