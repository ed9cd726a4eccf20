package body

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const noTranslation = "there is no translation for it: write this line in Go by hand"

// call translates a call of a method. If its value is not used, the term that it returns may be empty.
func (b *builder) call(e *tree.Call, used bool) (term, error) {
	if e.Discarded != nil {
		if err := b.discard(e.Discarded); err != nil {
			return term{}, err
		}
	}
	if e.X != nil && e.X.Type().Kind == tree.Array && e.Method.Name == "clone" {
		return b.cloneArray(e)
	}
	s := b.siteOfCall(e, used)
	m := e.Method
	if !m.Class.HasSource() && e.X != nil && !e.Super && e.X.Type().ErasedClass() != nil {
		m = e.X.Type().ErasedClass().Implementation(m)
	}
	if !m.Class.HasSource() {
		return b.libraryCall(s, e.Super)
	}

	receiver, err := b.object(e.X)
	if err != nil {
		return term{}, err
	}
	return b.invoke(s, receiver, func(v term) (*layout.Callee, error) {
		object := asLayoutObject(e.X, v)
		object.Super = e.Super
		return b.scope.Callee(object, m, b.typeArguments(&e.Invocation))
	})
}

// typeArguments returns those of a call. Where javac has inferred a supertype that Go lacks, as BinaryComparable for two
// Texts, the type of the arguments themselves takes its place.
func (b *builder) typeArguments(call *tree.Invocation) []*tree.Type {
	types := slices.Clone(call.TypeArgs)
	for i, inferred := range types {
		if _, err := b.plan.Type(inferred); err == nil || call.Varargs {
			continue
		}
		var given []*tree.Type
		for j, param := range call.Method.Params {
			if param.Type.Kind == tree.TypeVar && param.Type.Param == call.Method.TypeParams[i] {
				given = append(given, call.Args[j].Type())
			}
		}
		if given = slices.CompactFunc(given, (*tree.Type).Equal); len(given) == 1 && given[0].Kind == tree.Declared {
			types[i] = given[0]
		}
	}
	return types
}

// creation translates new.
func (b *builder) creation(e *tree.New, used bool) (term, error) {
	s := &site{b: b, node: e, call: &e.Invocation, result: e.Type(), used: used}
	if !e.Method.Class.HasSource() {
		return b.libraryCall(s, false)
	}
	outer, err := b.object(e.Outer)
	if err != nil {
		return term{}, err
	}
	v, err := b.invoke(s, outer, func(v term) (*layout.Callee, error) {
		return b.scope.New(e.Type(), e.Method, asLayoutObject(e.Outer, v))
	})
	if v.java != nil {
		v.narrower = b.plan.Kind(v.java) == layout.Interface
	}
	return v.notNull(), err
}

// constructorCall emits this(…) or super(…).
func (b *builder) constructorCall(e *tree.ConstructorCall) error {
	s := &site{b: b, node: e, call: &e.Invocation, result: tree.Primitive(tree.Void)}
	if !e.Method.Class.HasSource() {
		s.receiver = &tree.This{ExprInfo: tree.ExprInfo{Static: b.scope.Class.Type}, Class: b.scope.Class}
		if len(e.Args) == 0 && b.table.Super(b.scope.Class.Super, e.Method) == nil {
			return nil // Whether the class can be extended at all is for layout to say.
		}
		_, err := b.libraryCall(s, true)
		return placed(err, e)
	}
	outer, err := b.object(e.Outer)
	if err == nil {
		_, err = b.invoke(s, outer, func(v term) (*layout.Callee, error) { return b.scope.Chained(e, asLayoutObject(e.Outer, v)) })
	}
	return placed(err, e)
}

// invoke calls a method or a constructor that has source. Find returns the callee for the value of the receiver.
func (b *builder) invoke(s *site, receiver *operand, find func(term) (*layout.Callee, error)) (term, error) {
	// The receiver may yet go into a temporary, but the types of the parameters are needed first.
	callee, err := find(b.receiverValue(receiver))
	if err != nil {
		return term{}, err
	}
	if callee == nil {
		return term{}, b.discardAll(s.call.Args)
	}
	arguments, err := b.arguments(s.call, callee)
	if err != nil {
		return term{}, err
	}
	if receiver != nil {
		receiver.late = both(receiver.late, nullCheck(receiver.mayBeNull()))
	}
	b.sequence(isShuffled(callee.Params), slices.Concat(append([][]*operand{{receiver}}, arguments...)...)...)

	object := b.receiverValue(receiver)
	if callee, err = find(object); err != nil {
		return term{}, err
	}
	args, err := b.passed(s.call, callee.Params, arguments)
	if err != nil {
		return term{}, err
	}
	return b.finishCall(s, callee, object, args)
}

