package body

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// plain returns v Plain, unless it is Nullable or an untyped constant.
func (b *builder) plain(v term) term {
	switch {
	case v.Form == gocode.Int:
		return narrowInt(v)
	case v.Form == gocode.Bytes:
		text := v.with(gocode.Call(gocode.Java("ToString"), v.Expr))
		text.loose = effects{}
		return text
	case v.Form != gocode.Direct:
		return v
	}
	pointer := v.with(gocode.Call("new", v.Expr))
	if v.place || strings.HasSuffix(v.Text, "}") {
		pointer.Expr = gocode.Address(v.Expr)
	}
	pointer.narrower, pointer.goConstant = b.plan.Kind(v.java) == layout.Interface, false
	return pointer
}

// present returns v checked for null, and no longer Nullable.
func (b *builder) present(v term) term {
	checked := v
	goType, _ := b.plan.Type(v.java)
	switch kind := b.plan.Kind(v.java); {
	case v.Form == gocode.Nullable:
		checked = v.with(method(v.Expr, "Get"))
	case !v.mayBeNull() || v.Form != gocode.Plain || kind == layout.Value:
		return v.notNull()
	case strings.HasPrefix(goType, "[]"):
		checked = v.with(gocode.Call(gocode.Lang("NotNullArray"), v.Expr))
	case kind == layout.Func || kind == layout.TypeParam || strings.HasPrefix(goType, "func("): // Using it panics.
	default:
		checked = v.with(gocode.Call(gocode.Lang("NotNull"), v.Expr))
		checked.narrower = v.narrower
	}
	if v.mayBeNull() {
		checked = checked.doing(nullCheck(true))
	}
	return checked.notNull()
}

// direct returns the Direct form of v if its type has one. For null it panics.
func (b *builder) direct(v term) (term, error) {
	if v.Form == gocode.Direct {
		return v, nil
	}
	if !b.plan.HasDirect(v.java) {
		return b.plain(b.present(v)), nil
	}
	pointee := v.with(gocode.Pointee(v.Expr)).doing(both(reads, nullCheck(v.mayBeNull()))).notNull()
	pointee.place = !strings.HasPrefix(v.Text, "new(") && !strings.HasSuffix(v.Text, "}")
	return pointee, nil
}

// fit converts v as Java does when it is assigned to a variable that is held as a slot.
func (b *builder) fit(v term, to layout.Slot) (term, error) {
	var err error
	switch {
	case to.Java.IsPrimitive():
		if v, err = b.primitive(v, to.Java); to.Form == gocode.Int {
			return wideInt(v), err
		}
		return narrowInt(v), err
	case v.java.Kind == tree.Null:
		return b.nullFor(to)
	case v.java.IsPrimitive():
		if to.Java.IsBox() {
			v = numeric(v, to.Java.Unboxed())
		}
		v = narrowInt(v)
		v.java = b.plan.Program.Box(v.java)
	}
	if v, err = b.reference(v, to.Java); err != nil {
		return term{}, err
	}
	if v, err = b.elementsFor(v, to); err != nil {
		return term{}, err
	}
	return b.inForm(v, to)
}

// inForm gives v, which has the slot's Java type, the slot's form.
func (b *builder) inForm(v term, to layout.Slot) (term, error) {
	switch {
	case to.Form == gocode.Direct:
		return b.direct(v)
	case to.Form == v.Form:
		return v, nil
	case v.Form == gocode.Nullable && v.mayBeNull():
		return v.with(method(v.Expr, "Require")).notNull(), nil
	case v.Form == gocode.Nullable:
		return b.present(v), nil
	case to.Form != gocode.Nullable:
		return b.plain(v), nil
	}
	v = typed(b.plain(v))
	function := gocode.Lang("Some")
	args := []gocode.Expr{v.Expr}
	if v.mayBeNull() && !b.byValue(v.java) {
		v = b.repeatable(v)
		function, args = gocode.Lang("NullableOf"), []gocode.Expr{v.Expr, gocode.Not(b.isNull(v).Expr)}
	}
	if b.plan.Kind(to.Java) == layout.Interface {
		goType, err := b.plan.Type(to.Java)
		if err != nil {
			return term{}, err
		}
		function += "[" + goType + "]"
	}
	some := v.with(gocode.Call(function, args...).As(gocode.Nullable))
	some.goConstant = false
	return some, nil
}

