// Package driver runs jobs that are set up as Java's drivers set them up. It is what the code from
// "howdah port" calls. A job that you write in Go is better off with [mapreduce.Define], where the compiler
// checks that its classes fit.
//
// As in Hadoop, a [Job] or a [JobConf] keeps only the names of classes in its configuration. A task finds each
// class by its name, among those that the program has registered with [RegisterMapper] and its like. Hadoop's own
// mappers, reducers, partitioners, comparators and formats are there from the start. Classes that do not fit
// each other fail a task, with Java's exception.
//
// Objects are held as in Java. A mapper or a reducer is given pointers to a key and a value that are reused for
// each record, or interfaces that hold such pointers. The types that its [mapreduce.Context] writes may be
// Writables, such as writable.Text, which is fastest. They may also be pointers, interfaces or any other type.
//
// Errors stand for the exceptions that Java throws: see package lang. What cannot be done as Java does it ends in
// [lang.Unsupported].
package driver
