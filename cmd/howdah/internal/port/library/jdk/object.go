package jdk

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func objectClasses() []library.Class {
	return []library.Class{
		{
			Java: "java.lang.Object", Go: "any", Kind: library.Interface, Extensible: true,
			Methods: methods(
				pure(rows{
					{Java: "super()"},
					{Java: "getClass() super.getClass()", Go: "lang.ClassOf(${this:any})"},
					{Java: "super.equals(Object)", Go: "lang.Same(${this:any}, ${1:any})"},
					{Java: "super.finalize()"},
				}),
				calling(this|arg1, pure(rows{
					ofObject(row{Java: "equals(Object)", Go: "lang.Equals(lang.NotNull(${this:any}), ${1:any})"}),
					ofObject(row{Java: "hashCode()", Go: "lang.HashCode(lang.NotNull(${this:any}))"}),
					ofObject(row{Java: "toString()", Go: "lang.ToString(lang.NotNull(${this:any}), $jdk)"}),
				})),
				fresh(rows{
					{Java: "new()", Go: "any(new(struct{ _ byte }))"},
				}),
				rows{
					{Java: "super.hashCode() super.toString()", Refusal: "The result comes from the object's address. Compute it from the fields."},
					{Java: "wait(*) notify() notifyAll()", Refusal: threadAdvice},
				},
			),
			Overrides: []library.Override{
				{Java: "toString()", Name: "String"},
				{Java: "hashCode()", Name: "HashCode"},
				{Java: "equals(Object)", Name: "Equals"},
				{Java: "finalize()", Refusal: "Nothing would call it. Release the resource in cleanup or close."},
			},
		},
		{
			Java: "java.lang.Comparable", Go: "any", Kind: library.Interface, Extensible: true,
			Methods: rows{{
				Java: "compareTo(Object)", Go: "lang.CompareTo(${this:any}, ${1:any})", Result: library.Int, Pure: true, Calls: this | arg1,
			}},
			Overrides: []library.Override{{Java: "compareTo(Object)", Name: "CompareTo", Result: library.Int}},
		},
		{Java: "java.lang.Void", Go: "*struct{}", Kind: library.Pointer}, // It has only null.
		{Java: "java.lang.Cloneable", Go: "any", Kind: library.Interface, Extensible: true},
		{Java: "java.util.Objects", Methods: methods(calling(library.Args, pure(rows{
			{Java: "equals(Object,Object)", Go: "lang.Equals(${1:any}, ${2:any})"},
			{Java: "hashCode(Object)", Go: "lang.HashCode(${1:any})"},
			{Java: "hash(Object[])", Func: hashOfAll},
			{Java: "toString(Object)", Go: "${1:text}"},
			{Java: "isNull(Object)", Go: "any(${1:any}) == nil"},
			{Java: "nonNull(Object)", Go: "any(${1:any}) != nil"},
			{Java: "requireNonNullElse(Object,Object)", Func: nonNullElse, Aliases: arg1 | arg2},
			{Java: "requireNonNull(Object) requireNonNull(Object,String)", Go: "${1:own}", Aliases: arg1, Panics: "NullPointerException"},
		})))},
	}
}

// ofObject keeps a row of Object from standing in for the method of a library's class that has no row.
func ofObject(m row) row {
	template := m.Go
	m.Go, m.Func = "", func(call library.Call) (row, error) {
		if class := call.Method().Class; !class.Type.IsObject() && !class.IsInterface() {
			return refuse(call, "There is no translation of this method. Write it by hand.")
		}
		if !call.MayBeNull(call.Receiver()) {
			return row{Go: strings.Replace(template, "lang.NotNull(${this:any})", "${this:any}", 1)}, nil
		}
		return row{Go: template}, nil
	}
	return m
}

func nonNullElse(call library.Call) (row, error) {
	switch {
	case call.MayBeNull(call.Args()[1]) || call.Result().Kind != tree.Declared:
		return refuse(call, "Test for null.")
	case isByValue(call, call.Result()):
		return row{Go: "${1:nullable}.Or($2)"}, nil
	}
	return row{Go: "cmp.Or[$M1]($1, $2)"}, nil
}

func hashOfAll(call library.Call) (row, error) {
	if isSpread(call) {
		return row{Go: "lang.ArrayHashCode(${1:own})"}, nil
	}
	var hashes []string
	for i, arg := range call.Args() {
		switch t := arg.Type(); {
		case t.Kind == tree.Int:
			hashes = append(hashes, operand(i, "own"))
		case t.IsString() && !call.MayBeNull(arg):
			hashes = append(hashes, "java.HashCode("+operand(i, "own")+")")
		default:
			hashes = append(hashes, "lang.HashCode("+operand(i, "any")+")")
		}
	}
	return row{Go: "java.Hash(" + strings.Join(hashes, ", ") + ")"}, nil
}

// isSpread tells whether a call passes an array for the varargs.
func isSpread(call library.Call) bool {
	params, args := call.Method().Params, call.Args()
	if len(args) != len(params) {
		return false
	}
	last := args[len(args)-1].Type()
	return last.Kind == tree.Null || last.Kind == tree.Array && last.Elem.IsReference()
}
