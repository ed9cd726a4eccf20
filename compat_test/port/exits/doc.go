// Package exits compares what a Java program and its translation leave of the files that they never close.
// Its tests need the build tag hadoop.
package exits
