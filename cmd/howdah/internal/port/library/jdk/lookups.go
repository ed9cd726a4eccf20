package jdk

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// seeksNull tells whether the first argument is a string or a number that may be null, and is of the
// class of the receiver's keys or elements.
func seeksNull(call library.Call) bool {
	receiver, sought := call.Receiver().Type(), call.Args()[0]
	return len(receiver.Args) > 0 && !receiver.ErasedClass().HasSource() && call.MayBeNull(sought) &&
		isNeverNil(call, sought.Type()) && sought.Type().Equal(receiver.Args[0])
}

const getNullable = "collection.GetNullable[$T1, $T2]($this, ${1:any})"

func get(call library.Call) (row, error) {
	if seeksNull(call) {
		return row{Go: getNullable, Result: library.CommaOK}, nil
	}
	return row{Go: "$this.Get(${1:T1})", Result: library.CommaOK}, nil
}

func getOrDefault(call library.Call) (row, error) {
	switch {
	case call.Args()[1].Type().Kind == tree.Null:
		return get(call)
	case seeksNull(call):
		return row{Go: "lang.NullableOf(" + getNullable + ").Or($2)"}, nil
	}
	return row{Go: "$this.GetOrDefault(${1:T1}, $2)"}, nil
}

func containsKey(call library.Call) (row, error) {
	if seeksNull(call) {
		return row{Go: "collection.ContainsNullable[$T1](collection.Keys($this), ${1:any})"}, nil
	}
	return row{Go: "$this.ContainsKey(${1:T1})"}, nil
}

func contains(call library.Call) (row, error) {
	if seeksNull(call) && equalityAdvice(call) == "" {
		return row{Go: "collection.ContainsNullable[$T1]($this, ${1:any})"}, nil
	}
	return comparing(row{Go: "$this.Contains(${1:T1})"}).Func(call)
}

// viewing serves a view of a map. It refuses a loop over one whose order is known to be missing, which would stop the task.
func viewing(template string) chooser {
	return func(call library.Call) (row, error) {
		if loop, ok := parentOf(call, call.Node()).(*tree.ForEach); ok && loop.X == call.Node() && lacksOrder(call.Receiver()) {
			return refuse(call, "The order of this map is not translated, or changes from run to run. Use a TreeMap, an EnumMap or a LinkedHashMap.")
		}
		return row{Go: template}, nil
	}
}

// lacksOrder tells whether an expression is a variable that only ever holds a Hashtable, a ConcurrentHashMap,
// or a HashMap of enums.
func lacksOrder(e tree.Expr) bool {
	v := variableOf(e)
	if v == nil || v.Assigned {
		return false
	}
	made, ok := v.Init.(*tree.New)
	if !ok {
		return false
	}
	t := made.Type()
	if t.Is("java.util.HashMap") && len(t.Args) > 0 && t.Args[0].Kind == tree.Declared {
		return t.Args[0].Class.Kind == tree.EnumClass && t.Args[0].Class.HasSource()
	}
	return t.Is("java.util.Hashtable") || t.Is("java.util.concurrent.ConcurrentHashMap")
}
