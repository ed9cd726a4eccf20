package layout

import (
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// dependenciesWithLateCode is dependencies, with all the late code of each class that the code needs.
func (p *Plan) dependenciesWithLateCode(code tree.Member) []tree.Member {
	next := p.dependencies(code)
	for _, c := range SourceAncestors(ClassOf(code)) {
		if p.statics.late[code] && c == ClassOf(code) || p.announces(code, c) {
			next = append(next, p.LateCode(c)...)
		}
	}
	return next
}

// mustAnnounce reports whether even an empty constructor of a class has to initialize its statics.
func (p *Plan) mustAnnounce(c *tree.Class) bool {
	return !c.Extends(enumClass) && p.isNoticeable(c)
}

// isNoticeable reports whether it matters when a class is initialized: that acts, or reads a static that others change.
func (p *Plan) isNoticeable(c *tree.Class) bool {
	noticeable, known := p.noticeable[c]
	if !known && len(p.staticCode(c)) > 0 {
		effects := p.Facts.InitializerEffects(c)
		noticeable = effects.Writes || effects.Reads
	}
	p.noticeable[c] = noticeable
	return noticeable
}

// ActsWhenInitialized reports whether it matters when a class or one of its superclasses is initialized.
func (p *Plan) ActsWhenInitialized(c *tree.Class) bool {
	return slices.ContainsFunc(SourceAncestors(c), func(a *tree.Class) bool { return p.statics.announced[a] })
}

// guardsAtUse reports whether some code must initialize the class of a member just where it uses that member. The start
// of its function would be too early.
func (p *Plan) guardsAtUse(code, member tree.Member) bool {
	c := ClassOf(member)
	if !p.statics.announced[c] || code == nil || ClassOf(code).Extends(c.Name) || p.statics.during[c][code] {
		return false
	}
	if m, ok := member.(*tree.Method); ok {
		return (m.Is(tree.Static) || m.IsConstructor()) && p.statics.during[c][m]
	}
	v, ok := member.(*tree.Variable)
	return ok && v.Is(tree.Static) && v.Const == nil
}

// guarded returns the function of a static method or a constructor, as the scope's code must name it.
func (s *Scope) guarded(m *tree.Method, function string) string {
	if !s.Plan.guardsAtUse(s.Member, m) {
		return function
	}
	return gocode.Lang("After") + "(" + s.Plan.Initializer(m.Class) + ", " + function + ")"
}

// announces reports whether Java would have initialized the class c before some code, and that must be done there.
func (p *Plan) announces(code tree.Member, c *tree.Class) bool {
	own := ClassOf(code)
	if !p.statics.announced[c] || own != c && (c.IsInterface() || !own.Extends(c.Name)) {
		return false
	}
	if m, ok := code.(*tree.Method); ok {
		return m.Is(tree.Static) || m.IsConstructor() && !own.Extends(enumClass)
	}
	return own != c && p.statics.late[code]
}

// dependents returns the code that needs a class's late code to have run, by itself or by what it calls without a guard.
func (p *Plan) dependents(c *tree.Class) map[tree.Member]bool {
	s := p.statics
	depends := map[tree.Member]bool{}
	for changed := true; changed; {
		changed = false
		for _, code := range p.survey.members {
			needs := func(next tree.Member) bool {
				if p.guardsAtUse(code, next) {
					return false
				}
				_, isCode := next.(*tree.Method)
				if v, ok := next.(*tree.Variable); ok && v.Is(tree.Static) && p.Facts.Static(v).Kind != flow.TaskField {
					return s.late[v] && v.Class == c
				}
				return depends[next] && (s.during[c][next] || !isCode)
			}
			if !depends[code] && (p.announces(code, c) || slices.ContainsFunc(p.dependencies(code), needs)) {
				depends[code], changed = true, true
			}
		}
	}
	return depends
}

// Guards returns the statements with which a function that holds the given code must start.
func (p *Plan) Guards(code ...tree.Member) (gocode.Block, error) {
	s := p.statics
	var lines gocode.Block
	for _, c := range s.classes {
		for _, member := range code {
			switch {
			case !s.depends[c][member]:
			case !s.during[c][member]:
				lines.Add(s.initialize[c] + "()")
			case s.late[member] && ClassOf(member) != c:
				return nil, &gocode.Hole{
					Missing: "classes that initialize each other",
					Advice:  fmt.Sprintf("The statics of %s and %s need each other. Break the cycle.", ClassOf(member).Simple, c.Simple),
				}
			}
		}
	}
	return slices.Compact(lines), nil
}
