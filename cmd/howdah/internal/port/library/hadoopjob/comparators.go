package hadoopjob

import (
	"strconv"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

const intForm = gocode.Int

// comparators returns the rows of RawComparator and its subclasses.
func comparators() []class {
	const (
		raw     = "compare(byte[],int,int,byte[],int,int)"
		rawArgs = "($this, $1, ${2:int}, ${3:int}, $4, ${5:int}, ${6:int})"
		keys    = "compare(WritableComparable,WritableComparable)"
		objects = "compare(Object,Object)"
		goType  = "driver.Comparator"
	)
	comparing := func(java, template string) method {
		return method{Java: java, Go: template, Result: library.Int, Pure: true, Calls: this | arg1 | arg2, Panics: "RuntimeException"}
	}
	super := func(java, constructor string) method {
		return method{Java: java, Go: "$this.WritableComparator = *" + constructor, Changes: this}
	}
	rows := []class{
		{
			Java: ioPackage + "RawComparator", Go: goType, Kind: library.Interface, Extensible: true,
			Methods: []method{comparing(raw, "driver.CompareRaw"+rawArgs), comparing(objects, "driver.CompareObjects($this, ${1:any}, ${2:any})")},
			Overrides: []override{{Java: raw, Name: "CompareRaw", Result: library.Int, Params: []param{
				{Java: 1}, {Java: 2, Form: intForm}, {Java: 3, Form: intForm}, {Java: 4}, {Java: 5, Form: intForm}, {Java: 6, Form: intForm},
			}}},
		},
		{
			Java: ioPackage + "WritableComparator", Go: goType, Kind: library.Interface, Extensible: true, Embed: "driver.WritableComparator",
			Upcasts: map[string]string{"java.util.Comparator": "func(a, b any) int { return driver.CompareObjects($this, a, b) }"},
			Methods: []method{
				ignored("super()"),
				super("super(Class)", "driver.NewWritableComparator(${1:nullable}, false)"),
				super("super(Class,boolean)", "driver.NewWritableComparator($1, $2)"),
				comparing(keys, "$this.Compare($1, $2)"),
				comparing("super."+keys, "$this.WritableComparator.Compare($1, $2)"),
				comparing("super."+objects, "$this.Compare(lang.Cast[writable.Writable](${1:any}), lang.Cast[writable.Writable](${2:any}))"),
				comparing("super."+raw, "driver.SuperCompareRaw"+rawArgs),
				{Java: "get(Class)", Go: "driver.ComparatorFor($1)", Pure: true},
				{Java: "define(Class,WritableComparator)", Refusal: "Call driver.DefineComparator in an init function. " +
					"It is translated only as the one statement of a static block in the key's own class."},
			},
			Overrides: []override{{Java: keys, Name: "Compare", Result: library.Int}, {Java: objects, Name: "CompareObjects", Result: library.Int}},
		},
		{Java: ioPackage + "LongWritable$DecreasingComparator"},
	}
	for _, name := range []string{
		"Text", "BytesWritable", "BooleanWritable", "ByteWritable", "ShortWritable", "IntWritable", "LongWritable", "FloatWritable", "DoubleWritable",
	} {
		constructor := "driver.NewStockComparator(lang.ClassNamed(" + strconv.Quote(ioPackage+name) + "))"
		rows = append(rows, class{
			Java: ioPackage + name + "$Comparator", Go: goType, Kind: library.Interface,
			Extensible: true, Embed: "driver.WritableComparator",
			Methods: []method{{Java: "new()", Go: goType + "(" + constructor + ")", Pure: true, Fresh: true}, super("super()", constructor)},
		})
	}
	return rows
}
