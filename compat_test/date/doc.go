// Package date compares the packages java/date and java/date/javatime with a JVM, and records
// their tables of time zones from it. It has only tests.
package date
