package layout

import (
	"fmt"
	"math"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// statics says when each static field is initialized.
//
// A field is early if nothing can tell when it is initialized: it is then a package variable with a value. All other
// fields, and the static blocks, are late. If a class's late code only fills its statics, it is a function init. Else
// it is a func that runs once, and each function that depends on it starts with a call of it, a guard. Where it matters when that is, the guard is just where Java has it.
type statics struct {
	late       map[tree.Member]bool
	classes    []*tree.Class // those with late code
	initialize map[*tree.Class]string
	// during has the code that a class's late code can run. It must have no guard for that class, which would never return.
	during map[*tree.Class]map[tree.Member]bool
	// depends has the code that needs a class's late code to have run.
	depends map[*tree.Class]map[tree.Member]bool
	// announced are the classes whose late code must run before any of their methods, as in Java, since it acts.
	announced map[*tree.Class]bool
}

// IsGoConstant reports whether a field is a constant that Go can declare as one.
func IsGoConstant(v *tree.Variable) bool {
	if v.Const == nil || !v.Is(tree.Static) {
		return false
	}
	_, isText := v.Const.Text()
	f := v.Const.Float
	return isText && !math.IsNaN(f) && !math.IsInf(f, 0) && (f != 0 || !math.Signbit(f))
}

// TaskFields returns the statics that have become fields of a task's class.
func (p *Plan) TaskFields(c *tree.Class) []*tree.Variable {
	if p.taskFields == nil {
		p.taskFields = map[*tree.Class][]*tree.Variable{}
		for _, member := range p.survey.members {
			if v, ok := member.(*tree.Variable); ok && v.Is(tree.Static) && p.Facts.Static(v).Kind == flow.TaskField {
				owner := p.Facts.Static(v).Owner
				p.taskFields[owner] = append(p.taskFields[owner], v)
			}
		}
	}
	return p.taskFields[c]
}

// staticCode returns the static blocks of a class, and its fields with a value that the whole process shares.
func (p *Plan) staticCode(c *tree.Class) []tree.Member {
	return slices.DeleteFunc(slices.Clone(c.Members), func(member tree.Member) bool {
		switch member := member.(type) {
		case *tree.Initializer:
			return !member.Static || p.Options.Absorbed[member]
		case *tree.Variable:
			if !member.Is(tree.Static) || member.Init == nil || IsGoConstant(member) {
				return true
			}
			kind := p.Facts.Static(member).Kind
			return kind == flow.TaskField || kind == flow.PerAttempt
		}
		return true
	})
}

// LateCode returns a class's static blocks and the fields whose values must wait for them, in order.
func (p *Plan) LateCode(c *tree.Class) []tree.Member {
	return slices.DeleteFunc(p.staticCode(c), func(member tree.Member) bool { return !p.statics.late[member] })
}

// IsLate reports whether a static field gets its value in [Plan.LateCode].
func (p *Plan) IsLate(v *tree.Variable) bool { return p.statics.late[v] }

// Initializer returns the marked name of the func that initializes the late statics of a class. It is "" if the class has
// none, or if they are initialized when the command starts.
func (p *Plan) Initializer(c *tree.Class) string { return p.statics.initialize[c] }

// Reach returns the given code, and all code with source that it can run or whose value it can read.
func (p *Plan) Reach(code ...tree.Member) map[tree.Member]bool { return closure(code, p.dependencies) }

// dependencies returns the methods that some code may call, and the initializers that it may cause to run.
func (p *Plan) dependencies(code tree.Member) []tree.Member {
	var next []tree.Member
	for _, m := range p.survey.uses[code].methods {
		// A library's method may be overridden anywhere, but only an object that the code has made can be at hand.
		if !m.Class.HasSource() {
			continue
		}
		next = append(next, m)
		for _, override := range m.OverriddenBy {
			next = append(next, override)
		}
		if m.Implicit && m.Class.Kind == tree.EnumClass && m.Is(tree.Static) {
			for _, constant := range EnumConstants(m.Class) {
				next = append(next, constant)
			}
		}
	}
	for _, v := range p.survey.uses[code].fields {
		if v.Is(tree.Static) {
			next = append(next, v)
		}
	}
	if m, ok := code.(*tree.Method); ok && m.IsConstructor() {
		next = append(next, p.InstanceInitializers(m.Class)...)
	}
	return slices.DeleteFunc(next, func(member tree.Member) bool { return p.survey.uses[member] == nil })
}

func (p *Plan) planStatics() {
	s := &statics{
		late: map[tree.Member]bool{}, initialize: map[*tree.Class]string{}, announced: map[*tree.Class]bool{},
		during: map[*tree.Class]map[tree.Member]bool{}, depends: map[*tree.Class]map[tree.Member]bool{},
	}
	p.statics = s
	for changed := true; changed; {
		changed = false
		for _, c := range p.Program.Classes {
			changed = p.findLateCode(c) || changed
		}
	}
	for _, c := range p.Program.Classes {
		if len(p.LateCode(c)) > 0 && !p.canRunAtStart(c) {
			s.classes = append(s.classes, c)
			s.initialize[c] = p.Reserve(c, "Initialize"+exported(Unmarked(p.ClassName(c))))
		}
	}
	// A superclass is initialized first.
	slices.SortStableFunc(s.classes, func(a, b *tree.Class) int { return len(SourceAncestors(a)) - len(SourceAncestors(b)) })
	for _, c := range s.classes {
		s.during[c] = closure(p.LateCode(c), p.dependenciesWithLateCode)
	}
	for _, c := range s.classes {
		s.depends[c] = p.dependents(c)
	}
}

// canRunAtStart reports whether a class's late code can be a function init, which needs no guards.
func (p *Plan) canRunAtStart(c *tree.Class) bool {
	late := p.LateCode(c)
	for member := range p.Reach(late...) {
		isOthers := ClassOf(member) != c && (p.statics.late[member] || p.statics.announced[ClassOf(member)])
		if isOthers || p.Options.Late[member] {
			return false
		}
	}
	return !slices.ContainsFunc(SourceAncestors(c), p.isNoticeable) &&
		!slices.ContainsFunc(late, func(member tree.Member) bool { return p.Facts.Fails(member) || p.Facts.NeedsContext(member) })
}

// findLateCode marks more of a class's statics as late, and reports whether it did.
func (p *Plan) findLateCode(c *tree.Class) bool {
	s, changed := p.statics, false
	mark := func(member tree.Member) {
		changed = changed || !s.late[member]
		s.late[member] = true
	}
	for _, member := range p.staticCode(c) {
		if v, ok := member.(*tree.Variable); !ok || !s.late[v] && !p.canBeEarly(v) {
			mark(member)
		}
	}
	late := p.LateCode(c)
	if len(late) == 0 {
		return false
	}
	s.announced[c] = p.isNoticeable(c)
	// The late code may set, or fill, any field that it mentions.
	reach := p.Reach(late...)
	for _, v := range c.Fields {
		if reach[v] && v.Is(tree.Static) && v.Const == nil && !p.isFixed(v) {
			mark(v)
		}
	}
	return changed
}

// isFixed reports whether no code can change a static field or its object.
func (p *Plan) isFixed(v *tree.Variable) bool {
	kind := p.Kind(v.Type)
	if v.Kind == tree.EnumConstant {
		return !slices.ContainsFunc(v.Class.Fields, func(f *tree.Variable) bool { return !f.Is(tree.Static | tree.Final) })
	}
	return v.Init != nil && v.Is(tree.Final) && (kind == Primitive || kind == Value)
}

// canBeEarly reports whether a field's value is the same whenever it is computed, and computing it does nothing else.
func (p *Plan) canBeEarly(v *tree.Variable) bool {
	if effects := p.Facts.Effects(v.Init); p.Options.Late[v] || effects.Writes || effects.Fails || p.Facts.NeedsContext(v.Init) {
		return false
	}
	for member := range p.Reach(p.dependencies(v)...) {
		if p.statics.late[member] || p.statics.announced[ClassOf(member)] && ClassOf(member) != v.Class {
			return false
		}
		other, ok := member.(*tree.Variable)
		if !ok || !other.Is(tree.Static) || other.Const != nil {
			continue
		}
		// Go would initialize a later field first, where Java reads its zero.
		isLater := other.Class == v.Class && slices.Index(v.Class.Fields, other) >= slices.Index(v.Class.Fields, v)
		if isLater || p.Facts.Static(other).Kind != flow.ReadOnly {
			return false
		}
	}
	return true
}

// UnknownAttempt returns the hole for code that needs a static of which each attempt has its own, and has no context.
func UnknownAttempt() error {
	return &gocode.Hole{
		Missing: "a static that tasks change",
		Advice:  "Each task needs its own, and this code cannot tell which task runs it. Make it a field of the mapper or reducer.",
	}
}

// checkAttempt refuses a call that would reach such a static from a scope without a context.
func (s *Scope) checkAttempt(m *tree.Method) error {
	if s.Member != nil && s.Context == "" && s.Plan.Facts.NeedsAttempt(m) {
		if row, _ := s.Plan.imposed(m); row == nil && s.Plan.contextParam(m) == nil {
			return UnknownAttempt()
		}
	}
	return nil
}

// Static returns a static field with source, or an enum's constant.
func (s *Scope) Static(v *tree.Variable) (Place, error) {
	p := s.Plan
	variable, err := p.Variable(v)
	if err != nil {
		return Place{}, err
	}
	x := gocode.Expr{Text: variable.Name}
	if p.guardsAtUse(s.Member, v) && p.Facts.Static(v).Kind != flow.TaskField && p.Facts.Static(v).Kind != flow.PerAttempt {
		x = gocode.Pointee(gocode.Call(gocode.Lang("After"), gocode.Expr{Text: p.Initializer(v.Class)}, gocode.Address(x)))
	}
	switch static := p.Facts.Static(v); static.Kind {
	case flow.TaskField:
		x, err = s.part(s.enclosingSubclass(static.Owner))
		x = gocode.Select(x, variable.Name)
	case flow.PerAttempt:
		if s.Context == "" {
			return Place{}, UnknownAttempt()
		}
		x = gocode.Pointee(gocode.Call(variable.Name+".Of", gocode.Expr{Text: s.Context}))
	case flow.SetByDriver:
		if static.ByTask || p.Facts.RunsInTask(s.Member) {
			return Place{}, unshared(v, static)
		}
	}
	return placeOf(x, variable.Slot), err
}

// unshared returns the hole for a static that one process sets and another reads.
func unshared(v *tree.Variable, static flow.Static) error {
	if static.ByTask {
		return &gocode.Hole{
			Missing: "a static that one task sets and other code reads",
			Advice: fmt.Sprintf("On a cluster, %s never sees what %s puts in %s. Use a counter, or send it as a record.",
				static.Read, static.Changed, v.Name),
		}
	}
	return &gocode.Hole{
		Missing: "a static that the driver sets and a task reads",
		Advice:  fmt.Sprintf("On a cluster, a task never sees what %s puts in %s. Pass it in the configuration.", static.Changed, v.Name),
	}
}
