//go:build hadoop

package flow_test

import (
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// newTable returns a few rows with only their effects, so that the tests do not change with the real ones.
func newTable(t *testing.T) *library.Table {
	t.Helper()
	const this, arg1, arg2, outside = library.This, library.Arg1, library.Arg2, library.Outside
	type rows = []library.Method
	type overrides = []library.Override
	table, err := library.NewTable(library.Part{Classes: []library.Class{
		{Java: "java.lang.Object", Methods: rows{{Java: "super()", Pure: true}, {Java: "toString()", Pure: true}}, Overrides: overrides{{Java: "toString()"}}},
		{Java: "java.lang.String", Methods: rows{{Java: "split(*)", Fresh: true, Pure: true}, {Java: "length()", Pure: true}}},
		{Java: "java.lang.Integer", Methods: rows{{Java: "parseInt(*)", Pure: true, Throws: "NumberFormatException"}}},
		{Java: "java.lang.Comparable", Overrides: overrides{{Java: "compareTo(Object)"}}},
		{Java: "java.lang.Iterable", Methods: rows{{Java: "iterator()", Pure: true, Fresh: true, Keeps: this}, {Java: "forEach(*)", Calls: arg1}}},
		{Java: "java.util.Iterator", Methods: rows{{Java: "next()", Changes: this, Aliases: this}, {Java: "remove()", Changes: this}}},
		{Java: "java.util.ArrayList", Methods: rows{{Java: "new(*)", Pure: true, Fresh: true, Keeps: arg1}}},
		{Java: "java.util.HashMap", Methods: rows{{Java: "new()", Pure: true, Fresh: true}}},
		{Java: "java.util.List", Methods: rows{{Java: "add(*)", Changes: this, Keeps: arg1}, {Java: "get(int)", Pure: true, Aliases: this}}},
		{Java: "java.util.Collections", Methods: rows{{Java: "sort(*)", Changes: arg1, Calls: arg1 | arg2}, {Java: "unmodifiableList(*)", Pure: true, Aliases: arg1}}},
		{Java: "java.util.Map", Methods: rows{
			{Java: "get(*)", Pure: true, Aliases: this, Result: library.CommaOK},
			{Java: "put(*)", Changes: this, Keeps: arg1 | arg2, Result: library.CommaOK},
		}},
		{Java: "java.io.BufferedReader", Methods: rows{{Java: "readLine()", Changes: this, Throws: "IOException", Result: library.CommaOK}}},
		{Java: "java.io.DataInput", Methods: rows{{Java: "readUTF()", Changes: this, Throws: "IOException"}}},
		{Java: "org.apache.hadoop.fs.FileSystem", Methods: rows{{Java: "getLocal(*)", Go: "$ctx", Pure: true}}},
		{Java: "org.apache.hadoop.conf.Configuration", Methods: rows{
			{Java: "get(String)", Pure: true, Result: library.Nullable},
			{Java: "get(String,String)", Pure: true, Aliases: arg2, Result: library.Nullable},
		}},
		{Java: "org.apache.hadoop.io.Text", Methods: rows{{Java: "new(*)", Pure: true, Fresh: true}, {Java: "set(*)", Changes: this}}},
		{Java: "org.apache.hadoop.io.Writable", Overrides: overrides{{Java: "readFields(DataInput)", Fail: "fail"}, {Java: "write(DataOutput)", Fail: "fail"}}},
		{Java: "org.apache.hadoop.mapreduce.TaskInputOutputContext", Go: "Context", Context: "$this", Methods: rows{{Java: "write(*)", Changes: outside, Throws: "IOException"}}},
		{Java: "org.apache.hadoop.mapreduce.Mapper", Overrides: overrides{{Java: "map(Object,Object,Context)", Error: true}, {Java: "setup(Context)", Error: true}}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	return table
}
