package hadoopjob

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// multiples returns the rows of MultipleInputs and MultipleOutputs.
func multiples() []class {
	inputs := func(s side) []method {
		return []method{
			configuring("addInputPath("+s.job+",Path,Class)", "$1.AddMultipleInput($2, $3, nil)"),
			configuring("addInputPath("+s.job+",Path,Class,Class)", "$1.AddMultipleInput($2, $3, $4)"),
		}
	}
	outputs := func(s side, countersKey string) []method {
		return []method{
			failing(badArgument, configuring("addNamedOutput("+s.job+",String,Class,Class,Class)", "$1.AddNamedOutput($2, $3, $4, $5)")),
			configuring("setCountersEnabled("+s.job+",boolean)", s.conf+`.SetBoolean("`+countersKey+`", $2)`),
			{Java: "close()", Go: "$this.Close()", Changes: this | outside},
		}
	}
	write := func(java, template string) method {
		return method{Java: java, Go: template, Throws: ioFailure + "," + badArgument, Panics: "RuntimeException", Changes: outside, Calls: library.Args}
	}
	collector := func(java, template string) method {
		return method{Java: java, Go: template, Throws: ioFailure + "," + badArgument, Changes: this | outside}
	}
	return []class{
		{Java: newLibrary + "input.MultipleInputs", Methods: inputs(newSide)},
		{Java: oldLibrary + "MultipleInputs", Methods: inputs(oldSide)},
		{
			Java: newLibrary + "output.MultipleOutputs", Go: "*driver.MultipleOutputs", Kind: library.Pointer,
			Methods: append(outputs(newSide, "mapreduce.multipleoutputs.counters"),
				method{Java: "new(TaskInputOutputContext)", Go: "driver.NewMultipleOutputs($1)", Pure: true, Fresh: true},
				write("write(String,Object,Object)", "$this.Write($1, ${2:any}, ${3:any})"),
				write("write(String,Object,Object,String)", "$this.WriteAt($1, ${2:any}, ${3:any}, $4)"),
				write("write(Object,Object,String)", "$this.WriteUnnamed(${1:any}, ${2:any}, $3)")),
		},
		{
			Java: oldLibrary + "MultipleOutputs", Go: "*driver.MultipleOutputs", Kind: library.Pointer,
			Methods: append(outputs(oldSide, "mo.counters"),
				method{Java: "new(JobConf)", Go: "new(driver.MultipleOutputs)", Pure: true, Fresh: true},
				failing(badArgument, configuring("addMultiNamedOutput(JobConf,String,Class,Class,Class)", "$1.AddMultiNamedOutput($2, $3, $4, $5)")),
				collector("getCollector(String,Reporter)", "$this.Collector($1, lang.Nullable[string]{}, ${2:nullable})"),
				collector("getCollector(String,String,Reporter)", "$this.Collector($1, ${2:nullable}, ${3:nullable})")),
		},
	}
}

// chains returns the rows of ChainMapper and ChainReducer.
func chains() []class {
	const (
		newLink = "(Job,Class,Class,Class,Class,Class,Configuration)"
		oldLink = "(JobConf,Class,Class,Class,Class,Class,boolean,JobConf)"
		link    = "(driver.Link{Class: $2, Key: $5, Value: $6, "
	)
	adding := func(java, function string) method {
		return failing("RuntimeException", configuring(java+newLink, "$1."+function+link+"Conf: ${7:nullable}})"))
	}
	addingOld := func(java, function string) method {
		return failing("RuntimeException", configuring(java+oldLink, "$1."+function+link+"ByReference: !$7, Conf: ${8:nullable}.Plain()})"))
	}
	return []class{
		{Java: newLibrary + "chain.ChainMapper", Methods: []method{adding("addMapper", "ChainMapper")}},
		{Java: newLibrary + "chain.ChainReducer", Methods: []method{adding("setReducer", "ChainReducer"), adding("addMapper", "ChainReducer")}},
		{Java: oldLibrary + "ChainMapper", Methods: []method{addingOld("addMapper", "ChainMapper")}},
		{Java: oldLibrary + "ChainReducer", Methods: []method{addingOld("setReducer", "ChainReducer"), addingOld("addMapper", "ChainReducer")}},
	}
}

// caches returns the rows of DistributedCache.
func caches() []class {
	adding := func(java, template string) method { return method{Java: java, Go: template, Changes: arg2} }
	return also(class{Java: newAPI + "filecache.DistributedCache", Methods: append(cacheGetters("$1", "Configuration"),
		adding("addCacheFile(URI,Configuration)", "driver.CacheFiles().Add($2, $1)"),
		adding("addCacheArchive(URI,Configuration)", "driver.CacheArchives().Add($2, $1)"),
		adding("setCacheFiles(URI[],Configuration)", "driver.CacheFiles().Set($2, $1)"),
		adding("setCacheArchives(URI[],Configuration)", "driver.CacheArchives().Set($2, $1)"),
		configuring("setLocalFiles(Configuration,String)", "driver.CacheFiles().SetLocal($1, $2)"),
		ignored("createSymlink(Configuration)"),
	)}, "org.apache.hadoop.filecache.DistributedCache")
}

