package jdk

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// This file has what the Funcs of several tables ask of a call site.

// refuse makes a hole of a call.
func refuse(call library.Call, advice string) (row, error) {
	return row{}, &gocode.Hole{Pos: call.Pos(), Missing: call.Method().String(), Advice: advice}
}

// operand returns the placeholder of the argument with an index from 0.
func operand(index int, modifier string) string {
	if modifier == "" {
		return fmt.Sprint("$", index+1)
	}
	return fmt.Sprintf("${%d:%s}", index+1, modifier)
}

// isByValue tells whether Go may hold a type by value, and so has no nil for it.
func isByValue(call library.Call, t *tree.Type) bool {
	if t.Kind != tree.Declared {
		return t.Kind == tree.TypeVar
	}
	class := call.Table().Class(t.Class.Name)
	return class != nil && class.Kind == library.Value
}

// isNeverNil tells whether Go surely holds a type by value.
func isNeverNil(call library.Call, t *tree.Type) bool {
	return t != nil && (t.IsPrimitive() || t.Kind == tree.Declared && isByValue(call, t))
}

// notNull returns the placeholder of an element that must not be null.
func notNull(call library.Call, index int) string {
	if call.MayBeNull(call.Args()[index]) {
		return operand(index, "own")
	}
	return operand(index, "")
}

// typeArgument returns what a type gives to a type parameter of one of its supertypes, or nil if it is raw.
func typeArgument(t *tree.Type, supertype string, index int) *tree.Type {
	super := t.AsSuper(supertype)
	if super == nil || index >= len(super.Args) {
		return nil
	}
	if super.Args[index].Kind == tree.Wildcard {
		return super.Args[index].Upper
	}
	return super.Args[index]
}

// onText makes a row take a string for each parameter that is a CharSequence. Its template has $1, $2
// and so on for them.
func onText(m row) row {
	template := m
	m.Func = func(call library.Call) (row, error) {
		chosen := template
		for i, arg := range call.Args() {
			if i >= len(call.Method().Params) || !call.Method().Params[i].Type.Is("java.lang.CharSequence") {
				continue
			}
			text := operand(i, "own")
			if !arg.Type().IsString() {
				text = "lang.ToString(" + operand(i, "") + ", $jdk)"
			}
			chosen.Go = strings.ReplaceAll(chosen.Go, operand(i, ""), text)
		}
		return chosen, nil
	}
	m.Go = ""
	return m
}

// equalsRow is equals for a class that is held by value. The template compares $this with ${1:own}, of the same class.
func equalsRow(template string) row {
	return row{Java: "equals(Object)", Pure: true, Func: func(call library.Call) (row, error) {
		switch other := call.Args()[0]; {
		case !other.Type().Equal(call.Receiver().Type()) && !other.Type().Equal(call.Receiver().Type().Unboxed()):
			return row{Go: "lang.Equals(${this:any}, ${1:any})"}, nil
		case !call.MayBeNull(other):
			return row{Go: template}, nil
		case template == sameValue:
			return row{Go: "$this == ${1:any}"}, nil
		}
		return row{Go: "lang.Equals(${this:any}, ${1:any})"}, nil
	}}
}

const sameValue = "$this == ${1:own}"

// signRow is a compareTo whose Go gives only Java's sign. It is a hole unless the result is compared
// with 0, or is part of another comparison.
func signRow(signature, template string) row {
	return row{Java: signature, Result: library.Int, Pure: true, Func: func(call library.Call) (row, error) {
		isComparison := func(m *tree.Method) bool { return m.Name == "compareTo" || m.Name == "compare" }
		onlySign := false
		tree.Inspect(call.Member(), func(n tree.Node) bool {
			switch n := n.(type) {
			case *tree.Method:
				onlySign = onlySign || isComparison(n)
			case *tree.Lambda:
				onlySign = onlySign || isComparison(n.Implements) && holds(n, call.Node())
			case *tree.MethodRef:
				onlySign = onlySign || isComparison(n.Implements) && n.Method == call.Method() && !holds(call.Member(), call.Node())
			case *tree.Binary:
				zero := n.Y.Const()
				onlySign = onlySign || n.X == call.Node() && n.Type().Kind == tree.Boolean && zero != nil && zero.Int == 0 && zero.Float == 0
			}
			return true
		})
		if !onlySign {
			return refuse(call, "Only the sign is as in Java. Compare the result with 0.")
		}
		return row{Go: template, Result: library.Int}, nil
	}}
}

func holds(outer, inner tree.Node) (found bool) {
	tree.Inspect(outer, func(n tree.Node) bool {
		found = found || n == inner
		return !found
	})
	return found
}

// withCapacity puts a check before a constructor that has no use for its first argument, unless that is
// a constant of at least the given size.
func withCapacity(call library.Call, least int64, template string) string {
	if len(call.Args()) == 0 || call.Method().Params[0].Type.Kind != tree.Int {
		return template
	}
	if c := call.Args()[0].Const(); c != nil && c.Int >= least {
		return template
	}
	return fmt.Sprintf("lang.AtLeast(%d, ${1:int})\n%s", least, template)
}

// sized is [withCapacity] as a Func.
func sized(least int64, template string) chooser {
	return func(call library.Call) (row, error) { return row{Go: withCapacity(call, least, template)}, nil }
}

// againstOwnClass serves a method that takes any Object, and is false unless that has the receiver's class.
// The template has %s for the argument as the Go type.
func againstOwnClass(class, goType, template string) chooser {
	return func(call library.Call) (row, error) {
		if other := call.Args()[0]; other.Type().Extends(class) && !call.MayBeNull(other) {
			return row{Go: fmt.Sprintf(template, "${1:own}")}, nil
		}
		test := fmt.Sprintf("lang.InstanceOf[%s](${1:any}) && "+template, goType, "lang.Cast["+goType+"](${1:any})")
		if call.MayBeNull(call.Receiver()) {
			test = "_ = $this\n" + test // It must fail for null, whatever the argument is.
		}
		return row{Go: test}, nil
	}
}
