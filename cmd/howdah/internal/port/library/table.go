package library

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Part is the rows of one library, with the packages that their templates name.
type Part struct {
	// Imports maps a name in the templates to an import path: "writable" to gocode.Module + "/io/writable".
	Imports map[string]string
	Classes []Class
}

// A Table is all rows, ready for lookup. The templates of the rows that it returns have their packages marked.
type Table struct {
	classes map[string]*Class
}

// NewTable joins parts. Its error lists the rows that are malformed or given twice; the table holds the others.
func NewTable(parts ...Part) (*Table, error) {
	t := &Table{classes: map[string]*Class{}}
	var errs []error
	for _, part := range parts {
		for _, class := range part.Classes {
			errs = append(errs, t.add(class, part.Imports))
		}
	}
	return t, errors.Join(errs...)
}

// Classes returns all rows of classes, in the order of their names.
func (t *Table) Classes() []*Class {
	return slices.SortedFunc(maps.Values(t.classes), func(a, b *Class) int { return strings.Compare(a.Java, b.Java) })
}

// A loader marks the packages in the templates of one class, and collects their faults.
type loader struct {
	class   string
	imports map[string]string
	errs    []error
}

func (l *loader) qualify(templates ...*string) {
	for _, template := range templates {
		if *template == "" {
			continue
		}
		var err error
		if *template, err = qualify(*template, l.imports); err != nil {
			l.errs = append(l.errs, fmt.Errorf("%s: %w", l.class, err))
		}
	}
}

func (l *loader) twice(what string) {
	l.errs = append(l.errs, fmt.Errorf("%s: %s has two rows", l.class, what))
}

func (t *Table) add(row Class, imports map[string]string) error {
	l := &loader{class: row.Java, imports: imports}
	class := t.classes[row.Java]
	if class == nil {
		class = &Class{Java: row.Java}
		t.classes[row.Java] = class
	}
	if row.describes() {
		l.describe(class, row)
	}
	for _, m := range row.Methods {
		if class.method(m.Java) != nil {
			l.twice(m.Java)
			continue
		}
		l.qualify(&m.Go, &m.Then, &m.Statement, &m.Check)
		m.class, m.imports = class, imports
		m.NeedsContext = m.NeedsContext || strings.Contains(m.Go+m.Then, "$ctx")
		class.Methods = append(class.Methods, m)
	}
	for _, f := range row.Fields {
		l.qualify(&f.Go)
		class.Fields = append(class.Fields, f)
	}
	for _, o := range row.Overrides {
		o.Params = slices.Clone(o.Params)
		for i := range o.Params {
			l.qualify(&o.Params[i].Go)
		}
		l.qualify(&o.Returns, &o.Fail, &o.Failed)
		class.Overrides = append(class.Overrides, o)
	}
	return errors.Join(l.errs...)
}

// describe gives class all of row but its members.
func (l *loader) describe(class *Class, row Class) {
	if class.describes() {
		l.twice("the class")
		return
	}
	row.Methods, row.Fields, row.Overrides = class.Methods, class.Fields, class.Overrides
	l.qualify(&row.Go, &row.Text, &row.Elements, &row.LoggedElements, &row.Context, &row.Embed, &row.Raw)
	row.Upcasts, row.From = maps.Clone(row.Upcasts), maps.Clone(row.From)
	for _, casts := range []map[string]string{row.Upcasts, row.From} {
		for supertype, template := range casts {
			l.qualify(&template)
			casts[supertype] = template
		}
	}
	*class = row
}

// describes reports whether the row says anything about the class itself.
func (c *Class) describes() bool {
	return c.Go != "" || c.Refusal != "" || c.Extensible || c.Embed != "" || c.Text != "" || len(c.Upcasts) > 0
}

// Choose returns the row that translates a call: what Func returns, or else m itself.
func (m *Method) Choose(call Call) (*Method, error) {
	if m.Func == nil {
		return m, nil
	}
	chosen, err := m.Func(call)
	if err != nil {
		return nil, err
	}
	row := *m
	row.Go, row.Then, row.Statement, row.Result, row.Throws = chosen.Go, chosen.Then, chosen.Statement, chosen.Result, chosen.Throws
	row.Func, row.Check, row.Refusal, row.Blocked = nil, chosen.Check, chosen.Refusal, chosen.Blocked
	l := &loader{class: m.class.Java, imports: m.imports}
	l.qualify(&row.Go, &row.Then, &row.Statement, &row.Check)
	return &row, errors.Join(l.errs...)
}

// Qualify marks the packages in Go that the row's Func has written.
func (m *Method) Qualify(template string) (string, error) { return qualify(template, m.imports) }
