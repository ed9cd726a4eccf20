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
	"sync"
	"unsafe"

	"github.com/howdah-mr/howdah/java/internal/method"
)

// Traits are the methods of T. One that T lacks is nil.
type Traits[T any] struct {
	Hash    func(T) int32
	Equal   func(a, b T) bool
	Compare func(a, b T) int

	// IsWritable tells whether T is one of Hadoop's Writables, or one of the user's.
	IsWritable bool
	// Unordered tells that Hash does not give Java's order, as when it comes from an address.
	Unordered bool
	// References tells that nil is Java's null, and a slice one of its arrays. See [Traits.AsReferences].
	References bool

	flaws
	asKey, asValue layout
}

// flaws tell why a type cannot serve. Each is nil if it can.
type flaws struct {
	noHash, noEqual, noOrder error
	noKey                    error // what else keeps it from being the key of a hash table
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
	refuse(cmp.Or(t.noHash, t.noEqual, t.noKey))
	return t
}

// NaturalOrder returns T's compareTo. It panics if there is none.
func (t *Traits[T]) NaturalOrder() func(a, b T) int {
	refuse(t.noOrder)
	return t.Compare
}

// Equality returns T's equals. It panics if there is none.
func (t *Traits[T]) Equality() func(a, b T) bool {
	refuse(t.noEqual)
	return t.Equal
}

func refuse(flaw error) {
	if flaw != nil {
		panic(fmt.Errorf("collection: %w", flaw))
	}
}

func examine[T any]() *Traits[T] {
	typ := reflect.TypeFor[T]()
	t, isBasic := basicOf(typ).(*Traits[T])
	d := dynamicOf(typ)
	if !isBasic {
		t = fromDynamic[T](d)
		if d.basic != nil {
			t.borrow(d.basic)
		}
		t.takeShortcuts(method.Of(typ), d)
		if typ.Kind() == reflect.Interface {
			t.takeInterfaceShortcuts()
		}
	}
	t.flaws, t.IsWritable = d.flaws, isWritable(typ)
	t.asKey, t.asValue = layoutOf(typ, true), layoutOf(typ, false)
	return t
}

// fromDynamic returns traits that suit any type, but allocate at each call.
func fromDynamic[T any](d *dynamic) *Traits[T] {
	t := new(Traits[T])
	if d.noHash == nil {
		t.Hash = func(v T) int32 { return d.hash(unsafe.Pointer(&v)) }
	}
	if d.noEqual == nil {
		t.Equal = func(a, b T) bool { return d.equal(unsafe.Pointer(&a), unsafe.Pointer(&b)) }
	}
	if d.noOrder == nil {
		t.Compare = func(a, b T) int { return d.compare(unsafe.Pointer(&a), unsafe.Pointer(&b)) }
	}
	return t
}

// borrow calls the functions of the type as which T is defined, so that no value needs an address.
func (t *Traits[T]) borrow(b basic) {
	switch b := b.(type) {
	case *Traits[string]:
		borrow(t, b)
	case *Traits[[]byte]:
		borrow(t, b)
	case *Traits[int]:
		borrow(t, b)
	case *Traits[int32]:
		borrow(t, b)
	case *Traits[int64]:
		borrow(t, b)
	case *Traits[[]string]:
		borrow(t, b)
	}
}

func borrow[T, U any](t *Traits[T], from *Traits[U]) {
	t.Hash = func(v T) int32 { return from.Hash(as[U](v)) }
	t.Equal = func(a, b T) bool { return from.Equal(as[U](a), as[U](b)) }
	if from.Compare != nil {
		t.Compare = func(a, b T) int { return from.Compare(as[U](a), as[U](b)) }
	}
}

// takeShortcuts calls the usual kinds of method directly.
func (t *Traits[T]) takeShortcuts(own *method.Set, d *dynamic) {
	if hash, ok := funcOf(own.HashCode).(func(T) int32); ok {
		t.Hash = hash
	}
	t.Compare = direct(own.CompareTo, t.Compare)
	switch {
	case own.Equals.Name != "":
		t.Equal = direct(own.Equals, t.Equal)
	case d.equality == byBytes:
		t.Equal = func(a, b T) bool { return bytes.Equal(as[[]byte](a), as[[]byte](b)) }
	case d.equality == byOperator:
		t.Equal = func(a, b T) bool { return any(a) == any(b) }
	}
}

// as converts v to the type U, as which T is defined.
func as[U, T any](v T) U { return *(*U)(unsafe.Pointer(&v)) }

func funcOf(m method.Method) any {
	if !m.Func.IsValid() {
		return nil
	}
	return m.Func.Interface()
}

// direct returns a method of two values as a plain function, or else general.
func direct[T, R any](m method.Method, general func(a, b T) R) func(a, b T) R {
	switch f := funcOf(m).(type) {
	case func(T, T) R:
		return f
	case func(T, any) R:
		return func(a, b T) R { return f(a, b) }
	case func(*T, T) R:
		return func(a, b T) R { return f(&a, b) }
	case func(*T, *T) R:
		return func(a, b T) R { return f(&a, &b) }
	}
	return general
}
