package lang

// Computing turns the function of Java's Map.compute, which takes and gives null for "no value", into
// that of the method Compute of a map.
func Computing[K, V any](update func(key K, old Nullable[V]) Nullable[V]) func(K, V, bool) (V, bool) {
	return func(key K, old V, found bool) (V, bool) {
		updated := update(key, NullableOf(old, found))
		return updated.value, updated.present
	}
}
