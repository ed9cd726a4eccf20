package classes

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// extendedCollections has the rows by which users' classes extend Java's collections.
func extendedCollections() []library.Class {
	asCollection := "collection.AsCollection[$T1]($this)"
	return []library.Class{
		{
			Java: "java.util.AbstractCollection", Extensible: true,
			Upcasts: map[string]string{"java.util.Collection": asCollection},
			Methods: []library.Method{
				{Java: "super()", Pure: true},
				{Java: "isEmpty()", Go: asCollection + ".IsEmpty()", Calls: library.This},
			},
			Overrides: []library.Override{
				{Java: "iterator()", Name: "Iterator"},
				{Java: "size()", Name: "Size", Result: library.Int},
				{Java: "isEmpty()", Name: "IsEmpty"},
				{Java: "add(Object)", Name: "Add"},
				{Java: "contains(Object)", Name: "Contains"},
				{Java: "remove(Object)", Name: "Remove"},
				{Java: "clear()", Name: "Clear"},
			},
		},
		{
			Java: "java.util.AbstractSet", Extensible: true,
			Upcasts: map[string]string{"java.util.Set": "collection.AsSet[$T1]($this)", "java.util.Collection": "collection.AsSet[$T1]($this)"},
			Methods: []library.Method{{Java: "super()", Pure: true}},
		},
		embedded("ArrayList", "collection.NewList[$T1]()",
			library.Method{Java: "super(int)", Go: "$this = collection.NewListSized[$T1](${1:int})", Changes: library.This, Panics: "IllegalArgumentException"},
			library.Method{Java: "super(Collection)", Go: "$this = collection.NewListFrom(${1:seq})", Changes: library.This, Keeps: library.Arg1}),
		embedded("LinkedList", "collection.NewLinkedList[$T1]()"),
		embedded("HashSet", "collection.Shared(collection.NewHashSet[$T1]())"),
		embedded("TreeSet", "collection.Shared(collection.NewTreeSet[$T1]())"),
		embedded("HashMap", "collection.Shared(collection.NewHashMap[$T1, $T2]())"),
		embedded("TreeMap", "collection.Shared(collection.NewTreeMap[$T1, $T2]())"),
	}
}

// embedded returns the constructors of a collection to which a subclass's struct embeds a pointer.
func embedded(name, empty string, more ...library.Method) library.Class {
	return library.Class{
		Java:    "java.util." + name,
		Methods: append(more, library.Method{Java: "super()", Go: "$this = " + empty, Changes: library.This}),
	}
}
