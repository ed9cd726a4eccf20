package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Upcast converts x, which is Plain and not null, to a supertype. It returns x itself where Go's assignment does that,
// and a hole where the Go types do not fit, as with a List<String> for a List<?>.
func (p *Plan) Upcast(x gocode.Expr, from, to *tree.Type) (gocode.Expr, error) {
	from, to = p.Held(from), p.Held(to)
	source, err := p.Type(from)
	if err != nil {
		return x, err
	}
	target, err := p.Type(to)
	if err != nil {
		return x, err
	}
	if to.Kind == tree.Declared && from.Kind == tree.Declared && from.Class != to.Class {
		if p.losesClass(from.Class, to) {
			return x, misfit(from, to)
		}
		if converted, ok, err := p.upcastByRow(x, from, to); ok {
			return converted, err
		}
	}
	switch {
	case source == target || target == "any" || from.Kind == tree.Null:
		return x, nil
	case from.Kind == tree.TypeVar:
		return gocode.Expr{Text: "any(" + x.Text + ").(" + target + ")"}, nil
	case p.Kind(from) == Interface && (!from.IsSubtype(to) || source == "any"):
		return gocode.Select(x, "("+target+")"), nil
	case to.Kind != tree.Declared || from.Kind != tree.Declared || !p.argumentsFit(from, to, target):
		return x, misfit(from, to)
	case p.Kind(to) == Interface && !p.hidesOverride(from.Class, to.Class):
		return x, nil
	case from.Class.HasSource() && p.Kind(to) == Func:
		return p.methodValue(x, from, to)
	case from.Class.HasSource() && p.Kind(to) == Pointer && !p.overridesLibraryClass(from.Class):
		return p.embeddedPart(x, from, target)
	}
	return x, misfit(from, to)
}

// losesClass reports whether an object of c would be held as one of java.util's types by a wrapper or a part of it, which a
// cast or an instanceof of the program's could then not recognize.
func (p *Plan) losesClass(c *tree.Class, as *tree.Type) bool {
	if !c.HasSource() || as.Class.Package != "java.util" || p.Kind(as) == Interface && p.libraryEmbedded(c) != "" {
		return false
	}
	return slices.ContainsFunc(slices.Concat(SourceAncestors(c), p.classes[c].Descendants), func(related *tree.Class) bool {
		return p.survey.asserted[related] && related.Extends(as.Class.Name)
	})
}

func misfit(from, to *tree.Type) error {
	return &gocode.Hole{
		Missing: fmt.Sprintf("a %s used as a %s", from.SimpleName(), to.SimpleName()),
		Advice:  fmt.Sprintf("Go cannot hold a %s as a %s. Give both the same type.", from, to),
	}
}

// upcastByRow applies the template that the row of the class, or of its nearest ancestor, has for the supertype.
func (p *Plan) upcastByRow(x gocode.Expr, from, to *tree.Type) (converted gocode.Expr, ok bool, err error) {
	row := p.Table.Nearest(from, func(row *library.Class) bool { return row.Upcasts[to.Class.Name] != "" })
	if row == nil || row.Go == "" && !p.extendsDirectly(from, row) || p.hidesOverride(from.Class, to.Class) {
		return x, false, nil
	}
	template, owner := row.Upcasts[to.Class.Name], p.filled(from.AsSuper(row.Java))
	if strings.Count(template, "$this") < 2 || !strings.ContainsAny(x.Text, "({") {
		converted, err = p.expand(template, owner, map[string]gocode.Expr{"this": x})
		return converted, true, err
	}
	// The object must be computed only once.
	converted, err = p.expand(template, owner, map[string]gocode.Expr{"this": {Text: "x"}})
	source, _ := p.Type(from)
	target, _ := p.Type(to)
	return gocode.Call(fmt.Sprintf("func(x %s) %s {\nreturn %s\n}", source, target, converted), x), true, err
}

// extendsDirectly reports whether t is a class of the user's, with no class that has a Go type between it and a row's.
func (p *Plan) extendsDirectly(t *tree.Type, row *library.Class) bool {
	return t.Class.HasSource() && p.Table.Nearest(t, func(c *library.Class) bool { return c == row || c.Go != "" }) == row
}

