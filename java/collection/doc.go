// Package collection has Java's [HashMap], [HashSet], [TreeMap], [TreeSet] and [PriorityQueue]. They
// iterate in Java's order and print as Java's do, so a ported job writes the same bytes. The zero
// value of each is what Java's constructor without arguments makes, and must not be copied after use.
//
// # Keys and elements
//
// The types string, bool, int8, int16, int32, int64, float32 and float64 stand for String, Boolean,
// Byte, Short, Integer, Long, Float and Double. An int counts as an Integer, and a uint16 as a
// Character. Any other type, such as a Writable, brings its own methods:
//
//	HashCode() int32         // for the key of a HashMap, or the element of a HashSet
//	Equals(other T) bool     // needless if == compares what Java's equals does, and for a slice of bytes
//	CompareTo(other T) int   // for a TreeMap, TreeSet or PriorityQueue that is given no comparator
//	String() string          // for printing
//
// A collection panics, and names the method, if it needs one of the first three and the type lacks
// it. A pointer needs Equals to be the key of a hash table.
//
// A collection copies each writable.Text and writable.Bytes that it stores, whether that is a key, a
// value or a field of a struct, because the next record would overwrite it. It copies nothing behind
// a pointer or in another slice.
//
// # Null and exceptions
//
// There is no null. Where a Java method returns null for "none", the Go method has a second result,
// which is false. Where Java throws an exception for a mistake in the program, the method panics with
// an error that matches one of this package's, and so fails the task.
//
// Any number of goroutines may read a collection, as long as none changes it.
package collection
