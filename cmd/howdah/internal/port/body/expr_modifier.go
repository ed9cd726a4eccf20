package body

import (
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/java"
)

// isEarly reports whether an operand's conversion can be done as soon as it is evaluated. The others check for null or read
// what a pointer points to, which Java does only when it makes the call.
func (u *rowUse) isEarly(n int, p library.Placeholder) bool {
	if n == 0 || u.isSpread(n) {
		return false
	}
	switch p.Modifier {
	case "text", "any", "nullable":
		return true
	case "":
		return u.isElement(n)
	}
	return library.Placeholder{Name: p.Modifier}.IsType()
}

// isSpread reports whether an argument is an array that is passed as the varargs.
func (u *rowUse) isSpread(n int) bool {
	return u.call.Method.Varargs && !u.call.Varargs && n == len(u.call.Args)
}

// isElement reports whether the type of an argument's parameter is a type variable.
func (u *rowUse) isElement(n int) bool {
	params := u.call.Method.Params
	t := params[min(n, len(params))-1].Type
	if u.call.Varargs && n >= len(params) {
		t = t.Elem
	}
	return t.Kind == tree.TypeVar
}

// convert gives an operand the type and the form that a placeholder asks for.
func (u *rowUse) convert(n int, v term, p library.Placeholder) (term, error) {
	b := u.b
	switch p.Modifier {
	case "text":
		return b.text(v)
	case "any":
		if b.hasNoText(v.java) && u.call.Method.Name == "equals" {
			return b.asObject(v), nil
		}
		return b.fit(v, layout.Slot{Java: b.objectType(), Go: "any"})
	case "own":
		if p.Dereferenced && v.Form == gocode.Plain { // That panics for nil.
			return v.doing(nullCheck(v.mayBeNull())), nil
		}
		v, err := u.withElementsOfFlow(n, v)
		if err != nil {
			return term{}, err
		}
		u.nullElements = u.nullElements || b.hasNullableElements(v.java, v.null) && v.java.Kind == tree.Array
		return b.plain(b.present(v)), nil
	case "pattern":
		return b.pattern(v)
	case "seq":
		return u.sequenceFor(n, v)
	case "int", "rune", "byte":
		return b.inGoNumber(v, p.Modifier)
	}
	if (library.Placeholder{Name: p.Modifier}).IsType() {
		return u.asTypeArgument(v, p.Modifier)
	}
	if p.Modifier == "chars" && v.Form == gocode.Bytes {
		return v, nil
	}
	if n == 0 {
		return u.asReceiver(v, p)
	}
	return u.asParameter(n, v, p)
}

// withElementsOfFlow makes the elements of an array Nullable if flow says that they are, which is what a row goes by.
// A library gives an array without them, even where a copy of it is padded with nulls.
func (u *rowUse) withElementsOfFlow(n int, v term) (term, error) {
	e := u.operandTree(n)
	if v.java.Kind != tree.Array || !isWritten(e) || !u.HasNullableElements(e) {
		return v, nil
	}
	stated := u.row.Effects()
	v.fresh = v.fresh || n > 0 && !(stated.Changes|stated.Aliases).Has(library.Arg(n-1))
	return u.b.elementsFor(v, layout.Slot{Java: v.java, Null: u.b.facts.Nullness(e)})
}

// lacksMethods reports whether v is of a type parameter, which in Go has none of the methods of its bound.
func (b *builder) lacksMethods(v term, bound *tree.Type) bool {
	goType, _ := b.plan.Type(bound)
	return b.plan.Kind(v.java) == layout.TypeParam && goType != "any"
}

func (b *builder) inGoNumber(v term, goType string) (term, error) {
	v, err := b.unboxed(v)
	switch {
	case err != nil:
		return term{}, err
	case goType == "int":
		return wideInt(v), nil
	case goType == "byte":
		return b.asOctet(numeric(v, tree.Primitive(tree.Byte))), nil
	case v.Form == gocode.Untyped || v.java.Kind == tree.Int && v.Form == gocode.Plain && v.narrow.Text == "":
		return numeric(v, tree.Primitive(tree.Int)), nil
	}
	return v.as(gocode.Call("rune", unwidened(v)), tree.Primitive(tree.Int)), nil
}

// asTypeArgument converts the argument of get(Object) and its kin to the type of the collection's elements.
func (u *rowUse) asTypeArgument(v term, name string) (term, error) {
	to, err := u.typeNamed(name)
	if err != nil {
		return term{}, err
	}
	if from := u.b.plan.Program.Box(v.java); !from.IsSubtype(to) && !from.Equal(to) {
		return term{}, refuse("a "+from.SimpleName()+" looked up among "+to.SimpleName()+"s", "Java finds nothing unless it is of that class: convert it first")
	}
	slot, err := u.b.plan.Element(to)
	if err != nil {
		return term{}, err
	}
	return u.b.fit(v, slot)
}

func (u *rowUse) asReceiver(v term, p library.Placeholder) (term, error) {
	b := u.b
	if p.Modifier == "nullable" {
		return u.withNull(v, v.java)
	}
	if p.Modifier != "direct" || !b.plan.HasDirect(v.java) {
		v = b.present(v)
	}
	if isUsers(v.java) && u.owner != nil {
		x, err := b.scope.AsLibrary(asLayoutObject(u.receiver, b.plain(v)), u.owner.Class)
		isPart := x.Text != b.plain(v).Text
		if v = v.with(x); err != nil {
			return term{}, err
		}
		if u.class.Embed != "" || isPart && u.class.Kind == library.Pointer {
			v.java = u.owner
		}
	}
	isOther := u.owner != nil && u.class.Kind != library.Static && !v.java.Equal(u.owner)
	if isOther && (u.class.Kind != library.Interface || b.hasUpcast(v.java, u.owner) || b.lacksMethods(v, u.owner)) {
		var err error
		if v, err = b.reference(b.present(v), u.owner); err != nil {
			return term{}, err
		}
	}
	if p.Modifier == "direct" {
		return b.direct(v)
	}
	return b.plain(v), nil
}

