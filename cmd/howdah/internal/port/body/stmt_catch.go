package body

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/polish"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A catch is a clause that something can reach.
type catch struct {
	*tree.Catch
	classes []string // the *lang.ExceptionClass of each of its types that can be thrown
}

func (b *builder) liveCatches(s *tree.Try) ([]catch, error) {
	var live []catch
	for _, c := range s.Catches {
		if slices.ContainsFunc(c.Types, func(t *tree.Type) bool { return t.Is("java.lang.StackOverflowError") }) {
			const advice = "Go's stack is far deeper, and its overflow cannot be caught. Count the depth instead."
			return nil, &gocode.Hole{Pos: c.At, Missing: "catching java.lang.StackOverflowError", Advice: advice}
		}
		if b.facts.IsDead(c) {
			continue
		}
		var classes []string
		for _, t := range c.Types {
			class, err := b.exceptionClass(t)
			if err == nil {
				classes = append(classes, class)
			} else if b.mayBeMistaken(t.ErasedClass(), s) {
				return nil, err
			}
		}
		if len(classes) > 0 {
			live = append(live, catch{c, classes})
		}
	}
	return live, nil
}

// mayBeMistaken reports whether Java may throw a class that package lang lacks where Go gives an error of another class.
// Any other such class is never thrown, since all that would throw it is a hole.
func (b *builder) mayBeMistaken(class *tree.Class, s *tree.Try) bool {
	if slices.Contains(b.facts.Thrown(s.Body), class.Name) {
		return true
	}
	for _, super := range class.Ancestors()[1:] {
		switch super.Name {
		case "java.lang.RuntimeException", "java.lang.Exception", "java.lang.Error", throwable:
			return false
		}
		if _, err := b.exceptionClass(super.Type); err == nil {
			return true
		}
	}
	return false
}

// thrownByTry returns a class to which all that lang.Try can return belongs.
func (b *builder) thrownByTry() []string {
	for _, c := range b.plan.Program.ByName {
		isMade := len(c.Constructors) > 0 // A library's class has only those that the program mentions.
		if isMade && c.Extends(throwable) && !c.Extends("java.lang.Exception") {
			return []string{throwable}
		}
	}
	return []string{"java.lang.Exception"}
}

// catchesAll reports whether c is sure to catch an error that has one of the thrown classes.
func (b *builder) catchesAll(c catch, thrown []string) bool {
	return len(thrown) > 0 && !slices.ContainsFunc(thrown, func(name string) bool {
		return !slices.ContainsFunc(c.Types, func(t *tree.Type) bool {
			class := t.ErasedClass()
			return class.Name == name || class.Name == throwable || !class.HasSource() && class.Simple == name
		})
	})
}

// caughtName returns a name for the error that the catches test: Java's, if they agree on it.
func (b *builder) caughtName(catches []catch) string {
	name := ""
	for _, c := range catches {
		declared, err := b.plan.Variable(c.Var)
		if err != nil || declared.Go != "error" || name != "" && name != declared.Name {
			return b.temporary("caught")
		}
		name = declared.Name
	}
	return name
}

// dispatch emits the catches for the error in a variable, and passes it on if none takes it.
func (b *builder) dispatch(catches []catch, err string, thrown []string, end *jump) {
	b.dispatchFrom(catches, len(catches) == 1, err, thrown, end)
}

func (b *builder) dispatchFrom(catches []catch, isOnly bool, err string, thrown []string, end *jump) {
	if len(catches) == 0 {
		b.lines.Add(b.failure(err, thrown)...)
		return
	}
	c := catches[0]
	lines := b.catchLines(c, err, end)
	if b.catchesAll(c, thrown) {
		b.lines.Add(lines...)
		return
	}
	tests := make([]string, len(c.classes))
	for i, class := range c.classes {
		tests[i] = class + ".IsInstance(" + err + ")"
	}
	test := gocode.Parse(strings.Join(tests, " || "))
	rest := b.scoped(func() { b.dispatchFrom(catches[1:], false, err, thrown, end) })
	if isOnly && b.frame.guard == nil && !polish.Completes(rest) {
		b.lines.Nest("if "+gocode.Not(test).Text, rest)
		b.lines.Add(lines...)
		return
	}
	b.lines.Nest("if "+test.Text, lines)
	b.addElse(rest)
}

// catchLines returns the block of a catch, with its variable.
func (b *builder) catchLines(c catch, err string, end *jump) gocode.Block {
	declared, problem := b.plan.Variable(c.Var)
	b.lost[c.Var] = problem != nil
	lines := b.blockLines(c.Body, end)
	if problem != nil || declared.Name == err || !b.isMentioned(c.Var) {
		return lines
	}
	value := err
	if declared.Go != "error" {
		value = gocode.Lang("ExceptionAs") + "[" + declared.Go + "](" + err + ")"
	} else if renamed, ok := polish.Rename(lines, declared.Name, err); ok {
		return renamed
	}
	return append(gocode.Block{declared.Name + " := " + value}, lines...)
}
