package element

import (
	"encoding/binary"
	"math/rand/v2"
	"reflect"
	"sync"
	"unsafe"
)

// This file copies the bytes that the next record would overwrite.

// OwnKey gives a key that has just been stored copies of all its slices.
func (t *Traits[T]) OwnKey(key *T) {
	if len(t.asKey) > 0 {
		t.asKey.own(unsafe.Pointer(key), nil, false)
	}
}

// Store sets a variable of the collection to value, with copies of its bytes. It does not copy again
// what an earlier call has, so a list that grows by one element at a time costs no more than its appends.
func (t *Traits[T]) Store(variable *T, value T) {
	if len(t.asValue) == 0 {
		*variable = value
		return
	}
	old := *variable
	*variable = value
	t.asValue.own(unsafe.Pointer(variable), unsafe.Pointer(&old), false)
}

// A layout lists the parts of a type that must be copied.
type layout []part

// A part is a slice, or an interface that may hold one.
type part struct {
	offset  uintptr
	typ     reflect.Type
	isBytes bool
	ofKey   bool
}

type layoutName struct {
	typ   reflect.Type
	ofKey bool
}

var layouts sync.Map // from a layoutName to its layout

// layoutOf lists all slices of a key. Of a value it leaves out those that lead to no bytes, since
// ported code may go on changing such a slice, as it did Java's array.
func layoutOf(t reflect.Type, ofKey bool) layout {
	l, found := layouts.Load(layoutName{t, ofKey})
	if !found {
		l, _ = layouts.LoadOrStore(layoutName{t, ofKey}, appendParts(nil, t, 0, ofKey))
	}
	return l.(layout)
}

func appendParts(l layout, t reflect.Type, offset uintptr, ofKey bool) layout {
	switch t.Kind() {
	case reflect.Slice, reflect.Interface:
		if ofKey || leadsToBytes(t, map[reflect.Type]bool{}) {
			l = append(l, part{offset, t, isBytes(t), ofKey})
		}
	case reflect.Struct:
		for field := range t.Fields() {
			l = appendParts(l, field.Type, offset+field.Offset, ofKey)
		}
	case reflect.Array:
		for _, p := range appendParts(nil, t.Elem(), offset, ofKey) {
			for range t.Len() {
				l = append(l, p)
				p.offset += t.Elem().Size()
			}
		}
	}
	return l
}

func leadsToBytes(t reflect.Type, seen map[reflect.Type]bool) bool {
	if seen[t] {
		return false
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Slice, reflect.Array:
		return isBytes(t) || leadsToBytes(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if leadsToBytes(field.Type, seen) {
				return true
			}
		}
	}
	return t.Kind() == reflect.Interface
}

// own copies the parts of the value at v. If that has replaced a stored one, old points to the latter.
func (l layout) own(v, old unsafe.Pointer, inList bool) {
	for _, p := range l {
		field := unsafe.Add(v, p.offset)
		if inList && p.isOwned(field) {
			continue
		}
		if !p.isBytes && p.typ.Kind() == reflect.Interface {
			p.ownHeld(at(p.typ, field), inList)
			continue
		}
		// Every slice has the header of a []byte.
		slice, before := (*[]byte)(field), []byte(nil)
		if old != nil {
			before = *(*[]byte)(unsafe.Add(old, p.offset))
		}
		inPlace := cap(before) > 0 && unsafe.SliceData(before) == unsafe.SliceData(*slice)
		switch {
		case *slice == nil:
		case !p.isBytes:
			p.ownList(at(p.typ, field), len(before), inPlace)
		case inList && !p.ofKey:
			*slice = markedCopy(*slice)
		case !inPlace:
			*slice = append(make([]byte, 0, roomFor(len(*slice), cap(*slice), len(before))), *slice...)
		}
	}
}

// roomFor returns the capacity for a copy of a slice. One that has grown is likely to grow again.
func roomFor(length, capacity, oldLength int) int {
	if 0 < oldLength && oldLength < length {
		return min(capacity, 2*length)
	}
	return length
}

func (p part) ownHeld(holder reflect.Value, inList bool) {
	if holder.IsNil() {
		return
	}
	if parts := layoutOf(holder.Elem().Type(), p.ofKey); len(parts) > 0 {
		held := copyOf(holder.Elem())
		parts.own(held.UnsafePointer(), nil, inList)
		holder.Set(held.Elem())
	}
}

// ownList copies a slice, unless it is the stored one, and then what its elements hold.
func (p part) ownList(list reflect.Value, oldLength int, inPlace bool) {
	parts, first := layoutOf(p.typ.Elem(), p.ofKey), 0
	if !inPlace {
		clone := reflect.MakeSlice(p.typ, list.Len(), roomFor(list.Len(), list.Cap(), oldLength))
		reflect.Copy(clone, list)
		list.Set(clone)
	} else if list.Len() > oldLength && !parts.isOwned(list.Index(list.Len()-1).Addr().UnsafePointer()) {
		// The last element is new, so this was an append. After an insertion or a sort, any element may be new.
		first = oldLength
	}
	for i := first; i < list.Len() && len(parts) > 0; i++ {
		parts.own(list.Index(i).Addr().UnsafePointer(), nil, true)
	}
}

// isOwned tells whether all bytes of the value at v are marked copies.
func (l layout) isOwned(v unsafe.Pointer) bool {
	for _, p := range l {
		if !p.isOwned(unsafe.Add(v, p.offset)) {
			return false
		}
	}
	return true
}

func (p part) isOwned(field unsafe.Pointer) bool {
	if p.ofKey {
		return false
	}
	if p.isBytes {
		b := *(*[]byte)(field)
		return b == nil || isMarked(b)
	}
	v := at(p.typ, field)
	if v.Kind() == reflect.Interface {
		return v.IsNil() || layoutOf(v.Elem().Type(), false).isOwned(copyOf(v.Elem()).UnsafePointer())
	}
	parts := layoutOf(p.typ.Elem(), false)
	for i := range v.Len() {
		if !parts.isOwned(v.Index(i).Addr().UnsafePointer()) {
			return false
		}
	}
	return true
}

// The user's code can move the elements of a stored list, so their places do not tell which are copies
// already. Each copy therefore has a mark in its spare capacity, which is made from its own address.
const markSize = 8

var markSeed = rand.Uint64()

func markOf(b []byte) uint64 { return markSeed ^ uint64(uintptr(unsafe.Pointer(unsafe.SliceData(b)))) }

func markedCopy(b []byte) []byte {
	marked := make([]byte, len(b)+markSize)
	binary.LittleEndian.PutUint64(marked[copy(marked, b):], markOf(marked))
	return marked[:len(b)]
}

func isMarked(b []byte) bool {
	return cap(b)-len(b) == markSize && binary.LittleEndian.Uint64(b[len(b):cap(b)]) == markOf(b)
}
