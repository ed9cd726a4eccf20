// Package lang holds what Java's language and its package java.lang give to a program, and Go does
// not. The code that "howdah port" writes calls it. A port by hand seldom needs it.
//
// # Exceptions
//
// An exception is an error. An [ExceptionClass], such as [IOException], makes one, and tells whether
// a catch clause would take one. The errors of Howdah's other packages belong to the classes that
// Java throws in the same places: see [ClassOfError].
//
// What the JVM throws by itself, for null, an index, a division by zero or a cast, is a panic. So is an
// exception in a function that can return no error: see [Throw]. [Try] turns both back into errors.
//
// # What cannot be as in Java
//
// [Hole] and [Unsupported] stop the program where it could not give Java's answer. No catch clause
// takes them.
package lang
