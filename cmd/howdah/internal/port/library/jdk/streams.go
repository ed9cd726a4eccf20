package jdk

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const streamAdvice = "This part of a stream is not translated. Write a loop."

func streamClasses() []library.Class {
	classes := []library.Class{
		streamClass("", "Object", "$T1", rows{
			{Java: "of(Object[]) of(Object)", Func: streamOfArray},
			{Java: "map(Function)", Func: flowing(mapped)},
			{Java: "mapToInt(ToIntFunction) mapToLong(ToLongFunction) mapToDouble(ToDoubleFunction)", Func: flowing(mapped)},
			{Java: "flatMap(Function)", Func: flatMap},
			{Java: "sorted(Comparator)", Func: flowing("pipeline.Sorted($this, $1)"), Panics: illegalArgument},
			{Java: "min(Comparator)", Go: "pipeline.Min($this, $1)"},
			{Java: "max(Comparator)", Go: "pipeline.Max($this, $1)"},
			{Java: "toList()", Go: "collection.NewListFrom($this).Unmodifiable()"},
			{Java: "collect(Collector)", Func: collect},
		}),
		// A collector is only ever the argument of collect. Its Go is the separator of joining.
		{Java: "java.util.stream.Collector", Go: "string", Kind: library.Value},
		{Java: "java.util.stream.Collectors", Refusal: streamAdvice, Methods: pure(methods(rows{
			{Java: "toList() toSet() joining()", Func: separator},
			{Java: "joining(CharSequence) joining(CharSequence,CharSequence,CharSequence)", Func: separator},
		}))},
	}
	for _, p := range streamedTypes {
		classes = append(classes, streamClass(p.title(), p.java, p.goType, numberStreamRows(p)))
	}
	return classes
}

const mapped = "pipeline.Map($this, $1)"

// passing marks rows that hand the elements of their receiver to their arguments, and on to their result.
func passing(group rows) rows {
	return each(group, func(m *row) {
		m.Calls, m.Aliases, m.Keeps = this|library.Args, this|library.Args, this|library.Args
	})
}

// streamClass returns Stream, or the stream of a primitive type, with the rows that all of them have, and more.
func streamClass(prefix, element, goType string, more rows) library.Class {
	predicate, consumer, operator := "("+prefix+"Predicate)", "("+prefix+"Consumer)", prefix+"BinaryOperator)"
	return library.Class{
		Java: "java.util.stream." + prefix + "Stream", Go: "iter.Seq[" + goType + "]", Kind: library.Value, Refusal: streamAdvice,
		Methods: passing(methods(more, rows{
			{Java: "filter" + predicate, Func: flowing("pipeline.Filter($this, $1)")},
			{Java: "sorted()", Func: sortNaturally, Panics: illegalArgument},
			{Java: "distinct()", Func: distinct},
			{Java: "limit(long)", Func: limit, Panics: illegalArgument},
			{Java: "skip(long)", Func: flowing("pipeline.Skip($this, $1)"), Panics: illegalArgument},
			{Java: "forEach" + consumer + " forEachOrdered" + consumer, Go: "pipeline.ForEach($this, $1)"},
			{Java: "count()", Func: count},
			{Java: "anyMatch" + predicate, Go: "pipeline.AnyMatch($this, $1)"},
			{Java: "noneMatch" + predicate, Go: "!pipeline.AnyMatch($this, $1)"},
			{Java: "allMatch" + predicate, Go: "pipeline.AllMatch($this, $1)"},
			{Java: "findFirst()", Go: "pipeline.First($this)"},
			{Java: "reduce(" + operator, Go: "pipeline.Reduce($this, $1)"},
			{Java: "reduce(" + element + "," + operator, Go: "pipeline.Fold($this, $1, $2)"},
		})),
	}
}

