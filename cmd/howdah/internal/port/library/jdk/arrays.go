package jdk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const badRange = "IllegalArgumentException,ArrayIndexOutOfBoundsException"

// arrayPart is the range of an array that the second and third arguments give.
const arrayPart = "lang.ArrayRange(${1:own}, ${2:int}, ${3:int})"

func arrayClasses() []library.Class {
	group := objectArrayRows()
	for element := range strings.FieldsSeq("boolean byte short char int long float double") {
		group = append(group, primitiveArrayRows(element)...)
	}
	return []library.Class{{Java: "java.util.Arrays", Methods: methods(group)}}
}

// anyArrayRows returns the overloads of Arrays that are alike for every type of element.
func anyArrayRows(element string) rows {
	array := "(" + element + "[]"
	return slices.Concat(
		each(fresh(rows{
			{Java: "copyOf" + array + ",int)", Func: copyArray("lang.CopyOf(${1:own}, %s)"), Panics: "NegativeArraySizeException"},
			{Java: "copyOfRange" + array + ",int,int)", Func: copyArray("lang.CopyOfRange(${1:own}, ${2:int}, %s)"), Panics: badRange},
		}), func(m *row) {
			if element == "Object" {
				m.Keeps = arg1
			}
		}),
		calling(library.Args, pure(rows{
			{Java: "equals" + array + "," + element + "[])", Func: onArrays("lang.ArraysEqual(%s)")},
			{Java: "hashCode" + array + ")", Func: onArrays("lang.ArrayHashCode(%s)")},
			{Java: "toString" + array + ")", Func: onArrays("lang.ArrayToString(%s, $jdk)")},
		})),
	)
}

func primitiveArrayRows(element string) rows {
	array, modifier := "("+element+"[]", ""
	if element == "byte" {
		modifier = "byte"
	}
	group := append(anyArrayRows(element), rows{
		{Java: "fill" + array + "," + element + ")", Go: "lang.Fill($1, " + operand(1, modifier) + ")", Changes: arg1},
		{Java: "fill" + array + ",int,int," + element + ")", Go: "lang.Fill(" + arrayPart + ", " + operand(3, modifier) + ")", Changes: arg1, Panics: badRange},
	}...)
	if element == "int" || element == "long" || element == "double" {
		group = append(group, row{Java: "stream" + array + ")", Func: flowing("${1:seq}"), Pure: true, Aliases: arg1})
	}
	if element == "boolean" {
		return group
	}
	sort, order := "slices.Sort(%s)", "cmp.Compare"
	if own := map[string]string{"byte": "lang.CompareBytes", "float": "java.FloatCompare", "double": "java.DoubleCompare"}[element]; own != "" {
		sort, order = "slices.SortFunc(%s, "+own+")", own
	}
	return append(group, rows{
		{Java: "sort" + array + ")", Go: fmt.Sprintf(sort, "$1"), Changes: arg1},
		{Java: "sort" + array + ",int,int)", Go: fmt.Sprintf(sort, arrayPart), Changes: arg1, Panics: badRange},
		{
			Java: "binarySearch" + array + "," + element + ")", Go: "collection.BinarySearch($1, " + operand(1, modifier) + ", " + order + ")",
			Result: library.Int, Pure: true,
		},
	}...)
}

func objectArrayRows() rows {
	return slices.Concat(
		anyArrayRows("Object"),
		rows{
			{Java: "stream(Object[])", Func: streamOfArray, Pure: true, Keeps: arg1, Aliases: arg1},
			{Java: "asList(Object[])", Go: "collection.AsList[$M1](${1...})", Pure: true, Keeps: arg1, Aliases: arg1},
			{Java: "fill(Object[],Object)", Func: fillObjects("${1:own}"), Changes: arg1, Keeps: arg2},
			{Java: "fill(Object[],int,int,Object)", Func: fillObjects(arrayPart), Changes: arg1, Keeps: library.Arg4, Panics: badRange},
		},
		calling(library.Args, panicking(badRange, rows{
			{Java: "sort(Object[]) sort(Object[],Comparator)", Func: sortObjects("${1:own}"), Changes: arg1},
			{Java: "sort(Object[],int,int) sort(Object[],int,int,Comparator)", Func: sortObjects(arrayPart), Changes: arg1},
			{Java: "binarySearch(Object[],Object) binarySearch(Object[],Object,Comparator)", Func: searchObjects, Result: library.Int, Pure: true},
		})),
	)
}

