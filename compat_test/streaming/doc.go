// Package streaming compares "howdah streaming" with Hadoop's streaming jar, and holds the tests
// that need the command as a process of its own. Those on YARN are in package compat_test.
package streaming
