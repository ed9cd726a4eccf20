package body

import (
	"cmp"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A term is a translated expression. The statements that it needs have been emitted, and its text is yet to be evaluated.
type term struct {
	gocode.Expr
	java *tree.Type    // as Go holds it, which may be wider than javac's
	null flow.Nullness // of the value here, and of an array's elements
	name string        // what to call a temporary that holds it

	// effects are those of evaluating the text. Those in loose are not within a call, so Go may put them off until after a
	// call further to the right.
	effects, loose effects

	constant   *tree.Constant // its value, if that is known
	goConstant bool           // Go may take the text for a constant, and so refuse an overflow
	narrower   bool           // the text's Go type may be one that only implements the interface for java
	place      bool           // a Direct that has an address
	span       span           // the values that an Int can have
	fresh      bool           // an array that may be copied, since nobody could tell
	scratch    bool           // a temporary that nothing else reads
	isLiteral  bool           // an array that is written with its elements

	unrounded  gocode.Expr // a product of floats, without the conversion that keeps Go from fusing it with a sum
	narrow     gocode.Expr // the same whole number in another Go type, which it had before a conversion
	narrowKind tree.Kind   // its type then, unless it was an Int
	octet      gocode.Expr // an element of a byte array, as Go's unsigned byte
	compound   string      // what follows the left operand, with = after the operator, if Go has such an assignment
	left       string      // that left operand
}

// with returns a term for x, which is computed from v alone and stands for the same Java value.
func (v term) with(x gocode.Expr) term {
	return term{
		Expr: x, java: v.java, null: v.null, name: v.name, effects: v.effects, loose: v.loose,
		goConstant: v.goConstant, span: v.span,
	}
}

// as is like with, for a value of another type.
func (v term) as(x gocode.Expr, t *tree.Type) term {
	v = v.with(x)
	v.java, v.span = t, span{}
	return v
}

// doing adds effects that are not within a call.
func (v term) doing(e effects) term {
	v.effects, v.loose = both(v.effects, e), both(v.loose, e)
	return v
}

func (v term) mayBeNull() bool { return v.null.Itself() }

// notNull returns v with the knowledge that it is not null.
func (v term) notNull() term {
	v.null &^= 1
	return v
}

// combined returns a term for x, an operation on parts.
func combined(x gocode.Expr, t *tree.Type, parts ...term) term {
	v := term{Expr: x, java: t}
	for _, part := range parts {
		v.effects, v.loose = both(v.effects, part.effects), both(v.loose, part.loose)
	}
	return v
}

// called is like combined, for a call. Go keeps a call, with its arguments, in its order among other calls.
func called(x gocode.Expr, t *tree.Type, own effects, parts ...term) term {
	v := combined(x, t, parts...)
	v.effects, v.loose = both(v.effects, own), effects{}
	return v
}

// held returns the term for x, which has the Go type of a slot.
func (b *builder) held(x gocode.Expr, slot layout.Slot) term {
	if x.Form != gocode.Untyped {
		x.Form = slot.Form
	}
	v := term{Expr: x, java: slot.Java, null: slot.Null}
	if x.Form != gocode.Nullable {
		if b.byValue(v.java) && b.plan.Kind(v.java) != layout.TypeParam || x.Form == gocode.Direct {
			return v.notNull()
		}
		return v
	}
	v.null |= 1
	if !b.byValue(v.java) { // A generic class holds even a pointer in a Nullable.
		v.Expr = method(x, "Or", gocode.Expr{Text: "nil"})
	}
	return v
}

// byValue reports whether the Go type has no nil, so that null needs a Nullable.
func (b *builder) byValue(t *tree.Type) bool {
	kind := b.plan.Kind(t)
	return kind == layout.Value || kind == layout.TypeParam
}

// spill evaluates v into a new temporary. For a Direct that has an address, it is the address that is kept.
func (b *builder) spill(v term) term {
	if v.Form == gocode.Bytes || v.place {
		v = b.plain(v)
	}
	if v.java.Kind == tree.Null {
		return v
	}
	name := b.temporary(cmp.Or(v.name, nameOfType(v.java)))
	v = typed(v)
	b.emit("%s := %s", name, v)
	return term{
		Expr: gocode.Expr{Text: name, Form: v.Form}, java: v.java, null: v.null, name: v.name,
		narrower: v.narrower, place: v.Form == gocode.Direct, span: v.span,
	}
}

// repeatable returns v in such a way that it can be evaluated several times, with nothing else in between.
func (b *builder) repeatable(v term) term {
	if isRepeatable(v) {
		return v
	}
	return b.spill(v)
}

func isRepeatable(v term) bool {
	return v.constant != nil || v.Precedence <= gocode.Unary && !strings.ContainsAny(v.Text, "({")
}

// drop evaluates v for its effects alone.
func (b *builder) drop(v term) {
	if v.Text != "" && !v.effects.IsPure() {
		b.emit("_ = %s", v)
	}
}

// method returns x.name(args).
func method(x gocode.Expr, name string, args ...gocode.Expr) gocode.Expr {
	return gocode.Call(gocode.Select(x, name).Text, args...)
}

// instance returns the name of a generic function of package lang with its first type argument.
func instance(function, typeArgument string) string {
	return gocode.Lang(function) + "[" + typeArgument + "]"
}

// refuse returns a hole. Its place is filled in later.
func refuse(missing, advice string) *gocode.Hole {
	return &gocode.Hole{Missing: missing, Advice: advice}
}

// longestLine is the length beyond which a list is wrapped.
const longestLine = 100

// wrapped returns items with a separator after each, on several lines.
func wrapped(items []string, separator string) string {
	var text strings.Builder
	used := 0
	for _, item := range items {
		length := len(gocode.Readable(item)) + len(separator)
		if used > 0 && used+length > longestLine {
			text.WriteString("\n")
			used = 0
		}
		text.WriteString(item + separator)
		used += length
	}
	return text.String() + "\n"
}
