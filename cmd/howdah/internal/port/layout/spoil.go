package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// spoilClasses finds the classes that cannot have a Go type. One such class may spoil others, which mention it.
func (p *Plan) spoilClasses() {
	for changed := true; changed; {
		changed = false
		for _, c := range p.Program.Classes {
			if class := p.classes[c]; class.Hole == nil {
				class.Hole = p.classHole(c)
				changed = changed || class.Hole != nil
			}
		}
	}
}

func (p *Plan) classHole(c *tree.Class) *gocode.Hole {
	if hole := p.Options.Dropped[c]; hole != nil {
		return hole
	}
	if len(c.Problems) > 0 {
		return ProblemHole(c.Problems[0])
	}
	if c.Kind == tree.AnnotationClass {
		return &gocode.Hole{Pos: c.At, Missing: "an annotation", Advice: "Go has no annotations."}
	}
	if err := p.checkHeading(c); err != nil {
		return HoleAt(c.At, err)
	}
	// Without a method that overrides a library's, the library would silently do as if it had not been overridden.
	for _, m := range c.Methods {
		if err := p.checkOverride(m); err != nil {
			return HoleAt(m.At, err)
		}
	}
	return nil
}

func (p *Plan) checkHeading(c *tree.Class) error {
	if _, err := p.Embedded(c); err != nil {
		return err
	}
	if p.classes[c].Outer != "" {
		_, err := p.Type(c.Outer.Type)
		return err
	}
	return nil
}

func (p *Plan) checkOverride(m *tree.Method) error {
	if row, class := p.imposed(m); row != nil {
		// A concrete collection has a row's method by itself, and so does not call the subclass's.
		if base := libraryBase(m.Class); base != nil && class.Name != objectClass && base.Extends(class.Name) {
			if own := p.Table.Class(base.Class.Name); own != nil && embedsPointer(own) {
				return &gocode.Hole{Missing: "an override of " + base.Class.Name + "." + m.Signature(), Advice: "Howdah's counterpart would never call it."}
			}
		}
		_, err := p.Signature(m)
		return err
	}
	// Where a type is missing, javac cannot tell what a method overrides.
	if len(m.Problems) > 0 && !m.Is(tree.Static|tree.Private) && p.mayOverride(m) {
		return ProblemHole(m.Problems[0])
	}
	for _, overridden := range m.Overrides {
		if !overridden.Class.HasSource() && p.libraryCalls(overridden) {
			return &gocode.Hole{Missing: "an override of " + overridden.String(), Advice: "Howdah's counterpart would never call it."}
		}
	}
	return nil
}

// mayOverride reports whether a supertype has a method with the name of m.
func (p *Plan) mayOverride(m *tree.Method) bool {
	return slices.ContainsFunc(m.Class.Ancestors()[1:], func(a *tree.Class) bool {
		row := cmp.Or(p.Table.Class(a.Name), &library.Class{})
		return slices.ContainsFunc(a.Methods, func(other *tree.Method) bool { return other.Name == m.Name }) ||
			slices.ContainsFunc(row.Overrides, func(o library.Override) bool { return strings.HasPrefix(o.Java, m.Name+"(") })
	})
}

// libraryCalls reports whether a library might call one of its own methods on an object of the user's.
func (p *Plan) libraryCalls(m *tree.Method) bool {
	if m.Class.Name == objectClass {
		return m.Name != "clone" && m.Name != "finalize"
	}
	if m.Class.IsInterface() {
		row := p.Table.Class(m.Class.Name)
		return row != nil && row.Extensible
	}
	return true
}
