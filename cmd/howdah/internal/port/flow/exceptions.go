package flow

import (
	"maps"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const (
	throwable   = "java.lang.Throwable"
	exception   = "java.lang.Exception"
	ioException = "java.io.IOException"

	nullPointer       = "java.lang.NullPointerException"
	arithmetic        = "java.lang.ArithmeticException"
	classCast         = "java.lang.ClassCastException"
	illegalArgument   = "java.lang.IllegalArgumentException"
	indexOutOfBounds  = "java.lang.ArrayIndexOutOfBoundsException"
	negativeArraySize = "java.lang.NegativeArraySizeException"
)

// Fails reports whether the code can end with an error, as opposed to a panic.
// For a method it speaks of the whole family and of the lambdas that implement
// it, so it says whether the Go signature has an error, unless one is imposed.
// For a constructor it includes the class's instance initializers. For a call
// it includes the arguments: ask about call.Method for the call alone.
func (f *Facts) Fails(code tree.Node) bool { return len(f.behaviourOf(code).errors) > 0 }

// Thrown returns the binary names of the exceptions that the code can end with as
// errors. Each stands for its subclasses too.
func (f *Facts) Thrown(code tree.Node) []string {
	return slices.Sorted(maps.Keys(f.behaviourOf(code).errors))
}

// NeedsTry reports whether a catch of t could catch something that Go raises as a
// panic. It does not consider finally or resources: see [Effects].Panics.
func (f *Facts) NeedsTry(t *tree.Try) bool {
	var guarded behaviour
	f.addGuarded(&guarded, t)
	return slices.ContainsFunc(t.Catches, func(c *tree.Catch) bool { return f.mayCatchAny(c, guarded.panics) })
}

// IsDead reports whether nothing, neither error nor panic, can reach the catch.
func (f *Facts) IsDead(c *tree.Catch) bool { return !f.live[c] }

// MayBeCaught reports whether the member can run beneath a try of the program's that has a catch or a finally.
// In a library, whose callers are unknown, any member can.
func (f *Facts) MayBeCaught(m tree.Member) bool { return f.isLibrary || f.caught[m] }

// IsBeneathTry is [Facts.MayBeCaught] for the program's own callers alone.
func (f *Facts) IsBeneathTry(m tree.Member) bool { return f.caught[m] }

func (f *Facts) findExceptions() {
	f.exceptions = map[string]*tree.Class{}
	for _, name := range slices.Sorted(maps.Keys(f.program.ByName)) {
		if class := f.program.ByName[name]; class.Extends(throwable) {
			f.exceptions[name] = class
			if !class.HasSource() && f.exceptions[class.Simple] == nil {
				f.exceptions[class.Simple] = class
			}
		}
	}
}

// addNamed adds the exceptions that a row names.
func (f *Facts) addNamed(to *set[string], names []string) {
	for _, name := range names {
		if class := f.exceptions[name]; class != nil {
			name = class.Name
		}
		to.add(name)
	}
}

func addTypes(to *set[string], types ...*tree.Type) {
	for _, t := range types {
		if t.Kind == tree.Union {
			addTypes(to, t.Parts...)
		} else if class := t.ErasedClass(); class != nil {
			to.add(class.Name)
		}
	}
}

// catchesAll reports whether the catch takes every exception of the named class.
func (f *Facts) catchesAll(c *tree.Catch, name string) bool {
	class := f.exceptions[name]
	return slices.ContainsFunc(c.Types, func(t *tree.Type) bool {
		if class == nil {
			return t.Is(throwable) || t.Is(exception)
		}
		return class.Type.IsSubtype(t)
	})
}

// mayCatchAny reports whether the catch may take an exception of one of the named classes.
func (f *Facts) mayCatchAny(c *tree.Catch, names set[string]) bool {
	for name := range names {
		isSubclass := slices.ContainsFunc(c.Types, func(t *tree.Type) bool { return t.Extends(name) })
		if f.exceptions[name] == nil || isSubclass || f.catchesAll(c, name) {
			return true
		}
	}
	return false
}

// addGuarded adds what the catches of a try stand guard over.
func (f *Facts) addGuarded(b *behaviour, t *tree.Try) {
	for _, resource := range t.Resources {
		f.add(b, resource.Var)
		f.add(b, resource.Close)
	}
	f.add(b, t.Body)
}

func (f *Facts) addTry(b *behaviour, t *tree.Try) {
	var guarded behaviour
	f.addGuarded(&guarded, t)
	for _, c := range t.Catches {
		if f.mayCatchAny(c, guarded.errors) || f.mayCatchAny(c, guarded.panics) {
			f.live.add(c)
			f.add(b, c.Body)
		}
		isCaught := func(name string, _ bool) bool { return f.catchesAll(c, name) }
		maps.DeleteFunc(guarded.errors, isCaught)
		maps.DeleteFunc(guarded.panics, isCaught)
	}
	b.absorb(&guarded)
	b.changes = b.changes || guarded.changes
	if t.Finally != nil {
		f.add(b, t.Finally)
	}
}

// addPanics adds what the JVM throws by itself at a node.
func (f *Facts) addPanics(b *behaviour, n tree.Node) {
	if slices.ContainsFunc(f.neededObjects(n), f.MayBeNull) {
		b.panics.add(nullPointer)
	}
	divides := func(op tree.Op, in *tree.Type, divisor tree.Expr) {
		if (op == "/" || op == "%") && in.IsIntegral() && (divisor.Const() == nil || divisor.Const().Int == 0) {
			b.panics.add(arithmetic)
		}
	}
	switch n := n.(type) {
	case *tree.Index:
		b.panics.add(indexOutOfBounds)
	case *tree.Binary:
		divides(n.Op, n.Operand, n.Y)
	case *tree.Assign:
		divides(n.Op, n.Operand, n.Value)
	case *tree.Cast:
		if from := n.X.Type(); from.IsReference() && !from.IsSubtype(n.Type()) && !from.IsBox() {
			b.panics.add(classCast)
		}
	case *tree.NewArray:
		if slices.ContainsFunc(n.Dims, mayBeNegative) {
			b.panics.add(negativeArraySize)
		}
	case *tree.ForEach:
		if n.X.Type().Extends("java.util.Collection") {
			b.panics.add("java.util.ConcurrentModificationException")
		}
		if n.Var.Type.IsPrimitive() && f.Nullness(n.X).Elem().Itself() {
			b.panics.add(nullPointer)
		}
	}
}

func mayBeNegative(e tree.Expr) bool {
	_, isLength := e.(*tree.Length)
	return !isLength && (e.Const() == nil || e.Const().Int < 0)
}

// neededObjects returns the parts of a node that are a NullPointerException if they are null.
func (f *Facts) neededObjects(n tree.Node) []tree.Expr {
	unboxed := func(to *tree.Type, values ...tree.Expr) []tree.Expr {
		if to.IsPrimitive() {
			return values
		}
		return nil
	}
	switch n := n.(type) {
	case *tree.Variable:
		if n.Init == nil {
			return nil
		}
		return unboxed(n.Type, n.Init)
	case *tree.Binary:
		return unboxed(n.Operand, n.X, n.Y)
	case *tree.Assign:
		if n.Op == "" {
			return unboxed(n.Target.Type(), n.Value)
		}
		return unboxed(n.Operand, n.Target, n.Value)
	case *tree.Cast:
		return unboxed(n.Type(), n.X)
	case *tree.Conditional:
		return append(unboxed(n.Type(), n.Then, n.Else), n.Cond)
	case *tree.NewArray:
		return append(unboxed(n.Type().Elem, n.Elems...), n.Dims...)
	case *tree.InstanceOf, *tree.ExprStmt:
		return nil
	case *tree.Return:
		// Only a box can be unboxed.
		if n.X == nil || !n.X.Type().IsBox() {
			return nil
		}
	}
	var needed []tree.Expr
	for _, child := range tree.Children(n) {
		if e, ok := child.(tree.Expr); ok {
			needed = append(needed, e)
		}
	}
	if c := f.calls[n]; c != nil && c.Invocation != nil && !c.inLibrary && f.families[c.Method].imposed == free {
		needed = slices.DeleteFunc(needed, func(e tree.Expr) bool {
			i := slices.Index(c.Args, e)
			return i >= 0 && c.ParamType(i).IsReference()
		})
	}
	return needed
}

func (f *Facts) findCaught() {
	var beneath []*routine
	for _, r := range f.routines {
		r.inspect(func(n tree.Node) {
			if _, ok := n.(*tree.Try); !ok {
				return
			}
			f.caught.add(r.member())
			tree.Inspect(n, func(inner tree.Node) bool {
				if c := f.calls[inner]; c != nil {
					beneath = append(append(beneath, c.targets...), c.callbacks...)
				}
				return true
			})
		})
	}
	for _, r := range closure(beneath...) {
		f.caught.add(r.member())
	}
}
