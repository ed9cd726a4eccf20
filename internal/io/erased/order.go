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
	if !ok || pointer.Kind() != reflect.Pointer ||
		method.Type != reflect.FuncOf([]reflect.Type{pointer, pointer.Elem()}, []reflect.Type{reflect.TypeFor[int]()}, false) {
		return nil
	}
	return func(a, b writable.Writable) int {
		return int(method.Func.Call([]reflect.Value{reflect.ValueOf(a), reflect.ValueOf(b).Elem()})[0].Int())
	}
}

func compareAs[K writable.Comparable[K]](a, b writable.Writable) int {
	return (*any(a).(*K)).CompareTo(*any(b).(*K))
}
