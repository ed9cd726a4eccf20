// Package element finds what every Java object has, for a Go type: hashCode, equals, compareTo and toString.
//
// No constraint of Go admits both string and the types that have a certain method. So each type is
// examined once, by reflection, and from then on its methods are called as plain functions.
package element

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// Traits are the methods of T. One that T lacks is nil.
type Traits[T any] struct {
	Hash    func(T) int32
	Equal   func(a, b T) bool
	Compare func(a, b T) int

	// IsWritable tells whether T is one of Hadoop's Writables, or one of the user's.
	IsWritable bool

	byAddress bool      // Equal compares pointers
	reused    []uintptr // the offsets in a T of slices such as writable.Text
}

var known sync.Map // from a nil *T to its *Traits[T]

// Of returns the traits of T.
func Of[T any]() *Traits[T] {
	traits, found := known.Load((*T)(nil))
	if !found {
		traits, _ = known.LoadOrStore((*T)(nil), examine[T]())
	}
	return traits.(*Traits[T])
}

// Hashable is [Of] for the key of a hash table. It panics if T cannot be one.
func Hashable[T any]() *Traits[T] {
	t := Of[T]()
	if t.Hash == nil {
		panic(lacks[T]("HashCode() int32"))
	}
	if t.Equal == nil || t.byAddress {
		panic(lacksEquals[T]())
	}
	return t
}

// NaturalOrder returns T's compareTo. It panics if there is none.
func (t *Traits[T]) NaturalOrder() func(a, b T) int {
	if t.Compare == nil {
		panic(lacks[T](fmt.Sprintf("CompareTo(%v) int", reflect.TypeFor[T]())))
	}
	return t.Compare
}

// Equality returns T's equals. It panics if there is none.
func (t *Traits[T]) Equality() func(a, b T) bool {
	if t.Equal == nil {
		panic(lacksEquals[T]())
	}
	return t.Equal
}

func lacksEquals[T any]() error {
	return lacks[T](fmt.Sprintf("Equals(%v) bool", reflect.TypeFor[T]()))
}

func lacks[T any](method string) error {
	return fmt.Errorf("collection: type %v needs the method %s", reflect.TypeFor[T](), method)
}

// Own gives v copies of the bytes that the next record would overwrite.
func (t *Traits[T]) Own(v *T) {
	for _, offset := range t.reused {
		field := (*[]byte)(unsafe.Add(unsafe.Pointer(v), offset))
		*field = slices.Clip(bytes.Clone(*field))
	}
}

func examine[T any]() *Traits[T] {
	if traits, ok := ofPrimitive((*T)(nil)).(*Traits[T]); ok {
		return traits
	}
	typ := reflect.TypeFor[T]()
	t := &Traits[T]{reused: reusedOffsets(typ, 0)}
	_, t.IsWritable = any((*T)(nil)).(writable.Writable)

	// The names must be constants here, or the linker keeps every method of the program.
	t.Hash = asFunc[func(T) int32](typ.MethodByName("HashCode"))
	t.Equal = asFunc[func(T, T) bool](typ.MethodByName("Equals"))
	t.Compare = asFunc[func(T, T) int](typ.MethodByName("CompareTo"))
	t.addMethodsOfPointer()

	switch {
	case t.Equal != nil:
	case isBytes(typ):
		t.Equal = func(a, b T) bool { return bytes.Equal(*(*[]byte)(unsafe.Pointer(&a)), *(*[]byte)(unsafe.Pointer(&b))) }
	case typ.Comparable():
		t.Equal = func(a, b T) bool { return any(a) == any(b) }
		t.byAddress = typ.Kind() == reflect.Pointer
	}
	return t
}

// addMethodsOfPointer finds the methods whose receiver is a *T. Each call of one allocates.
func (t *Traits[T]) addMethodsOfPointer() {
	typ := reflect.TypeFor[*T]()
	if hash := asFunc[func(*T) int32](typ.MethodByName("HashCode")); hash != nil && t.Hash == nil {
		t.Hash = func(v T) int32 { return hash(&v) }
	}
	if equal := asFunc[func(*T, T) bool](typ.MethodByName("Equals")); equal != nil && t.Equal == nil {
		t.Equal = func(a, b T) bool { return equal(&a, b) }
	}
	if compare := asFunc[func(*T, T) int](typ.MethodByName("CompareTo")); compare != nil && t.Compare == nil {
		t.Compare = func(a, b T) int { return compare(&a, b) }
	}
}

// asFunc returns a method as a function of its receiver, or nil if that is no F.
func asFunc[F any](method reflect.Method, found bool) (f F) {
	if found && method.Func.IsValid() {
		f, _ = method.Func.Interface().(F)
	}
	return f
}

func isBytes(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8
}

// reusedOffsets finds the named slices of bytes in a t that starts at base. A plain []byte stands for
// Java's byte[], which a collection shares with its caller.
func reusedOffsets(t reflect.Type, base uintptr) (offsets []uintptr) {
	if isBytes(t) && t.Name() != "" {
		return []uintptr{base}
	}
	if t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			offsets = append(offsets, reusedOffsets(field.Type, base+field.Offset)...)
		}
	}
	return offsets
}

// ofPrimitive takes a nil *T, and returns the *Traits[T] of String or of a boxed type, or else nil.
func ofPrimitive(pointer any) any {
	switch pointer.(type) {
	case *string:
		// Different malformed bytes can stand for the same String.
		equal := func(a, b string) bool { return a == b || java.CompareTo(a, b) == 0 }
		return &Traits[string]{Hash: java.HashCode[string], Equal: equal, Compare: java.CompareTo[string, string]}
	case *int:
		return ofSmallInteger[int]()
	case *int8:
		return ofSmallInteger[int8]()
	case *int16:
		return ofSmallInteger[int16]()
	case *uint16:
		return ofSmallInteger[uint16]()
	case *int32:
		return ofSmallInteger[int32]()
	case *int64:
		return &Traits[int64]{Hash: java.LongHashCode, Equal: same[int64], Compare: cmp.Compare[int64]}
	case *bool:
		return ordered(java.BooleanHashCode, func(a, b bool) int { return writable.Boolean(a).CompareTo(writable.Boolean(b)) })
	case *float32:
		return ordered(java.FloatHashCode, func(a, b float32) int { return writable.Float(a).CompareTo(writable.Float(b)) })
	case *float64:
		return ordered(java.DoubleHashCode, func(a, b float64) int { return writable.Double(a).CompareTo(writable.Double(b)) })
	}
	return nil
}

func ofSmallInteger[T int | int8 | int16 | uint16 | int32]() *Traits[T] {
	return &Traits[T]{Hash: func(v T) int32 { return int32(v) }, Equal: same[T], Compare: cmp.Compare[T]}
}

func same[T comparable](a, b T) bool { return a == b }

// ordered returns the traits of a type whose values are equal if they tie. So NaN equals NaN, and 0 does not equal -0.
func ordered[T any](hash func(T) int32, compare func(a, b T) int) *Traits[T] {
	return &Traits[T]{Hash: hash, Equal: func(a, b T) bool { return compare(a, b) == 0 }, Compare: compare}
}
