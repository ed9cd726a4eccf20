package jdk

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// computingRows returns the methods of a map for which null means "no value".
func computingRows() rows {
	const ifPresent = "collection.ComputeIfPresent[$T1, $T2]($this, $1, $2)"
	return adding(panicking(concurrent, rows{
		byValues("$this.PutIfAbsent($1, $2)", row{Java: "putIfAbsent(Object,Object)", Go: "collection.PutIfAbsent[$T1, $T2]($this, $1, $2)", Result: library.CommaOK}),
		byValues("$this.ComputeIfAbsent($1, $2)", row{Java: "computeIfAbsent(Object,Function)", Go: "collection.ComputeIfAbsent[$T1, $T2]($this, $1, $2)"}),
		byValues(ifPresent, row{Java: "computeIfPresent(Object,BiFunction)", Go: ifPresent, Result: library.CommaOK}),
		{Java: "compute(Object,BiFunction)", Func: compute, PassesNull: 2, Result: library.CommaOK},
		{Java: "merge(Object,Object,BiFunction)", Func: merge, Aliases: arg2},
	}))
}

func valuesOf(call library.Call) *tree.Type {
	return typeArgument(call.Receiver().Type(), "java.util.Map", 1)
}

// byValues gives a row another template for a map whose values Go holds by value, and so are never nil.
func byValues(template string, m row) row {
	ofObjects := m
	m.Go, m.Func = "", func(call library.Call) (row, error) {
		if !isNeverNil(call, valuesOf(call)) {
			return ofObjects, nil
		}
		if returnsNull(call, call.Args()[len(call.Args())-1]) {
			return refuse(call, "The function may return null. Use get, put and remove.")
		}
		return row{Go: template, Result: ofObjects.Result}, nil
	}
	return m
}

func merge(call library.Call) (row, error) {
	return byValues("$this.Merge($1, "+notNull(call, 1)+", $3)", row{Go: "collection.Merge[$T1, $T2]($this, $1, $2, $3)"}).Func(call)
}

func compute(call library.Call) (row, error) {
	_, isLambda := call.Args()[1].(*tree.Lambda)
	switch values := valuesOf(call); {
	case !isLambda || values == nil || values.Kind == tree.TypeVar:
		return refuse(call, "Use merge, or get and put.")
	case isNeverNil(call, values):
		return row{Go: "$this.Compute($1, lang.Computing($2))", Result: library.CommaOK}, nil
	}
	return row{Go: "collection.Compute[$T1, $T2]($this, $1, $2)", Result: library.CommaOK}, nil
}

// returnsNull tells whether an expression is a lambda that may return null.
func returnsNull(call library.Call, function tree.Expr) (found bool) {
	tree.Inspect(function, func(n tree.Node) bool {
		if r, ok := n.(*tree.Return); ok && r.X != nil && call.MayBeNull(r.X) {
			found = true
		}
		return true
	})
	return found
}
