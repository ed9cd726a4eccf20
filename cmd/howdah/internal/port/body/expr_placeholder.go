package body

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/java"
)

// fill returns the Go for a placeholder of a row's template.
func (u *rowUse) fill(p library.Placeholder) (gocode.Expr, error) {
	n, isOperand := p.Operand()
	switch {
	case p.IsType():
		goType, err := u.typeFor(p)
		return gocode.Parse(goType), err
	case p.Name == "ctx":
		return gocode.Parse(u.b.contextOrBackground()), nil
	case p.Name == "jdk":
		return gocode.Expr{Text: strconv.Itoa(u.JDK())}, nil
	case !isOperand:
		if u.locals[p.Name] == "" {
			u.locals[p.Name] = u.b.temporary(strings.TrimPrefix(p.Name, "_"))
		}
		return gocode.Parse(u.locals[p.Name]), nil
	case p.Rest:
		return u.rest(n, p)
	case n >= len(u.operands) || n == 0 && u.receiver == nil:
		return gocode.Expr{}, fmt.Errorf("the template %q names an operand that the call lacks", gocode.Readable(u.template))
	}
	v, err := u.operandFor(n, p)
	return v.Expr, err
}

// typeNamed returns the Java type for T1, M1 or R.
func (u *rowUse) typeNamed(name string) (*tree.Type, error) {
	var args []*tree.Type
	switch {
	case name == "R":
		return u.gives, nil
	case name[0] == 'M':
		args = u.call.TypeArgs
	case u.owner != nil:
		args = library.TypeArguments(u.owner)
	}
	index := int(name[1] - '1')
	if index < len(args) && args[index] != nil {
		return u.b.plan.Held(args[index]), nil
	}
	return u.b.objectType(), nil
}

func (u *rowUse) typeFor(p library.Placeholder) (string, error) {
	var t *tree.Type
	var err error
	if n, isOperand := p.Operand(); isOperand {
		t = u.operandTree(n).Type()
	} else if t, err = u.typeNamed(p.Name); err != nil {
		return "", err
	}
	if strings.HasPrefix(p.Modifier, "direct") {
		return u.b.plan.DirectType(t)
	}
	return u.b.plan.Type(t)
}

// rest returns the arguments from $n on.
func (u *rowUse) rest(n int, p library.Placeholder) (gocode.Expr, error) {
	m := u.call.Method
	isArray := m.Varargs && !u.call.Varargs
	element := p
	if p.Modifier == "array" || isArray {
		element.Modifier = ""
	}
	var list []gocode.Expr
	for ; n < len(u.operands); n++ {
		v, err := u.operandFor(n, element)
		if err != nil {
			return gocode.Expr{}, err
		}
		list = append(list, v.Expr)
	}
	text := gocode.List(list)
	switch {
	case p.Modifier == "array" && !isArray:
		goType, err := u.b.plan.Type(u.params[len(u.params)-1])
		return gocode.Expr{Text: goType + "{" + text + "}"}, err
	case p.Modifier != "array" && isArray:
		text += "..."
	}
	return gocode.Expr{Text: text}, nil
}

// operandFor returns an operand, which has been put in sequence, as a placeholder asks for it.
func (u *rowUse) operandFor(n int, p library.Placeholder) (term, error) {
	var v term
	var err error
	switch o := u.operands[n]; {
	case o == nil:
		v, err = u.b.this(u.receiver.(*tree.This).Class)
	case u.prepared[n]:
		v = o.term
	case p.Modifier == "direct" && o.Form == gocode.Direct && !o.place && n == 0 && u.row.Effects().Changes.Has(library.This):
		o.term = u.b.spill(o.term)
		v = o.term
	default:
		v = o.term
	}
	if err == nil && !u.prepared[n] {
		v, err = u.convert(n, v, p)
	}
	if err != nil {
		return term{}, err
	}
	switch {
	case !u.needsType(n, p):
	case p.Modifier == "byte" && v.Form == gocode.Untyped:
		v.Expr = gocode.Call("byte", v.Expr)
	default:
		v = typed(v)
	}
	u.filled = append(u.filled, v)
	return u.tidied(v, p), nil
}

// unfused are the methods whose Go cannot add to an argument before it has been rounded.
var unfused = []string{"round", "floor", "ceil", "sqrt", "log", "log10", "exp", "pow", "abs"}

// tidied leaves out a conversion that the place of a placeholder makes needless.
func (u *rowUse) tidied(v term, p library.Placeholder) term {
	isRounded := strings.HasSuffix(u.class.Java, "Writable") || u.class.Java == "java.lang.Math" && slices.Contains(unfused, u.call.Method.Name)
	switch {
	case v.java.IsIntegral() && u.class.Go == "*"+p.Callee: // It is converted to the number that the class is in Go.
		v.Expr = unwidened(v)
	case p.Argument && isRounded:
		v.Expr = bare(v)
	case v.narrowKind != 0 && p.Callee == goPrimitives[v.narrowKind] && v.narrow.Precedence == gocode.Primary:
		v.Expr = v.narrow
		u.needless = append(u.needless, "("+gocode.Call(p.Callee, v.Expr).Text+")", "("+v.Text+")")
	}
	return v
}

// needsType reports whether Go would infer the type of an untyped constant in the place of a placeholder.
func (u *rowUse) needsType(n int, p library.Placeholder) bool {
	switch {
	case p.Modifier == "int" || u.template == "$1":
		return false
	case p.Callee == "min" || p.Callee == "max":
		return u.allConstant()
	}
	// A method's parameters have their types already, but Go infers those of a generic function.
	return !p.Argument || !(n > 0 && u.paramType(n).IsPrimitive() || strings.HasPrefix(u.template, "$this."))
}

func (u *rowUse) allConstant() bool {
	return !slices.ContainsFunc(u.operands, func(o *operand) bool { return o != nil && !o.goConstant })
}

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
		return b.fit(v, layout.Slot{Java: b.objectType(), Go: "any"})
	case "own":
		if p.Dereferenced && v.Form == gocode.Plain { // That panics for nil.
			return v.doing(nullCheck(v.mayBeNull())), nil
		}
		u.nullElements = u.nullElements || b.hasNullableElements(v.java, v.null) && v.java.Kind == tree.Array
		return b.plain(b.present(v)), nil
	case "pattern":
		return b.pattern(v)
	case "seq":
		return b.sequenceOf(v)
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
	slot, err := u.b.plan.Slot(to, 0)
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
		if v = v.with(x); err != nil {
			return term{}, err
		}
		if u.class.Embed != "" {
			v.java = u.owner
		}
	}
	if u.owner != nil && u.class.Kind != library.Static && !v.java.Equal(u.owner) && (u.class.Kind != library.Interface || b.hasUpcast(v.java, u.owner)) {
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
