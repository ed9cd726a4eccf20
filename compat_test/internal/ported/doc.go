// Package ported holds three jobs of Apache's examples jar, written on the public
// API as a user would write them. They do what the jobs under examples do not:
// a driver that reads counters and output, a combining input format with a key of
// its own, and a reducer that writes a file by itself.
package ported
