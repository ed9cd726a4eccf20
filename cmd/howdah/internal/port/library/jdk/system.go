package jdk

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func systemClasses() []library.Class {
	return []library.Class{
		{Java: "java.lang.System", Methods: methods(rows{
			{Java: "exit(int)", Go: "hadoop.Exit(${1:int})", Changes: outside},
			{Java: "currentTimeMillis()", Go: "time.Now().UnixMilli()", Changes: outside},
			{Java: "nanoTime()", Go: "lang.NanoTime()", Changes: outside},
			{Java: "gc()", Pure: true},
			{Java: "lineSeparator()", Go: `"\n"`, Pure: true},
			{Java: "getenv(String)", Go: "os.LookupEnv($1)", Result: library.CommaOK, Pure: true},
			{Java: "getProperty(String)", Func: property, Result: library.CommaOK, Pure: true},
			{Java: "getProperty(String,String)", Func: propertyOr, Result: library.Nullable, Pure: true},
			{Java: "setProperty(String,String)", Func: setProperty, Changes: outside},
			{
				Java: "arraycopy(Object,int,Object,int,int)", Func: arrayCopy, Changes: arg3, Keeps: arg1,
				Panics: "ArrayIndexOutOfBoundsException",
			},
			{Java: "identityHashCode(Object)", Refusal: "The result comes from the object's address. Compute a hash from the fields."},
		})},
		{Java: "java.lang.Runtime", Go: "struct{}", Kind: library.Value, Methods: pure(rows{
			{Java: "getRuntime()", Go: "struct{}{}"},
			{Java: "availableProcessors()", Go: "runtime.GOMAXPROCS(0)", Result: library.Int},
			{Java: "gc()"},
		})},
		{Java: "java.lang.Thread", Methods: rows{
			{Java: "sleep(long)", Go: "lang.Sleep($1)", Panics: "IllegalArgumentException", Changes: outside},
			{Java: "yield()", Go: "runtime.Gosched()", Pure: true},
		}},
		timeUnitClass(),
	}
}

func property(call library.Call) (row, error) {
	if name, _ := tree.ConstantText(call.Args()[0]); name == "line.separator" {
		return row{Go: `"\n"`}, nil
	}
	return row{Go: "lang.Property($1)", Result: library.CommaOK}, nil
}

func propertyOr(call library.Call) (row, error) {
	if call.MayBeNull(call.Args()[1]) {
		return row{Go: "cmp.Or(lang.NullableOf(lang.Property($1)), ${2:nullable})", Result: library.Nullable}, nil
	}
	return row{Go: "lang.NullableOf(lang.Property($1)).Or($2)"}, nil
}

func setProperty(call library.Call) (row, error) {
	// It tells Hadoop's Java where to find winutils, which Howdah does not need.
	if name, _ := tree.ConstantText(call.Args()[0]); name == "hadoop.home.dir" && !call.Used() {
		return row{}, nil
	}
	return refuse(call, "Pass the value in the job's configuration, or define it with -D in HADOOP_OPTS.")
}

func arrayCopy(call library.Call) (row, error) {
	if source := call.Args()[0].Type(); source.Kind != tree.Array || !source.Equal(call.Args()[2].Type()) {
		return refuse(call, "Copy between two arrays of one type, or write a loop.")
	}
	return row{Go: "lang.ArrayCopy(${1:own}, ${2:int}, ${3:own}, ${4:int}, ${5:int})"}, nil
}

func timeUnitClass() library.Class {
	class := library.Class{Java: "java.util.concurrent.TimeUnit", Go: "time.Duration", Kind: library.Value, Methods: rows{
		{Java: "toString()", Refusal: "In Go, a unit is a time.Duration, which prints otherwise. Write its name."},
		{Java: "convert(long,TimeUnit)", Go: "lang.ConvertTime($1, $2, $this)", Pure: true},
		{Java: "sleep(long)", Go: "time.Sleep(time.Duration(lang.ConvertTime($1, $this, time.Nanosecond)))", Changes: outside},
	}}
	for _, unit := range []struct{ constant, method, duration string }{
		{"NANOSECONDS", "toNanos", "time.Nanosecond"},
		{"MICROSECONDS", "toMicros", "time.Microsecond"},
		{"MILLISECONDS", "toMillis", "time.Millisecond"},
		{"SECONDS", "toSeconds", "time.Second"},
		{"MINUTES", "toMinutes", "time.Minute"},
		{"HOURS", "toHours", "time.Hour"},
		{"DAYS", "toDays", "24 * time.Hour"},
	} {
		class.Fields = append(class.Fields, library.Field{Java: unit.constant, Go: unit.duration})
		class.Methods = append(class.Methods, row{Java: unit.method + "(long)", Go: "lang.ConvertTime($1, $this, " + unit.duration + ")", Pure: true})
	}
	return class
}
