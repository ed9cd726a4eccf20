package hadoopio

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"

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
		row.Then = "collection.NewList($value...)"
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
