package jdk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const (
	illegalArgument = "IllegalArgumentException"
	nullPointer     = "NullPointerException"
	noSuchElement   = "NoSuchElementException"
	indexOutOfRange = "IndexOutOfBoundsException,ArrayIndexOutOfBoundsException"
	unmodifiable    = "UnsupportedOperationException"
	concurrent      = "ConcurrentModificationException"

	collectionText = "collection.JDK($jdk).ToString($this)"
	arrayAdvice    = "Java compares arrays by their identity. Use a List or a String in place of the array."
)

func collectionClasses() []library.Class {
	return []library.Class{
		{
			Java: "java.lang.Iterable", Go: "collection.Iterable[$T1]", Kind: library.Interface, Elements: "$this.Iterator().All()", Extensible: true,
			Methods: rows{
				{Java: "iterator()", Go: "$this.Iterator()", Pure: true, Aliases: this, Calls: this},
				{Java: "forEach(Consumer)", Go: "collection.ForEach($this, $1)", Calls: this | arg1},
			},
			Overrides: []library.Override{{Java: "iterator()", Name: "Iterator"}},
		},
		{
			Java: "java.util.Iterator", Go: "*collection.Iterator[$T1]", Kind: library.Pointer, Extensible: true,
			Upcasts: map[string]string{"java.util.Iterator": "collection.IteratorOf($this)"},
			Methods: calling(this, rows{
				{Java: "hasNext()", Go: "$this.HasNext()", Changes: this},
				{Java: "next()", Go: "$this.Next()", Changes: this, Aliases: this, Panics: noSuchElement + "," + concurrent},
				{Java: "remove()", Go: "$this.Remove()", Changes: this, Panics: "IllegalStateException," + unmodifiable + "," + concurrent},
				{Java: "forEachRemaining(Consumer)", Go: "collection.ForEach($this, $1)", Changes: this, Calls: arg1},
			}),
			Overrides: []library.Override{{Java: "hasNext()", Name: "HasNext"}, {Java: "next()", Name: "Next"}, {Java: "remove()", Name: "Remove"}},
		},
		collectionClass("java.util.Collection", "collection.Collection[$T1]", library.Interface,
			adding(rows{{Java: "add(Object)", Go: "collection.Add[$T1]($this, $1)"}})),
		{Java: "java.util.Collections", Methods: methods(collectionsOnLists(), collectionsOnAll(), collectionMakers())},
	}
}

// collectionClass returns a class with the rows that all collections share, and more.
func collectionClass(names, goType string, kind library.Kind, more ...rows) library.Class {
	shared := slices.Concat(
		pure(rows{
			{Java: "size()", Go: "$this.Size()", Result: library.Int},
			{Java: "isEmpty()", Go: "$this.IsEmpty()"},
			{Java: "iterator()", Go: "$this.Iterator()", Aliases: this},
			{Java: "stream()", Func: flowing("collection.Stream($this)"), Aliases: this, Keeps: this},
			{Java: "toArray()", Go: "lang.Objects(collection.ToSlice($this))", Fresh: true, Keeps: this},
		}),
		calling(this|arg1, rows{
			{Java: "toArray(Object[])", Func: toArray, Changes: arg1, Keeps: this, Aliases: this | arg1},
			{Java: "toString()", Func: printCollection, Pure: true},
			{Java: "forEach(Consumer)", Go: "collection.ForEach($this, $1)", Panics: concurrent},
			{Java: "contains(Object)", Func: contains, Pure: true},
			comparing(row{Java: "containsAll(Collection)", Go: "collection.ContainsAll($this, ${1:own})", Pure: true}),
		}),
		adding(rows{{Java: "addAll(Collection)", Go: "collection.AddAll($this, collection.ToSlice($1)...)"}}),
		removing(rows{
			{Java: "clear()", Go: "$this.Clear()"},
			{Java: "removeIf(Predicate)", Go: "$this.RemoveIf($1)"},
			comparing(row{Java: "remove(Object)", Go: "$this.Remove(${1:T1})"}),
			comparing(row{Java: "removeAll(Collection)", Go: "collection.RemoveAll($this, ${1:own})"}),
			comparing(row{Java: "retainAll(Collection)", Go: "collection.RetainAll($this, ${1:own})"}),
		}),
	)
	return library.Class{
		Java: names, Go: goType, Kind: kind, Elements: "$this.All()", Methods: methods(append(more, shared)...),
	}
}

