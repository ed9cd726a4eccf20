package collection

import (
	"iter"

	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// ToString returns the elements as Java prints a List, a Set, or the keys or values of a Map: [a, b].
// For a slice, pass slices.Values(list).
//
// Here and in the String methods, a float has the digits of java.FormatDouble or java.FormatFloat, a
// slice is printed as a List, and a nil pointer as null.
//
// Java: Collection.toString and Arrays.toString.
func ToString[E any](elements iter.Seq[E]) string {
	return join('[', elements, ']', func(e *E, dst []byte) []byte { return element.AppendText(dst, e) })
}

func mapToString[K, V any](all iter.Seq2[K, V]) string {
	return join('{', entries(all), '}', (*Entry[K, V]).appendText)
}

func join[E any](open byte, elements iter.Seq[E], closing byte, appendText func(*E, []byte) []byte) string {
	text, separator := append(make([]byte, 0, 128), open), ""
	var e E // One variable serves all elements, since its address escapes.
	for e = range elements {
		text = appendText(&e, append(text, separator...))
		separator = ", "
	}
	return string(append(text, closing))
}
