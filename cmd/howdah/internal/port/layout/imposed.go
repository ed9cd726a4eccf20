package layout

import (
	"cmp"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// imposed returns the row that imposes a signature on a method or its family, and the class that has the row.
func (p *Plan) imposed(m *tree.Method) (*library.Override, *tree.Class) {
	if m.IsConstructor() || m.Is(tree.Static) {
		return nil, nil
	}
	for _, member := range append([]*tree.Method{m}, p.family(m)...) {
		if row, class := p.Table.Override(member); row != nil {
			return row, class
		}
	}
	return nil, nil
}

// imposedSignature returns the signature that a row of the library's class imposes on a method of c, its own or inherited.
func (p *Plan) imposedSignature(c *tree.Class, m *tree.Method, row *library.Override, class *tree.Class) (*Signature, error) {
	overridden := m
	if i := slices.IndexFunc(m.Overrides, func(o *tree.Method) bool { return !o.Class.HasSource() && o.Signature() == row.Java }); i >= 0 {
		overridden = m.Overrides[i]
	}
	heading := heading{result: m.Result, resultNull: p.Facts.Nullness(m)}
	for _, v := range m.Params {
		heading.params = append(heading.params, v.Type)
		heading.nulls = append(heading.nulls, p.Facts.Nullness(v))
	}
	if seen := p.seenAs(c, overridden.Class); seen != nil && !overridden.Class.HasSource() {
		heading.result = p.Held(overridden.Result).Substitute(seen.Bindings())
		for i, v := range overridden.Params {
			heading.params[i] = p.Held(v.Type).Substitute(seen.Bindings())
		}
	}
	return p.rowSignature(row, cmp.Or(p.seenAs(c, class), p.filled(class.Type.Erasure())), heading)
}

// seenAs returns the held type of one of a class's supertypes, or nil.
func (p *Plan) seenAs(c, ancestor *tree.Class) *tree.Type {
	seen := c.Type.AsSuper(ancestor.Name)
	if seen == nil {
		return nil
	}
	seen = p.filled(seen)
	// A key that is compared with any Object is only ever given its own kind, and Howdah looks for CompareTo(T).
	if ancestor.Name == "java.lang.Comparable" && seen.Args[0].IsObject() && IsWritable(c) && p.HasDirect(c.Type) &&
		!c.Superclass().HasSource() {
		return &tree.Type{Kind: tree.Declared, Class: ancestor, Args: []*tree.Type{p.Held(c.Type)}}
	}
	return seen
}

// A heading is the Java types of a method's or a lambda's parameters and result.
type heading struct {
	params     []*tree.Type
	nulls      []flow.Nullness
	result     *tree.Type
	resultNull flow.Nullness
}

// rowSignature returns what a row makes of a heading. Owner has the type arguments that its templates mean.
func (p *Plan) rowSignature(row *library.Override, owner *tree.Type, h heading) (*Signature, error) {
	if row.Refusal != "" {
		return nil, &gocode.Hole{Missing: "an override of " + owner.Class.Name + "." + row.Java, Advice: row.Refusal}
	}
	signature := &Signature{Name: row.Name, Error: row.Error, Imposed: row}
	params := row.Params
	if params == nil {
		for i := range h.params {
			params = append(params, library.Param{Java: i + 1})
		}
	}
	for _, imposed := range params {
		param := Param{Name: imposed.Name, Index: imposed.Java - 1, Context: imposed.Context}
		var err error
		if i := param.Index; i >= 0 {
			param.Slot, err = p.imposedSlot(h.params[i], imposed.Form, h.nulls[i], imposed.Go, owner)
		} else {
			param.Go, err = p.expandType(cmp.Or(imposed.Go, contextType), owner)
		}
		if err != nil {
			return nil, err
		}
		signature.Params = append(signature.Params, param)
	}
	if h.result.Kind == tree.Void {
		return signature, nil
	}
	form := map[library.Result]gocode.Form{library.Int: gocode.Int, library.Direct: gocode.Direct}[row.Result]
	result, err := p.imposedSlot(h.result, form, h.resultNull, row.Returns, owner)
	signature.Result = &result
	return signature, err
}

func (p *Plan) imposedSlot(t *tree.Type, form gocode.Form, null flow.Nullness, template string, owner *tree.Type) (Slot, error) {
	slot, err := p.slotAs(t, form, null&1)
	if template != "" {
		slot.Go, err = p.expandType(template, owner)
	}
	return slot, err
}
