package decl

import (
	"fmt"
	"go/scanner"
	"go/token"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/body"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/polish"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// method writes a method or a constructor.
func (t *translator) method(m *tree.Method) {
	switch {
	case m.Is(tree.Abstract):
		return // Its interface has it.
	case m.IsConstructor() && (t.plan.IsEmpty(m) || t.plan.IsBareEnum(m.Class) || t.plan.IsNamespace(m.Class)):
		return
	case m.Implicit && m.Is(tree.Static) && !t.plan.IsCalled(m):
		return
	}
	scope, err := t.plan.MethodScope(m)
	switch {
	case err != nil:
		t.out.add(nil, documented(m.Comments, t.leaveOut(m, err)...)...)
	case m.IsConstructor():
		t.constructor(scope, m)
	default:
		t.function(scope, m, func() (gocode.Block, error) { return t.methodBody(scope, m) })
	}
}

// function writes the Go function of a scope. Write gives its body.
func (t *translator) function(scope *layout.Scope, m *tree.Method, write func() (gocode.Block, error)) {
	lines, err := t.attempt(m, write)
	if err != nil {
		lines = holeLines(m.At, t.note(m, err))
		if scope.Signature.Result != nil || scope.Signature.Error {
			lines.Add(`panic("unreachable")`)
		}
	}
	t.out.add(m, documented(m.Comments, braced(t.heading(scope, m), lines, m.Body)...)...)
}

// attempt returns what write gives for a member, unless the member is stubbed. A panic spoils only that member.
func (t *translator) attempt(member tree.Member, write func() (gocode.Block, error)) (lines gocode.Block, err error) {
	if hole := t.stubbed[member]; hole != nil {
		return nil, hole
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v, in %s", cause, panicPlace())
		}
	}()
	return write()
}

// panicPlace returns the file and line of the translator at which the current panic arose.
func panicPlace() string {
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	for {
		frame, more := frames.Next()
		if !strings.HasPrefix(frame.Function, "runtime.") || !more {
			return fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line)
		}
	}
}

// braced returns a function. It is on one line if it is empty, or is a getter or was on one line in Java.
func braced(heading string, lines gocode.Block, java *tree.Block) gocode.Block {
	const width = 120
	text := lines.String()
	isShort := !strings.Contains(text, "\n") && !strings.Contains(text, "//") && len(gocode.Readable(heading+text)) < width
	if text == "" || isShort && (java == nil || java.At.Line == java.At.EndLine || !strings.Contains(text, "(")) {
		return gocode.Block{heading + " { " + text + " }"}
	}
	var function gocode.Block
	function.Nest(heading, lines)
	return function
}

// heading returns a function's first line, without its brace.
func (t *translator) heading(scope *layout.Scope, m *tree.Method) string {
	signature := scope.Signature
	switch {
	case m.Is(tree.Static):
		return "func " + signature.Name + layout.DeclareTypeParams(m.TypeParams) + signature.String()
	case t.plan.SelfFunction(m) != "" || m.IsConstructor() && !t.plan.HasInit(m):
		return "func " + signature.Name + layout.DeclareTypeParams(t.plan.TypeParams(m.Class)) + signature.String()
	}
	return t.methodHeading(m.Class) + signature.Name + signature.String()
}

func (t *translator) methodBody(scope *layout.Scope, m *tree.Method) (gocode.Block, error) {
	guards, err := t.plan.Guards(m)
	if err != nil {
		return nil, err
	}
	var lines gocode.Block
	switch {
	case m.Body != nil:
		lines, err = t.code(scope, m, m.Body)
	case m.Class.Kind == tree.EnumClass && m.Implicit:
		lines, err = t.enumMethod(scope, m)
	case m.Class.Kind == tree.RecordClass && m.Implicit:
		lines, err = t.recordMethod(scope, m)
	default:
		err = &gocode.Hole{Missing: "a native method", Advice: "Write it in Go."}
	}
	if m == readFields(m.Class) && t.plan.SelfFunction(m) == "" {
		guards.Add(t.constructLate(m.Class)...)
	}
	return slices.Concat(guards, t.withReceiver(scope, m, lines)), err
}

// code translates a block as the body of a scope's function.
func (t *translator) code(scope *layout.Scope, owner tree.Member, block *tree.Block) (gocode.Block, error) {
	prologue, err := scope.Prologue()
	if err != nil {
		return nil, err
	}
	lines, holes := body.Function(scope, block)
	t.holes[owner] = append(t.holes[owner], holes...)
	if len(prologue) == 0 {
		return lines, nil
	}
	return polish.Body(slices.Concat(prologue, lines)), nil
}

// withReceiver declares the receiver in the body of a function that has only self, if the body uses it.
func (t *translator) withReceiver(scope *layout.Scope, m *tree.Method, lines gocode.Block) gocode.Block {
	class := t.plan.Class(scope.Class)
	if t.plan.SelfFunction(m) == "" || class.As == "" || !usesVariable(lines, class.Receiver) {
		return lines
	}
	return slices.Insert(lines, 0, class.Receiver+" := self."+class.As+"()")
}

// usesVariable reports whether some lines have a name that follows no dot.
func usesVariable(lines gocode.Block, name string) bool {
	source := []byte(lines.String())
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for previous := token.ILLEGAL; previous != token.EOF; {
		_, kind, text := s.Scan()
		if kind == token.IDENT && text == name && previous != token.PERIOD {
			return true
		}
		previous = kind
	}
	return false
}
