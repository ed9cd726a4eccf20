// Package mrtest tests jobs and their parts in memory, as MRUnit does for Java.
//
//	func TestJob(t *testing.T) {
//		in := mrtest.Lines("to be or", "not to be")
//		mrtest.Run(t, wordcount.Job, in).Want("be\t2", "not\t1", "or\t1", "to\t2")
//		mrtest.CheckJob(t, wordcount.Job, in)
//	}
//
// [Map], [Reduce] and [Partition] run one class, and [Run] a whole job. All use the
// engine of real jobs: records are serialized, keys and values are reused, and
// Configure, Setup and Cleanup are called. Tasks run one at a time, once each.
//
// [CheckJob], [CheckWritable] and [CheckComparator] test what Hadoop assumes of a
// job and never checks. See [Law].
//
// Tests that use this package may run in parallel.
package mrtest
