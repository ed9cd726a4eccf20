package lang

import "reflect"

// SurelySame reports whether a and b are both nil, or one pointer. Unlike [Same], it is false for two equal strings or
// numbers.
//
// Java: the == in a == b || a.equals(b).
func SurelySame(a, b any) bool {
	if a == nil || b == nil {
		return a == b
	}
	switch reflect.TypeOf(a).Kind() {
	case reflect.Pointer:
		return a == b
	case reflect.Slice:
		return Same(a, b)
	default:
		return false
	}
}
