package jdk

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const hashSetType = "*collection.HashSet[$T1]"

func setClasses() []library.Class {
	shared := slices.Concat(addRow("Add"), calling(this|arg1, pure(rows{
		{Java: "hashCode()", Go: "$this.HashCode()"},
		equalCollections("java.util.Set"),
	})))
	treeSet := func(name string, more ...rows) library.Class {
		return collectionClass("java.util."+name, "*collection.TreeSet[$T1]", library.Pointer, shared, sortedSetRows(), slices.Concat(more...))
	}
	return []library.Class{
		collectionClass("java.util.Set", "collection.MutableSet[$T1]", library.Interface, shared,
			rows{{Java: "of(*)", Func: withoutNulls("collection.SetOf[$M1](%s)"), Pure: true, Keeps: library.Args, Calls: library.Args, Panics: illegalArgument}}),
		collectionClass("java.util.HashSet", hashSetType, library.Pointer, shared, hashConstructors("Set", "[$T1]", false)),
		collectionClass("java.util.LinkedHashSet", hashSetType, library.Pointer, shared, hashConstructors("Set", "[$T1]", true)),
		treeSet("SortedSet"),
		treeSet("NavigableSet", navigableSetRows()),
		treeSet("TreeSet", navigableSetRows(), sorted(rows{
			{Java: "new()", Go: "«collection.NewTreeSet[$T1]()»"},
			{Java: "new(Comparator)", Go: "«collection.NewTreeSetFunc[$T1](${1:nullable})»"},
			{Java: "new(Collection)", Go: "collection.Filled(«collection.NewTreeSet[$T1]()», $1)"},
			{Java: "new(SortedSet)", Go: "collection.Filled(«collection.NewTreeSetFunc($1.Comparator())», $1)"},
		})),
		collectionClass("java.util.EnumSet", "*collection.TreeSet[$T1]", library.Pointer, shared, each(pure(rows{
			{Java: "noneOf(Class)", Go: "collection.NewTreeSet[$M1]()"},
			{Java: "of(*)", Func: enumSetOf},
		}), func(m *row) { m.Fresh, m.Keeps = true, library.Args })),
	}
}

func enumSetOf(call library.Call) (row, error) {
	var constants []string
	for i, arg := range call.Args() {
		if arg.Type().Kind == tree.Array {
			return refuse(call, "Pass the constants one by one.")
		}
		constants = append(constants, operand(i, "own"))
	}
	return row{Go: "collection.NewTreeSetFrom(slices.Values([]$M1{" + strings.Join(constants, ", ") + "}))"}, nil
}

func sortedSetRows() rows {
	return append(rangeRows("Set"), looking(rows{
		{Java: "first()", Go: "collection.Required($this.First())", Panics: noSuchElement},
		{Java: "last()", Go: "collection.Required($this.Last())", Panics: noSuchElement},
	})...)
}

func navigableSetRows() rows {
	return slices.Concat(
		looking(giving(library.CommaOK, namesakes("lower(Object) floor(Object) ceiling(Object) higher(Object)"))),
		looking(namesakes("descendingSet() descendingIterator()")),
		ranging(namesakes("headSet(Object,boolean) tailSet(Object,boolean) subSet(Object,boolean,Object,boolean)")),
		removing(giving(library.CommaOK, namesakes("pollFirst() pollLast()"))),
	)
}

// rangeRows returns headSet and its kin, or headMap and its kin.
func rangeRows(kind string) rows {
	return ranging(rows{
		{Java: "head" + kind + "(Object)", Go: "$this.Head" + kind + "($1, false)"},
		{Java: "tail" + kind + "(Object)", Go: "$this.Tail" + kind + "($1, true)"},
		{Java: "sub" + kind + "(Object,Object)", Go: "$this.Sub" + kind + "($1, true, $2, false)"},
	})
}

// ranging marks rows that return a view of a range of keys.
func ranging(group rows) rows {
	return each(looking(group), func(m *row) { m.Keeps, m.Panics = library.Args, illegalArgument })
}
