package jdk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const (
	hashMapType = "*collection.HashMap[$T1, $T2]"
	treeMapType = "*collection.TreeMap[$T1, $T2]"
	entryType   = "*collection.MapEntry[$T1, $T2]"
)

func mapClasses() []library.Class {
	class := func(name, goType string, more ...rows) library.Class {
		kind := library.Pointer
		if !strings.HasPrefix(goType, "*") {
			kind = library.Interface
		}
		return library.Class{Java: "java.util." + name, Go: goType, Kind: kind, Methods: methods(append(more, mapRows())...)}
	}
	unordered := making(rows{{Java: "new() new(int)", Go: "collection.NewUnorderedMap[$T1, $T2]()"}})
	return append(entryClasses(),
		class("Map", "collection.MutableMap[$T1, $T2]", making(rows{
			{Java: "of(*)", Func: mapOf, Panics: illegalArgument},
			{Java: "entry(Object,Object)", Go: "collection.ImmutableEntry(collection.Entry[$M1, $M2]{Key: $1, Value: $2}, true)"},
		})),
		class("HashMap", hashMapType, hashConstructors("Map", "[$T1, $T2]", false)),
		class("LinkedHashMap", hashMapType, hashConstructors("Map", "[$T1, $T2]", true),
			rows{{Java: "new(int,float,boolean)", Refusal: "The order of access is not translated. Remove a key and put it again to move it to the end."}}),
		class("Hashtable", hashMapType, unordered),
		class("concurrent.ConcurrentHashMap", hashMapType, unordered),
		class("IdentityHashMap", hashMapType, making(rows{{Java: "new() new(int)", Func: newIdentityMap}})),
		class("concurrent.ConcurrentMap", hashMapType),
		class("EnumMap", treeMapType, sorted(rows{{Java: "new(Class)", Go: "«collection.NewTreeMap[$T1, $T2]()»"}})),
		class("SortedMap", treeMapType, sortedMapRows()),
		class("NavigableMap", treeMapType, sortedMapRows(), navigableMapRows()),
		class("TreeMap", treeMapType, sortedMapRows(), navigableMapRows(), sorted(rows{
			{Java: "new()", Go: "«collection.NewTreeMap[$T1, $T2]()»"},
			{Java: "new(Comparator)", Go: "«collection.NewTreeMapFunc[$T1, $T2](${1:nullable})»"},
			{Java: "new(Map)", Go: "collection.FilledMap(«collection.NewTreeMap[$T1, $T2]()», $1)"},
			{Java: "new(SortedMap)", Go: "collection.FilledMap(«collection.NewTreeMapFunc[$T1, $T2]($1.Comparator())», $1)"},
		})),
	)
}

func mapRows() rows {
	return slices.Concat(
		pure(rows{
			{Java: "size()", Go: "$this.Size()", Result: library.Int},
			{Java: "isEmpty()", Go: "$this.IsEmpty()"},
		}),
		calling(this|arg1, pure(rows{
			{Java: "containsKey(Object)", Func: containsKey},
			comparing(row{Java: "containsValue(Object)", Go: "$this.ContainsValue(${1:T2})"}),
			comparing(row{Java: "hashCode()", Go: "$this.HashCode()"}),
			equalCollections("java.util.Map"),
			{Java: "toString()", Func: printCollection},
		})),
		looking(rows{
			{Java: "get(Object)", Func: get, Result: library.CommaOK},
			{Java: "getOrDefault(Object,Object)", Func: getOrDefault, Result: library.CommaOK, Aliases: arg2},
			{Java: "keySet()", Func: viewing("collection.Keys($this)")},
			{Java: "values()", Func: viewing("collection.Values($this)")},
			{Java: "entrySet()", Func: viewing("collection.Entries($this)")},
		}),
		rows{
			{Java: "forEach(BiConsumer)", Go: "collection.ForEachEntry($this, $1)", Calls: this | arg1, Panics: concurrent},
		},
		adding(giving(library.CommaOK, namesakes("put(Object,Object) replace(Object,Object)"))),
		adding(rows{{Java: "putAll(Map)", Go: "$this.PutAll($1)"}}),
		computingRows(),
		removing(rows{
			{Java: "remove(Object)", Go: "$this.Remove(${1:T1})", Result: library.CommaOK},
			{Java: "clear()", Go: "$this.Clear()"},
		}),
	)
}

