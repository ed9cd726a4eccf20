package layout

import (
	"math"
	"regexp"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// InstanceInitializers returns the fields with a value and the blocks that each new object of a class runs, in order. The
// statics that have become its fields are first.
func (p *Plan) InstanceInitializers(c *tree.Class) []tree.Member {
	var members []tree.Member
	for _, v := range p.TaskFields(c) {
		if v.Init != nil {
			members = append(members, v)
		}
	}
	for _, member := range c.Members {
		switch member := member.(type) {
		case *tree.Variable:
			if !member.Is(tree.Static) && member.Init != nil {
				members = append(members, member)
			}
		case *tree.Initializer:
			if !member.Static {
				members = append(members, member)
			}
		}
	}
	return members
}

// NeededInitializers is [Plan.InstanceInitializers] without the fields to which Go's zero value does the same.
func (p *Plan) NeededInitializers(c *tree.Class) []tree.Member {
	// Once other code has seen the object, it may have set the field.
	seen := false
	if super := c.Superclass(); super != nil && super.HasSource() {
		seen = slices.ContainsFunc(super.Constructors, func(m *tree.Method) bool { return p.selfish[m] != "" })
	}
	var needed []tree.Member
	for _, member := range p.InstanceInitializers(c) {
		if v, ok := member.(*tree.Variable); ok && !seen && p.StartsAsZero(v) {
			continue
		}
		needed = append(needed, member)
		seen = seen || MentionsThis(member)
	}
	return needed
}

// MentionsThis reports whether code uses this, or Outer.this, even implicitly.
func MentionsThis(code tree.Node) bool {
	found := false
	tree.Inspect(code, func(n tree.Node) bool {
		_, isThis := n.(*tree.This)
		found = found || isThis
		return !found
	})
	return found
}

// zeroTemplate matches the template of a constructor that gives a zero value, such as writable.Text(nil).
var zeroTemplate = regexp.MustCompile(`^[\pL\d]+(\{\}|\((nil|0|false)\))$`)

// StartsAsZero reports whether the initial value of a field is the zero value of its Go type.
func (p *Plan) StartsAsZero(v *tree.Variable) bool {
	if v.Init == nil {
		return true
	}
	if constant := v.Init.Const(); constant != nil {
		if v.Type.IsPrimitive() {
			return !constant.Bool && constant.Int == 0 && math.Float64bits(constant.Float) == 0
		}
		return v.Type.IsString() && len(constant.Units) == 0 && !p.Facts.Nullness(v).Itself()
	}
	made, isNew := v.Init.(*tree.New)
	if !isNew {
		_, isLiteral := v.Init.(*tree.Literal)
		return isLiteral
	}
	if len(made.Args) > 0 || !p.isDirect(v) {
		return false
	}
	if made.Method.Class.HasSource() {
		return true // Or else it would not be Direct.
	}
	row := p.Table.Method(nil, made.Method)
	return row != nil && row.Result == library.Direct && zeroTemplate.MatchString(row.Go)
}
