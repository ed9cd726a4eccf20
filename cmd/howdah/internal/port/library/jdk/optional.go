package jdk

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func optionalClasses() []library.Class {
	classes := []library.Class{optionalClass("Optional", "$T1", "get() orElseThrow()", "Consumer", pure(rows{
		{Java: "empty()", Go: "$R{}"},
		{Java: "of(Object)", Go: "lang.Some[$M1](${1:own})", Keeps: arg1, Aliases: arg1},
		{Java: "ofNullable(Object)", Func: ofNullable, Keeps: arg1, Aliases: arg1},
		{Java: "orElse(Object)", Func: orElse, Result: library.CommaOK, Aliases: this | arg1},
	}), passing(rows{
		{Java: "orElseGet(Supplier)", Go: "pipeline.OrElseGet($this, $1)"},
		{Java: "filter(Predicate)", Go: "pipeline.First(pipeline.Filter(pipeline.Contents($this), $1))"},
		{Java: "map(Function)", Func: mapOptional},
	}))}
	for _, p := range streamedTypes {
		classes = append(classes, optionalClass("Optional"+p.title(), p.goType, "getAs"+p.title()+"() orElseThrow()", p.title()+"Consumer",
			pure(rows{{Java: "orElse(" + p.java + ")", Go: "$this.Or($1)"}})))
	}
	return classes
}

func optionalClass(name, element, getters, consumer string, more ...rows) library.Class {
	return library.Class{Java: "java.util." + name, Go: "lang.Nullable[" + element + "]", Kind: library.Value, Methods: methods(append(more,
		pure(rows{
			{Java: "isPresent()", Go: "!$this.IsNull()"},
			{Java: "isEmpty()", Go: "$this.IsNull()"},
			{Java: getters, Go: "pipeline.Get($this)", Aliases: this, Panics: noSuchElement},
		}),
		passing(rows{{Java: "ifPresent(" + consumer + ")", Go: "pipeline.ForEach(pipeline.Contents($this), $1)"}}),
		rows{{Java: "toString() equals(Object) hashCode()", Refusal: "Use the value of the Optional."}},
	)...)}
}

func ofNullable(call library.Call) (row, error) {
	switch element := typeArgument(call.Result(), "java.util.Optional", 0); {
	case isNeverNil(call, element):
		return row{Go: "${1:nullable}"}, nil
	case element != nil && element.Kind == tree.TypeVar:
		return refuse(call, "Test for null, and use Optional.of or Optional.empty.")
	}
	return row{Go: "pipeline.OfNullable[$M1]($1)"}, nil
}

func orElse(call library.Call) (row, error) {
	switch otherwise := call.Args()[0]; {
	case !call.MayBeNull(otherwise) || !isByValue(call, call.Result()):
		return row{Go: "$this.Or($1)"}, nil
	case otherwise.Type().Kind == tree.Null && isNeverNil(call, call.Result()):
		return row{Go: "$this", Result: library.Nullable}, nil
	}
	return refuse(call, "The other value may be null. Use isPresent and get.")
}

func mapOptional(call library.Call) (row, error) {
	if !isNeverNil(call, typeArgument(call.Result(), "java.util.Optional", 0)) || !returnsNull(call, call.Args()[0]) {
		return row{Go: "pipeline.MapOptional($this, $1)"}, nil
	}
	return refuse(call, "The function may return null. Use isPresent and get.")
}
