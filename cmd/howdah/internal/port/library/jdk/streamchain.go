package jdk

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A stream is translated only as one expression, from its source to its result. So it is used once and
// is never null, and a row can see the steps before it, by which Java leaves out some of its work.

func isStream(t *tree.Type) bool { return t.Extends("java.util.stream.BaseStream") }

// elementOf returns the type of a stream's elements, or nil for primitives and for a raw stream.
func elementOf(stream tree.Expr) *tree.Type {
	return typeArgument(stream.Type(), "java.util.stream.Stream", 0)
}

// parentOf returns the node that has another directly within it, or nil.
func parentOf(call library.Call, child tree.Node) (parent tree.Node) {
	tree.Inspect(call.Member(), func(n tree.Node) bool {
		if slices.Contains(tree.Children(n), child) {
			parent = n
		}
		return parent == nil
	})
	return parent
}

// flowing serves a method that returns a stream.
func flowing(template string) chooser {
	return func(call library.Call) (row, error) {
		next, ok := parentOf(call, call.Node()).(*tree.Call)
		if ok && next.X == call.Node() || isFlattened(call) {
			return row{Go: template}, nil
		}
		return refuse(call, "Write the stream as one expression, from its source to its result.")
	}
}

// isFlattened tells whether a call is all that the function of a flatMap does.
func isFlattened(call library.Call) bool {
	inLambda, inReference, elsewhere := false, false, false
	tree.Inspect(call.Member(), func(n tree.Node) bool {
		if c, ok := n.(*tree.Call); ok && c.Method.Name == "flatMap" && isStream(c.Method.Class.Type) {
			inLambda = inLambda || resultOf(c.Args[0]) == call.Node()
			if reference, ok := c.Args[0].(*tree.MethodRef); ok && reference.Method == call.Method() {
				inReference = true
			}
		} else if reference, ok := n.(*tree.MethodRef); ok && reference.Method == call.Method() {
			user, ok := parentOf(call, n).(*tree.Call)
			elsewhere = elsewhere || !ok || user.Method.Name != "flatMap"
		}
		return true
	})
	return inLambda || inReference && !elsewhere && !holds(call.Member(), call.Node())
}

// resultOf returns e for the lambda x -> e, and otherwise nil.
func resultOf(function tree.Expr) tree.Expr {
	if lambda, ok := function.(*tree.Lambda); ok && len(lambda.Body.Stmts) == 1 {
		if r, ok := lambda.Body.Stmts[0].(*tree.Return); ok {
			return r.X
		}
	}
	return nil
}

// stepsOf returns the calls that make a stream, from the last back to the source.
func stepsOf(stream tree.Expr) (steps []*tree.Call) {
	for {
		step, ok := stream.(*tree.Call)
		if !ok || !isStream(step.Type()) {
			return steps
		}
		steps, stream = append(steps, step), step.X
	}
}

// isNamed returns a test for a step that has one of the names, which have spaces between them.
func isNamed(names string) func(*tree.Call) bool {
	return func(step *tree.Call) bool { return slices.Contains(strings.Fields(names), step.Method.Name) }
}

// sinceMapping returns the steps after the last one that makes new elements, or else all with the source.
func sinceMapping(stream tree.Expr) []*tree.Call {
	steps := stepsOf(stream)
	if i := slices.IndexFunc(steps, isNamed("map mapToObj mapToInt mapToLong mapToDouble flatMap")); i >= 0 {
		return steps[:i]
	}
	return steps
}

// mayBeSet tells whether a step is a source which Java may know to be distinct or sorted.
func mayBeSet(step *tree.Call) bool {
	return step.Method.Name == "stream" && step.X != nil && !step.X.Type().Extends("java.util.List")
}

func isNaturalSort(step *tree.Call) bool { return step.Method.Signature() == "sorted()" }

