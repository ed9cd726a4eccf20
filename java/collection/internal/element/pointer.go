package element

import (
	"bytes"
	"cmp"
	"math/big"
	"reflect"
	"unsafe"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/internal/bigint"
	"github.com/howdah-mr/howdah/java/internal/method"
)

// standsForPointee tells whether t is a pointer, such as *writable.Text, to a type that is compared as
// a value. Translated code holds Java's mutable objects by such pointers.
func standsForPointee(t reflect.Type) bool {
	if t.Kind() != reflect.Pointer || method.Of(t).Equals.Func.IsValid() {
		return false
	}
	own := method.Of(t.Elem())
	isHowdahs := t.Elem().PkgPath() == reflect.TypeFor[writable.Text]().PkgPath()
	return own.Equals.Func.IsValid() || isHowdahs && own.HashCode.Func.IsValid()
}

func ofPointer(t reflect.Type) *dynamic {
	pointee := dynamicOf(t.Elem())
	follow := func(p unsafe.Pointer) unsafe.Pointer { return *(*unsafe.Pointer)(p) }
	return &dynamic{
		flaws: pointee.flaws,
		hash: func(v unsafe.Pointer) int32 {
			if follow(v) == nil {
				return 0
			}
			return pointee.hash(follow(v))
		},
		equal: func(a, b unsafe.Pointer) bool {
			a, b = follow(a), follow(b)
			return a == b || a != nil && b != nil && pointee.equal(a, b)
		},
		compare: func(a, b unsafe.Pointer) int { return pointee.compare(follow(a), follow(b)) },
	}
}

// commonPointerOf returns the traits of the commonest such pointers, which need no reflection, or else nil.
func commonPointerOf(t reflect.Type) basic {
	switch t {
	case reflect.TypeFor[*writable.Text]():
		return ofPointerTo(writable.Text.HashCode, func(a, b writable.Text) int { return bytes.Compare(a, b) })
	case reflect.TypeFor[*writable.Int]():
		return ofPointerTo(writable.Int.HashCode, cmp.Compare[writable.Int])
	case reflect.TypeFor[*writable.Long]():
		return ofPointerTo(writable.Long.HashCode, cmp.Compare[writable.Long])
	case reflect.TypeFor[*big.Int]():
		return ordered(bigint.HashCode, (*big.Int).Cmp)
	}
	return nil
}

func ofPointerTo[T any](hash func(T) int32, compare func(a, b T) int) *Traits[*T] {
	return &Traits[*T]{
		Hash: func(v *T) int32 {
			if v == nil {
				return 0
			}
			return hash(*v)
		},
		Equal:   func(a, b *T) bool { return a == b || a != nil && b != nil && compare(*a, *b) == 0 },
		Compare: func(a, b *T) int { return compare(*a, *b) },
	}
}

// equalHeld is Object.equals for what two interfaces hold.
func equalHeld(x, y reflect.Value) bool {
	if !x.IsValid() || !y.IsValid() {
		return x.IsValid() == y.IsValid()
	}
	if x.Type() != y.Type() {
		result, ok := callAcross(method.Of(x.Type()).Equals, x, y)
		return ok && result.Bool()
	}
	d := dynamicOf(x.Type())
	refuse(d.noEqual)
	return d.equal(copyOf(x).UnsafePointer(), copyOf(y).UnsafePointer())
}

// compareHeld is Comparable.compareTo for what two interfaces hold.
func compareHeld(x, y reflect.Value) int {
	if !x.IsValid() || !y.IsValid() {
		panic(errNull)
	}
	if a, ok := reflect.TypeAssert[enum](x); ok { // A constant with a body has a Go type of its own.
		if b, ok := reflect.TypeAssert[enum](y); ok && a.DeclaringClass() == b.DeclaringClass() {
			return int(a.Ordinal() - b.Ordinal())
		}
	}
	if result, ok := callAcross(method.Of(x.Type()).CompareTo, x, y); ok {
		return int(result.Int())
	}
	d := dynamicOf(x.Type())
	refuse(d.noOrder)
	if x.Type() != y.Type() {
		panic(incomparable(x.Type(), y.Type()))
	}
	return d.compare(copyOf(x).UnsafePointer(), copyOf(y).UnsafePointer())
}

// callAcross calls a method of x whose parameter admits y, which may be of another type.
func callAcross(m method.Method, x, y reflect.Value) (result reflect.Value, ok bool) {
	if !m.Func.IsValid() || m.Func.Type().In(0) != x.Type() || !y.Type().AssignableTo(m.Func.Type().In(1)) {
		return result, false
	}
	return m.Func.Call([]reflect.Value{x, y})[0], true
}

// takeInterfaceShortcuts calls the usual methods of what an interface holds without reflection.
func (t *Traits[T]) takeInterfaceShortcuts() {
	general := *t
	t.Hash = func(v T) int32 {
		switch v := any(v).(type) {
		case interface {
			HashCode() int32
			Equals(any) bool
		}:
			return v.HashCode()
		case *writable.Text:
			return v.HashCode()
		}
		return general.Hash(v)
	}
	t.Compare = func(a, b T) int {
		if a, ok := any(a).(interface{ CompareTo(T) int }); ok {
			return a.CompareTo(b)
		}
		return general.Compare(a, b)
	}
}
