// Package formats compares with Hadoop the formats of its library that go beyond plain lines
// and SequenceFiles: path filters, XML records, map-side joins and outputs of many files. It has
// only tests. The one that needs a cluster is in compat_test.
package formats
