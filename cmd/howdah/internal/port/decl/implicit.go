package decl

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/polish"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// enumMethod returns the body of an enum's values or valueOf.
func (t *translator) enumMethod(scope *layout.Scope, m *tree.Method) (gocode.Block, error) {
	element, err := t.plan.Type(m.Class.Type)
	if err != nil {
		return nil, err
	}
	var constants []gocode.Expr
	for _, v := range layout.EnumConstants(m.Class) {
		place, err := scope.Static(v)
		if err != nil {
			return nil, err
		}
		constants = append(constants, place.Expr)
	}
	all := "[]" + element + "{" + gocode.List(constants) + "}"
	if m.Name == "values" {
		return gocode.Block{succeeding(scope.Signature, all)}, nil
	}
	param := scope.Signature.Params[len(scope.Signature.Params)-1]
	if param.Form == gocode.Nullable {
		param.Name += ".Get()"
	}
	call := fmt.Sprintf("%s(%q, %s, %s)", gocode.Lang("EnumValueOf"), strings.ReplaceAll(m.Class.Name, "$", "."), all, param.Name)
	if !scope.Signature.Error {
		call = gocode.Lang("Must") + "(" + call + ")"
	}
	return gocode.Block{"return " + call}, nil
}

// succeeding returns the statement that returns a value and no error.
func succeeding(signature *layout.Signature, value string) string {
	if signature.Error {
		return "return " + value + ", nil"
	}
	return "return " + value
}

// recordMethod returns the body of a record's toString, hashCode or equals.
func (t *translator) recordMethod(scope *layout.Scope, m *tree.Method) (gocode.Block, error) {
	c := m.Class
	var components []string
	for _, v := range c.Components {
		place, err := scope.Field(layout.Object{This: c}, v)
		if err != nil {
			return nil, err
		}
		components = append(components, t.asObject(place))
	}
	var lines gocode.Block
	switch m.Name {
	case "toString":
		text, separator := "", c.Simple+"["
		for i, component := range components {
			text += fmt.Sprintf("%q + %s(%s, %d) + ", separator+c.Components[i].Name+"=", gocode.Lang("ToString"), component, t.plan.Options.JDK)
			separator = ", "
		}
		lines.Addf("return %s%q", text, strings.TrimPrefix(separator, ", ")+"]")
	case "hashCode":
		lines.Add("var hash int32")
		for _, component := range components {
			lines.Addf("hash = 31*hash + %s(%s)", gocode.Lang("HashCode"), component)
		}
		lines.Add("return hash")
	default:
		receiver := t.plan.Class(c).Receiver
		conditions := []string{"ok"}
		for _, component := range components {
			theirs := regexp.MustCompile(`\b`+receiver+`\.`).ReplaceAllString(component, "that.")
			conditions = append(conditions, fmt.Sprintf("%s(%s, %s)", gocode.Lang("Equals"), component, theirs))
		}
		lines.Addf("that, ok := %s.(*%s)", scope.Signature.Params[0].Name, t.ownType(c))
		lines.Add("return " + strings.Join(conditions, " &&\n"))
	}
	return polish.Body(lines), nil
}

// asObject returns a variable as an any, which is nil if the variable is null.
func (t *translator) asObject(place layout.Place) string {
	switch {
	case place.Form == gocode.Nullable:
		return place.Text + ".Any()"
	case place.Form == gocode.Direct:
		return gocode.Address(place.Expr).Text
	case place.Slot.Null.Itself() && strings.HasPrefix(place.Slot.Go, "*"):
		return gocode.Lang("Upcast") + "[any](" + place.Text + ")"
	}
	return place.Text
}
