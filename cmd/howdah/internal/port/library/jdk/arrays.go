package jdk

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const badRange = "IllegalArgumentException,ArrayIndexOutOfBoundsException"

func arrayClasses() []library.Class {
	group := rows{
		{Java: "asList(Object[])", Go: "collection.AsList[$M1](${1...})", Pure: true, Keeps: arg1, Aliases: arg1},
		{Java: "sort(Object[],Comparator)", Go: "collection.Sort(${1:own}, ${2:nullable})", Changes: arg1, Calls: arg1 | arg2, Panics: illegalArgument},
		{
			Java: "sort(Object[],int,int,Comparator)", Go: "collection.Sort(lang.ArrayRange(${1:own}, ${2:int}, ${3:int}), ${4:nullable})",
			Changes: arg1, Calls: library.Args, Panics: badRange,
		},
		{
			Java: "binarySearch(Object[],Object,Comparator)", Go: "collection.BinarySearch($1, $2, ${3:nullable})",
			Result: library.Int, Pure: true, Calls: library.Args,
		},
	}
	for element := range strings.FieldsSeq("boolean byte short char int long float double Object") {
		group = append(group, arrayRows(element)...)
	}
	return []library.Class{{Java: "java.util.Arrays", Methods: methods(group)}}
}

// arrayRows returns the overloads of Arrays for one type of element.
func arrayRows(element string) rows {
	const part = "lang.ArrayRange(${1:own}, ${2:int}, ${3:int})"
	array := "(" + element + "[]"
	value, sort, order := func(i int) string { return operand(i, "") }, "slices.Sort(%s)", "cmp.Compare"
	switch element {
	case "byte":
		value, order = func(i int) string { return operand(i, "byte") }, "lang.CompareBytes"
	case "float":
		order = "java.FloatCompare"
	case "double":
		order = "java.DoubleCompare"
	case "Object":
		value, sort, order = func(i int) string { return operand(i, "own") }, "collection.Sort(%s, nil)", "nil"
	}
	if strings.HasPrefix(order, "lang.") || strings.HasPrefix(order, "java.") {
		sort = "slices.SortFunc(%s, " + order + ")"
	}
	group := rows{
		{Java: "fill" + array + "," + element + ")", Go: "lang.Fill(${1:own}, " + value(1) + ")", Changes: arg1, Keeps: arg2},
		{Java: "fill" + array + ",int,int," + element + ")", Go: "lang.Fill(" + part + ", " + value(3) + ")", Changes: arg1, Keeps: library.Arg4, Panics: badRange},
		{Java: "copyOf" + array + ",int)", Func: copyArray("lang.CopyOf(${1:own}, %s)"), Pure: true, Fresh: true, Keeps: arg1, Panics: "NegativeArraySizeException"},
		{Java: "copyOfRange" + array + ",int,int)", Func: copyArray("lang.CopyOfRange(${1:own}, ${2:int}, %s)"), Pure: true, Fresh: true, Keeps: arg1, Panics: badRange},
		{Java: "equals" + array + "," + element + "[])", Func: onArrays("lang.ArraysEqual(%s)"), Pure: true, Calls: arg1 | arg2},
		{Java: "hashCode" + array + ")", Func: onArrays("lang.ArrayHashCode(%s)"), Pure: true, Calls: arg1},
		{Java: "toString" + array + ")", Func: onArrays("lang.ArrayToString(%s, $jdk)"), Pure: true, Calls: arg1},
	}
	if element == "boolean" {
		return group
	}
	return append(group, calling(arg1, rows{
		{Java: "sort" + array + ")", Go: fmt.Sprintf(sort, "${1:own}"), Changes: arg1},
		{Java: "sort" + array + ",int,int)", Go: fmt.Sprintf(sort, part), Changes: arg1, Panics: badRange},
		{
			Java: "binarySearch" + array + "," + element + ")", Go: "collection.BinarySearch(${1:own}, " + value(1) + ", " + order + ")",
			Result: library.Int, Pure: true,
		},
	})...)
}

// copyArray fills a template with the end of the copy, which is the last argument.
func copyArray(template string) chooser {
	return func(call library.Call) (row, error) {
		end := operand(len(call.Args())-1, "int")
		if element := call.Args()[0].Type().Elem; kindOf(call, element) == library.Value || element.Kind == tree.TypeVar {
			end = "lang.Unpadded(${1:own}, " + end + ")"
		}
		return row{Go: fmt.Sprintf(template, end)}, nil
	}
}

// onArrays fills a template with the arguments, which are arrays of their own types, and may be null.
func onArrays(template string) chooser {
	return func(call library.Call) (row, error) {
		var arrays []string
		for i, arg := range call.Args() {
			t := arg.Type()
			switch {
			case !call.MayBeNull(arg):
				arrays = append(arrays, operand(i, "own"))
			case t.Kind == tree.Array && (t.Elem.IsPrimitive() || t.Elem.IsObject()):
				arrays = append(arrays, operand(i, "nullable"))
			default:
				arrays = append(arrays, "lang.Cast["+operand(i, "type")+"]("+operand(i, "any")+")")
			}
		}
		return row{Go: fmt.Sprintf(template, strings.Join(arrays, ", "))}, nil
	}
}