// nullFor returns null as a slot holds it.
func (b *builder) nullFor(to layout.Slot) (term, error) {
	v := term{Expr: gocode.Expr{Text: "nil", Form: gocode.Untyped}, java: to.Java, null: to.Null | 1}
	switch {
	case to.Form == gocode.Nullable:
		v.Expr = gocode.Expr{Text: to.Go + "{}", Form: gocode.Nullable}
	case to.Form == gocode.Direct || b.byValue(to.Java):
		return term{}, refuse("null as a "+to.Java.SimpleName(), "Go holds this by value here, so it has no null: use another value to mark its absence")
	}
	return v, nil
}

// reference converts an object to another class. It may stay Nullable or Direct only if the Go type is the same.
func (b *builder) reference(v term, to *tree.Type) (term, error) {
	switch to = b.plan.Held(to); {
	case v.java.Equal(to):
		return v, nil
	case !v.java.IsSubtype(to) || v.java.Kind == tree.Declared && to.Kind == tree.TypeVar:
		return b.downcast(v, to)
	case b.sameGoType(v.java, to) && !b.hasUpcast(v.java, to):
		v.java = to
		return v, nil
	case v.java.Class == to.Class && b.castTemplate(v.java, to) != "" && b.isRawInGo(v.java):
		return b.downcast(v, to)
	case v.java.Kind == tree.Array && to.Kind == tree.Array && v.fresh && b.plan.Kind(to.Elem) == layout.Interface && !b.mayRefuseStore(v.java, to):
		return b.upcastElements(v, to)
	case to.IsObject() && b.hasNoText(v.java):
		return term{}, refuse("a "+v.java.SimpleName()+" used as an Object", "Go would not print it as Java does: pass it as its own type, or pass its name")
	case to.IsObject() && b.plan.Kind(v.java) != layout.Func && !b.hasUpcast(v.java, to):
		return b.asObject(v), nil
	}
	return b.upcast(v, to)
}

func (b *builder) sameGoType(x, y *tree.Type) bool {
	first, errX := b.plan.Type(x)
	second, errY := b.plan.Type(y)
	return errX == nil && errY == nil && first == second
}

func (b *builder) hasUpcast(from, to *tree.Type) bool {
	return to.Kind == tree.Declared && b.table.Nearest(from, func(c *library.Class) bool { return c.Upcasts[to.Class.Name] != "" }) != nil
}

// isRawInGo reports whether a type is held as its row's Raw.
func (b *builder) isRawInGo(t *tree.Type) bool {
	goType, _ := b.plan.Type(t)
	row := b.table.Class(t.Class.Name)
	return row != nil && row.Raw == goType
}

// asObject returns v as it can be assigned to an any, which is nil for null.
func (b *builder) asObject(v term) term {
	kind := b.plan.Kind(v.java)
	v = typed(b.plain(v))
	x, narrower := v.Expr, v.narrower || !b.sameGoType(v.java, b.objectType())
	switch {
	case v.Form == gocode.Nullable && kind == layout.TypeParam:
		x = gocode.Call(gocode.Lang("AsObject"), method(x, "Any"))
	case v.Form == gocode.Nullable:
		x, narrower = method(x, "Any"), false
	case kind == layout.TypeParam || v.mayBeNull() && kind != layout.Interface && kind != layout.Value && v.java.Kind != tree.Null:
		x, narrower = gocode.Call(gocode.Lang("AsObject"), x), false
	}
	object := v.as(x, b.objectType())
	object.null &= 1
	object.narrower, object.goConstant = narrower, false
	return object
}

