// Package bloom has the Bloom filters of org.apache.hadoop.util.bloom, with Hadoop's hashes and
// bytes. So a filter that a Java job has written gives the same answers here, and the reverse.
//
// A filter is a small set that may say that it holds a key which was never added, but never the
// opposite. [Filter] is the plain one. [CountingFilter] can also delete, [DynamicFilter] grows,
// and [RetouchedFilter] trades chosen false positives for some false negatives.
//
// Each is a Writable, whose zero value is only for ReadFields to fill. [Parse] reads one from the
// bytes of a file. A copy of a filter shares its memory.
// Any number of goroutines may test a filter while none changes it.
//
// # Layout
//
// Numbers are big-endian. Every filter starts with
//
//	int -1, int hashes, byte hash type, int vector size
//
// or, in the old format that has no version and always uses Jenkins's hash, with
//
//	int hashes, int vector size
//
// What follows is described at each type.
package bloom
