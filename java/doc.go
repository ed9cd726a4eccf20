// Package java gives Java's answers where Go's library gives others: for
// strings, regular expressions, hash codes, numbers as text, rounding, logarithms,
// powers and random numbers. It is for code that is ported from Java and must
// write the same output.
//
// # Strings
//
// A function that takes a [String] accepts a string, a []byte or a
// writable.Text, and reads it as Java reads the result of Text.toString:
// malformed UTF-8 stands for U+FFFD, and lengths and indexes count UTF-16 units.
//
// A result has the type of the argument, is valid UTF-8, and shares the argument's
// memory where it can. So a field that is cut from a mapper's value is overwritten by
// the next record, just as that value is. Appending to a field never overwrites the
// field after it.
//
// # Exceptions
//
// Where Java throws an exception because of the data, a function returns an error with
// Java's message. A mistake in the program, such as asking for a group that the pattern
// lacks, panics as an index out of range does. So does a search that ends with
// [ErrMatchLimit] in a function that returns no error.
package java
