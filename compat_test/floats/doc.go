// Package floats compares the digits of floats, the functions of Math and the setters of package
// conf with a JVM and with Hadoop. It has only tests.
package floats
