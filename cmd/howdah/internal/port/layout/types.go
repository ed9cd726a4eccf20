package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Kind says how Go holds the values of a Java type.
type Kind int

// The kinds.
const (
	Primitive Kind = iota // also void, and the type of null
	Value                 // by value: string, int32 for an Integer. It may be Nullable
	Pointer               // a pointer, or another type that is no interface and has nil for null
	Interface             // any, error, AnyT
	Func
	Slice
	TypeParam // a type parameter of Go, whose constraint is any. It may be Nullable
)

var (
	primitiveTypes = map[tree.Kind]string{
		tree.Boolean: "bool", tree.Byte: "int8", tree.Short: "int16", tree.Char: "uint16",
		tree.Int: "int32", tree.Long: "int64", tree.Float: "float32", tree.Double: "float64", tree.Null: "any",
	}
	libraryKinds = map[library.Kind]Kind{
		library.Static: Interface, library.Value: Value, library.Pointer: Pointer, library.Interface: Interface, library.Func: Func,
	}
)

// Kind returns the kind of a type. It is Interface for one that has no Go type.
func (p *Plan) Kind(t *tree.Type) Kind {
	switch t = p.Held(t); t.Kind {
	case tree.Invalid:
		return Interface
	case tree.Array:
		return Slice
	case tree.TypeVar:
		return TypeParam
	case tree.Declared:
		return p.classKind(t)
	}
	return Primitive
}

func (p *Plan) classKind(t *tree.Type) Kind {
	if c := t.Class; c.HasSource() {
		if c.IsInterface() || IsExtended(c) {
			return Interface
		}
		return Pointer
	}
	row := p.Table.Class(t.Class.Name)
	if row == nil || row.Raw != "" && t.IsRaw() && !strings.HasPrefix(row.Raw, "*") && !strings.HasPrefix(row.Raw, "func") {
		return Interface
	}
	return libraryKinds[row.Kind]
}

// isErased reports whether Go has no counterpart of a type parameter.
func (p *Plan) isErased(param *tree.TypeParam) bool {
	if m := param.Method; m != nil {
		return !m.Is(tree.Static) || !m.Class.HasSource()
	}
	return param.Class != nil && param.Class.HasSource() && p.classes[param.Class].erased
}

// Held returns the type as Go has it: erased type variables, wildcards, unions and intersections give way to their
// bounds, and a raw type gets its parameters' bounds as arguments. All methods of Plan apply it by themselves.
// A class whose row has Raw is raw where it has a wildcard.
func (p *Plan) Held(t *tree.Type) *tree.Type {
	switch t.Kind {
	case tree.Array:
		return tree.ArrayOf(p.Held(t.Elem))
	case tree.TypeVar:
		if p.isErased(t.Param) {
			return p.bound(t.Param)
		}
	case tree.Wildcard:
		return p.Held(cmp.Or(t.Lower, t.Upper))
	case tree.Union:
		return p.Held(t.Upper)
	case tree.Intersection:
		return p.Held(t.Parts[0])
	case tree.Declared:
		if row := p.Table.Class(t.Class.Name); row != nil && row.Raw != "" && (t.IsRaw() || hasWildcard(t)) {
			return t.Erasure()
		}
		return p.filled(t)
	}
	return t
}

// filled returns a class's type with an argument that Go has for each parameter.
func (p *Plan) filled(t *tree.Type) *tree.Type {
	if len(t.Class.TypeParams) == 0 && t.Outer == nil {
		return t
	}
	held := &tree.Type{Kind: tree.Declared, Class: t.Class}
	if t.Outer != nil {
		held.Outer = p.filled(t.Outer)
	}
	for i, param := range t.Class.TypeParams {
		isOpen := len(t.Args) == 0 || t.Args[i].Kind == tree.Wildcard && t.Args[i].Lower == nil && t.Args[i].Upper.IsObject()
		if isOpen || p.isErased(param) {
			held.Args = append(held.Args, p.bound(param))
		} else {
			held.Args = append(held.Args, p.Held(t.Args[i]))
		}
	}
	return held
}

// bound returns what an erased type parameter stands for. Its own arguments are Object, since they may be the parameter again.
func (p *Plan) bound(param *tree.TypeParam) *tree.Type {
	first := param.Bounds[0]
	if first.Kind == tree.TypeVar {
		return p.Held(first)
	}
	raw := first.Erasure()
	if raw.Kind != tree.Declared || len(raw.Class.TypeParams) == 0 {
		return raw
	}
	if row := p.Table.Class(raw.Class.Name); row != nil && row.Raw != "" {
		return raw
	}
	object := p.Program.Class(objectClass).Type
	return &tree.Type{Kind: tree.Declared, Class: raw.Class, Args: slices.Repeat([]*tree.Type{object}, len(raw.Class.TypeParams))}
}

