package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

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