// adding marks rows that store their arguments in the receiver.
func adding(group rows) rows {
	return each(panicking(nullPointer, removing(group)), func(m *row) { m.Keeps |= library.Args })
}

// removing marks rows that change a collection, and may return what was in it.
func removing(group rows) rows {
	return each(panicking(unmodifiable, group), func(m *row) {
		m.Changes |= this
		m.Aliases |= this
		m.Calls |= this | library.Args
	})
}

// looking marks rows that return what is in a collection, or a view of it.
func looking(group rows) rows {
	return each(group, func(m *row) { m.Pure, m.Aliases, m.Calls = true, m.Aliases|this, this|library.Args })
}

// comparing refuses a row for elements that package collection would not compare as Java does.
func comparing(m row) row {
	template := m
	m.Go, m.Func = "", func(call library.Call) (row, error) {
		if advice := equalityAdvice(call); advice != "" {
			return refuse(call, advice)
		}
		return template, nil
	}
	return m
}

// equalityAdvice returns why the elements of the receiver cannot be compared, or "".
func equalityAdvice(call library.Call) string {
	for _, arg := range call.Receiver().Type().Args {
		element := arg.Erasure()
		if (!isByValue(call, element) || element.Is("java.util.Optional")) && keyAdvice(call, element) != "" {
			return keyAdvice(call, element)
		}
	}
	return ""
}

// printCollection names the JDK only if the text may have floats.
func printCollection(call library.Call) (row, error) {
	for _, arg := range call.Receiver().Type().Args {
		if !arg.IsString() && !arg.Unboxed().IsIntegral() {
			return row{Go: collectionText}, nil
		}
	}
	return row{Go: "$this.String()"}, nil
}

// withoutNulls fills a template with the arguments of List.of or Set.of, which throw for null.
func withoutNulls(template string) chooser {
	return func(call library.Call) (row, error) {
		if call.Method().Varargs && isSpread(call) {
			if !isNeverNil(call, typeArgument(call.Result(), "java.util.Collection", 0)) {
				return refuse(call, "The array may hold null. Use Arrays.asList.")
			}
			return row{Go: fmt.Sprintf(template, "${1...}")}, nil
		}
		var elements []string
		for i := range call.Args() {
			elements = append(elements, notNull(call, i))
		}
		return row{Go: fmt.Sprintf(template, strings.Join(elements, ", "))}, nil
	}
}

func toArray(call library.Call) (row, error) {
	array := call.Args()[0]
	element := typeArgument(call.Receiver().Type(), "java.util.Collection", 0)
	if element == nil || array.Type().Kind != tree.Array {
		return refuse(call, "Give the collection and the array the type of their elements.")
	}
	if made, ok := array.(*tree.NewArray); ok && array.Type().Elem.Equal(element) && isEmptyOrFitted(made, call.Receiver()) {
		return row{Go: "collection.ToSlice($this)"}, nil
	}
	return row{Go: "lang.ToArray(collection.ToSlice($this), ${1:own})"}, nil
}

// isEmptyOrFitted tells whether an array is new T[0], new T[]{} or new T[c.size()].
func isEmptyOrFitted(array *tree.NewArray, c tree.Expr) bool {
	if len(array.Dims) == 0 {
		return len(array.Elems) == 0
	}
	if size, ok := array.Dims[0].(*tree.Call); ok {
		return size.Method.Name == "size" && size.X != nil && variableOf(c) != nil && variableOf(size.X) == variableOf(c)
	}
	length := array.Dims[0].Const()
	return length != nil && length.Int == 0
}

// variableOf returns the local variable, or the field of this or of a class, that an expression reads; or nil.
func variableOf(e tree.Expr) *tree.Variable {
	switch e := e.(type) {
	case *tree.Local:
		return e.Var
	case *tree.Field:
		if _, isThis := e.X.(*tree.This); isThis || e.X == nil {
			return e.Var
		}
	}
	return nil
}

