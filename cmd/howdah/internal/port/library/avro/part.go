// Package avro holds the rows of Avro's generic API, and of parquet-avro's formats. They lead to the packages
// avrodriver and parquetdriver.
package avro

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// Part returns the rows.
func Part() library.Part {
	return library.Part{
		Imports: map[string]string{
			"io":            "io",
			"strings":       "strings",
			"avrodriver":    gocode.Module + "/mapreduce/driver/avrodriver",
			"collection":    gocode.Module + "/java/collection",
			"filesystem":    gocode.Module + "/io/filesystem",
			"lang":          gocode.Module + "/java/lang",
			"parquetdriver": gocode.Module + "/mapreduce/driver/parquetdriver",
			"parquet":       gocode.Module + "/io/parquet",
		},
		Classes: slices.Concat(schemas(), builders(), datums(), wrappers(), jobs(), parquet(), files(), exceptions(), refusals()),
	}
}

const (
	root    = "org.apache.avro."
	generic = root + "generic."

	// wrongUse is what Avro throws for a field that a record lacks, and the like.
	wrongUse = root + "AvroRuntimeException"

	this    = library.This
	arg1    = library.Arg1
	arg2    = library.Arg2
	outside = library.Outside
)

type (
	class  = library.Class
	method = library.Method
)

// pure returns the row of a call that changes nothing, and whose result never changes.
func pure(java, template string) method { return method{Java: java, Go: template, Pure: true} }

func giving(result library.Result, row method) method {
	row.Result = result
	return row
}

func panicking(exceptions string, row method) method {
	row.Panics = exceptions
	return row
}

// pointer returns the rows of classes that are all one type of package avrodriver.
func pointer(goName string, names []string, methods ...method) (rows []class) {
	for _, name := range names {
		rows = append(rows, class{Java: name, Go: "*avrodriver." + goName, Kind: library.Pointer, Methods: methods})
	}
	return rows
}

// asObject adds the rows of toString, hashCode and equals.
func asObject(methods ...method) []method {
	return append(methods,
		method{Java: "toString()", Go: "lang.ToString($this, $jdk)", Pure: true, Calls: this},
		method{Java: "hashCode()", Go: "$this.HashCode()", Pure: true, Calls: this, Panics: "RuntimeException"},
		method{Java: "equals(Object)", Go: "$this.Equals(${1:any})", Pure: true, Calls: this | arg1, Panics: "RuntimeException"},
	)
}

// literal returns the field that gives a class's literal.
func literal(template string) []library.Field { return []library.Field{{Java: "class", Go: template}} }

func exceptions() (rows []class) {
	for name, variable := range map[string]string{
		"AvroRuntimeException": "AvroRuntimeException", "AvroTypeException": "AvroTypeException",
		"UnresolvedUnionException": "UnresolvedUnionException", "file.DataFileWriter$AppendWriteException": "AppendWriteException",
	} {
		variable = "avrodriver." + variable
		rows = append(rows, class{
			Java: root + name, Go: "error", Kind: library.Interface, Text: "lang.Describe($this)", Fields: literal(variable),
			Methods: []method{{Java: "new(String)", Go: variable + ".Of(${1:nullable}, nil)", Pure: true, Fresh: true}},
		})
	}
	return rows
}

func refusals() (rows []class) {
	const byHand, parquetByHand = " Port this part by hand: see docs/avro.md.", " Port this part by hand: see docs/parquet.md."
	for pattern, advice := range map[string]string{
		root + "*":                             "Only Avro's generic records, its container files and its formats are translated." + byHand,
		root + "specific.*":                    "A generated class is not translated. A struct takes its place." + byHand,
		root + "reflect.*":                     "Avro's reflection is not translated. A struct takes the class's place." + byHand,
		root + "mapred.*":                      "Avro's old API is not translated. A mapper and a reducer of avro.Key and avro.Value take its place." + byHand,
		root + "mapreduce.AvroMultipleOutputs": "avrojob.NewKeyOutput takes its place." + byHand,
		"org.apache.parquet.*":                 "Only AvroParquetInputFormat and AvroParquetOutputFormat are translated." + parquetByHand,
		"org.apache.parquet.example.*":         "Parquet's Group is not translated. A struct takes its place." + parquetByHand,
		"org.apache.parquet.filter2.*":         "Filter the rows in the mapper.",
		"parquet.*":                            "Parquet before 1.7 is not translated. Compile against org.apache.parquet, or see docs/parquet.md.",
	} {
		rows = append(rows, class{Java: pattern, Refusal: advice})
	}
	return rows
}
