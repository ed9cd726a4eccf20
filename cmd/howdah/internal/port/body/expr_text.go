package body

import (
	"fmt"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// textOperand translates e and takes its text.
func (b *builder) textOperand(e tree.Expr) (*operand, error) {
	o, err := b.operand(e, b.text)
	if len(o.before) > 0 && e.Type().IsReference() {
		o.beforeEffects = both(o.beforeEffects, b.printing(e.Type()))
	}
	return o, placed(err, e)
}

// text returns the string that String.valueOf gives.
func (b *builder) text(v term) (term, error) {
	null := gocode.Expr{Text: `"null"`}
	switch {
	case v.java.Kind == tree.Null:
		return term{Expr: null, java: b.stringType()}, nil
	case v.java.IsString() && v.Form == gocode.Nullable && v.mayBeNull():
		return v.with(method(v.Expr, "Or", null)).notNull(), nil
	case v.java.IsString():
		return b.plain(b.present(v)), nil
	case v.java.IsPrimitive(), v.java.IsBox() && !v.mayBeNull() && b.plan.Kind(v.java) == layout.Value:
		v, err := b.unboxed(v)
		return b.primitiveText(v), err
	case v.java.Kind == tree.Array:
		return term{}, refuse("the text of an array", "Java prints its address: print the elements, if that is what is meant")
	case b.elementsHaveNoText(v.java):
		return term{}, unprintableElements(v.java)
	case v.java.IsBox() || b.printsByItsClass(v.java):
		return b.textAtRunTime(v), nil
	case !v.mayBeNull():
		return b.objectText(v)
	}
	v = b.repeatable(v)
	name := b.temporary("text")
	b.emit("%s := %s", name, null)
	err := b.nest("if "+gocode.Not(b.isNull(v).Expr).Header(), func() error {
		text, err := b.objectText(v.notNull())
		b.emit("%s = %s", name, text)
		return err
	})
	return term{Expr: gocode.Expr{Text: name}, java: b.stringType()}, err
}

func (b *builder) primitiveText(v term) term {
	var x gocode.Expr
	isLiteral := v.constant != nil && !token.IsIdentifier(v.Text) && !strings.Contains(v.Text, "(")
	switch kind := v.java.Kind; {
	case isLiteral && kind == tree.Char && !utf16.IsSurrogate(rune(v.constant.Int)):
		x.Text = strconv.Quote(string(rune(v.constant.Int)))
	case isLiteral && kind != tree.Char && v.java.IsIntegral():
		x.Text = strconv.Quote(strconv.FormatInt(v.constant.Int, 10))
	case kind == tree.Boolean:
		x = gocode.Call(gocode.Name("strconv", "FormatBool"), v.Expr)
	case kind == tree.Char:
		x = gocode.Call(gocode.Lang("CharString"), v.Expr)
	case kind == tree.Long:
		x = gocode.Call(gocode.Name("strconv", "FormatInt"), v.Expr, gocode.Expr{Text: "10"})
	case kind == tree.Float:
		x = gocode.Call(b.onJDK("FormatFloat"), bare(v))
	case kind == tree.Double:
		x = gocode.Call(b.onJDK("FormatDouble"), bare(v))
	default:
		x = gocode.Call(gocode.Name("strconv", "Itoa"), wideInt(v).Expr)
	}
	return called(x, b.stringType(), effects{}, v)
}

// onJDK returns a function of package java that prints floats with the digits of the job's JDK.
func (b *builder) onJDK(function string) string {
	const firstWithShortestDigits = 19
	if b.plan.Options.JDK >= firstWithShortestDigits {
		return gocode.Java(function)
	}
	return fmt.Sprintf("%s(%d).%s", gocode.Java("JDK"), b.plan.Options.JDK, function)
}

func (b *builder) textAtRunTime(v term) term {
	own := b.printing(v.java)
	v = b.asObject(v)
	release := gocode.Expr{Text: strconv.Itoa(b.plan.Options.JDK)}
	return called(gocode.Call(gocode.Lang("ToString"), v.Expr, release), b.stringType(), own, v)
}

// printing returns the effects of toString on an object of a type.
func (b *builder) printing(t *tree.Type) effects {
	if b.plan.Kind(t) == layout.Value {
		return effects{}
	}
	all := reads
	for _, class := range b.plan.Program.Classes {
		if m := class.Method("toString()"); m != nil && m.Body != nil && (class.Type.IsSubtype(t) || t.IsSubtype(class.Type)) {
			all = both(all, outwardly(b.facts.Effects(m)))
		}
	}
	return all
}

// printsByItsClass reports whether only an object's own class knows its text, and not the type that it is held as.
func (b *builder) printsByItsClass(t *tree.Type) bool {
	if kind := b.plan.Kind(t); kind != layout.Interface {
		return kind == layout.TypeParam
	}
	toString := b.toStringOf(t)
	row := b.table.Method(t, toString)
	return !toString.Class.HasSource() && b.printerOf(t) == nil && (row == nil || row.Class().Java == objectClass)
}

// hasNoText reports whether t is a library's class that no row prints, and that Go holds by value. Among other objects it
// would pass for the number or the string that stands for it.
func (b *builder) hasNoText(t *tree.Type) bool {
	if t.Kind != tree.Declared || b.plan.Kind(t) != layout.Value || b.printerOf(t) != nil {
		return false
	}
	row := b.table.Method(t, b.toStringOf(t))
	return row == nil || row.Refusal != "" || row.Class().Java == objectClass || row.Class().Java == "java.lang.Enum"
}

// elementsHaveNoText reports whether t is a library's container that holds such a class, at any depth.
func (b *builder) elementsHaveNoText(t *tree.Type) bool {
	return !isUsers(t) && slices.ContainsFunc(t.Args, func(arg *tree.Type) bool { return b.hasNoText(arg) || b.elementsHaveNoText(arg) })
}

func unprintableElements(t *tree.Type) error {
	return refuse("the text of a "+t.String(), "Go would not print its elements as Java does: print their fields")
}

const objectClass = "java.lang.Object"

// printerOf returns the nearest row that says how to print a type, or nil.
func (b *builder) printerOf(t *tree.Type) *library.Class {
	return b.table.Nearest(t, func(c *library.Class) bool { return c.Text != "" && c.Java != objectClass })
}

// objectText calls toString on an object that is not null.
func (b *builder) objectText(v term) (term, error) {
	toString := b.toStringOf(v.java)
	call := &tree.Call{ExprInfo: tree.ExprInfo{Static: b.stringType()}, Invocation: tree.Invocation{Method: toString}, X: asExpr(v)}
	printer, row := b.printerOf(v.java), b.table.Method(v.java, toString)

	var text term
	var err error
	switch {
	case toString.Class.HasSource():
		text, err = b.call(call, true)
	case printer != nil && (row == nil || v.java.AsSuper(printer.Java).Extends(row.Class().Java)):
		text, err = b.useRow(b.siteOfCall(call, true), &library.Method{Go: printer.Text, Pure: true}, printer)
	case row != nil && row.Class().Java != objectClass:
		text, err = b.call(call, true)
	default:
		return term{}, refuse(v.java.Erasure().String()+".toString()", "its text is not known, or has the object's address: print its fields")
	}
	if err != nil {
		return term{}, err
	}
	text.effects = both(v.effects, b.printing(v.java))
	return b.text(text)
}

// toStringOf returns the method toString that a type declares or inherits.
func (b *builder) toStringOf(t *tree.Type) *tree.Method {
	for _, class := range t.ErasedClass().Ancestors() {
		if m := class.Method("toString()"); m != nil {
			return m
		}
	}
	return &tree.Method{Name: "toString", Class: b.objectType().Class, Result: b.stringType()}
}
