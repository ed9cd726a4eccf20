package hadoopio

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"

// outputFormats returns the rows of the output formats that users extend, and of their writers.
func outputFormats() []class {
	const writer = "driver.RecordWriter[$T1, $T2]"
	nothing := pure("super()", "")
	recordWriter := func(name, task string) class {
		return class{
			Java: name, Go: writer, Kind: library.Interface, Extensible: true,
			Methods: []method{nothing, running("write(Object,Object)", "$this.Write($1, $2)"), running("close("+task+")", "$this.Close($1)")},
			Overrides: []override{
				{Java: "write(Object,Object)", Name: "Write", Error: true},
				{Java: "close(" + task + ")", Name: "Close", Params: withTask(1), Error: true},
			},
		}
	}
	multiple := func(name, base string) class {
		return class{
			Java: oldAPI + "lib." + name, Extensible: true, Embed: "driver.MultipleOutputFormat[$T1, $T2, output." + base + "]",
			Methods: []method{
				nothing,
				pure("super.generateLeafFileName(String)", "$1"),
				pure("super.generateFileNameForKeyValue(Object,Object,String)", "$3"),
			},
			Overrides: []override{
				{Java: "generateLeafFileName(String)", Name: "GenerateLeafFileName"},
				{Java: "generateFileNameForKeyValue(Object,Object,String)", Name: "GenerateFileNameForKeyValue"},
				{Java: "generateActualKey(Object,Object)", Name: "GenerateActualKey", Returns: "any"},
				{Java: "generateActualValue(Object,Object)", Name: "GenerateActualValue", Returns: "any"},
			},
		}
	}
	return []class{
		recordWriter(newAPI+"RecordWriter", "TaskAttemptContext"),
		recordWriter(oldAPI+"RecordWriter", "Reporter"),
		{
			Java: newAPI + "lib.output.FileOutputFormat", Extensible: true,
			Methods: []method{
				nothing,
				pure("getDefaultWorkFile(TaskAttemptContext,String)", "driver.DefaultWorkFile($1, $2)"),
				pure("super.checkOutputSpecs(JobContext)", ""),
			},
			Overrides: []override{
				{Java: "getRecordWriter(TaskAttemptContext)", Name: "RecordWriter", Params: withTask(1), Returns: writer, Error: true},
				{Java: "checkOutputSpecs(JobContext)", Name: "CheckOutputSpecs", Params: withContext(1), Error: true},
				{Java: "getOutputCommitter(TaskAttemptContext)", Refusal: "Write the committer in Go: see docs/task-control.md."},
			},
		},
		{Java: newAPI + "lib.output.TextOutputFormat", Extensible: true, Methods: []method{nothing}},
		{
			Java: oldAPI + "FileOutputFormat", Extensible: true,
			Methods: []method{nothing, pure("getTaskOutputPath(JobConf,String)", "driver.TaskOutputPath($1, $2)")},
			Overrides: []override{
				{Java: "getRecordWriter(FileSystem,JobConf,String,Progressable)", Name: "RecordWriter", Params: withTask(4), Returns: writer, Error: true},
			},
		},
		multiple("MultipleTextOutputFormat", "Text"),
		multiple("MultipleSequenceFileOutputFormat", "SequenceFile"),
		// The engine gets the tokens of a job's input and output by itself.
		{Java: newAPI + "security.TokenCache", Methods: []method{pure("obtainTokensForNamenodes(Credentials,Path[],Configuration)", "")}},
		{Java: "org.apache.hadoop.security.Credentials", Go: "struct{}", Kind: library.Value},
		{Java: newAPI + "MRJobConfig", Go: "any", Kind: library.Interface},
		{Java: newAPI + "JobContext", Methods: []method{pure("getCredentials()", "struct{}{}")}},
	}
}
