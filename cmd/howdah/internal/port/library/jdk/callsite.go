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

// constantText returns the value of an argument that is a constant string.
func constantText(arg tree.Expr) (string, bool) {
	if c := arg.Const(); c != nil && c.Kind == tree.Declared {
		return c.Text()
	}
	return "", false
}

// operand returns the placeholder of the argument with an index from 0.
func operand(index int, modifier string) string {
	if modifier == "" {
		return fmt.Sprint("$", index+1)
	}
	return fmt.Sprintf("${%d:%s}", index+1, modifier)
}

// kindOf returns how Go holds the objects of a library's class, or Static for any other type.
func kindOf(call library.Call, t *tree.Type) library.Kind {
	if t.Kind == tree.Declared && call.Table().Class(t.Class.Name) != nil && !t.Class.HasSource() {
		return call.Table().Class(t.Class.Name).Kind
	}
	return library.Static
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
			return row{Go: "${1:nullable} == lang.Some($this)"}, nil
		}
		return row{Go: "lang.Equals(${this:any}, ${1:any})"}, nil
	}}
}

const sameValue = "$this == ${1:own}"