func mapOf(call library.Call) (row, error) {
	var entries []string
	for i := 0; i < len(call.Args()); i += 2 {
		entries = append(entries, fmt.Sprintf("collection.NewMapEntry[$M1, $M2](%s, %s)", notNull(call, i), notNull(call, i+1)))
	}
	return row{Go: "collection.MapOf[$M1, $M2](" + strings.Join(entries, ", ") + ")"}, nil
}

func sortedMapRows() rows {
	return append(rangeRows("Map"), looking(rows{
		{Java: "firstKey()", Go: "collection.Required($this.FirstKey())", Panics: noSuchElement},
		{Java: "lastKey()", Go: "collection.Required($this.LastKey())", Panics: noSuchElement},
	})...)
}

func navigableMapRows() rows {
	snapshot := func(group rows) rows {
		return each(group, func(m *row) { m.Go, m.Result = "collection.ImmutableEntry("+m.Go+")", library.MayBeNil })
	}
	return slices.Concat(
		looking(rows{
			{Java: "descendingMap()", Go: "$this.DescendingMap()"},
			{Java: "navigableKeySet() descendingKeySet()", Func: orderedKeys},
		}),
		looking(giving(library.CommaOK, namesakes("lowerKey(Object) floorKey(Object) ceilingKey(Object) higherKey(Object)"))),
		looking(snapshot(namesakes("firstEntry() lastEntry() lowerEntry(Object) floorEntry(Object) ceilingEntry(Object) higherEntry(Object)"))),
		removing(snapshot(namesakes("pollFirstEntry() pollLastEntry()"))),
		ranging(namesakes("headMap(Object,boolean) tailMap(Object,boolean) subMap(Object,boolean,Object,boolean)")),
	)
}

// orderedKeys gives a view that is no TreeSet, so only a loop can use it.
func orderedKeys(call library.Call) (row, error) {
	isLoopedOver := false
	tree.Inspect(call.Member(), func(n tree.Node) bool {
		if loop, ok := n.(*tree.ForEach); ok && loop.X == call.Node() {
			isLoopedOver = true
		}
		return true
	})
	switch {
	case !isLoopedOver:
		return refuse(call, "Use keySet() or descendingMap().keySet().")
	case call.Method().Name == "descendingKeySet":
		return row{Go: "collection.Keys($this.DescendingMap())"}, nil
	}
	return row{Go: "collection.Keys($this)"}, nil
}

func entryClasses() []library.Class {
	class := func(name string, more rows) library.Class {
		return library.Class{Java: name, Go: entryType, Kind: library.Pointer, Methods: methods(
			more,
			looking(namesakes("getKey() getValue()")),
			adding(namesakes("setValue(Object)")),
			calling(this|arg1, pure(rows{
				{Java: "toString()", Func: printCollection},
				comparing(row{Java: "hashCode()", Go: "$this.HashCode()"}),
				equalCollections("java.util.Map$Entry"),
			})),
		)}
	}
	const entry = "(*collection.MapEntry[$M1, $M2])"
	return []library.Class{
		class("java.util.Map$Entry", making(rows{
			{Java: "comparingByKey()", Go: "collection.Comparing(" + entry + ".Key)"},
			{Java: "comparingByValue()", Go: "collection.Comparing(" + entry + ".Value)"},
			{Java: "comparingByKey(Comparator)", Go: "collection.ComparingFunc(" + entry + ".Key, $1)"},
			{Java: "comparingByValue(Comparator)", Go: "collection.ComparingFunc(" + entry + ".Value, $1)"},
		})),
		class("java.util.AbstractMap$SimpleEntry", making(rows{
			{Java: "new(Object,Object)", Go: "collection.NewMapEntry[$T1, $T2]($1, $2)"},
			{Java: "new(Entry)", Go: "collection.NewMapEntry[$T1, $T2]($1.Key(), $1.Value())"},
		})),
		class("java.util.AbstractMap$SimpleImmutableEntry", making(rows{
			{Java: "new(Object,Object)", Go: "collection.ImmutableEntry(collection.Entry[$T1, $T2]{Key: $1, Value: $2}, true)"},
		})),
	}
}
