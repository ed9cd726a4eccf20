// Package floats compares the digits of floats, the functions of Math and the setters of package
// conf with a JVM and with Hadoop. Besides tests it has only a job, which
// the tests on YARN share.
package floats
