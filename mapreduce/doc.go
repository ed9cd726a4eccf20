// Package mapreduce defines and runs jobs, as org.apache.hadoop.mapreduce does.
// A ported job puts each key in the same part file as Hadoop, and writes the
// same bytes.
//
// # Defining a job
//
// [Define] gives a name to a function that sets the job's classes on a [Spec].
// The Spec's type parameters are the key and the value that the mapper writes,
// so a mapper, combiner, partitioner or reducer that does not fit them does not
// compile:
//
//	var wordCount = mapreduce.Define("wordcount", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
//		job.SetMapperClass(mapreduce.MapperFunc(tokenize))
//		job.SetCombinerClass(mapreduce.ReducerFunc(sum))
//		job.SetReducerClass(mapreduce.ReducerFunc(sum))
//		return nil
//	})
//
// [Definition.NewJob] makes a [Job] of it, to be given its paths and run by
// [Job.WaitForCompletion], in this process or on YARN.
//
// # Only the configuration reaches a task
//
// Each task attempt finds the definition by its name and calls it again, with a
// copy of the job's configuration. So define jobs in package-level variables, and
// pass parameters through the configuration: a variable that the driver has set
// is not there when a task runs in another process.
//
// # Classes
//
// Where Java takes a class, Go takes a plain function ([MapperFunc] and its like)
// or, if there is state, a constructor ([MapperOf] and its like). Each attempt
// constructs instances of its own and calls them from one goroutine at a time.
// Tasks run concurrently, so whatever else they share must be safe for that.
// These methods are called if an instance has them:
//
//	Configure(*conf.Configuration) error // any class, once it is constructed
//	Setup(*Context[K, V]) error          // a mapper or reducer, before its first record
//	Cleanup(*Context[K, V]) error        // and after its last, even if that failed
//
// A class that overrides Java's run, and so reads its own input, is made by [MapperRunOf] or
// [ReducerRunOf]. [MultithreadedMapper] maps in several goroutines, and an [OutputCommitter]
// takes over the commit.
//
// # Keys and values are reused
//
// As in Hadoop, the bytes of a [writable.Text], and any slice within a key or
// value, are valid only until the next record. Clone what you keep.
// [Context.Write] copies at once, so you may reuse what you give it.
//
// The values of a key arrive by map number, and then in the order in which they
// were written, whatever the memory and the number of cores.
//
// # Failure
//
// An error or a panic fails the attempt, and all that it wrote and counted is
// dropped. A task has four attempts, unless its error is [Permanent]. Then the job
// fails with a [*TaskError], and leaves its output directory empty.
//
// # The packages below this one
//
//	tool        makes a command of a job
//	input       input formats and splits
//	output      output formats
//	partition   Hadoop's partitioners, and samplers for a total order
//	stock       Hadoop's mappers and reducers
//	counters    counters, and the names of the built-in ones
//	filecache   the distributed cache
//	jobcontrol  runs jobs that depend on one another
//	mrtest      tests a job or its parts in memory
package mapreduce
