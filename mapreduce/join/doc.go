// Package join joins sorted datasets on the map side, with no shuffle, as
// org.apache.hadoop.mapreduce.lib.join and org.apache.hadoop.mapred.join do.
//
// The datasets must be sorted by the same key, and partitioned alike into the same number of
// files. The outputs of jobs with the same key type, partitioner and number of reducers are.
// The first map then reads the first file of each dataset, and so on.
//
// The job's definition chooses the format [Input], and a mapper whose value is a [Pair], a
// [Triple] or a [Tuple]. Its driver says what to join:
//
//	join.SetExpr(job.Configuration(), join.Compose(join.OpInner, input.SequenceFile{}, "users", "orders"))
//
// A key that has several values in its sources gives one record for each way to choose among
// them. The value of the last source changes fastest.
package join
