package lang

// A Nullable is a T or null, for a class that Go holds by value, such as String or Integer. Its zero value is null.
type Nullable[T any] struct {
	value   T
	present bool
}

// Some returns a Nullable that is not null.
func Some[T any](value T) Nullable[T] { return Nullable[T]{value, true} }

// NullableOf returns value if ok, and otherwise null. It takes the two results of a map's Get.
func NullableOf[T any](value T, ok bool) Nullable[T] {
	if !ok {
		return Nullable[T]{}
	}
	return Some(value)
}

// IsNull reports whether n is null.
func (n Nullable[T]) IsNull() bool { return !n.present }

// Get returns the value. For null it panics with a NullPointerException.
func (n Nullable[T]) Get() T {
	if !n.present {
		throwNullPointer()
	}
	return n.value
}

// Or returns the value, or otherwise for null.
func (n Nullable[T]) Or(otherwise T) T {
	if !n.present {
		return otherwise
	}
	return n.value
}

// Require returns the value, for a place that can hold null in Java but not in Go, such as a list of strings.
// For null it calls [Unsupported].
func (n Nullable[T]) Require() T {
	if !n.present {
		refuseNull()
	}
	return n.value
}

// Any returns the value, or nil for null.
func (n Nullable[T]) Any() any {
	if !n.present {
		return nil
	}
	return n.value
}

// NotNull returns a pointer or an interface. For nil it panics with a NullPointerException.
func NotNull[T comparable](object T) T {
	var null T
	if object == null {
		throwNullPointer()
	}
	return object
}

// NotNullArray is [NotNull] for a slice.
func NotNullArray[S ~[]E, E any](array S) S {
	if array == nil {
		throwNullPointer()
	}
	return array
}

func throwNullPointer() { panic(NullPointerException.New("null value" + notJavas)) }

func refuseNull() { Unsupported("keep null where Go has a string or a number") }
