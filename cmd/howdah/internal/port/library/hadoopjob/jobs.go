package hadoopjob

import (
	"slices"
	"strconv"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// submitFailure is what the start of a job throws, in part from the user's formats.
const submitFailure = "IOException,RuntimeException"

// jobs returns the rows of the new API's Job.
func jobs() []class {
	const c = "$this.Configuration()"
	newJob := func(java, template string) method {
		return method{Java: java, Go: template, Pure: true, Fresh: true}
	}
	var constructors []method
	for _, name := range []string{"new", "getInstance"} {
		constructors = append(constructors,
			newJob(name+"()", "driver.NewJob(hadoop.NewConfiguration())"),
			newJob(name+"(Configuration)", "driver.NewJob($1)"),
			newJob(name+"(Configuration,String)", "driver.NewNamedJob($1, $2)"))
	}
	return []class{
		{
			Java: newAPI + "JobContext", Go: "driver.JobContext", Kind: library.Interface,
			Methods: slices.Concat(jobGetters(c), cacheGetters(c, ""), []method{
				{Java: "getConfiguration()", Go: c, Pure: true, Aliases: this},
				classGetter("getMapperClass()", c, "mapreduce.job.map.class", newAPI+"Mapper"),
				classGetter("getReducerClass()", c, "mapreduce.job.reduce.class", newAPI+"Reducer"),
				classGetter("getPartitionerClass()", c, "mapreduce.job.partitioner.class", newLibrary+"partition.HashPartitioner"),
				classGetter("getInputFormatClass()", c, "mapreduce.job.inputformat.class", newLibrary+"input.TextInputFormat"),
				classGetter("getOutputFormatClass()", c, "mapreduce.job.outputformat.class", newLibrary+"output.TextOutputFormat"),
			}),
		},
		{
			Java: newAPI + "Job", Go: "*driver.Job", Kind: library.Pointer,
			Methods: slices.Concat(constructors, jobSetters(c), running(), classSetters(
				"InputFormatClass", "OutputFormatClass", "SortComparatorClass", "GroupingComparatorClass", "CombinerKeyGroupingComparatorClass",
			), []method{
				{Java: "submit()", Go: "$this.Submit($ctx)", Throws: submitFailure, Changes: this | outside, Panics: badState},
				{Java: "waitForCompletion(boolean)", Go: "$this.WaitForCompletion($ctx, $1)", Throws: submitFailure, Changes: this | outside},
				{Java: "monitorAndPrintJob()", Go: "$this.WaitForCompletion($ctx, true)", Throws: submitFailure, Changes: this | outside},
				setting("addCacheFile(URI)", "driver.CacheFiles().Add("+c+", $1)"),
				setting("addCacheArchive(URI)", "driver.CacheArchives().Add("+c+", $1)"),
				setting("setCacheFiles(URI[])", "driver.CacheFiles().Set("+c+", $1)"),
				setting("setCacheArchives(URI[])", "driver.CacheArchives().Set("+c+", $1)"),
				ignored("createSymlink()"), ignored("setPriority(JobPriority)"), ignored("close()"),
			}),
		},
		{Java: newAPI + "JobID", Go: "string", Kind: library.Value, Text: "$this", Methods: []method{reading("toString()", "$this", library.Plain)}},
		{Java: oldAPI + "JobID", Go: "string", Kind: library.Value, Text: "$this"},
	}
}

// jobGetters returns the getters that both APIs have. c is the template of the configuration.
func jobGetters(c string) []method {
	return []method{
		reading("getJobName()", "driver.JobName("+c+")", library.Plain),
		reading("getNumReduceTasks()", "driver.NumReduceTasks("+c+")", library.Int),
		reading("getOutputKeyClass()", "driver.OutputClasses("+c+").Key", library.Plain),
		reading("getOutputValueClass()", "driver.OutputClasses("+c+").Value", library.Plain),
		reading("getMapOutputKeyClass()", "driver.MapOutputClasses("+c+").Key", library.Plain),
		reading("getMapOutputValueClass()", "driver.MapOutputClasses("+c+").Value", library.Plain),
	}
}

func classGetter(java, c, key, fallback string) method {
	return reading(java, "driver.GetClass("+c+", "+strconv.Quote(key)+", lang.ClassNamed("+strconv.Quote(fallback)+"))", library.Plain)
}

// jobSetters returns the setters that both APIs have.
func jobSetters(c string) []method {
	return slices.Concat(classSetters(
		"MapperClass", "CombinerClass", "ReducerClass", "PartitionerClass",
		"MapOutputKeyClass", "MapOutputValueClass", "OutputKeyClass", "OutputValueClass",
	), []method{
		setting("setJobName(String)", "$this.SetJobName($1)"),
		setting("setNumReduceTasks(int)", "$this.SetNumReduceTasks(${1:int})"),
		setting("setMaxMapAttempts(int)", c+`.SetInt("mapreduce.map.maxattempts", ${1:int})`),
		setting("setMaxReduceAttempts(int)", c+`.SetInt("mapreduce.reduce.maxattempts", ${1:int})`),
		setting("setMapSpeculativeExecution(boolean)", c+`.SetBoolean("mapreduce.map.speculative", $1)`),
		setting("setReduceSpeculativeExecution(boolean)", c+`.SetBoolean("mapreduce.reduce.speculative", $1)`),
		setting("setSpeculativeExecution(boolean)",
			c+`.SetBoolean("mapreduce.map.speculative", $1)`+"\n"+c+`.SetBoolean("mapreduce.reduce.speculative", $1)`),
		// The executable takes the place of the jar, and Java's profiler has nothing to look at.
		ignored("setJarByClass(Class)"), ignored("setJar(String)"),
		ignored("setProfileEnabled(boolean)"), ignored("setProfileParams(String)"), ignored("setProfileTaskRange(boolean,String)"),
	})
}

// running returns the methods of a job that has been submitted, in both APIs.
func running() []method {
	asking := func(java, template string) method {
		return method{Java: java, Go: template, Changes: outside, Panics: badState}
	}
	return []method{
		asking("isComplete()", "$this.IsComplete()"),
		asking("isSuccessful()", "$this.IsSuccessful()"),
		asking("killJob()", "$this.Kill()"),
		asking("getCounters()", "$this.Counters()"),
		asking("getJobID()", "$this.Running().JobID()"),
		asking("getTrackingURL()", "$this.Running().TrackingURL()"),
		asking("mapProgress()", "$this.MapProgress()"),
		asking("reduceProgress()", "$this.ReduceProgress()"),
	}
}

// oldJobs returns the rows of JobConf, and of the classes that run one.
func oldJobs() []class {
	const c = "$this.Configuration"
	newConf := func(java, from string) method {
		return method{Java: java, Go: "driver.NewJobConf(" + from + ")", Pure: true, Fresh: true}
	}
	starting := func(java, function string) method {
		return method{Java: java, Go: "driver." + function + "($ctx, $1)", Throws: submitFailure, Changes: outside}
	}
	return []class{
		{
			Java: oldAPI + "JobConf", Go: "*driver.JobConf", Kind: library.Pointer,
			Upcasts: map[string]string{"org.apache.hadoop.conf.Configuration": c},
			From:    map[string]string{"org.apache.hadoop.conf.Configuration": "driver.AsJobConf($this)"},
			Methods: slices.Concat(jobGetters(c), jobSetters(c), classSetters(
				"InputFormat", "OutputFormat", "OutputKeyComparatorClass", "OutputValueGroupingComparator", "CombinerKeyGroupingComparator",
			), []method{
				newConf("new()", "hadoop.NewConfiguration()"), newConf("new(Class)", "hadoop.NewConfiguration()"),
				newConf("new(Configuration)", "$1"), newConf("new(Configuration,Class)", "$1"),
				{Java: "new(String)", Go: "driver.JobConfFrom(hadoop.NewPath($1))", Pure: true, Fresh: true, Panics: badArgument},
				{Java: "new(Path)", Go: "driver.JobConfFrom($1)", Pure: true, Fresh: true},
				{Java: "setMapRunnerClass(Class)", Pure: true, Func: defaultMapRunner},
				newConf("new(boolean)", "hadoop.NewConfigurationIf($1)"),
				setting("setNumMapTasks(int)", "$this.SetNumMapTasks(${1:int})"),
				setting("setKeyFieldComparatorOptions(String)", "$this.SetKeyFieldComparatorOptions($1)"),
				setting("setKeyFieldPartitionerOptions(String)", "$this.SetKeyFieldPartitionerOptions($1)"),
				setting("setCompressMapOutput(boolean)", `$this.SetBoolean("mapreduce.map.output.compress", $1)`),
				setting("setMapOutputCompressorClass(Class)", `$this.SetBoolean("mapreduce.map.output.compress", true)`+"\n"+
					`$this.Set("mapreduce.map.output.compress.codec", $1.Name())`),
				setting("setQueueName(String)", `$this.Set("mapreduce.job.queuename", $1)`),
				classGetter("getMapperClass()", c, "mapred.mapper.class", oldLibrary+"IdentityMapper"),
				classGetter("getReducerClass()", c, "mapred.reducer.class", oldLibrary+"IdentityReducer"),
				classGetter("getPartitionerClass()", c, "mapred.partitioner.class", oldLibrary+"HashPartitioner"),
				ignored("setJobPriority(JobPriority)"), ignored("setNumTasksToExecutePerJvm(int)"), ignored("setKeepFailedTaskFiles(boolean)"),
			}),
		},
		{
			Java: oldAPI + "JobClient", Go: "*conf.Configuration", Kind: library.Pointer,
			Methods: []method{
				{Java: "new()", Go: "hadoop.NewConfiguration()", Pure: true, Fresh: true},
				{Java: "new(Configuration)", Go: "$1.Clone()", Pure: true, Fresh: true},
				{Java: "new(JobConf)", Go: "$1.Clone()", Pure: true, Fresh: true},
				starting("runJob(JobConf)", "RunJob"), starting("submitJob(JobConf)", "SubmitJob"),
				{Java: "monitorAndPrintJob(JobConf,RunningJob)", Go: "$2.WaitForCompletion($ctx, true)", Throws: ioFailure, Changes: outside},
				reading("getClusterStatus()", "int32(driver.LocalSlots($this))", library.Plain),
				ignored("setConf(Configuration)"), ignored("close()"), ignored("setTaskOutputFilter(*)"),
			},
		},
		{Java: oldAPI + "JobClient$TaskStatusFilter", Go: "string", Kind: library.Value, Fields: constants("NONE", "KILLED", "FAILED", "SUCCEEDED", "ALL")},
		{Java: oldAPI + "ClusterStatus", Go: "int32", Kind: library.Value, Methods: []method{
			reading("getTaskTrackers()", "$this", library.Plain),
			reading("getMaxMapTasks()", "$this", library.Plain),
			reading("getMaxReduceTasks()", "$this", library.Plain),
		}},
		{
			Java: oldAPI + "RunningJob", Go: "*driver.Job", Kind: library.Pointer,
			Methods: append(running(),
				reading("getID()", "$this.Running().JobID()", library.Plain),
				reading("getJobName()", "driver.JobName($this.Configuration())", library.Plain),
				method{Java: "getFailureInfo()", Go: "$this.FailureInfo()", Changes: outside},
				method{Java: "waitForCompletion()", Go: "$this.Wait()", Changes: outside}),
		},
	}
}

// defaultMapRunner translates setMapRunnerClass for the class that a job has anyway.
func defaultMapRunner(call library.Call) (method, error) {
	if literal, ok := call.Args()[0].(*tree.ClassLiteral); !ok || !literal.Of.Is(oldAPI+"MapRunner") {
		return method{}, hole(oldAPI+"MapRunnable", "Port the job by hand, with mapred.MapRunnableOf.")
	}
	return method{}, nil
}

// constants returns the rows of an enum that Go holds as the names of its constants.
func constants(names ...string) []library.Field {
	rows := make([]library.Field, len(names))
	for i, name := range names {
		rows[i] = library.Field{Java: name, Go: strconv.Quote(name), Result: library.Untyped}
	}
	return rows
}
