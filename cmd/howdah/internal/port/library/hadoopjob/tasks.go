package hadoopjob

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// tasks returns the rows of the new API's Mapper and Reducer.
func tasks() []class {
	context := func(place int) param { return param{Java: place, Name: "ctx", Go: typedContext, Context: true} }
	hook := func(java, name string) override {
		return override{Java: java + "(Context)", Name: name, Params: []param{context(1)}, Error: true}
	}
	calling := func(java, template string) method {
		return method{Java: java, Go: template, Throws: "IOException,InterruptedException,RuntimeException"}
	}
	task := func(name, java, goName, superCall string) class {
		return class{
			Java: newAPI + name, Extensible: true, Embed: "driver." + name + "[$T1, $T2, ${T3:direct}, ${T4:direct}]",
			Overrides: []override{
				hook("setup", "Setup"), hook("cleanup", "Cleanup"), hook("run", "Run"),
				{Java: java, Name: goName, Params: []param{context(3), {Java: 1}, {Java: 2}}, Error: true},
			},
			Methods: []method{
				ignored("super()"), ignored("super.setup(Context)"), ignored("super.cleanup(Context)"),
				{Java: "super." + java, Go: superCall, Throws: ioFailure, Changes: outside | arg2, Calls: arg1 | arg2},
				calling("super.run(Context)", "driver.RunDefault($1)"),
				calling("setup(Context)", "$this.Setup($1)"),
				calling("cleanup(Context)", "$this.Cleanup($1)"),
				calling(java, "$this."+goName+"($3, $1, $2)"),
			},
		}
	}
	return []class{
		task("Mapper", "map(Object,Object,Context)", "Map", "driver.Write($3, ${1:any}, ${2:any})"),
		task("Reducer", "reduce(Object,Iterable,Context)", "Reduce",
			"driver.Reducer[$T1, $T2, ${T3:direct}, ${T4:direct}]{}.Reduce($3, $1, $2)"),
	}
}

// oldTasks returns the rows of the old API's Mapper and Reducer.
func oldTasks() []class {
	params := []param{{Java: 1}, {Java: 2}, {Java: 3, Go: typedContext}, {Java: 4, Name: "reporter", Context: true}}
	return []class{
		{
			Java: oldAPI + "Mapper", Extensible: true,
			Overrides: []override{{Java: "map(Object,Object,OutputCollector,Reporter)", Name: "Map", Params: params, Error: true}},
		},
		{
			Java: oldAPI + "Reducer", Extensible: true,
			Overrides: []override{{Java: "reduce(Object,Iterator,OutputCollector,Reporter)", Name: "Reduce", Params: params, Error: true}},
		},
		{
			Java: oldAPI + "JobConfigurable", Go: "driver.JobConfigurable", Kind: library.Interface, Extensible: true,
			Methods:   []method{{Java: "configure(JobConf)", Go: "$this.Configure($ctx, $1)", Throws: "RuntimeException"}},
			Overrides: []override{{Java: "configure(JobConf)", Name: "Configure", Params: []param{goContext, {Java: 1}}, Error: true}},
		},
		{
			Java: oldAPI + "MapReduceBase", Extensible: true, Embed: "driver.MapReduceBase",
			Methods: []method{ignored("super()"), ignored("super.configure(JobConf)"), ignored("super.close()")},
		},
	}
}

// stockClasses returns the rows of the mappers and reducers that package driver has.
func stockClasses() []class {
	// These two are not final in Java, so javac does not take them for constants.
	regexMapper := class{Java: newLibrary + "map.RegexMapper", Fields: []library.Field{
		{Java: "PATTERN", Go: "stock.RegexPatternKey", Result: library.Untyped},
		{Java: "GROUP", Go: "stock.RegexGroupKey", Result: library.Untyped},
	}}
	return slices.Concat(
		[]class{regexMapper},
		named(newLibrary, "map.InverseMapper", "map.TokenCounterMapper", "reduce.IntSumReducer", "reduce.LongSumReducer"),
		named(oldAPI, "MapRunner"),
		named(oldLibrary, "IdentityMapper", "IdentityReducer", "InverseMapper", "RegexMapper", "TokenCountMapper", "LongSumReducer"),
	)
}
