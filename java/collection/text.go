package collection

import (
	"iter"
	"reflect"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// ToString returns the elements as Java prints a List, a Set, or the keys or values of a Map: [a, b].
// For a slice, pass slices.Values(list).
//
// Here and in the String methods, a float has the digits of java.FormatDouble or java.FormatFloat, a
// slice is printed as a List, a []byte as a String, and a nil pointer as null. A value that has no
// such text, such as a Go map or a struct with no String method, causes a panic.
//
// Java: Collection.toString and Arrays.toString.
func ToString[E any](elements iter.Seq[E]) string { return listText(elements, 0) }

// JDK is a release of Java, such as 17, with whose digits floats are printed. See java.JDK.
type JDK int

// ToString is the function [ToString] on j. It also takes a slice, an [Entry] or a collection.
func (j JDK) ToString(elements any) string {
	if v := reflect.ValueOf(elements); v.Kind() == reflect.Func && v.Type().CanSeq() {
		var list []any
		for e := range v.Seq() {
			list = append(list, j.ToString(e.Interface())) // The next element may reuse its bytes.
		}
		elements = list
	}
	return string(element.AppendText(nil, &elements, javafmt.JDK(j)))
}

// floatPrinter is a type whose text can hold floats. [JDK.ToString] and package java/format print it with an older JDK's digits.
type floatPrinter interface {
	stringOn(jdk javafmt.JDK) string
}

func init() { jdktext.Register(floatPrinter.stringOn) }

func (e Entry[K, V]) stringOn(jdk javafmt.JDK) string       { return string(e.appendText(nil, jdk)) }
func (m *HashMap[K, V]) stringOn(jdk javafmt.JDK) string    { return mapText(m.EntrySet(), jdk) }
func (m *TreeMap[K, V]) stringOn(jdk javafmt.JDK) string    { return mapText(m.EntrySet(), jdk) }
func (s *HashSet[E]) stringOn(jdk javafmt.JDK) string       { return listText(s.All(), jdk) }
func (s *TreeSet[E]) stringOn(jdk javafmt.JDK) string       { return listText(s.All(), jdk) }
func (q *PriorityQueue[E]) stringOn(jdk javafmt.JDK) string { return listText(q.All(), jdk) }

func (e *Entry[K, V]) appendText(dst []byte, jdk javafmt.JDK) []byte {
	dst = append(element.AppendText(dst, &e.Key, jdk), '=')
	return element.AppendText(dst, &e.Value, jdk)
}

func listText[E any](elements iter.Seq[E], jdk javafmt.JDK) string {
	return join('[', elements, ']', func(e *E, dst []byte) []byte { return element.AppendText(dst, e, jdk) })
}

func mapText[K, V any](all iter.Seq[Entry[K, V]], jdk javafmt.JDK) string {
	return join('{', all, '}', func(e *Entry[K, V], dst []byte) []byte { return e.appendText(dst, jdk) })
}

func join[E any](open byte, elements iter.Seq[E], closing byte, appendText func(*E, []byte) []byte) string {
	text, separator := append(make([]byte, 0, 256), open), ""
	var e E // One variable serves all elements, since its address escapes.
	for e = range elements {
		text = appendText(&e, append(text, separator...))
		separator = ", "
	}
	return string(append(text, closing))
}
