// Package collection has Java's [HashMap], [HashSet], [TreeMap], [TreeSet], [PriorityQueue] and [List].
// They iterate in Java's order and print as Java's do, so a ported job writes the same bytes. The zero
// value of each is what Java's constructor without arguments makes, and must not be copied after use.
//
// # Keys and elements
//
// The types string, bool, int8, int16, int32, int64, float32 and float64 stand for String, Boolean,
// Byte, Short, Integer, Long, Float and Double. An int counts as an Integer, a uint16 as a Character
// and a []byte as a String. Any other slice or array is a List, and an interface is an Object. A type
// that is defined as one of these stands for the same, unless it is a Writable or has its own HashCode
// or Equals. An [Entry], a set and a map can be keys too. Any other type brings its own methods:
//
//	HashCode() int32         // for the key of a HashMap, or the element of a HashSet
//	Equals(other T) bool     // needless if == compares what Java's equals does, and for a slice of bytes
//	CompareTo(other T) int   // for a TreeMap, TreeSet or PriorityQueue that is given no comparator
//	String() string          // for printing
//
// They may take a *T for a T, and may be named Equal and ToString. With a value receiver, other may be
// an any. A collection panics, and names the method, if it needs one that the type lacks or that does
// not fit. It cannot see a method whose name starts with a small letter. A pointer to one of
// package writable's types stands for what it points to. Any other needs Equals to be the key of a hash
// table, except in a [NewObjectMap].
//
// # Copies
//
// The next record overwrites a writable.Text. So a collection copies each slice of bytes that it stores,
// also from within a struct, a slice or an interface, and it copies every slice of a key. It copies
// nothing behind a pointer or in a Go map. Nor does it see what you assign to an element of a stored slice.
//
// # Null and exceptions
//
// There is no null. Where a Java method returns null for "none", the Go method has a second result,
// which is false. Where Java throws an exception for a mistake in the program, the method panics with
// an error that matches one of this package's, and so fails the task.
//
// Any number of goroutines may read a collection, as long as none changes it.
package collection
