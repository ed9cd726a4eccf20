package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

const (
	newAPI    = "org.apache.hadoop.mapreduce."
	oldAPI    = "org.apache.hadoop.mapred."
	newInputs = newAPI + "lib.input."

	// anyFailure is what the user's own methods may throw.
	anyFailure = "Exception"
)

// running returns the row of a call that runs a method of the user's, which may do anything.
func running(java, template string) method {
	return method{Java: java, Go: template, Throws: anyFailure}
}

// withContext returns the parameters of an override that is given a context before Java's count parameters.
func withContext(count int) []library.Param {
	params := []library.Param{{Name: "ctx", Go: "context.Context", Context: true}}
	for i := range count {
		params = append(params, library.Param{Java: i + 1})
	}
	return params
}

// withTask returns the parameters of an override whose last, of count, is a task.
func withTask(count int) []library.Param {
	params := withContext(count)[1:]
	params[count-1].Context = true
	return params
}

// inputFormats returns the rows of the input formats, as classes that users extend and call.
func inputFormats() []class {
	const listing = "IOException,org.apache.hadoop.mapreduce.lib.input.InvalidInputException"
	extensible := func(name, embed string, rows ...method) class {
		return class{
			Java: name, Go: "driver.InputFormat", Kind: library.Interface, Extensible: true, Embed: embed,
			Methods: append(rows, pure("super()", "")),
		}
	}
	stock := func(name, format string, rows ...method) class {
		embed := "driver.StockInputFormat[input." + format + "]"
		return extensible(name, embed, append(rows, fresh("new()", "driver.InputFormat("+embed+"{})"))...)
	}
	byCodec := pure("super.isSplitable(*)", "driver.IsSplitable($2)")
	listed := func(row method) method {
		row.Then = "collection.NewListFrom(slices.Values($value))"
		return row
	}

	format := extensible(newAPI+"InputFormat", "",
		listed(running("getSplits(JobContext)", "driver.Splits($ctx, $this, $1.Configuration())")),
		running("createRecordReader(InputSplit,TaskAttemptContext)", "driver.CreateRecordReader($this, $1, $2)"),
	)
	format.Overrides = []override{
		{Java: "getSplits(JobContext)", Name: "Splits", Params: withContext(1), Returns: "*collection.List[input.Split]", Error: true},
		{Java: "createRecordReader(InputSplit,TaskAttemptContext)", Name: "CreateRecordReader", Params: withTask(2), Returns: "driver.RecordReader", Error: true},
	}
	fileFormat := extensible(newInputs+"FileInputFormat", "driver.FileInputFormat",
		listed(method{
			Java: "super.getSplits(JobContext)", Go: "driver.InheritedSplits($ctx, $this, $1.Configuration())",
			Throws: listing, Fresh: true, Changes: outside, Calls: this,
		}),
		method{Java: "super.listStatus(JobContext)", Go: "driver.InheritedFiles($ctx, $1)", Throws: listing, Fresh: true, Changes: outside},
		pure("super.isSplitable(*)", "true"),
		method{Java: "super.createRecordReader(InputSplit,TaskAttemptContext)", Go: "driver.InheritedRecordReader($this)", Fresh: true},
	)
	fileFormat.Overrides = []override{
		{Java: "isSplitable(JobContext,Path)", Name: "IsSplitable", Params: withContext(2)},
		{Java: "listStatus(JobContext)", Name: "ListStatus", Params: withContext(1), Error: true},
	}

	oldFormat := extensible(oldAPI+"InputFormat", "")
	oldFormat.Overrides = []override{
		{Java: "getSplits(JobConf,int)", Name: "Splits", Params: withContext(2), Returns: "[]input.Split", Error: true},
		{Java: "getRecordReader(InputSplit,JobConf,Reporter)", Name: "RecordReader", Params: withTask(3), Returns: "driver.OldRecordReader[$T1, $T2]", Error: true},
	}
	oldFileFormat := extensible(oldAPI+"FileInputFormat", "driver.FileInputFormat",
		method{
			Java: "super.getSplits(JobConf,int)", Go: "driver.InheritedOldSplits($ctx, $this, $1, $2)",
			Throws: listing, Fresh: true, Changes: outside, Calls: this,
		},
		pure("super.isSplitable(*)", "true"),
	)
	oldFileFormat.Overrides = []override{{Java: "isSplitable(FileSystem,Path)", Name: "IsSplitable", Params: withContext(2)}}

	return []class{
		format, fileFormat, oldFormat, oldFileFormat,
		extensible(newInputs+"CombineFileInputFormat", "driver.CombineFileInputFormat", byCodec,
			changing("setMaxSplitSize(long)", "$this.MaxSplitSize = $1"),
			changing("super.setMaxSplitSize(long)", "$this.MaxSplitSize = $1"),
		),
		stock(newInputs+"TextInputFormat", "Text", byCodec),
		stock(newInputs+"KeyValueTextInputFormat", "KeyValueText", byCodec),
		stock(newInputs+"SequenceFileInputFormat", "SequenceFile"),
		stock(oldAPI+"TextInputFormat", "Text", byCodec),
		stock(oldAPI+"KeyValueTextInputFormat", "KeyValueText", byCodec),
		stock(oldAPI+"SequenceFileInputFormat", "SequenceFile"),
	}
}