func (b *builder) discardAll(list []tree.Expr) error {
	for _, e := range list {
		if err := b.discard(e); err != nil {
			return err
		}
	}
	return nil
}

// receiverValue returns a receiver as a method can be called on it. A Go method would run with a nil pointer.
func (b *builder) receiverValue(receiver *operand) term {
	switch {
	case receiver == nil:
		return term{}
	case receiver.Form == gocode.Direct && !receiver.place:
		return b.plain(receiver.term)
	case receiver.Form == gocode.Plain && b.plan.Kind(receiver.java) == layout.Interface && !b.mayBeCaught():
		return receiver.term
	}
	return b.present(receiver.term)
}

func (b *builder) contextOrBackground() string {
	return cmp.Or(b.context, gocode.Name("context", "Background")+"()")
}

// finishCall emits the call if it is a statement or can fail, and returns its value.
func (b *builder) finishCall(s *site, callee *layout.Callee, receiver term, args []term) (term, error) {
	if callee.Literal != "" {
		return term{Expr: gocode.Expr{Text: callee.Literal, Form: gocode.Direct}, java: b.plan.Held(s.result)}, nil
	}
	texts := make([]gocode.Expr, len(args))
	for i, arg := range args {
		texts[i] = arg.Expr
	}
	x := gocode.Expr{Text: callee.Func + "(" + gocode.List(texts) + ")"}
	failed, err := b.reportedError(callee, args)
	if err != nil {
		return term{}, err
	}

	isUsed := s.used && callee.Result != nil
	name := s.nameOfResult()
	var v term
	switch {
	case callee.Error && isUsed:
		name = b.temporary(cmp.Or(name, nameOfType(callee.Result.Java)))
		b.checked([]string{name}, x)
		v = b.held(gocode.Expr{Text: name}, *callee.Result)
		v.place = v.Form == gocode.Direct
	case callee.Error && callee.Result != nil:
		b.checked([]string{"_"}, x)
	case callee.Error:
		b.check(x)
	case !isUsed:
		b.emit("%s", x)
	default:
		v = b.held(x, *callee.Result)
		v.effects, v.name = called(x, v.java, outwardly(b.effectsOf(s.node).Effects), append(args, receiver)...).effects, name
		v.fresh = s.call.Method.Implicit && s.call.Method.Name == "values" && s.call.Method.Is(tree.Static)
		if failed.Text != "" && b.needsCheck(failed) {
			v = b.spill(v)
		}
	}
	if failed.Text != "" {
		b.checkReported(failed)
	}
	if s.used && callee.Result == nil && s.result.Kind != tree.Void {
		return term{}, refuse("the result of "+s.call.Method.String(), "the Go method has none")
	}
	return v, nil
}

// reportedError returns the error that a callee leaves in one of its arguments, if it fails in that way.
func (b *builder) reportedError(callee *layout.Callee, args []term) (gocode.Expr, error) {
	if callee.Imposed == nil || callee.Imposed.Failed == "" {
		return gocode.Expr{}, nil
	}
	return library.Expand(callee.Imposed.Failed, func(p library.Placeholder) (gocode.Expr, error) {
		n, _ := p.Operand()
		index := slices.IndexFunc(callee.Params, func(param layout.Param) bool { return param.Index == n-1 })
		if n == 0 || index < 0 {
			return gocode.Expr{}, fmt.Errorf("the template %q names no parameter", callee.Imposed.Failed)
		}
		return args[index].Expr, nil
	})
}

// checkReported looks at an error that is kept in an object, such as in.Err(). A function that itself fails by way of that
// object need not, unless it could go round a loop for ever, or do harm, on the zeros that follow a failure.
func (b *builder) checkReported(failed gocode.Expr, thrown ...string) {
	if b.needsCheck(failed) {
		b.check(failed, thrown...)
	}
}

func (b *builder) needsCheck(failed gocode.Expr) bool {
	object, _, _ := strings.Cut(failed.Text, ".")
	// What catches the end of the input may go on to use the fields, which the zeros would have overwritten.
	isResumed := strings.HasSuffix(failed.Text, "Err()") && (b.facts.IsBeneathTry(b.scope.Member) || b.facts.ResumesReads())
	return !strings.HasPrefix(b.failsBy(), object+".") || b.inLoop() || isResumed
}