// isOfNullables tells whether Go holds the elements of the first argument as lang.Nullable.
func isOfNullables(call library.Call) bool {
	return call.HasNullableElements(call.Args()[0])
}

// elementOrder returns the order for the elements of the first argument: the last argument's, or the natural one.
func elementOrder(call library.Call) (string, error) {
	params, order := call.Method().Params, "nil"
	if last := len(params) - 1; params[last].Type.Is("java.util.Comparator") && call.Args()[last].Type().Kind != tree.Null {
		order = operand(last, "nullable")
	}
	if !isOfNullables(call) {
		return order, nil
	}
	element, err := call.Type(call.Args()[0].Type().Elem)
	if order == "nil" {
		order = "collection.NaturalOrder[" + element + "]()"
	}
	return "lang.OnValues(" + order + ")", err
}

// asElement returns an argument in the form of the first one's elements.
func asElement(call library.Call, index int) (string, error) {
	if call.MayBeNull(call.Args()[index]) {
		_, err := refuse(call, "The value may be null. Write a loop.")
		return "", err
	}
	if isOfNullables(call) {
		return "lang.Some(" + operand(index, "own") + ")", nil
	}
	return operand(index, "own"), nil
}

func sortObjects(array string) chooser {
	return func(call library.Call) (row, error) {
		order, err := elementOrder(call)
		return row{Go: "collection.Sort(" + array + ", " + order + ")"}, err
	}
}

func searchObjects(call library.Call) (row, error) {
	order, badOrder := elementOrder(call)
	key, badKey := asElement(call, 1)
	return row{Go: "collection.BinarySearch(${1:own}, " + key + ", " + order + ")", Result: library.Int}, cmp.Or(badOrder, badKey)
}

func fillObjects(array string) chooser {
	return func(call library.Call) (row, error) {
		last, element := len(call.Args())-1, call.Args()[0].Type().Elem
		if call.Args()[last].Type().Kind == tree.Null && (isOfNullables(call) || !isByValue(call, element)) {
			return row{Go: "clear(" + array + ")"}, nil
		}
		value, err := asElement(call, last)
		if err != nil || isOfNullables(call) || element.Unboxed().Equal(call.Args()[last].Type().Unboxed()) {
			return row{Go: "lang.Fill(" + array + ", " + value + ")"}, err
		}
		goType, err := call.Type(element)
		return row{Go: "lang.Fill[" + goType + "](" + array + ", " + value + ")"}, err
	}
}

// copyArray fills a template with the end of the copy, which is the last argument.
func copyArray(template string) chooser {
	return func(call library.Call) (row, error) {
		end := operand(len(call.Args())-1, "int")
		if isByValue(call, call.Args()[0].Type().Elem) && !isOfNullables(call) {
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
			case t.Kind == tree.Null:
				arrays = append(arrays, "nil")
			case !call.MayBeNull(arg):
				arrays = append(arrays, operand(i, "own"))
			case t.Elem.IsPrimitive() || t.Elem.IsObject():
				arrays = append(arrays, operand(i, "nullable"))
			default:
				arrays = append(arrays, "lang.Cast["+operand(i, "type")+"]("+operand(i, "any")+")")
			}
		}
		return row{Go: fmt.Sprintf(template, strings.Join(arrays, ", "))}, nil
	}
}