// cacheGetters returns the getters of a JobContext, or of DistributedCache, whose own have a parameter.
func cacheGetters(c, parameter string) (rows []method) {
	for _, half := range []string{"CacheFiles", "CacheArchives"} {
		getter := func(java, function string) method {
			return method{
				Java: java + "(" + parameter + ")", Go: "driver." + half + "()." + function + "(" + c + ")",
				Result: library.MayBeNil, Pure: true, Fresh: true, Panics: badArgument,
			}
		}
		rows = append(rows, getter("get"+half, "URIs"), getter("getLocal"+half, "LocalPaths"))
	}
	return rows
}

// controls returns the rows of JobControl.
func controls() []class {
	const controlled = "*driver.ControlledJob"
	shared := func(java, template string) method {
		return method{Java: java, Go: template, Changes: this | outside, Keeps: library.Args}
	}
	jobs := func(name, state string) method { return shared(name+"()", "$this.Jobs(driver."+state+")") }
	return slices.Concat(
		also(class{Java: newLibrary + "jobcontrol.JobControl", Go: "*driver.JobControl", Kind: library.Pointer, Methods: []method{
			{Java: "new(String)", Go: "new(driver.JobControl)", Pure: true, Fresh: true},
			shared("addJob(*)", "$this.Add($1)"),
			shared("addJobCollection(Collection)", "$this.Add(slices.Collect(${1:seq})...)"),
			shared("addJobs(Collection)", "$this.Add(slices.Collect(${1:seq})...)"),
			shared("allFinished()", "$this.AllFinished()"), shared("stop()", "$this.Stop()"), shared("run()", "$this.Run($ctx)"),
			jobs("getFailedJobList", "Failed, driver.DependentFailed"), jobs("getFailedJobs", "Failed, driver.DependentFailed"),
			jobs("getSuccessfulJobList", "Success"), jobs("getSuccessfulJobs", "Success"),
			jobs("getRunningJobList", "Running"), jobs("getRunningJobs", "Running"),
			jobs("getWaitingJobList", "Waiting"), jobs("getWaitingJobs", "Waiting"),
			shared("getReadyJobsList()", "$this.Jobs()"), shared("getReadyJobs()", "$this.Jobs()"),
		}}, oldAPI+"jobcontrol.JobControl"),
		[]class{
			{Java: newLibrary + "jobcontrol.ControlledJob", Go: controlled, Kind: library.Pointer, Methods: []method{
				shared("new(Configuration)", "driver.NewControlledJob(driver.NewJob($1), nil)"),
				shared("new(Job,List)", "driver.NewControlledJob($1, ${2:nullable})"),
				shared("setJob(Job)", "$this.SetJob($1)"),
				{Java: "getJob()", Go: "$this.Job()", Aliases: this},
				shared("addDependingJob(*)", "$this.AddDependingJob($1)"),
				shared("getJobName()", "driver.JobName($this.Job().Configuration())"),
				shared("setJobName(String)", "$this.Job().SetJobName($1)"),
			}},
			{Java: oldAPI + "jobcontrol.Job", Go: controlled, Kind: library.Pointer, Methods: []method{
				shared("new(JobConf)", "driver.NewControlledJob(driver.NewJob($1.Configuration), nil)"),
				shared("new(JobConf,ArrayList)", "driver.NewControlledJob(driver.NewJob($1.Configuration), ${2:nullable})"),
			}},
			{Java: "java.lang.Thread", Go: "*driver.JobControl", Kind: library.Pointer, Methods: []method{
				{Java: "new(Runnable)", Keeps: arg1, Func: controlThread}, {Java: "new(Runnable,String)", Keeps: arg1, Func: controlThread},
				shared("start()", "$this.Start($ctx)"), ignored("setDaemon(boolean)"),
			}},
		},
	)
}

// controlThread translates the one kind of thread that drivers need.
func controlThread(call library.Call) (method, error) {
	if !call.Args()[0].Type().Extends(newLibrary + "jobcontrol.JobControl") {
		return method{}, hole("java.lang.Thread", "Use a goroutine.")
	}
	return method{Go: "${1:own}"}, nil
}

// refusals returns the rows of what Howdah lacks.
func refusals() []class {
	blocked := func(advice string, names ...string) []class {
		return also(class{Java: names[0], Refusal: advice, Blocked: true}, names[1:]...)
	}
	return slices.Concat(
		blocked("Write an input or output format over a Go client of the database.", newLibrary+"db.*", oldLibrary+"db.*"),
		also(class{Java: newLibrary + "aggregate.*", Refusal: "Write the sums as a reducer."}, oldLibrary+"aggregate.*"),
		also(class{Java: newLibrary + "join.*", Refusal: "Port the job by hand, with package mapreduce/join."}, oldAPI+"join.*"),
		also(class{Java: newLibrary + "map.MultithreadedMapper", Refusal: "Port the job by hand, with mapreduce.MultithreadedMapper."},
			oldLibrary+"MultithreadedMapRunner"),
	)
}