// argumentsFit reports whether from, seen as the class of to, has the Go type of to.
func (p *Plan) argumentsFit(from, to *tree.Type, target string) bool {
	seen := from.AsSuper(to.Class.Name)
	if seen == nil {
		return false
	}
	text, err := p.Type(seen)
	return err == nil && text == target || to.IsRaw()
}

// methodValue returns the func that an object of the user's is, as a library's functional interface.
func (p *Plan) methodValue(x gocode.Expr, from, to *tree.Type) (gocode.Expr, error) {
	row := p.Table.Class(to.Class.Name)
	if len(row.Overrides) == 0 {
		return x, misfit(from, to)
	}
	return gocode.Select(x, row.Overrides[0].Name), nil
}

// overridesLibraryClass reports whether the embedded part of an object would behave otherwise than the whole.
func (p *Plan) overridesLibraryClass(c *tree.Class) bool {
	base := libraryBase(c)
	if base == nil || IsWritable(c) && base.Extends(writableClass) {
		return true
	}
	for _, related := range slices.Concat(SourceAncestors(c), p.classes[c].Descendants) {
		for _, m := range related.Methods {
			if slices.ContainsFunc(m.Overrides, func(o *tree.Method) bool { return base.Extends(o.Class.Name) }) {
				return true
			}
		}
	}
	return false
}

// hidesOverride reports whether an object of c, held as one of Java's collections, would be printed, compared or hashed
// as such a collection is, and not by its own method.
func (p *Plan) hidesOverride(c, as *tree.Class) bool {
	isCollection := as.Extends("java.util.Collection") || as.Extends("java.util.Map")
	return isCollection && c.HasSource() && !as.HasSource() && slices.ContainsFunc(
		slices.Concat(SourceAncestors(c), p.classes[c].Descendants), func(related *tree.Class) bool {
			return cmp.Or(related.Method("toString()"), related.Method("equals(Object)"), related.Method("hashCode()")) != nil
		})
}

// embeddedPart returns the library's struct within an object of the user's, if it has the wanted Go type.
func (p *Plan) embeddedPart(x gocode.Expr, from *tree.Type, wanted string) (gocode.Expr, error) {
	embedded := p.libraryEmbedded(from.Class)
	part := gocode.Select(p.asStruct(x, from, from.Class), EmbeddedField(embedded))
	switch {
	case embedded == "" || EmbeddedField(embedded) != EmbeddedField(wanted):
		return x, misfit(from, libraryBase(from.Class))
	case strings.HasPrefix(embedded, "*"):
		return part, nil
	}
	return gocode.Address(part), nil
}

// libraryEmbedded returns the library's type that the struct of a class embeds, directly or not, or "".
func (p *Plan) libraryEmbedded(c *tree.Class) string {
	for c.Superclass() != nil && c.Superclass().HasSource() {
		c = c.Superclass()
	}
	embedded, _ := p.Embedded(c)
	return embedded
}

// asStruct returns something that has the fields of the class c, for x, whose type t is c or a subtype.
func (p *Plan) asStruct(x gocode.Expr, t *tree.Type, c *tree.Class) gocode.Expr {
	if p.Kind(t) == Pointer {
		return x
	}
	if strings.HasPrefix(x.Text, "&") {
		return x // It is a new object, whose Go type is still its struct.
	}
	return gocode.Call(gocode.Select(x, p.classes[c].As).Text)
}

// Asserted returns the Go type T for which x.(T) holds exactly if x is an instance of a class with source. It is a hole
// for a generic class whose arguments are unknown.
func (p *Plan) Asserted(t *tree.Type) (string, error) {
	if c := t.ErasedClass(); c != nil && c.HasSource() && len(p.TypeParams(c)) > 0 && (t.IsRaw() || hasWildcard(t)) {
		return "", &gocode.Hole{Missing: "a test for a generic class", Advice: "Go cannot test for a type without its arguments."}
	}
	return p.Type(t)
}
