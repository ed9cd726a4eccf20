package body

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A site is a call, a creation or a use of a field. It is the library.Call that a row's Func sees.
type site struct {
	b        *builder
	node     tree.Node
	call     *tree.Invocation
	receiver tree.Expr
	result   *tree.Type
	used     bool
	row      *library.Method
}

func (b *builder) siteOfCall(e *tree.Call, used bool) *site {
	return &site{b: b, node: e, call: &e.Invocation, receiver: e.X, result: e.Type(), used: used}
}

func (s *site) Pos() tree.Pos                           { return s.node.Pos() }
func (s *site) Node() tree.Node                         { return s.node }
func (s *site) Method() *tree.Method                    { return s.call.Method }
func (s *site) Receiver() tree.Expr                     { return s.receiver }
func (s *site) Args() []tree.Expr                       { return s.call.Args }
func (s *site) Result() *tree.Type                      { return s.result }
func (s *site) Used() bool                              { return s.used }
func (s *site) Enclosing() *tree.Class                  { return s.b.scope.Class }
func (s *site) Member() tree.Member                     { return s.b.scope.Member }
func (s *site) MayBeNull(e tree.Expr) bool              { return s.b.mayBeNull(e) }
func (s *site) Type(t *tree.Type) (string, error)       { return s.b.plan.Type(t) }
func (s *site) DirectType(t *tree.Type) (string, error) { return s.b.plan.DirectType(t) }
func (s *site) JDK() int                                { return s.b.plan.Options.JDK }
func (s *site) Table() *library.Table                   { return s.b.table }
func (s *site) Program() *tree.Program                  { return s.b.plan.Program }
func (s *site) ActsWhenInitialized(c *tree.Class) bool  { return s.b.plan.ActsWhenInitialized(c) }

func (s *site) IsBeneathTry() bool { return s.b.inTry() || s.b.facts.IsBeneathTry(s.b.scope.Member) }

func (s *site) Global(name, value string) string {
	if qualified, err := s.row.Qualify(value); err == nil {
		value = strings.ReplaceAll(qualified, "$jdk", strconv.Itoa(s.JDK()))
	}
	if field, ok := s.Member().(*tree.Variable); ok && field.Is(tree.Static) && field.Init == s.node {
		return value // The field is such a variable already.
	}
	return s.b.plan.Global(s.b.scope.Class, name, value)
}

// libraryCall translates a call of a library's method or constructor by its row.
func (b *builder) libraryCall(s *site, super bool) (term, error) {
	m := s.call.Method
	switch {
	case super:
		s.row = b.table.Super(b.superOf(s), m)
	case s.receiver != nil:
		s.row = b.table.Method(s.receiver.Type(), m)
	default:
		s.row = b.table.Method(nil, m)
	}
	missing := m.String()
	if super {
		missing = "super: " + missing
	}
	if s.row == nil {
		return term{}, b.firstOf(s, refuse(missing, noTranslation))
	}
	switch inheritedFrom := s.row.Class().Java; {
	case super || s.receiver == nil:
	case inheritedFrom == "java.lang.Enum" && m.Name != "equals" && isLibraryEnum(s.receiver.Type()):
		return term{}, refuse(s.receiver.Type().String()+"."+m.Signature(), noTranslation) // Go holds it as no lang.Enum.
	case m.Signature() == "toString()" && b.elementsHaveNoText(s.receiver.Type()):
		return term{}, unprintableElements(s.receiver.Type())
	case inheritedFrom == objectClass && m.Signature() == "toString()" && s.used:
		v, err := b.expr(s.receiver)
		if err != nil {
			return term{}, err
		}
		return b.text(b.present(v))
	}
	row, err := s.row.Choose(s)
	if err != nil {
		return term{}, err
	}
	if row.Refusal != "" {
		if row.Blocked {
			missing = strings.TrimSuffix(row.Class().Java, ".*")
		}
		return term{}, &gocode.Hole{Missing: missing, Advice: row.Refusal, Blocked: row.Blocked}
	}
	return b.useRow(s, row, row.Class())
}

func isLibraryEnum(t *tree.Type) bool {
	class := t.ErasedClass()
	return class != nil && class.Kind == tree.EnumClass && !class.HasSource()
}

// firstOf returns the hole in a call's receiver, if there is one, since that is what the user must deal with first.
func (b *builder) firstOf(s *site, hole error) error {
	_, err := b.object(s.receiver)
	return cmp.Or(err, hole)
}

// superOf returns the type whose method super.m() calls.
func (b *builder) superOf(s *site) *tree.Type {
	class := s.receiver.(*tree.This).Class
	if class.Super != nil && class.Super.Extends(s.call.Method.Class.Name) {
		return class.Super
	}
	return s.call.Method.Class.Type
}