// hasSoundOrder tells whether two elements of a stream tie just if they are equal.
func hasSoundOrder(stream tree.Expr) bool {
	element := elementOf(stream)
	if element == nil {
		return !stream.Type().Is("java.util.stream.Stream")
	}
	return element.IsString() || element.Unboxed().IsPrimitive()
}

// sortNaturally refuses where Java may find the stream sorted, and then neither waits for all elements nor compares them.
func sortNaturally(call library.Call) (row, error) {
	steps := sinceMapping(call.Receiver())
	mayBeSorted := slices.ContainsFunc(steps, func(step *tree.Call) bool {
		return isNaturalSort(step) || isNamed("range rangeClosed")(step) || mayBeSet(step)
	})
	if mayBeSorted && (!hasSoundOrder(call.Receiver()) || slices.ContainsFunc(steps, func(step *tree.Call) bool { return acts(call, step) })) {
		return refuse(call, "Java skips this step if the stream is sorted already. Pass it Comparator.naturalOrder().")
	}
	return flowing("pipeline.Sorted($this, nil)")(call)
}

// acts tells whether the function of a step may change something, so that the time at which it runs can show.
func acts(call library.Call, step *tree.Call) (found bool) {
	if step.Method.Name != "filter" {
		return false
	}
	tree.Inspect(step.Args[0], func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Lambda, *tree.Block, *tree.Return, *tree.Variable, *tree.Local, *tree.Field, *tree.This, *tree.Literal, *tree.Binary, *tree.Unary:
		case *tree.Call:
			var receiver *tree.Type
			if n.X != nil {
				receiver = n.X.Type()
			}
			m := call.Table().Method(receiver, n.Method)
			found = found || n.Method.Class.HasSource() || m == nil || !m.Pure
		default:
			found = true
		}
		return !found
	})
	return found
}

// distinct refuses where Java may skip the step, or compare only neighbours.
func distinct(call library.Call) (row, error) {
	steps := sinceMapping(call.Receiver())
	if slices.ContainsFunc(steps, mayBeSet) || slices.ContainsFunc(steps, isNaturalSort) && !hasSoundOrder(call.Receiver()) {
		return refuse(call, "Java takes a short cut for a set and after sorted(). Copy the elements into a list first.")
	}
	if element := elementOf(call.Receiver()); element != nil && keyAdvice(call, element) != "" {
		return refuse(call, keyAdvice(call, element))
	}
	return flowing("pipeline.Distinct($this)")(call)
}

func limit(call library.Call) (row, error) {
	steps := stepsOf(call.Receiver())
	switch n, sort := call.Args()[0].Const(), slices.IndexFunc(steps, isNamed("sorted")); {
	case sort < 0 || n != nil && n.Int > 0:
		return flowing("pipeline.Limit($this, $1)")(call)
	case sort == 0:
		return flowing("pipeline.LimitSorted($this, $1)")(call)
	}
	return refuse(call, "Java sorts even for a limit of 0. Put limit directly after sorted.")
}

// count refuses where some releases of Java know the size without running the steps.
func count(call library.Call) (row, error) {
	steps := stepsOf(call.Receiver())
	if len(steps) > 1 && !slices.ContainsFunc(steps, isNamed("filter flatMap distinct")) {
		return refuse(call, "Java may skip the steps before count. Count the source.")
	}
	return row{Go: "pipeline.Count($this)"}, nil
}

// flatMap takes only inner streams that hold nothing back, since Java reads ahead in the others.
func flatMap(call library.Call) (row, error) {
	reference, isReference := call.Args()[0].(*tree.MethodRef)
	steps := stepsOf(resultOf(call.Args()[0]))
	if isReference && reference.Method != nil && reference.Method.Signature() == "stream()" ||
		len(steps) > 0 && !slices.ContainsFunc(steps, isNamed("sorted limit flatMap")) {
		return flowing("pipeline.FlatMap($this, $1)")(call)
	}
	return refuse(call, streamAdvice)
}
