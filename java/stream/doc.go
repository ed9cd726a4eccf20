// Package stream holds the files, streams, readers and writers of java.io, as the code that
// "howdah port" writes uses them. A port by hand is better served by Go's os, io and bufio.
//
// Java has a class for each kind of stream. Here there are three types, with a constructor for each class:
//
//	Input   InputStream and its subclasses
//	Reader  Reader and its subclasses
//	Output  OutputStream, Writer and their subclasses
//
// Errors belong to Java's exception classes, as [lang.ClassOfError] gives them. As in Java, what a
// buffered stream holds is lost unless it is flushed or closed. The program then fails as it exits,
// if the data could be cut at another place than in Java.
//
// While a local job runs, a relative name that the working directory lacks is looked for in the job's
// distributed cache. So a task opens a cache file by the name of its link, as it does in Hadoop.
package stream
