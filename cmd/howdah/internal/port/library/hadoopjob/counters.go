package hadoopjob

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// counterRows returns the rows of counters and their groups, in both APIs.
func counterRows() []class {
	// Other tasks, and other variables, may change a counter at any time.
	asking := func(java, template string) method { return method{Java: java, Go: template, Changes: outside} }
	counter := class{Java: newAPI + "Counter", Go: "*counters.Counter", Kind: library.Pointer, Methods: []method{
		asking("increment(long)", "$this.Increment($1)"),
		asking("setValue(long)", "$this.SetValue($1)"),
		asking("getValue()", "$this.Value()"), asking("getCounter()", "$this.Value()"),
		reading("getName()", "$this.Name()", library.Plain),
		reading("getDisplayName()", "$this.DisplayName()", library.Plain),
	}}
	all := class{
		Java: newAPI + "Counters", Go: "*counters.Set", Kind: library.Pointer, Elements: "driver.Groups($this).All()",
		Upcasts: map[string]string{"java.lang.Iterable": "driver.Groups($this)"},
		Methods: []method{
			asking("findCounter(String,String)", "driver.FindCounter($this, $1, $2)"),
			{Java: "findCounter(Enum)", Changes: outside, Func: byEnum("driver.FindEnumCounter($this, $1)", "driver.FindCounter($this, %s)")},
			{Java: "getCounter(Enum)", Changes: outside, Func: byEnum("driver.FindEnumCounter($this, $1).Value()", "driver.FindCounter($this, %s).Value()")},
			asking("getGroup(String)", "driver.GroupOf($this, $1)"),
			asking("iterator()", "driver.Groups($this).Iterator()"),
			asking("toString()", "$this.String()"),
		},
	}
	group := class{
		Java: newAPI + "CounterGroup", Go: "*driver.CounterGroup", Kind: library.Pointer, Elements: "$this.Iterator().All()",
		Methods: []method{
			reading("getName()", "$this.Name()", library.Plain),
			reading("getDisplayName()", "counters.GroupDisplayName($this.Name())", library.Plain),
			asking("findCounter(String)", "$this.Find($1)"), asking("getCounterForName(String)", "$this.Find($1)"),
			asking("findCounter(String,String)", "$this.Find($1)"),
			asking("getCounter(String)", "$this.Find($1).Value()"),
			asking("iterator()", "$this.Iterator()"),
			{Java: "size()", Go: "$this.Size()", Result: library.Int, Changes: outside},
		},
	}
	return slices.Concat(
		also(counter, oldAPI+"Counters$Counter"), also(all, oldAPI+"Counters"), also(group, oldAPI+"Counters$Group"),
		[]class{
			builtinCounters(counters.TaskGroup,
				counters.MapInputRecords, counters.MapOutputRecords, counters.MapOutputBytes, counters.CombineInputRecords,
				counters.CombineOutputRecords, counters.ReduceInputGroups, counters.ReduceInputRecords, counters.ReduceOutputRecords),
			builtinCounters(counters.JobGroup,
				counters.NumFailedMaps, counters.NumFailedReduces, counters.TotalLaunchedMaps, counters.TotalLaunchedReduces),
		})
}

// builtinCounters returns the row of one of Hadoop's enums of counters, with those constants that Howdah counts alike.
func builtinCounters(enum string, names ...string) class {
	row := class{Java: enum, Go: "*lang.Enum", Kind: library.Pointer}
	for _, name := range names {
		row.Fields = append(row.Fields, library.Field{Java: name, Go: fmt.Sprintf("driver.BuiltinCounter(%q, %q)", enum, name)})
	}
	return row
}

// byEnum chooses the template of a method whose first argument is the enum of a counter. For a constant, it
// is byName, in which %s stands for the counter's group and name.
func byEnum(general, byName string) func(library.Call) (method, error) {
	return func(call library.Call) (method, error) {
		field, ok := call.Args()[0].(*tree.Field)
		if !ok || field.Var.Kind != tree.EnumConstant || !field.Var.Class.HasSource() && call.Table().Field(field.Var) == nil {
			return method{Go: general}, nil
		}
		return method{Go: fmt.Sprintf(byName, literal(field.Var.Class.Name)+", "+literal(field.Var.Name))}, nil
	}
}

// literal returns a string for a template.
func literal(text string) string { return strconv.Quote(text) }