func numberStreamRows(p primitive) rows {
	choosing := func(function string) string {
		return fmt.Sprintf("pipeline.Reduce($this, func(a, b %s) %[1]s { return %s(a, b) })", p.goType, function)
	}
	group := rows{
		{Java: "map(" + p.title() + "UnaryOperator) mapToObj(" + p.title() + "Function)", Func: flowing(mapped)},
		{Java: "boxed()", Func: flowing("$this")},
		{Java: "min()", Go: choosing("min")},
		{Java: "max()", Go: choosing("max")},
		{Java: "toArray()", Go: "slices.AppendSeq($R{}, $this)"},
	}
	for _, to := range streamedTypes {
		if to != p {
			group = append(group, row{Java: fmt.Sprintf("mapTo%s(%sTo%[1]sFunction)", to.title(), p.title()), Func: flowing(mapped)})
		}
	}
	if p.java == "double" {
		return append(group, row{Java: "sum()", Go: "pipeline.SumDoubles($this, $jdk)"}, row{Java: "average()", Go: "pipeline.AverageDoubles($this, $jdk)"})
	}
	bounds := "(" + p.java + "," + p.java + ")"
	return append(group, rows{
		{Java: "range" + bounds, Func: flowing("pipeline.Range[" + p.goType + "]($1, $2)")},
		{Java: "rangeClosed" + bounds, Func: flowing("pipeline.RangeClosed[" + p.goType + "]($1, $2)")},
		{Java: "sum()", Go: "pipeline.Sum($this)"},
		{Java: "average()", Go: "pipeline.Average($this)"},
	}...)
}

// streamOfArray serves Arrays.stream and Stream.of.
func streamOfArray(call library.Call) (row, error) {
	if call.Method().Name == "of" && (!call.Method().Varargs || !isSpread(call)) {
		return flowing("slices.Values([]$M1{${1...}})")(call)
	}
	if isOfNullables(call) {
		return flowing("pipeline.Map(slices.Values(${1:own}), lang.Nullable[$M1].Require)")(call)
	}
	return flowing("${1:seq}")(call)
}

// collectorOf returns the call of Collectors that is the argument of collect, or nil.
func collectorOf(args []tree.Expr) *tree.Call {
	if c, ok := args[0].(*tree.Call); ok && c.Method.Class.Name == "java.util.stream.Collectors" {
		return c
	}
	return nil
}

func collect(call library.Call) (row, error) {
	collector, element := collectorOf(call.Args()), elementOf(call.Receiver())
	if collector == nil || element == nil {
		return refuse(call, streamAdvice)
	}
	switch name := collector.Method.Name; {
	case name == "joining":
		return joining(call, collector.Args)
	case name != "toList" && name != "toSet":
		return refuse(call, "Only toList, toSet and joining are translated. Write a loop.")
	case !element.Equal(typeArgument(call.Result(), "java.util.Collection", 0)):
		return refuse(call, "Collect into a collection of "+element.SimpleName()+".")
	case name == "toList":
		return row{Go: "collection.NewListFrom($this)"}, nil
	case keyAdvice(call, element) != "":
		return refuse(call, keyAdvice(call, element))
	}
	goType, err := call.Type(element)
	set := sharedIf(mayBeArray(element), "«collection.NewHashSet["+goType+"]()»")
	if hasIdentityOnly(element) {
		set = "collection.NewObjectSet[" + goType + "](false)"
	}
	return row{Go: "pipeline.Into($this, " + set + ")"}, err
}

func joining(call library.Call, args []tree.Expr) (row, error) {
	if !elementOf(call.Receiver()).IsString() {
		return refuse(call, "Map the elements to Strings first.")
	}
	first, joined := "", "strings.Join(slices.Collect($this), ${1:own})"
	if len(args) > 0 && args[0].Const() == nil { // Java evaluates it before the steps run.
		first, joined = "${_separator} := ${1:own}\n", "strings.Join(slices.Collect($this), ${_separator})"
	}
	if len(args) <= 1 {
		return row{Go: first + joined}, nil
	}
	prefix, hasPrefix := tree.ConstantText(args[1])
	suffix, hasSuffix := tree.ConstantText(args[2])
	if !hasPrefix || !hasSuffix {
		return refuse(call, "Add the prefix and the suffix with +.")
	}
	return row{Go: first + strconv.Quote(prefix) + " + " + joined + " + " + strconv.Quote(suffix)}, nil
}

func separator(call library.Call) (row, error) {
	user, ok := parentOf(call, call.Node()).(*tree.Call)
	if !ok || !isStream(user.Method.Class.Type) || slices.ContainsFunc(call.Args(), func(e tree.Expr) bool { return !e.Type().IsString() }) {
		return refuse(call, "Join with a String, and pass the collector straight to collect.")
	}
	if len(call.Args()) == 0 {
		return row{Go: `""`}, nil
	}
	return row{Go: "${1:own}"}, nil
}
