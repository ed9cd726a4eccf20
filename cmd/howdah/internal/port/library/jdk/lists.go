package jdk

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

const listType = "*collection.List[$T1]"

func listClasses() []library.Class {
	list := func(name string, more ...rows) library.Class {
		return collectionClass("java.util."+name, listType, library.Pointer, more...)
	}
	clone := rows{{Java: "clone()", Go: "any($this.Clone())", Pure: true, Fresh: true, Keeps: this}}
	return []library.Class{
		list("List", listRows(), fresh(rows{
			{Java: "of(*)", Func: withoutNulls("collection.ListOf[$M1](%s)"), Keeps: library.Args},
			{Java: "copyOf(Collection)", Go: "collection.ListOf(collection.ToSlice($1)...)", Keeps: arg1},
		})),
		list("ArrayList", listRows(), clone, rows{
			{Java: "new()", Go: "collection.NewList[$T1]()", Pure: true, Fresh: true},
			{Java: "new(Collection)", Go: "collection.NewListFrom[$T1](${1:seq})", Pure: true, Fresh: true, Keeps: arg1},
			{Java: "new(int)", Go: "collection.NewListSized[$T1](${1:int})", Pure: true, Fresh: true, Panics: illegalArgument},
			{Java: "ensureCapacity(int)", Pure: true},
		}),
		list("LinkedList", listRows(), clone, listConstructors("NewLinkedList"), queueRows(), dequeRows()),
		list("Vector", listRows(), listConstructors("NewVector"), vectorRows(),
			fresh(rows{{Java: "new(int)", Func: sized(0, "collection.NewVector[$T1]()"), Panics: illegalArgument}})),
		list("Stack", listRows(), listConstructors("NewVector")[:1], vectorRows(), stackRows()),
		list("Deque", addRow("Add"), queueRows(), dequeRows()),
		list("ArrayDeque", addRow("Add"), queueRows(), dequeRows(), listConstructors("NewArrayDeque"),
			fresh(rows{{Java: "new(int)", Go: "collection.NewArrayDeque[$T1]()"}})),
		collectionClass("java.util.Queue", "collection.Queue[$T1]", library.Interface, addRow("Offer"), queueRows()),
		collectionClass("java.util.PriorityQueue", "*collection.PriorityQueue[$T1]", library.Pointer, addRow("Offer"), queueRows(),
			each(sorted(rows{
				{Java: "new() new(int)", Go: "«collection.NewPriorityQueue[$T1]()»"},
				{Java: "new(Comparator)", Go: "«collection.NewPriorityQueueFunc[$T1](${1:nullable})»"},
				{Java: "new(int,Comparator)", Go: "«collection.NewPriorityQueueFunc[$T1](${2:nullable})»"},
				{Java: "new(Collection) new(PriorityQueue) new(SortedSet)", Go: "collection.CopyQueue[$T1]($1)"},
			}), func(m *row) { m.Panics = illegalArgument })),
	}
}

func addRow(method string) rows {
	return adding(rows{{Java: "add(Object)", Go: "$this." + method + "($1)"}})
}

func listConstructors(function string) rows {
	return fresh(rows{
		{Java: "new()", Go: "collection." + function + "[$T1]()"},
		{Java: "new(Collection)", Go: "collection." + function + "[$T1](collection.ToSlice($1)...)", Keeps: arg1, Panics: nullPointer},
	})
}

