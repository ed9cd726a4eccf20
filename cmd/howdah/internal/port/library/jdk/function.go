package jdk

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// A functional is an interface with one method, and the func that stands for it.
type functional struct{ class, method, goType string }

// streamedTypes are those for which the JDK has streams and functions of their own.
var streamedTypes = []primitive{numberTypes[2], numberTypes[3], numberTypes[5]}

// title is the type's part in the name of a class, such as Int in IntStream.
func (p primitive) title() string { return strings.ToUpper(p.java[:1]) + p.java[1:] }

func primitiveFunctions() (all []functional) {
	for _, p := range streamedTypes {
		param, takes := "("+p.java+")", "func("+p.goType+") "
		all = append(all,
			functional{"To" + p.title() + "Function", "applyAs" + p.title() + "(Object)", "func($T1) " + p.goType},
			functional{p.title() + "Function", "apply" + param, takes + "$T1"},
			functional{p.title() + "Predicate", "test" + param, takes + "bool"},
			functional{p.title() + "Consumer", "accept" + param, strings.TrimSpace(takes)},
			functional{p.title() + "UnaryOperator", "applyAs" + p.title() + param, takes + p.goType},
			functional{p.title() + "BinaryOperator", "applyAs" + p.title() + "(" + p.java + "," + p.java + ")", "func(a, b " + p.goType + ") " + p.goType},
		)
		for _, to := range streamedTypes {
			if to != p {
				all = append(all, functional{p.title() + "To" + to.title() + "Function", "applyAs" + to.title() + param, takes + to.goType})
			}
		}
	}
	return all
}

func functionClasses() []library.Class {
	classes := []library.Class{comparatorClass()}
	for _, f := range append(primitiveFunctions(), []functional{
		{"java.lang.Runnable", "run()", "func()"},
		{"Function", "apply(Object)", "func($T1) $T2"},
		{"BiFunction", "apply(Object,Object)", "func($T1, $T2) $T3"},
		{"UnaryOperator", "apply(Object)", "func($T1) $T1"},
		{"BinaryOperator", "apply(Object,Object)", "func($T1, $T1) $T1"},
		{"Predicate", "test(Object)", "func($T1) bool"},
		{"BiPredicate", "test(Object,Object)", "func($T1, $T2) bool"},
		{"Consumer", "accept(Object)", "func($T1)"},
		{"BiConsumer", "accept(Object,Object)", "func($T1, $T2)"},
		{"Supplier", "get()", "func() $T1"},
		{"BooleanSupplier", "getAsBoolean()", "func() bool"},
	}...) {
		if !strings.Contains(f.class, ".") {
			f.class = "java.util.function." + f.class
		}
		_, args, _ := strings.Cut(namesakes(f.method)[0].Go, "(")
		name, _, _ := strings.Cut(f.method, "(")
		classes = append(classes, library.Class{
			Java: f.class, Go: f.goType, Kind: library.Func, Extensible: true,
			Methods:   rows{{Java: f.method, Go: "$this(" + args}}, // It may do anything.
			Overrides: []library.Override{{Java: f.method, Name: strings.ToUpper(name[:1]) + name[1:]}},
		})
	}
	return classes
}

func comparatorClass() library.Class {
	combinators := pure(rows{
		{Java: "naturalOrder()", Go: "collection.NaturalOrder[$M1]()"},
		{Java: "reverseOrder()", Go: "collection.ReverseOrder[$M1]()"},
		{Java: "reversed()", Go: "collection.Reversed($this)"},
		{Java: "comparing(Function) comparingInt(ToIntFunction) comparingLong(ToLongFunction) comparingDouble(ToDoubleFunction)", Go: "collection.Comparing($1)"},
		{Java: "comparing(Function,Comparator)", Go: "collection.ComparingFunc($1, $2)"},
		{Java: "thenComparing(Comparator)", Go: "collection.ThenComparing($this, $1)"},
		{
			Java: "thenComparing(Function) thenComparingInt(ToIntFunction) thenComparingLong(ToLongFunction) thenComparingDouble(ToDoubleFunction)",
			Go:   "collection.ThenComparing($this, collection.Comparing($1))",
		},
		{Java: "thenComparing(Function,Comparator)", Go: "collection.ThenComparing($this, collection.ComparingFunc($1, $2))"},
	})
	return library.Class{
		Java: "java.util.Comparator", Go: "func(a, b $T1) int", Kind: library.Func, Extensible: true,
		Methods: methods(
			each(combinators, func(m *row) { m.Keeps, m.Calls = this|library.Args, this|library.Args }),
			rows{{Java: "compare(Object,Object)", Go: "$this($1, $2)", Result: library.Int, Pure: true, Calls: this | library.Args}},
		),
		Overrides: []library.Override{{Java: "compare(Object,Object)", Name: "Compare", Result: library.Int}},
	}
}
