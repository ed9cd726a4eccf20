// Package mapred is Hadoop's old API, org.apache.hadoop.mapred. It is a thin layer
// over package [mapreduce], whose formats, comparators, partitioners and rules it
// shares: a job defined here is a [mapreduce.Definition] like any other.
//
// Such a job behaves as the old API does:
//
//   - Its files are part-00000 and so on, with or without reducers.
//   - Splits aim at mapreduce.job.maps in number, and split.maxsize has no effect.
//     Unless set, that number is Hadoop's: 1 locally, and 2 on a cluster.
//   - A group lasts while keys equal its first key, not the one before, and the
//     reducer's key stays that first one.
//   - KeyFieldBasedComparator only sorts: a group is made of equal keys.
//   - Only the values that a reducer reads count as its input records.
//   - A map task finds its file in the setting map.input.file.
//   - The settings mapred.input.format.class and mapred.output.format.class can
//     name that API's stock formats.
//
// A mapper or reducer that has one of these methods has it called:
//
//	Configure(*conf.Configuration) error // before its first record
//	Close() error                        // after its last, even if that failed
package mapred
