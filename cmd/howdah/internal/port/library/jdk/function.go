package jdk

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

func functionClasses() []library.Class {
	classes := []library.Class{comparatorClass()}
	for _, f := range []struct{ class, method, goType string }{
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
		{"ToIntFunction", "applyAsInt(Object)", "func($T1) int32"},
		{"ToLongFunction", "applyAsLong(Object)", "func($T1) int64"},
		{"ToDoubleFunction", "applyAsDouble(Object)", "func($T1) float64"},
		{"IntFunction", "apply(int)", "func(int32) $T1"},
		{"IntPredicate", "test(int)", "func(int32) bool"},
		{"IntConsumer", "accept(int)", "func(int32)"},
		{"IntUnaryOperator", "applyAsInt(int)", "func(int32) int32"},
		{"IntBinaryOperator", "applyAsInt(int,int)", "func(int32, int32) int32"},
		{"LongUnaryOperator", "applyAsLong(long)", "func(int64) int64"},
		{"LongBinaryOperator", "applyAsLong(long,long)", "func(int64, int64) int64"},
		{"DoubleUnaryOperator", "applyAsDouble(double)", "func(float64) float64"},
		{"DoubleBinaryOperator", "applyAsDouble(double,double)", "func(float64, float64) float64"},
	} {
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