func (u *rowUse) withNull(v term, to *tree.Type) (term, error) {
	slot, err := u.b.plan.Slot(to, 1)
	if err != nil {
		return term{}, err
	}
	return u.b.fit(v, slot)
}

func (u *rowUse) asParameter(n int, v term, p library.Placeholder) (term, error) {
	b, to := u.b, u.paramType(n)
	if p.Modifier == "nullable" {
		return u.withNull(v, to)
	}
	slot, err := b.plan.Slot(to, 0)
	if u.isElement(n) {
		slot, err = b.plan.Element(to)
	}
	if err != nil {
		return term{}, err
	}
	switch isDirect := p.Modifier == "direct" && b.plan.HasDirect(to); {
	case isDirect:
		slot.Form = gocode.Direct
	case v.java.Kind == tree.Null && !u.isElement(n):
		return term{}, refuse("null passed to "+u.call.Method.String(), "the Go function takes no null: pass a value")
	case !u.isElement(n) && v.java.IsReference():
		v = b.present(v)
	}
	// The library may have a copy of an array that it neither changes nor keeps.
	stated := u.row.Effects()
	v.fresh = v.fresh || !(stated.Changes | stated.Keeps | stated.Aliases).Has(library.Arg(n-1))
	return b.fit(v, slot)
}

// pattern returns a regular expression, compiled.
func (b *builder) pattern(v term) (term, error) {
	v = b.plain(b.present(v))
	if v.constant == nil {
		compiled := gocode.Call(gocode.Lang("Must"), gocode.Call(gocode.Java("Compile"), v.Expr))
		return called(compiled, v.java, panics, v), nil
	}
	text, _ := v.constant.Text()
	if _, err := java.Compile(text); err != nil {
		return term{}, refuse("a pattern that does not compile", err.Error())
	}
	source := strconv.Quote(text)
	if strings.Contains(text, `\`) && strconv.CanBackquote(text) {
		source = "`" + text + "`"
	}
	name := b.plan.Global(b.scope.Class, nameOfPattern(text), gocode.Java("MustCompile")+"("+source+")")
	return term{Expr: gocode.Expr{Text: name}, java: v.java}, nil
}

// sequenceFor returns the elements of an operand, copied if the parameter takes them as a wider type.
func (u *rowUse) sequenceFor(n int, v term) (term, error) {
	const iterable = "java.lang.Iterable"
	b := u.b
	elements, err := b.sequenceOf(v)
	if err != nil || n == 0 {
		return elements, err
	}
	from, to := v.java.AsSuper(iterable), u.paramType(n).AsSuper(iterable)
	isWidened := from != nil && to != nil && len(from.Args)+len(to.Args) == 2 && u.isOfClassElements(n) &&
		!b.sameGoType(from.Args[0], to.Args[0]) && b.plan.Kind(to.Args[0]) == layout.Interface
	if !isWidened {
		return elements, nil
	}
	list := elements.as(gocode.Call(gocode.Name("slices", "Collect"), elements.Expr), tree.ArrayOf(from.Args[0]))
	list, err = b.upcastElements(list, tree.ArrayOf(to.Args[0]))
	return elements.with(gocode.Call(gocode.Name("slices", "Values"), list.Expr)), err
}

// isOfClassElements reports whether a parameter is a Collection<? extends E>, for a type variable E.
func (u *rowUse) isOfClassElements(n int) bool {
	args := u.call.Method.Params[min(n, len(u.call.Method.Params))-1].Type.Args
	return len(args) == 1 && args[0].Kind == tree.Wildcard && args[0].Upper.Kind == tree.TypeVar && args[0].Upper.Param.Class != nil
}

// sequenceOf returns an iter.Seq of the elements of an array or a collection.
func (b *builder) sequenceOf(v term) (term, error) {
	v = b.plain(b.present(v))
	if v.java.Kind == tree.Array {
		v.fresh = true
		v, err := b.elementsFor(v, layout.Slot{Java: v.java})
		return v.with(gocode.Call(gocode.Name("slices", "Values"), v.Expr)), err
	}
	row := b.table.Nearest(v.java, func(c *library.Class) bool { return c.Elements != "" })
	if row == nil {
		return term{}, refuse("the elements of a "+v.java.Erasure().String(), noTranslation)
	}
	x, err := b.fill(row.Elements, v)
	return v.with(x), err
}

// fillClassTemplate fills in a template of a class's row, with v as $this and the type arguments of owner.
func (b *builder) fillClassTemplate(template string, v term, owner *tree.Type) (gocode.Expr, error) {
	if strings.Count(template, "$this")+strings.Count(template, "${this") > 1 {
		v = b.repeatable(v)
	}
	u := &rowUse{site: &site{b: b, call: &tree.Invocation{}}, owner: owner, gives: owner, locals: map[string]string{}}
	return library.Expand(template, func(p library.Placeholder) (gocode.Expr, error) {
		if p.Name != "this" {
			return u.fill(p)
		}
		if p.Modifier == "direct" {
			pointee, err := b.direct(v)
			return pointee.Expr, err
		}
		return v.Expr, nil
	})
}
