package hadoopjob

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const (
	taskContext = "mapreduce.TaskContext"
	// typedContext is the context of a class whose last two of four type arguments are what it writes.
	typedContext = "*mapreduce.Context[${T3:direct}, ${T4:direct}]"
)

// contexts returns the rows of what a task is given, in both APIs.
func contexts() []class {
	context := func(name string, methods ...method) class {
		return class{
			Java: name, Go: typedContext, Raw: taskContext, Kind: library.Pointer, Name: "ctx", Context: "$this", Methods: methods,
			From: map[string]string{name: "driver.Typed[${T3:direct}, ${T4:direct}]($this)"},
		}
	}
	advancing := func(java, template string) method {
		return method{Java: java, Go: template, Throws: ioFailure, Changes: this | outside}
	}
	inputSplit := method{Java: "getInputSplit()", Go: "$this.InputSplit()", Pure: true, Aliases: this}
	reporting := []method{
		{Java: "getCounter(String,String)", Changes: outside, Func: inTask(always("$this.Counter($1, $2)"))},
		{Java: "getCounter(Enum)", Changes: outside, Func: inTask(byEnum("driver.Counter($this, $1)", "$this.Counter(%s)"))},
		{Java: "setStatus(String)", Go: "$this.SetStatus(${1:text})", Changes: outside},
	}
	return []class{
		{
			Java: "org.apache.hadoop.util.Progressable", Go: taskContext, Kind: library.Interface,
			Methods: []method{{Java: "progress()", Go: "$this.Progress()", Changes: outside}},
		},
		{
			Java: newAPI + "TaskAttemptContext", Go: taskContext, Kind: library.Interface, Name: "ctx", Context: "$this",
			Methods: slices.Concat(reporting, []method{
				reading("getTaskAttemptID()", "driver.AttemptID($this.TaskAttemptID())", library.Plain),
				reading("getJobID()", "driver.AttemptID($this.TaskAttemptID()).TaskID().JobID()", library.Plain),
				reading("getNumReduceTasks()", "$this.NumReduceTasks()", library.Int),
			}),
		},
		context(newAPI+"TaskInputOutputContext",
			writing("write"),
			advancing("nextKeyValue()", "driver.NextKeyValue($this)"),
			current("getCurrentKey()", "driver.CurrentKey[$R]($this)"),
			current("getCurrentValue()", "driver.CurrentValue[$R]($this)")),
		context(newAPI+"MapContext", inputSplit),
		context(newAPI+"ReduceContext",
			advancing("nextKey()", "driver.NextKey($this)"),
			method{Java: "getValues()", Go: "driver.Values[$T2]($this)", Aliases: this}),
		context(newAPI + "Mapper$Context"),
		context(newAPI + "Reducer$Context"),
		{
			Java: oldAPI + "OutputCollector", Go: "*mapreduce.Context[${T1:direct}, ${T2:direct}]", Raw: taskContext, Kind: library.Pointer,
			From:    map[string]string{oldAPI + "OutputCollector": "driver.Typed[${T1:direct}, ${T2:direct}]($this)"},
			Methods: []method{writing("collect")},
		},
		{
			Java: oldAPI + "Reporter", Go: taskContext, Kind: library.Interface, Name: "reporter", Context: "$this",
			Fields: []library.Field{{Java: "NULL", Go: "driver.TaskOf(context.Background())"}},
			Methods: slices.Concat(reporting, []method{
				inputSplit,
				{Java: "incrCounter(String,String,long)", Go: "$this.Counter($1, $2).Increment($3)", Changes: outside},
				{Java: "incrCounter(Enum,long)", Changes: outside, Func: byEnum("driver.Counter($this, $1).Increment($2)", "$this.Counter(%s).Increment($2)")},
			}),
		},
	}
}

// current returns the row of getCurrentKey or getCurrentValue, which are null outside a record. For a class that is held
// by value, the template stops the task instead.
func current(java, template string) method {
	return method{Java: java, Result: library.MayBeNil, Aliases: this, Func: func(call library.Call) (method, error) {
		t := call.Result()
		if row := call.Table().Class(t.ErasedClass().Name); t.Kind == tree.TypeVar || row != nil && row.Kind == library.Value {
			return method{Go: template}, nil
		}
		return method{Go: template, Result: library.MayBeNil}, nil
	}}
}

// writing returns the row of write or collect. The typed call takes copies of exactly the context's own classes. Null,
// an object of another class and a raw context need the one that takes any objects.
func writing(name string) method {
	return method{
		Java: name + "(Object,Object)", Throws: ioFailure, Panics: "RuntimeException", Changes: outside, Calls: arg1 | arg2,
		Func: func(call library.Call) (method, error) {
			types := library.TypeArguments(call.Receiver().Type().AsSuper(call.Method().Class.Name))
			for i, arg := range call.Args() {
				if !isTyped(types) || call.MayBeNull(arg) || !fits(call, arg.Type(), types[len(types)-2+i]) {
					return method{Go: "driver.Write($this, ${1:any}, ${2:any})", Throws: ioFailure}, nil
				}
			}
			return method{Go: "$this.Write(${1:direct}, ${2:direct})", Throws: ioFailure}, nil
		},
	}
}

func isTyped(arguments []*tree.Type) bool {
	return !slices.ContainsFunc(arguments, func(t *tree.Type) bool { return t == nil || t.Kind == tree.Wildcard })
}

// fits tells that an object of type t loses nothing in the form in which a context takes a declared type.
func fits(call library.Call, t, declared *tree.Type) bool {
	plain, err := call.Type(declared)
	direct, _ := call.DirectType(declared)
	if err != nil || plain == direct {
		return true
	}
	return t.ErasedClass() == declared.ErasedClass() && len(t.ErasedClass().Subclasses) == 0
}

// identifiers returns the rows of the names of attempts and tasks.
func identifiers() []class {
	number := reading("getId()", "$this.Number()", library.Int)
	text := reading("toString()", "$this.String()", library.Plain)
	return slices.Concat(
		also(class{Java: newAPI + "TaskAttemptID", Go: "driver.AttemptID", Kind: library.Value, Methods: []method{
			number, text,
			reading("getTaskID()", "$this.TaskID()", library.Plain),
			reading("getJobID()", "$this.TaskID().JobID()", library.Plain),
			reading("isMap()", "$this.TaskID().IsMap()", library.Plain),
			{Java: "forName(String)", Go: "driver.ParseAttemptID($1)", Throws: badArgument, Pure: true},
		}}, oldAPI+"TaskAttemptID"),
		also(class{Java: newAPI + "TaskID", Go: "driver.TaskID", Kind: library.Value, Methods: []method{
			number, text,
			reading("getJobID()", "$this.JobID()", library.Plain),
			reading("isMap()", "$this.IsMap()", library.Plain),
		}}, oldAPI+"TaskID"),
	)
}