func listRows() rows {
	return slices.Concat(
		addRow("Add"),
		panicking(indexOutOfRange+","+concurrent, slices.Concat(
			looking(rows{
				{Java: "get(int)", Go: "$this.Get(${1:int})"},
				{Java: "subList(int,int)", Go: "$this.SubList(${1:int}, ${2:int})", Panics: illegalArgument},
			}),
			adding(rows{
				{Java: "set(int,Object)", Go: "$this.Set(${1:int}, $2)"},
				{Java: "add(int,Object)", Go: "$this.Insert(${1:int}, $2)"},
				{Java: "addAll(int,Collection)", Go: "$this.Insert(${1:int}, collection.ToSlice($2)...)"},
			}),
			removing(rows{{Java: "remove(int)", Go: "$this.RemoveAt(${1:int})"}}),
		)),
		removing(rows{{Java: "sort(Comparator)", Go: "$this.Sort(${1:nullable})", Panics: illegalArgument}}),
		calling(this|arg1, pure(rows{
			comparing(row{Java: "indexOf(Object)", Go: "$this.IndexOf(${1:T1})", Result: library.Int}),
			comparing(row{Java: "lastIndexOf(Object)", Go: "$this.LastIndexOf(${1:T1})", Result: library.Int}),
			comparing(row{Java: "hashCode()", Go: "$this.HashCode()"}),
			equalCollections("java.util.List"),
		})),
		rows{{Java: "listIterator(*)", Refusal: "Use iterator(), or a loop with an index."}},
	)
}

// equalCollections is equals, for an argument of the same family that has the same type arguments.
func equalCollections(family string) row {
	return row{Java: "equals(Object)", Func: func(call library.Call) (row, error) {
		mine, other := call.Receiver().Type().AsSuper(family), call.Args()[0].Type().AsSuper(family)
		switch {
		case other == nil || !other.Equal(mine):
			return refuse(call, "Compare it with a "+mine.String()+".")
		case equalityAdvice(call) != "":
			return refuse(call, equalityAdvice(call))
		case call.MayBeNull(call.Args()[0]):
			return row{Go: "$this.Equals(lang.Cast[${1:type}](${1:any}))"}, nil
		}
		return row{Go: "$this.Equals(${1:own})"}, nil
	}}
}

func queueRows() rows {
	return slices.Concat(
		adding(rows{{Java: "offer(Object)", Go: "$this.Offer($1)"}}),
		endRows("peek()", "element()", "$this.Peek()", looking),
		endRows("poll()", "remove()", "$this.Poll()", removing),
	)
}

// endRows returns a method that gives null for an empty collection, and its twin that throws.
func endRows(givesNull, throws, template string, mark func(rows) rows) rows {
	return mark(rows{
		{Java: givesNull, Go: template, Result: library.CommaOK},
		{Java: throws, Go: "collection.Required(" + template + ")", Panics: noSuchElement},
	})
}

func dequeRows() rows {
	return slices.Concat(
		adding(rows{
			{Java: "addFirst(Object) offerFirst(Object) push(Object)", Go: "$this.Insert(0, $1)"},
			{Java: "addLast(Object) offerLast(Object)", Go: "$this.Add($1)"},
		}),
		endRows("peekFirst()", "getFirst()", "$this.Peek()", looking),
		endRows("peekLast()", "getLast()", "$this.PeekLast()", looking),
		endRows("pollFirst()", "removeFirst() pop()", "$this.Poll()", removing),
		endRows("pollLast()", "removeLast()", "$this.PollLast()", removing),
		looking(namesakes("descendingIterator()")),
	)
}

func vectorRows() rows {
	return slices.Concat(
		adding(rows{{Java: "addElement(Object)", Go: "$this.Add($1)"}}),
		removing(rows{{Java: "removeAllElements()", Go: "$this.Clear()"}}),
		looking(rows{
			{Java: "elementAt(int)", Go: "$this.Get(${1:int})", Panics: indexOutOfRange},
			{Java: "firstElement()", Go: "collection.Required($this.Peek())", Panics: noSuchElement},
			{Java: "lastElement()", Go: "collection.Required($this.PeekLast())", Panics: noSuchElement},
		}),
	)
}

func stackRows() rows {
	return slices.Concat(
		adding(rows{{Java: "push(Object)", Go: "$this.Push($1)", Aliases: arg1}}),
		removing(rows{{Java: "pop()", Go: "$this.Pop()", Panics: "EmptyStackException"}}),
		looking(rows{{Java: "peek()", Go: "$this.Top()", Panics: "EmptyStackException"}}),
		pure(rows{{Java: "empty()", Go: "$this.IsEmpty()"}}),
	)
}
