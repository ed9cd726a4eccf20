// Package method finds the methods of a Go type that stand for hashCode, equals, compareTo and toString.
//
// A method that nearly fits is either used or reported. To pass over it would give a silently wrong answer.
package method

import (
	"fmt"
	"reflect"
	"sync"
)

// Set holds the four methods of a type.
type Set struct{ HashCode, Equals, CompareTo, String Method }

// Method is a method that fits, one that does not, or none.
type Method struct {
	Name   string        // as the type spells it, or "" if it has nothing of the kind
	Func   reflect.Value // valid if it fits; its first argument is the receiver
	Misfit error         // why it cannot be used

	byPointer [2]bool // for the receiver and the other value: whether Func takes its address
}

// Call calls the method, which must fit, on one or two addressable values.
func (m *Method) Call(values ...reflect.Value) reflect.Value {
	for i := range values {
		if m.byPointer[i] {
			values[i] = values[i].Addr()
		}
	}
	return m.Func.Call(values)[0]
}

var known sync.Map // from a reflect.Type to its *Set

// Of returns the methods of t, with those of a pointer to it. An interface type has none.
func Of(t reflect.Type) *Set {
	set, found := known.Load(t)
	if !found {
		set, _ = known.LoadOrStore(t, examine(t))
	}
	return set.(*Set)
}

// A spelling is a name under which a method may be found.
type spelling struct {
	// The name must be a constant in the call, or the linker keeps every method of the program.
	find func(reflect.Type) (reflect.Method, bool)
	// A name such as Hash or Less may mean something else, so it is never used.
	doubtful bool
}

var (
	hashCodeNames = []spelling{
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("HashCode") }},
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Hashcode") }},
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Hash") }, doubtful: true},
	}
	equalsNames = []spelling{
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Equals") }},
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Equal") }},
	}
	compareToNames = []spelling{
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("CompareTo") }},
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Compare") }, doubtful: true},
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Cmp") }, doubtful: true},
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("Less") }, doubtful: true},
	}
	// ToString comes first, since a type may have its String only from a field that it embeds.
	stringNames = []spelling{
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("ToString") }},
		{find: func(t reflect.Type) (reflect.Method, bool) { return t.MethodByName("String") }},
	}
)

// A signature is what a method must look like.
type signature struct {
	name       string
	takesOther bool
	result     reflect.Type
}

func examine(t reflect.Type) *Set {
	if t.Kind() == reflect.Interface {
		return new(Set)
	}
	return &Set{
		HashCode:  find(t, hashCodeNames, signature{"HashCode", false, reflect.TypeFor[int32]()}),
		Equals:    find(t, equalsNames, signature{"Equals", true, reflect.TypeFor[bool]()}),
		CompareTo: find(t, compareToNames, signature{"CompareTo", true, reflect.TypeFor[int]()}),
		String:    find(t, stringNames, signature{"String", false, reflect.TypeFor[string]()}),
	}
}

func find(t reflect.Type, names []spelling, want signature) Method {
	for _, name := range names {
		for _, receiver := range []reflect.Type{t, reflect.PointerTo(t)} {
			found, ok := name.find(receiver)
			if !ok {
				continue
			}
			otherByPointer, fits := want.admits(found.Type, t)
			if !fits || name.doubtful {
				misfit := fmt.Errorf("type %v needs the method %s: its method %s, a %v, does not serve", t, want.text(t), found.Name, found.Type)
				return Method{Name: found.Name, Misfit: misfit}
			}
			return Method{Name: found.Name, Func: found.Func, byPointer: [2]bool{receiver != t, otherByPointer}}
		}
	}
	return Method{}
}

// admits tells whether f, the type of a method of t, has the signature, and how it takes the other value.
func (s signature) admits(f, t reflect.Type) (otherByPointer, ok bool) {
	if f.NumOut() != 1 || f.Out(0) != s.result || f.IsVariadic() {
		return false, false
	}
	if !s.takesOther || f.NumIn() != 2 {
		return false, !s.takesOther && f.NumIn() == 1
	}
	takesValue, takesPointer := t.AssignableTo(f.In(1)), reflect.PointerTo(t).AssignableTo(f.In(1))
	if takesValue && takesPointer {
		// Of Equals(any) on a pointer, nobody can tell whether it expects a T or a *T.
		return false, f.In(0) == t
	}
	return takesPointer, takesValue || takesPointer
}

func (s signature) text(t reflect.Type) string {
	if s.takesOther {
		return fmt.Sprintf("%s(%v) %v", s.name, t, s.result)
	}
	return fmt.Sprintf("%s() %v", s.name, s.result)
}
