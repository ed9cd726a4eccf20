// Package mapred is Hadoop's old API, org.apache.hadoop.mapred. It is a thin layer
// over package [mapreduce], whose formats, comparators, partitioners and rules it
// shares: a job defined here is a [mapreduce.Definition] like any other.
//
// Such a job behaves as the old API does:
//
//   - Its files are part-00000 and so on, with or without reducers.
//   - The input format aims at mapreduce.job.maps splits, and split.maxsize has no
//     effect. Unless it is set, that number is 1 locally and 2 on a cluster.
//   - A group lasts while each key equals the group's first key, rather than the key
//     before it. The reducer's key stays that first one.
//   - KeyFieldBasedComparator affects only the sort. A group is made of keys that are
//     equal as a whole.
//   - Only the values that a reducer reads count as its input records.
//   - A map task finds its file in the setting map.input.file.
//   - The settings mapred.input.format.class and mapred.output.format.class can
//     name that API's stock formats.
//
// [NamedOutput] is this API's MultipleOutputs. Its MultipleTextOutputFormat is
// output.Multiple, and its joins are in package join.
//
// These methods are called on a mapper or reducer that has them:
//
//	Configure(*conf.Configuration) error // before its first record
//	Close() error                        // after its last, even if that failed
package mapred
