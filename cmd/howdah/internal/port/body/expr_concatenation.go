package body

import (
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// The language prints each operand of + before it evaluates the next. Some builds of javac 9 to 18 evaluate them all first, and
// others, such as 17.0.15, do not. So on those releases an object that a later operand may change is printed at both moments,
// and the job stops if the two texts differ.

// concatenation translates a chain of + on strings.
func (b *builder) concatenation(e *tree.Binary) (term, error) {
	all := pieces(e)
	operands := make([]*operand, len(all))
	var watches []*watch
	for i, piece := range all {
		var err error
		if b.mayChange(all[i+1:], piece.Type()) {
			w := new(watch)
			watches = append(watches, w)
			operands[i], err = b.watchedOperand(piece, w)
		} else {
			operands[i], err = b.textOperand(piece)
		}
		if err != nil {
			return term{}, err
		}
		operands[i].deferred = len(watches) > 0 && !operands[i].effects.IsPure()
	}
	b.sequence(false, operands...)
	for _, w := range watches {
		if err := b.checkUnchanged(w); err != nil {
			return term{}, err
		}
	}
	texts := make([]term, len(operands))
	for i, o := range operands {
		texts[i] = o.term
	}
	return b.joined(texts...), nil
}

// A watch is an object, and the text that it had when it was evaluated.
type watch struct{ object, text term }

const printedLate = "print an object that a later operand of + changes"

func (b *builder) watchedOperand(e tree.Expr, w *watch) (*operand, error) {
	if isUsers(e.Type()) && b.printing(e.Type()).Writes {
		return nil, refuse("a toString that changes something, in a concatenation", "call it in a statement of its own")
	}
	o, err := b.operand(e, func(v term) (term, error) {
		if w.object = v; !isInert(v.effects) || !isRepeatable(v) {
			w.object = b.spill(v)
		}
		text, err := b.text(w.object)
		if err == nil {
			text.name = "text"
			w.text = b.spill(text)
		}
		return w.text, err
	})
	o.beforeEffects = both(o.beforeEffects, b.printing(e.Type()))
	return o, err
}

func (b *builder) checkUnchanged(w *watch) error {
	now, err := b.text(w.object)
	stop := gocode.Call(gocode.Lang("Unsupported"), gocode.Expr{Text: strconv.Quote(printedLate)})
	b.lines.Nest("if "+gocode.Binary(now.Expr, "!=", w.text.Expr).Header(), gocode.Block{stop.Text})
	return err
}

// selfContained are the classes whose usual methods change nothing that is printed.
var selfContained = []string{"java.util.StringTokenizer", "java.util.Scanner", "java.util.Random", "java.util.regex.Matcher", "java.io.BufferedReader"}

// mayChange reports whether the later operands of + may change an object of a type, on a JDK where that matters.
func (b *builder) mayChange(later []tree.Expr, t *tree.Type) bool {
	const firstInDoubt, lastInDoubt = 9, 18
	if jdk := b.plan.Options.JDK; jdk < firstInDoubt || jdk > lastInDoubt {
		return false
	}
	if !t.IsReference() || t.Kind == tree.Null || b.plan.Kind(t) == layout.Value {
		return false
	}
	changes := func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Call:
			return !slices.Contains(selfContained, n.Method.Class.Name) && b.effectsOf(n).Writes
		case *tree.New, *tree.Assign, *tree.IncDec:
			return b.effectsOf(n).Writes
		}
		return false
	}
	return slices.ContainsFunc(later, func(e tree.Expr) bool { return contains(e, changes) })
}

// pieces returns the operands of a chain of + on strings.
func pieces(e tree.Expr) []tree.Expr {
	if sum, ok := e.(*tree.Binary); ok && sum.Op == "+" && sum.Type().IsString() && sum.Const() == nil {
		return append(pieces(sum.X), pieces(sum.Y)...)
	}
	return []tree.Expr{e}
}

// joined returns the concatenation of strings that have been put in sequence.
func (b *builder) joined(texts ...term) term {
	texts = withLiteralsMerged(texts)
	if len(texts) == 0 {
		return term{Expr: gocode.Expr{Text: `""`}, java: b.stringType()}
	}
	if len(texts) == 1 {
		return texts[0]
	}
	rest := make([]string, len(texts)-1)
	for i, v := range texts[1:] {
		rest[i] = v.Text
	}
	tail := strings.Join(rest, " + ")
	if len(gocode.Readable(texts[0].Text+tail)) > longestLine {
		tail = strings.TrimSuffix(strings.TrimSpace(wrapped(rest, " + ")), " +")
	}
	v := combined(gocode.Expr{Text: texts[0].Text + " + " + tail, Precedence: gocode.Additive}, b.stringType(), texts...)
	v.left, v.compound = texts[0].Text, "+= "+tail
	return v
}

// withLiteralsMerged makes one string literal of those that are next to each other, and leaves out empty ones.
func withLiteralsMerged(texts []term) []term {
	var merged []term
	for _, v := range texts {
		text, err := strconv.Unquote(v.Text)
		if err == nil && text == "" {
			continue
		}
		if last := len(merged) - 1; err == nil && last >= 0 && len(merged[last].Text)+len(v.Text) < longestLine {
			if before, err := strconv.Unquote(merged[last].Text); err == nil {
				merged[last] = term{Expr: gocode.Expr{Text: strconv.Quote(before + text)}, java: v.java}
				continue
			}
		}
		merged = append(merged, v)
	}
	return merged
}
