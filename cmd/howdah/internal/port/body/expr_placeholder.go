package body

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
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
	if p.Modifier == "direct" {
		return u.b.plan.DirectType(t)
	}
	if p.Name[0] == 'T' || p.Name[0] == 'M' {
		element, err := u.b.plan.Element(t)
		return element.Go, err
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
	isTyped := n > 0 && u.paramType(n).IsPrimitive() || strings.HasPrefix(u.template, "$this.")
	return !p.Argument || !isTyped
}

func (u *rowUse) allConstant() bool {
	return !slices.ContainsFunc(u.operands, func(o *operand) bool { return o != nil && !o.goConstant })
}