// splits returns the rows of the splits of both APIs.
func splits() (rows []class) {
	for _, name := range []string{newAPI + "InputSplit", oldAPI + "InputSplit"} {
		rows = append(rows, class{
			Java: name, Go: "input.Split", Kind: library.Interface, Extensible: true, Embed: "driver.InputSplit",
			Methods: []method{
				pure("super()", ""),
				{Java: "getLength()", Go: "$this.Length()", Calls: this},
				{Java: "getLocations()", Go: "driver.Locations($this)", Throws: anyFailure, Calls: this},
			},
			Overrides: []override{{Java: "getLength()", Name: "Length"}, {Java: "getLocations()", Name: "Locations", Error: true}},
		})
	}
	for _, name := range []string{newInputs + "FileSplit", oldAPI + "FileSplit"} {
		rows = append(rows, class{Java: name, Go: "*input.FileSplit", Kind: library.Pointer, Methods: append(serialization(),
			fresh("new()", "new(input.FileSplit)"),
			fresh("new(Path,long,long,String[])", "input.NewFileSplit($1, $2, $3)"),
			pure("getPath()", "$this.Path()"),
			pure("getStart()", "$this.Start()"),
			pure("getLength()", "$this.Length()"),
			pure("toString()", "$this.String()"),
		)})
	}
	return append(rows, class{Java: newInputs + "CombineFileSplit", Go: "*input.CombineFileSplit", Kind: library.Pointer, Methods: []method{
		pure("getPath(int)", "$this.Pieces()[$1].Path()"),
		pure("getOffset(int)", "$this.Pieces()[$1].Start()"),
		pure("getLength(int)", "$this.Pieces()[$1].Length()"),
		pure("getLength()", "$this.Length()"),
		giving(library.Int, pure("getNumPaths()", "len($this.Pieces())")),
	}})
}

// recordReaders returns the rows of the readers of both APIs.
func recordReaders() []class {
	current := func(java, goName string) method {
		return method{Java: java, Go: "driver.As[$R]($this." + goName + "())", Result: library.MayBeNil, Panics: anyFailure, Aliases: this, Calls: this}
	}
	stock := func(name string, rows ...method) class {
		return class{Java: newInputs + name, Go: "*driver.StockReader", Kind: library.Pointer, Methods: rows}
	}
	oldStock := func(name, format, types string) class {
		return class{Java: oldAPI + name, Go: "*driver.OldStockReader[" + types + "]", Kind: library.Pointer, Methods: []method{{
			Java: "new(Configuration,FileSplit)", Go: "driver.NewOldStockReader[" + types + "]($ctx, $1, input." + format + "{}, $2)",
			Throws: fileFailure, Fresh: true, Changes: outside,
		}}}
	}
	progress := method{Java: "getProgress()", Go: "$this.Progress()", Panics: anyFailure, Calls: this}
	common := []override{{Java: "getProgress()", Name: "Progress"}, {Java: "close()", Name: "Close", Error: true}}
	return []class{
		{
			Java: newAPI + "RecordReader", Go: "driver.RecordReader", Kind: library.Interface, Extensible: true,
			Methods: []method{
				pure("super()", ""),
				running("initialize(InputSplit,TaskAttemptContext)", "$this.Initialize($1, $2)"),
				running("nextKeyValue()", "$this.NextKeyValue()"),
				current("getCurrentKey()", "CurrentKey"),
				current("getCurrentValue()", "CurrentValue"),
				progress,
				running("close()", "$this.Close()"),
			},
			Overrides: slices.Concat(common, []override{
				{Java: "initialize(InputSplit,TaskAttemptContext)", Name: "Initialize", Params: withTask(2), Error: true},
				{Java: "nextKeyValue()", Name: "NextKeyValue", Error: true},
				{Java: "getCurrentKey()", Name: "CurrentKey", Returns: "any"},
				{Java: "getCurrentValue()", Name: "CurrentValue", Returns: "any"},
			}),
		},
		stock("LineRecordReader", fresh("new()", "driver.NewLineRecordReader(nil)"), wrapping("new(byte[])", "driver.NewLineRecordReader(${1:nullable})")),
		stock("KeyValueLineRecordReader", fresh("new(Configuration)", "driver.NewStockReader(input.KeyValueText{})")),
		stock("SequenceFileRecordReader", fresh("new()", "driver.NewStockReader(input.SequenceFile{})")),
		{Java: newInputs + "CombineFileRecordReader", Go: "driver.RecordReader", Kind: library.Interface, Methods: []method{
			running("new(CombineFileSplit,TaskAttemptContext,Class)", "driver.NewCombineFileRecordReader($1, $2, $3)"),
		}},
		oldStock("LineRecordReader", "Text", "writable.Long, writable.Text"),
		oldStock("KeyValueLineRecordReader", "KeyValueText", "writable.Text, writable.Text"),
		{
			Java: oldAPI + "RecordReader", Go: "driver.OldRecordReader[$T1, $T2]", Kind: library.Interface, Extensible: true,
			Methods: []method{
				running("next(Object,Object)", "$this.Next($1, $2)"),
				{Java: "createKey()", Go: "$this.CreateKey()", Panics: anyFailure, Aliases: this, Calls: this},
				{Java: "createValue()", Go: "$this.CreateValue()", Panics: anyFailure, Aliases: this, Calls: this},
				{Java: "getPos()", Go: "$this.Pos()", Panics: anyFailure, Calls: this},
				progress,
				running("close()", "$this.Close()"),
			},
			Overrides: slices.Concat(common, []override{
				{Java: "next(Object,Object)", Name: "Next", Error: true},
				{Java: "createKey()", Name: "CreateKey", Returns: "$T1"},
				{Java: "createValue()", Name: "CreateValue", Returns: "$T2"},
				{Java: "getPos()", Name: "Pos"},
			}),
		},
	}
}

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
