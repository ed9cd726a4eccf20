package collection

import "github.com/howdah-mr/howdah/java/collection/internal/element"

// This file has the methods of a map that take null for "no value", for values that can be nil.

// PutIfAbsent is the method of that name, but also replaces a value that is nil.
func PutIfAbsent[K, V any](m MutableMap[K, V], key K, value V) (old V, found bool) {
	if old, found = m.PutIfAbsent(key, value); found && element.IsNull(old) {
		m.Put(key, value)
	}
	return old, found
}

// ComputeIfAbsent is the method of that name, but replaces a value that is nil, and stores no nil.
func ComputeIfAbsent[K, V any](m MutableMap[K, V], key K, create func(key K) V) V {
	value, _ := m.Compute(key, func(key K, old V, found bool) (V, bool) {
		if found && !element.IsNull(old) {
			return old, true
		}
		created := create(key)
		return created, found || !element.IsNull(created)
	})
	return value
}

// ComputeIfPresent is the method of that name, but passes over a value that is nil, and removes the key if update returns nil.
func ComputeIfPresent[K, V any](m MutableMap[K, V], key K, update func(key K, old V) V) (value V, kept bool) {
	return m.ComputeIfPresent(key, func(key K, old V) (V, bool) {
		if element.IsNull(old) {
			return old, true
		}
		return unlessNull(update(key, old))
	})
}

// Compute is the method of that name, with nil for "no value".
func Compute[K, V any](m MutableMap[K, V], key K, update func(key K, old V) V) (value V, kept bool) {
	return m.Compute(key, func(key K, old V, _ bool) (V, bool) { return unlessNull(update(key, old)) })
}

// Merge is the method of that name, but replaces a value that is nil, and removes the key if combine returns nil.
func Merge[K, V any](m MutableMap[K, V], key K, value V, combine func(old, value V) V) V {
	element.RefuseNull(value)
	stored, _ := m.Compute(key, func(_ K, old V, found bool) (V, bool) {
		if !found || element.IsNull(old) {
			return value, true
		}
		return unlessNull(combine(old, value))
	})
	return stored
}

func unlessNull[V any](value V) (V, bool) { return value, !element.IsNull(value) }