// Type returns the Plain Go type. An array's elements are taken not to be Nullable: see [Plan.Slot].
func (p *Plan) Type(t *tree.Type) (string, error) {
	switch t = p.Held(t); t.Kind {
	case tree.Invalid:
		return "", missingClass(t.Name)
	case tree.Array:
		slot, err := p.Slot(t, 0)
		return slot.Go, err
	case tree.TypeVar:
		return typeParamName(t.Param), nil
	case tree.Declared:
		if t.Class.HasSource() {
			return p.sourceType(t)
		}
		return p.libraryType(t)
	}
	return primitiveTypes[t.Kind], nil
}

func typeParamName(param *tree.TypeParam) string { return exported(param.Name) }

func (p *Plan) sourceType(t *tree.Type) (string, error) {
	class := p.classes[t.Class]
	switch {
	case class.Any != "":
		return p.instantiate(class.Any, t)
	case t.Class.IsInterface():
		return p.instantiate(class.Name, t)
	}
	name, err := p.instantiate(class.Name, t)
	return "*" + name, err
}

// StructType returns the struct of a class with source, with its type arguments.
func (p *Plan) StructType(t *tree.Type) (string, error) {
	return p.instantiate(p.ClassName(t.Class), p.Held(t))
}

// instantiate returns a generic name with the type arguments that t, which is held, gives to its class.
func (p *Plan) instantiate(name string, t *tree.Type) (string, error) {
	if hole := p.classes[t.Class].Hole; hole != nil {
		return "", unplaced(hole)
	}
	return p.withArguments(name, p.TypeParams(t.Class), t.Bindings())
}

// withArguments returns "name[A, B]". A parameter that has no binding is in scope, and stands for itself.
func (p *Plan) withArguments(name string, params []*tree.TypeParam, bindings tree.Bindings) (string, error) {
	if len(params) == 0 {
		return name, nil
	}
	args := make([]string, len(params))
	for i, param := range params {
		arg, err := p.Element(cmp.Or(bindings[param], &tree.Type{Kind: tree.TypeVar, Param: param}))
		if err != nil {
			return "", err
		}
		args[i] = arg.Go
	}
	return name + "[" + strings.Join(args, ", ") + "]", nil
}

// TypeParams returns the type parameters of a class's Go type: those that are in scope around it, and then its own.
func (p *Plan) TypeParams(c *tree.Class) []*tree.TypeParam {
	var params []*tree.TypeParam
	if c.Inner {
		params = p.TypeParams(c.Outer)
	}
	if c.OuterMethod != nil && c.Kind == tree.OrdinaryClass {
		params = append(params, c.OuterMethod.TypeParams...)
	}
	return slices.DeleteFunc(append(params, c.TypeParams...), p.isErased)
}

// DeclareTypeParams returns "[A, B any]", or "" if there are none.
func DeclareTypeParams(params []*tree.TypeParam) string {
	if len(params) == 0 {
		return ""
	}
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = typeParamName(param)
	}
	return "[" + strings.Join(names, ", ") + " any]"
}

func (p *Plan) libraryType(t *tree.Type) (string, error) {
	row := p.Table.Class(t.Class.Name)
	switch {
	case row != nil && row.Raw != "" && t.IsRaw():
		return p.expandType(row.Raw, p.filled(t))
	case row != nil && row.Go != "":
		return p.expandType(row.Go, t)
	case t.IsObject() || t.Is("java.io.Serializable") || t.Is("java.lang.Cloneable"):
		return "any", nil
	}
	return "", refusal(t.Class.Name, row)
}

// expandType fills a template with the type arguments of t, which is held.
func (p *Plan) expandType(template string, t *tree.Type) (string, error) {
	if !strings.Contains(template, "$") {
		return template, nil
	}
	expanded, err := p.expand(template, t, nil)
	return expanded.Text, err
}

// expand fills a template with the type arguments of t, which is held, and with the named values.
func (p *Plan) expand(template string, t *tree.Type, values map[string]gocode.Expr) (gocode.Expr, error) {
	return library.Expand(template, func(placeholder library.Placeholder) (gocode.Expr, error) {
		if value, ok := values[placeholder.Name]; ok {
			if placeholder.Modifier == "direct" && p.HasDirect(t) {
				return gocode.Pointee(value), nil
			}
			return value, nil
		}
		if placeholder.Name == "jdk" {
			return gocode.Expr{Text: strconv.Itoa(p.Options.JDK)}, nil
		}
		args := library.TypeArguments(t)
		n, err := strconv.Atoi(strings.TrimPrefix(placeholder.Name, "T"))
		if err != nil || !placeholder.IsType() || n > len(args) {
			return gocode.Expr{}, &gocode.Hole{Missing: "a fault of the translator", Advice: "cannot fill in " + gocode.Readable(template)}
		}
		slot, err := p.Element(cmp.Or(args[n-1], p.Program.Class(objectClass).Type))
		if placeholder.Modifier == "direct" && p.HasDirect(slot.Java) {
			slot.Go, err = p.DirectType(slot.Java)
		}
		return gocode.Expr{Text: slot.Go}, err
	})
}
