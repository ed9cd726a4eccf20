package lang

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/java"
)

// The methods of Java's Arrays that package slices lacks. They throw as [Throw] does.

// ArrayCopy is System.arraycopy.
func ArrayCopy[E any](source []E, from int, target []E, to, count int) {
	if min(from, to, count) < 0 || from+count > len(source) || to+count > len(target) {
		fail(ArrayIndexOutOfBoundsException, "cannot copy %d elements from %d of %d to %d of %d", count, from, len(source), to, len(target))
	}
	copy(target[to:], source[from:from+count])
}

// ArrayRange returns the part of an array that a method of Arrays works on.
func ArrayRange[E any](array []E, from, to int) []E {
	if from > to {
		fail(IllegalArgumentException, "fromIndex(%d) > toIndex(%d)", from, to)
	}
	if from < 0 || to > len(array) {
		fail(ArrayIndexOutOfBoundsException, "from %d to %d, length %d", from, to, len(array))
	}
	return array[from:to]
}

// CopyOf is Arrays.copyOf, which fills a longer copy with zero values.
func CopyOf[E any](array []E, length int) []E {
	result := make([]E, length)
	copy(result, array)
	return result
}

// CopyOfRange is Arrays.copyOfRange, whose range may end beyond the array.
func CopyOfRange[E any](array []E, from, to int) []E {
	return CopyOf(ArrayRange(array, from, min(to, max(from, len(array)))), to-from)
}

// Unpadded returns end, or calls [Unsupported] if that lies beyond the array. It guards a copy that
// Java would fill with nulls, of an array that cannot hold them.
func Unpadded[E any](array []E, end int) int {
	if end > len(array) {
		refuseNullElement()
	}
	return end
}

// Fill is Arrays.fill.
func Fill[E any](array []E, e E) {
	for i := range array {
		array[i] = e
	}
}

// ArraysEqual is Arrays.equals, for which null equals only null.
func ArraysEqual[E any](a, b []E) bool {
	if bytes, ok := any(a).([]byte); ok {
		return (a == nil) == (b == nil) && string(bytes) == string(any(b).([]byte))
	}
	return (a == nil) == (b == nil) && slices.EqualFunc(a, b, func(x, y E) bool { return Equals(boxed(x), boxed(y)) })
}

// ArrayHashCode is Arrays.hashCode, which is 0 for null.
func ArrayHashCode[E any](array []E) int32 {
	if array == nil {
		return 0
	}
	return java.ArrayHashCode(array, func(e E) int32 { return HashCode(boxed(e)) })
}

// ArrayToString is Arrays.toString, with floats as the given release of the JDK prints them.
func ArrayToString[E any](array []E, jdk java.JDK) string {
	if array == nil {
		return "null"
	}
	return "[" + strings.Join(Texts(array, jdk), ", ") + "]"
}

// Texts returns the [ToString] of each element. It may return array itself.
func Texts[E any](array []E, jdk java.JDK) []string {
	texts, ok := any(array).([]string)
	if !ok {
		texts = make([]string, len(array))
		for i, e := range array {
			texts[i] = ToString(boxed(e), jdk)
		}
	}
	return texts
}

// Objects returns the elements in an Object[].
func Objects[E any](array []E) []any {
	objects := make([]any, len(array))
	for i, e := range array {
		objects[i] = boxed(e)
	}
	return objects
}

// ToArray copies the elements to array and returns it, or returns them if they do not fit. A is E, its
// [Nullable], or another type that the elements have.
//
// Java: Collection.toArray(array).
func ToArray[E, A any](elements []E, array []A) []A {
	if len(elements) > len(array) {
		array = make([]A, len(elements))
	}
	for i, e := range elements {
		switch place := any(&array[i]).(type) {
		case *E:
			*place = e
		case *Nullable[E]:
			*place = Some(e)
		default:
			var fits bool
			if array[i], fits = boxed(e).(A); !fits && (boxed(e) != nil || boxed(array[i]) != nil) {
				Unsupported(fmt.Sprintf("put a %T into a %T", e, array))
			}
		}
	}
	if n := len(elements); n < len(array) {
		if clear(array[n : n+1]); boxed(array[n]) != nil {
			refuseNullElement()
		}
	}
	return array
}

// OnValues turns an order of values into one of elements that could be null. If one is, it calls [Unsupported].
func OnValues[E any](compare func(a, b E) int) func(a, b Nullable[E]) int {
	return func(a, b Nullable[E]) int { return compare(a.Require(), b.Require()) }
}

// CompareBytes compares two elements of a byte[], which have a sign.
func CompareBytes(a, b byte) int { return int(int8(a)) - int(int8(b)) }

// Part returns length bytes from an offset on. Java's classes differ in what they throw if the array
// lacks those, so it then calls [Unsupported].
func Part(array []byte, offset, length int) []byte {
	if offset < 0 || length < 0 || offset+length > len(array) {
		Unsupported(fmt.Sprintf("take %d bytes from offset %d of %d", length, offset, len(array)))
	}
	return array[offset : offset+length]
}

// AtLeast throws an IllegalArgumentException if an argument, such as a capacity, is too small.
func AtLeast(least, n int) {
	if n < least {
		fail(IllegalArgumentException, "%d is less than %d", n, least)
	}
}

// ArrayLength throws a NegativeArraySizeException if length is negative.
func ArrayLength(length int) {
	if length < 0 {
		fail(NegativeArraySizeException, "%d", length)
	}
}

func refuseNullElement() { Unsupported("put null into an array of strings or boxed numbers") }

// boxed returns an element of an array as an Object.
func boxed[E any](e E) any {
	switch e := any(e).(type) {
	case byte:
		return int8(e)
	case interface{ Any() any }:
		return e.Any()
	}
	if v := reflect.ValueOf(e); v.Kind() == reflect.Pointer && v.IsNil() {
		return nil
	}
	return e
}
