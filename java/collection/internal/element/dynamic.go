package element

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"unsafe"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/internal/method"
)

// dynamic is [Traits] for a type that is known only by reflection, such as that of a list's elements.
// The rules for every type are here. Its functions take the addresses of values.
type dynamic struct {
	hash    func(v unsafe.Pointer) int32
	equal   func(a, b unsafe.Pointer) bool
	compare func(a, b unsafe.Pointer) int
	flaws

	basic    basic // if all its functions are those of the type as which it is defined
	equality equality
}

// equality tells how a type with no method for it is compared.
type equality int

const (
	byFunction equality = iota
	byBytes
	byOperator
)

var knownTypes sync.Map // from a reflect.Type to its *dynamic

func dynamicOf(t reflect.Type) *dynamic {
	d, found := knownTypes.Load(t)
	if !found {
		d, _ = knownTypes.LoadOrStore(t, newDynamic(t))
	}
	return d.(*dynamic)
}

func isWritable(t reflect.Type) bool {
	if t.Kind() != reflect.Pointer {
		t = reflect.PointerTo(t)
	}
	return t.Implements(reflect.TypeFor[writable.Writable]())
}

func isBytes(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8
}

func lacks(t reflect.Type, method string) error {
	return fmt.Errorf("type %v needs the method %s", t, method)
}

var errNull = errors.New("NullPointerException: a null has no order")

func incomparable(a, b reflect.Type) error {
	return fmt.Errorf("ClassCastException: a %v cannot be compared with a %v", a, b)
}

func lacksEquals(t reflect.Type) error { return lacks(t, fmt.Sprintf("Equals(%v) bool", t)) }

func at(t reflect.Type, p unsafe.Pointer) reflect.Value { return reflect.NewAt(t, p).Elem() }

func newDynamic(t reflect.Type) *dynamic {
	if common := commonPointerOf(t); common != nil {
		return common.byAddress()
	}
	if standsForPointee(t) {
		return ofPointer(t)
	}
	own := method.Of(t)
	// A class with one of these has its own idea of a value, whatever Go type it is made of.
	isClass := own.HashCode.Name != "" || own.Equals.Name != "" || isWritable(t)
	var d *dynamic
	switch basic := basicOf(t); {
	case isClass:
		d = ofClass(t)
	case basic != nil:
		d = basic.byAddress()
		if own.CompareTo.Name == "" {
			d.basic = basic
		}
	case isList(t):
		d = ofAnyList(t)
	case t.Kind() == reflect.Interface:
		d = ofInterface(t)
	default:
		d = ofClass(t)
	}
	if t.Implements(reflect.TypeFor[enum]()) {
		d.compare = compareEnums(t)
	}
	if d.compare == nil {
		d.noOrder = lacks(t, fmt.Sprintf("CompareTo(%v) int", t))
	}
	d.adopt(t, own)
	return d
}

// isList is false for a slice that has itself for an element, at whatever depth.
func isList(t reflect.Type) bool {
	seen := map[reflect.Type]bool{}
	for ; t.Kind() == reflect.Slice || t.Kind() == reflect.Array; t = t.Elem() {
		if seen[t] {
			return false
		}
		seen[t] = true
	}
	return len(seen) > 0
}

// ofClass gives what a type has without methods: at most an equality.
func ofClass(t reflect.Type) *dynamic {
	d := &dynamic{flaws: flaws{noHash: lacks(t, "HashCode() int32")}}
	switch {
	case isBytes(t):
		d.equality, d.equal = byBytes, func(a, b unsafe.Pointer) bool { return bytes.Equal(*(*[]byte)(a), *(*[]byte)(b)) }
	case t.Comparable():
		d.equality, d.equal = byOperator, func(a, b unsafe.Pointer) bool { return at(t, a).Equal(at(t, b)) }
		if t.Kind() == reflect.Pointer {
			d.noKey = lacksEquals(t)
		}
	default:
		d.noEqual = lacksEquals(t)
	}
	return d
}

// adopt puts the type's own methods in the place of what it has without them.
func (d *dynamic) adopt(t reflect.Type, own *method.Set) {
	isNull := func(p unsafe.Pointer) bool { return t.Kind() == reflect.Pointer && at(t, p).IsNil() }
	if own.HashCode.Name != "" {
		d.noHash = own.HashCode.Misfit
		d.hash = func(v unsafe.Pointer) int32 {
			if isNull(v) {
				return 0
			}
			if hasher, ok := reflect.NewAt(t, v).Interface().(writable.Hasher); ok {
				return hasher.HashCode()
			}
			return int32(own.HashCode.Call(at(t, v)).Int())
		}
	}
	if own.Equals.Name != "" {
		d.noEqual, d.noKey = own.Equals.Misfit, nil
		d.equal = func(a, b unsafe.Pointer) bool {
			if isNull(a) || isNull(b) {
				return isNull(a) && isNull(b)
			}
			return own.Equals.Call(at(t, a), at(t, b)).Bool()
		}
	}
	if own.CompareTo.Name != "" {
		d.noOrder = own.CompareTo.Misfit
		d.compare = func(a, b unsafe.Pointer) int { return int(own.CompareTo.Call(at(t, a), at(t, b)).Int()) }
	}
	if own.CompareTo.Name == "CompareTo" && !isWritable(t) {
		d.noKey = cmp.Or(d.noKey, d.noOrder) // Java orders a crowded bucket by it.
	}
}

// ofAnyList takes a slice or an array for a List.
func ofAnyList(t reflect.Type) *dynamic {
	element := dynamicOf(t.Elem())
	address := func(list reflect.Value, i int) unsafe.Pointer { return list.Index(i).Addr().UnsafePointer() }
	return &dynamic{
		flaws: flaws{noHash: element.noHash, noEqual: element.noEqual, noKey: element.noKey},
		hash: func(v unsafe.Pointer) int32 {
			list, hash := at(t, v), int32(1)
			for i := range list.Len() {
				hash = 31*hash + element.hash(address(list, i))
			}
			return hash
		},
		equal: func(a, b unsafe.Pointer) bool {
			x, y := at(t, a), at(t, b)
			alike := x.Len() == y.Len()
			for i := 0; alike && i < x.Len(); i++ {
				alike = element.equal(address(x, i), address(y, i))
			}
			return alike
		},
	}
}

// ofInterface asks the type of each value, as Java does of an Object.
func ofInterface(t reflect.Type) *dynamic {
	return &dynamic{
		hash: func(v unsafe.Pointer) int32 {
			held := at(t, v).Elem()
			if !held.IsValid() {
				return 0
			}
			d := dynamicOf(held.Type())
			refuse(cmp.Or(d.noHash, d.noEqual, d.noKey))
			return d.hash(copyOf(held).UnsafePointer())
		},
		equal:   func(a, b unsafe.Pointer) bool { return equalHeld(at(t, a).Elem(), at(t, b).Elem()) },
		compare: func(a, b unsafe.Pointer) int { return compareHeld(at(t, a).Elem(), at(t, b).Elem()) },
	}
}

// copyOf returns a pointer to a copy of v.
func copyOf(v reflect.Value) reflect.Value {
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	return pointer
}
