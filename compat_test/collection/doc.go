// Package collection compares package java/collection with the JVM's collections, on random sequences
// of operations. It has only tests.
package collection
