// Package compat compares Howdah with real Hadoop. It holds only tests; see
// docs/testing.md for how to run and record them.
package compat
