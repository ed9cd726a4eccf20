package hadoopjob

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// goContext is the parameter that Go has and Java lacks.
var goContext = param{Name: "ctx", Go: "context.Context", Context: true}

// tools returns the rows of Tool and all that goes with it.
func tools() []class {
	const (
		confPackage = "org.apache.hadoop.conf."
		utilPackage = "org.apache.hadoop.util."
	)
	getConf := method{Java: "getConf()", Go: "$this.Conf()", Result: library.MayBeNil, Pure: true, Aliases: this}
	setConf := method{Java: "setConf(Configuration)", Go: "$this.SetConf($ctx, ${1:nullable})", Throws: "RuntimeException", Changes: this, Keeps: arg1, Calls: this}
	keepConf := func(java string) method {
		return method{Java: java, Go: "$this.Keep(${1:nullable})", Changes: this, Keeps: arg1}
	}
	construct := keepConf("super(Configuration)")
	construct.Func = func(call library.Call) (method, error) {
		if overridesSetConf(call.Enclosing()) {
			return method{}, &gocode.Hole{Missing: "Configured's constructor, with setConf overridden", Advice: "Call SetConf here."}
		}
		return keepConf(""), nil
	}
	parse := func(java, c, args string) method {
		return method{Java: java, Go: "driver.ParseGenericOptions(" + c + ", " + args + ")", Throws: "RuntimeException", Changes: arg1 | outside, Keeps: arg1}
	}
	return []class{
		{
			Java: confPackage + "Configurable", Go: "driver.Configurable", Kind: library.Interface, Extensible: true,
			Methods: []method{getConf, setConf},
			Overrides: []override{
				{Java: "getConf()", Name: "Conf"},
				{Java: "setConf(Configuration)", Name: "SetConf", Params: []param{goContext, {Java: 1}}, Error: true},
			},
		},
		{
			Java: confPackage + "Configured", Go: "*driver.Configured", Kind: library.Pointer, Extensible: true, Embed: "driver.Configured",
			Methods: []method{
				ignored("super()"), construct, keepConf("super.setConf(Configuration)"),
				{Java: "super.getConf()", Go: "$this.Conf()", Result: library.MayBeNil, Pure: true, Aliases: this},
			},
		},
		{
			Java: confPackage + "Configuration",
			Methods: []method{
				reading("getClass(String,Class)", "driver.GetClass($this, $1, ${2:nullable})", library.MayBeNil),
				reading("getClass(String,Class,Class)", "driver.GetClass($this, $1, ${2:nullable})", library.MayBeNil),
				setting("setClass(String,Class,Class)", "$this.Set($1, $2.Name())"),
			},
		},
		{
			Java: utilPackage + "Tool", Go: "driver.Tool", Kind: library.Interface, Extensible: true,
			Methods:   []method{{Java: "run(String[])", Go: "$this.Run($ctx, ${1:nullable})", Throws: anything}},
			Overrides: []override{{Java: "run(String[])", Name: "Run", Params: []param{goContext, {Java: 1}}, Error: true}},
		},
		{Java: utilPackage + "ToolRunner", Methods: []method{
			{Java: "run(Tool,String[])", Go: "driver.RunTool($ctx, $1, ${2:nullable})", Throws: anything},
			{Java: "run(Configuration,Tool,String[])", Go: "driver.RunToolWith($ctx, ${1:nullable}, $2, ${3:nullable})", Throws: anything},
			{Java: "printGenericCommandUsage(PrintStream)", Go: "_, _ = io.WriteString($1, tool.GenericUsage())", Changes: arg1 | outside},
		}},
		{
			Java: utilPackage + "GenericOptionsParser", Go: "*driver.GenericOptions", Kind: library.Pointer,
			Methods: []method{
				parse("new(Configuration,String[])", "$1", "${2:nullable}"),
				parse("new(String[])", "hadoop.NewConfiguration()", "${1:nullable}"),
				{Java: "getRemainingArgs()", Go: "$this.RemainingArgs()", Pure: true, Fresh: true},
				{Java: "getConfiguration()", Go: "$this.Configuration()", Pure: true, Aliases: this},
				{Java: "printGenericCommandUsage(PrintStream)", Go: "_, _ = io.WriteString($1, tool.GenericUsage())", Changes: arg1 | outside},
			},
		},
	}
}

func overridesSetConf(c *tree.Class) bool {
	declares := func(c *tree.Class) bool { return c.HasSource() && c.Method("setConf(Configuration)") != nil }
	return declares(c) || slices.ContainsFunc(c.Subclasses, overridesSetConf)
}
