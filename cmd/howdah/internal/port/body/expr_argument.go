package body

import (
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func isShuffled(params []layout.Param) bool {
	java := slices.DeleteFunc(slices.Clone(params), func(p layout.Param) bool { return p.Index < 0 })
	return !slices.IsSortedFunc(java, func(x, y layout.Param) int { return x.Index - y.Index })
}

func isVarargs(call *tree.Invocation, index int) bool {
	return call.Varargs && index == len(call.Params)-1
}

// arguments translates those of a call, and returns them by the index of Java's parameter.
func (b *builder) arguments(call *tree.Invocation, callee *layout.Callee) ([][]*operand, error) {
	arguments := make([][]*operand, len(call.Params))
	for i := range arguments {
		var err error
		if at := slices.IndexFunc(callee.Params, func(p layout.Param) bool { return p.Index == i }); at >= 0 {
			arguments[i], err = b.argument(call, callee.Params[at], callee.Imposed)
		} else if i < len(call.Args) { // An imposed signature may lack a parameter of Java's.
			arguments[i] = make([]*operand, 1)
			arguments[i][0], err = b.unusedOperand(call.Args[i], false)
		}
		if err != nil {
			return nil, err
		}
	}
	return arguments, nil
}

// argument translates the argument for a parameter, or all those that make up its array.
func (b *builder) argument(call *tree.Invocation, param layout.Param, imposed *library.Override) ([]*operand, error) {
	if isVarargs(call, param.Index) {
		return b.elements(call.Args[param.Index:], param.Slot)
	}
	slot := param.Slot
	if slot.Form == gocode.Direct { // What it points to is read last.
		slot.Form = gocode.Plain
	}
	e := call.Args[param.Index]
	if name := call.Method.Params[param.Index].Name; call.Method.Class.HasSource() && len(name) > 1 {
		set(&b.hints, tree.Node(e), localName(name))
	}
	o, err := b.heldBack(e, func() (term, error) {
		v, err := b.exprAs(e, slot.Java)
		if err != nil {
			return term{}, err
		}
		if v.Form == gocode.Direct && param.Form == gocode.Direct && v.java.Equal(slot.Java) {
			return v, nil
		}
		v.fresh = v.fresh || v.java.Kind == tree.Array && b.onlyReads(call.Method, param.Index)
		return b.fit(v, slot)
	})
	if param.Form == gocode.Direct {
		o.late = both(reads, nullCheck(o.mayBeNull()))
	}
	o.repeated = imposed != nil && strings.Contains(imposed.Failed, "$"+strconv.Itoa(param.Index+1))
	return []*operand{o}, placed(err, e)
}

// onlyReads reports whether a method neither keeps nor changes what a parameter refers to, so that a copy will do.
func (b *builder) onlyReads(m *tree.Method, index int) bool {
	return !slices.ContainsFunc(b.facts.Family(m), func(m *tree.Method) bool {
		return !m.Class.HasSource() || b.facts.IsKept(m.Params[index]) || b.facts.IsChanged(m.Params[index])
	})
}

// passed returns one argument for each Go parameter.
func (b *builder) passed(call *tree.Invocation, params []layout.Param, arguments [][]*operand) ([]term, error) {
	args := make([]term, len(params))
	for i, param := range params {
		var err error
		switch {
		case param.Index < 0 && param.Context:
			args[i].Text = b.contextOrBackground()
		case param.Index < 0:
			args[i].Text = param.Value
		case isVarargs(call, param.Index):
			args[i] = arrayOf(param.Slot, arguments[param.Index])
		case param.Form == gocode.Direct:
			args[i], err = b.direct(arguments[param.Index][0].term)
		default:
			args[i] = arguments[param.Index][0].term
		}
		if err != nil {
			return nil, err
		}
	}
	return args, nil
}
