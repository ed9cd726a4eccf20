package hadoopjob

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// A side is how one API's static methods take a job.
type side struct {
	job, context string // the Java types of the first parameter, in setters and in getters
	conf         string // the template of its configuration
}

var (
	newSide = side{"Job", "JobContext", "$1.Configuration()"}
	oldSide = side{"JobConf", "JobConf", "$1.Configuration"}
)

// formats returns the static methods of the formats, and the rows of those that a job can name.
func formats() []class {
	const compress = "mapreduce.output.fileoutputformat.compress"
	newInput, newOutput := newLibrary+"input.", newLibrary+"output."
	set := func(s side, name, parameter, setter, key, value string) method {
		return configuring(name+"("+s.job+","+parameter+")", s.conf+"."+setter+`("`+key+`", `+value+")")
	}
	fileOutput := func(s side) []method {
		return []method{
			{Java: "setOutputPath(" + s.job + ",Path)", Go: "driver.SetOutputPath(" + s.conf + ", $2)", Changes: arg1, Panics: "RuntimeException"},
			reading("getOutputPath("+s.context+")", "driver.OutputPath("+s.conf+")", library.CommaOK),
			set(s, "setCompressOutput", "boolean", "SetBoolean", compress, "$2"),
			reading("getCompressOutput("+s.context+")", "lang.Must("+s.conf+`.GetBoolean("`+compress+`", false))`, library.Plain),
			configuring("setOutputCompressorClass("+s.job+",Class)", "driver.SetOutputCompressorClass("+s.conf+", $2)"),
			reading("getOutputCompressorClass("+s.context+",Class)", "driver.GetClass("+s.conf+`, "`+compress+`.codec", ${2:nullable})`, library.MayBeNil),
		}
	}
	sequenceOutput := func(s side, template string) []method {
		return []method{configuring("setOutputCompressionType("+s.job+",CompressionType)", template)}
	}
	const splitSize = "mapreduce.input.fileinputformat.split."
	return slices.Concat(
		[]class{
			{Java: newInput + "FileInputFormat", Methods: append(fileInput(newSide, ioFailure),
				set(newSide, "setMinInputSplitSize", "long", "SetLong", splitSize+"minsize", "$2"),
				set(newSide, "setMaxInputSplitSize", "long", "SetLong", splitSize+"maxsize", "$2"),
				set(newSide, "setInputDirRecursive", "boolean", "SetBoolean", "mapreduce.input.fileinputformat.input.dir.recursive", "$2"),
			)},
			{Java: oldAPI + "FileInputFormat", Methods: fileInput(oldSide, "RuntimeException,"+ioFailure)},
			{Java: newInput + "NLineInputFormat", Methods: []method{
				set(newSide, "setNumLinesPerSplit", "int", "SetInt", "mapreduce.input.lineinputformat.linespermap", "${2:int}"),
			}},
			{Java: newOutput + "FileOutputFormat", Methods: append(fileOutput(newSide),
				method{Java: "getWorkOutputPath(TaskInputOutputContext)", Go: "$1.WorkOutputPath()", Throws: ioFailure, Changes: outside},
				reading("getUniqueFile(TaskAttemptContext,String,String)", "driver.UniqueFile($1, $2, $3)", library.Plain),
				method{
					Java: "getPathForWorkFile(TaskInputOutputContext,String,String)", Throws: ioFailure, Changes: outside,
					Go: "$1.WorkOutputPath()", Then: "hadoop.Child($value, driver.UniqueFile($1, $2, $3))",
				},
			)},
			{Java: oldAPI + "FileOutputFormat", Methods: append(fileOutput(oldSide),
				reading("getWorkOutputPath(JobConf)", "driver.OldWorkOutputPath($1.Configuration)", library.CommaOK),
			)},
			{Java: newOutput + "SequenceFileOutputFormat", Methods: sequenceOutput(newSide, "driver.SetOutputCompressionType($1.Configuration(), $2)")},
			{Java: oldAPI + "SequenceFileOutputFormat", Methods: sequenceOutput(oldSide, "driver.SetOutputCompressionType($1.Configuration, $2)")},
			{Java: newOutput + "LazyOutputFormat", Methods: []method{configuring("setOutputFormatClass(Job,Class)", "$1.SetLazyOutputFormatClass($2)")}},
			{Java: oldLibrary + "LazyOutputFormat", Methods: []method{configuring("setOutputFormatClass(JobConf,Class)", "$1.SetLazyOutputFormat($2)")}},
		},
		also(class{Java: newInput + "FixedLengthInputFormat", Methods: []method{
			configuring("setRecordLength(Configuration,int)", `$1.SetInt("fixedlengthinputformat.record.length", ${2:int})`),
		}}, oldAPI+"FixedLengthInputFormat"),
		named(newInput, append(plainInputs, "CombineTextInputFormat")...), named(oldAPI, plainInputs...),
		named(newOutput, "TextOutputFormat", "MapFileOutputFormat", "NullOutputFormat"), named(oldAPI, "TextOutputFormat", "MapFileOutputFormat"),
		named(oldLibrary, "NLineInputFormat", "CombineTextInputFormat", "NullOutputFormat", "MultipleTextOutputFormat", "MultipleSequenceFileOutputFormat"),
	)
}

// plainInputs are in both APIs, and have no static methods of their own.
var plainInputs = []string{
	"TextInputFormat", "KeyValueTextInputFormat", "SequenceFileInputFormat", "SequenceFileAsTextInputFormat", "SequenceFileAsBinaryInputFormat",
}

func fileInput(s side, throws string) []method {
	adding := func(name, parameter, function, arguments string) method {
		return method{
			Java: name + "(" + s.job + "," + parameter + ")", Go: "driver." + function + "(" + s.conf + ", " + arguments + ")",
			Throws: throws + "," + badArgument, Changes: arg1,
		}
	}
	return []method{
		adding("addInputPath", "Path", "AddInputPath", "$2"),
		adding("addInputPaths", "String", "AddInputPaths", "$2"),
		adding("setInputPaths", "Path[]", "SetInputPaths", "${2...}"),
		adding("setInputPaths", "String", "SetInputPathList", "$2"),
		{Java: "getInputPaths(" + s.context + ")", Go: "driver.InputPaths(" + s.conf + ")", Pure: true, Fresh: true, Panics: badArgument},
		configuring("setInputPathFilter("+s.job+",Class)", s.conf+`.Set("mapreduce.input.pathFilter.class", $2.Name())`),
	}
}