func (b *builder) objectType() *tree.Type { return b.plan.Program.Class(objectClass).Type }

func (b *builder) stringType() *tree.Type { return b.plan.Program.Class("java.lang.String").Type }

// upcast converts v to a supertype that has another Go type.
func (b *builder) upcast(v term, to *tree.Type) (term, error) {
	convert := func(v term) (term, error) {
		v = typed(b.plain(b.present(v)))
		x, err := b.plan.Upcast(v.Expr, v.java, to)
		wider := v.as(x.As(gocode.Plain), to)
		wider.narrower, wider.goConstant = b.plan.Kind(to) == layout.Interface, false
		return wider, err
	}
	known, err := convert(v.notNull())
	if err != nil || !v.mayBeNull() {
		return known, err
	}
	known.null |= 1
	isImplicit := known.Text == v.Text
	if isImplicit && (b.plan.Kind(v.java) == layout.Interface || b.plan.Kind(to) != layout.Interface) {
		return known, nil
	}
	fromType, _ := b.plan.Type(v.java)
	toType, err := b.plan.Type(to)
	if err != nil || !isImplicit || !strings.HasPrefix(fromType, "*") {
		return b.unlessNull(v, to, convert)
	}
	return v.as(gocode.Call(instance("Upcast", toType), v.Expr), to), nil
}

// upcastElements copies an array into one of a wider type, since a Go slice cannot be seen as one.
func (b *builder) upcastElements(v term, to *tree.Type) (term, error) {
	element := gocode.Expr{Text: "element"}
	upcast, err := b.plan.Upcast(element, v.java.Elem, to.Elem)
	if err != nil || upcast != element || b.hasNullableElements(v.java, v.null) {
		return b.upcast(v, to)
	}
	goType, err := b.plan.Type(to.Elem)
	wider := v.as(gocode.Call(instance("UpcastElements", goType), v.Expr), to).doing(reads)
	wider.fresh = true
	return wider, err
}

// unlessNull returns null if v is null, and otherwise what convert makes of it, which has the given type.
func (b *builder) unlessNull(v term, to *tree.Type, convert func(term) (term, error)) (term, error) {
	slot, err := b.plan.Slot(to, 1)
	if err != nil {
		return term{}, err
	}
	v = b.repeatable(v)
	name := b.temporary(nameOfType(to))
	b.emit("var %s %s", name, slot.Go)
	err = b.nest("if "+gocode.Not(b.isNull(v).Expr).Header(), func() error {
		converted, err := convert(v.notNull())
		if err == nil {
			converted, err = b.inForm(converted, slot)
		}
		b.emit("%s = %s", name, converted)
		return err
	})
	return b.held(gocode.Expr{Text: name}, slot), err
}

// elementsFor checks that an array's elements are Nullable just if the slot's are. An array that nothing else refers to
// can be copied to make them so.
func (b *builder) elementsFor(v term, to layout.Slot) (term, error) {
	if v.java.Kind != tree.Array || b.hasNullableElements(v.java, v.null) == b.hasNullableElements(to.Java, to.Null) {
		return v, nil
	}
	if !v.fresh || v.java.Elem.Kind == tree.Array {
		return term{}, refuse("an array of "+v.java.Elem.SimpleName()+" with null elements",
			"Go holds such elements as lang.Nullable on one side only: fill the array, or use a list")
	}
	function := "NullableElements"
	if b.hasNullableElements(v.java, v.null) {
		function = "RequireElements"
	}
	converted := v.with(gocode.Call(gocode.Lang(function), v.Expr)).doing(reads)
	converted.null = to.Null&^1 | v.null&1
	return converted, nil
}

func (b *builder) hasNullableElements(t *tree.Type, null flow.Nullness) bool {
	for t.Kind == tree.Array {
		t, null = t.Elem, null.Elem()
	}
	return null.Itself() && b.byValue(t)
}