func collectionsOnLists() rows {
	return slices.Concat(
		each(panicking(unmodifiable, rows{
			{Java: "sort(List)", Go: "${1:own}.Sort(nil)", Panics: illegalArgument},
			{Java: "sort(List,Comparator)", Go: "$1.Sort(${2:nullable})", Panics: illegalArgument},
			{Java: "reverse(List)", Go: "${1:own}.Reverse()"},
			{Java: "shuffle(List)", Go: "${1:own}.Shuffle(java.NewRandom(rand.Int63()))"},
			{Java: "shuffle(List,Random)", Go: "${1:own}.Shuffle($2)", Changes: arg2},
			{Java: "swap(List,int,int)", Go: "${1:own}.Swap(${2:int}, ${3:int})", Panics: indexOutOfRange},
		}), func(m *row) { m.Changes, m.Calls = m.Changes|arg1, library.Args }),
		giving(library.Int, calling(library.Args, pure(rows{
			{Java: "binarySearch(List,Object)", Go: "${1:own}.BinarySearch($2, nil)"},
			{Java: "binarySearch(List,Object,Comparator)", Go: "${1:own}.BinarySearch($2, ${3:nullable})"},
		}))),
	)
}

func collectionsOnAll() rows {
	return calling(library.Args, rows{
		{Java: "addAll(Collection,Object[])", Go: "collection.AddAll[$M1](${1:own}, ${2...})", Changes: arg1, Keeps: arg2, Panics: unmodifiable},
		{Java: "max(Collection)", Go: "collection.Max(${1:own}, nil)", Pure: true, Aliases: arg1, Panics: noSuchElement},
		{Java: "max(Collection,Comparator)", Go: "collection.Max(${1:own}, ${2:nullable})", Pure: true, Aliases: arg1, Panics: noSuchElement},
		{Java: "min(Collection)", Go: "collection.Min(${1:own}, nil)", Pure: true, Aliases: arg1, Panics: noSuchElement},
		{Java: "min(Collection,Comparator)", Go: "collection.Min(${1:own}, ${2:nullable})", Pure: true, Aliases: arg1, Panics: noSuchElement},
		{Java: "frequency(Collection,Object)", Func: frequency, Result: library.Int, Pure: true},
		{Java: "reverseOrder()", Go: "collection.ReverseOrder[$M1]()", Pure: true},
		{Java: "reverseOrder(Comparator)", Go: "collection.Reversed(${1:nullable})", Pure: true, Keeps: arg1},
	})
}

func frequency(call library.Call) (row, error) {
	element, sought := typeArgument(call.Args()[0].Type(), "java.util.Collection", 0), call.Args()[1]
	if element == nil || element.Kind == tree.Array || !element.Unboxed().Equal(sought.Type().Unboxed()) || call.MayBeNull(sought) {
		return refuse(call, "Count in a loop.")
	}
	return row{Go: "collection.Frequency(${1:own}, ${2:own})", Result: library.Int}, nil
}

func collectionMakers() rows {
	return each(pure(rows{
		{Java: "emptyList()", Go: "collection.ListOf[$M1]()"},
		{Java: "emptySet()", Go: "collection.SetOf[$M1]()"},
		{Java: "emptyMap()", Go: "collection.MapOf[$M1, $M2]()"},
		{Java: "emptyIterator()", Go: "collection.ListOf[$M1]().Iterator()"},
		{Java: "singletonList(Object)", Go: "collection.ListOf[$M1]($1)"},
		{Java: "singleton(Object)", Go: "collection.SetOf[$M1]($1)"},
		{Java: "singletonMap(Object,Object)", Go: "collection.MapOf(collection.NewMapEntry[$M1, $M2]($1, $2))"},
		{Java: "nCopies(int,Object)", Go: "collection.NCopies[$M1](${1:int}, $2)", Panics: illegalArgument},
		{Java: "unmodifiableList(List)", Go: "$1.Unmodifiable()"},
		{Java: "unmodifiableSet(Set)", Go: "collection.UnmodifiableSet($1)"},
		{Java: "unmodifiableMap(Map)", Go: "collection.UnmodifiableMap($1)"},
		// Translated code starts no threads.
		{Java: "synchronizedList(List) synchronizedSet(Set) synchronizedMap(Map)", Go: "$R($1)"},
	}), func(m *row) { m.Keeps, m.Aliases = library.Args, library.Args })
}
