package hadoopjob

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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
		Java: newAPI + "Counters", Go: "*counters.Set", Kind: library.Pointer, LoggedElements: "driver.KnownGroups($this)",
		Methods: []method{
			asking("findCounter(String,String)", "driver.FindCounter($this, $1, $2)"),
			{Java: "findCounter(Enum)", Changes: outside, Func: byEnum("driver.FindEnumCounter($this, $1)", "driver.FindCounter($this, %s)")},
			{Java: "getCounter(Enum)", Changes: outside, Func: byEnum("driver.FindEnumCounter($this, $1).Value()", "driver.FindCounter($this, %s).Value()")},
			asking("getGroup(String)", "driver.GroupOf($this, $1)"),
			{Java: "iterator()", Refusal: otherCounters},
			{Java: "toString()", Changes: outside, Func: countersText},
		},
	}
	group := class{
		Java: newAPI + "CounterGroup", Go: "*driver.CounterGroup", Kind: library.Pointer,
		Elements: "$this.Iterator().All()", LoggedElements: "$this.Known()",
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

const otherCounters = "Hadoop has built-in counters that Howdah lacks, so the whole list may only go straight to the console or a log. " +
	"Ask for your own by getGroup or findCounter."

// countersText allows the text of all counters in a member that only logs it. The call may be implied, and so be no node of the tree.
func countersText(call library.Call) (method, error) {
	isCounters := func(e tree.Expr) bool {
		return e != nil && (e.Type().Is(newAPI+"Counters") || e.Type().Is(oldAPI+"Counters"))
	}
	isData := false
	tree.Inspect(call.Member(), func(n tree.Node) bool {
		if library.IsLogging(n) {
			return false
		}
		switch n := n.(type) {
		case *tree.Call:
			isData = isData || n.Method.Name == "toString" && isCounters(n.X) || !n.Method.Class.HasSource() && slices.ContainsFunc(n.Args, isCounters)
		case *tree.Binary:
			isData = isData || n.Operand.IsString() && (isCounters(n.X) || isCounters(n.Y))
		case *tree.Assign:
			isData = isData || n.Op != "" && isCounters(n.Value)
		}
		return true
	})
	if isData {
		return method{}, hole("the text of all counters as data", otherCounters)
	}
	return method{Go: "$this.String()"}, nil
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
func byEnum(general, byName string) chooser {
	return func(call library.Call) (method, error) {
		field, ok := call.Args()[0].(*tree.Field)
		if !ok || field.Var.Kind != tree.EnumConstant || !field.Var.Class.HasSource() && call.Table().Field(field.Var) == nil {
			return method{Go: general}, nil
		}
		return method{Go: fmt.Sprintf(byName, strconv.Quote(field.Var.Class.Name)+", "+strconv.Quote(field.Var.Name))}, nil
	}
}

// A chooser is the Func of a row.
type chooser = func(library.Call) (method, error)

func always(template string) chooser {
	return func(library.Call) (method, error) { return method{Go: template}, nil }
}

// inTask refuses a task's look at one of the framework's counters, which the engine does not keep up with each record.
func inTask(choose chooser) chooser {
	return func(call library.Call) (method, error) {
		first := call.Args()[0]
		group := first.Type().String()
		if constant := first.Const(); constant != nil {
			group, _ = constant.Text()
		}
		if strings.HasPrefix(group, newAPI) || strings.HasPrefix(group, oldAPI) {
			return method{}, hole("a task that reads a counter of the framework", "Count the records in a field of the mapper or the reducer.")
		}
		return choose(call)
	}
}
