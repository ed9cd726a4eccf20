package body

import (
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/polish"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A guard is a try whose catches are written where each error arises, as one would by hand.
type guard struct {
	catches []catch
	outer   frame // the state around the try
	end     *jump
	skip    string // the line that, for now, ends a catch after which the rest of the try block must be left out
	sites   int    // how many places can fail
	length  int    // the lines of all their catches
}

// maxRepeated is the most lines that the catches of a try may take in all, if they are written more than once.
const maxRepeated = 12

// tryInLine emits a try that catches no panic without a closure, and reports whether that could be done.
func (b *builder) tryInLine(s *tree.Try, catches []catch, end *jump) bool {
	holes, names, labels := len(b.holes), len(b.temporaries), maps.Clone(b.labels)
	g := &guard{catches: catches, outer: *b.frame, end: end, skip: "goto " + b.newLabel("caught")}
	b.frame.guard = g
	lines, _ := b.capture(func() error { b.block(s.Body, end); return nil })
	*b.frame = g.outer

	lines, ok := restAsElse(strings.Split(lines.String(), "\n"), g.skip)
	if !ok || g.sites > 1 && (g.length > maxRepeated || len(b.holes) > holes) {
		b.holes, b.temporaries, b.labels = b.holes[:holes], b.temporaries[:names], labels
		return false
	}
	b.splice(lines, s.Body.Stmts)
	return true
}

// catchInLine returns the lines for an error within a guard.
func (b *builder) catchInLine(g *guard, err string, thrown []string) gocode.Block {
	inner := *b.frame
	*b.frame = g.outer
	defer func() { *b.frame = inner }()

	lines := b.scoped(func() {
		b.dispatch(g.catches, err, thrown, g.end)
		switch {
		case !polish.Completes(b.lines):
		case g.end != nil:
			b.leave(*g.end)
		default:
			b.lines.Add(g.skip)
		}
	})
	g.sites++
	g.length += len(lines)
	for i, line := range lines {
		lines[i] = keepMessages.Replace(line)
	}
	return lines
}

// certain returns thrown if the call is sure to have no other error, so that a catch need not test its class. That is so
// for the parsers, but for those of decimals, which have a limit that no catch must take. Other calls may also run the
// program's code.
func (b *builder) certain(call gocode.Expr, thrown []string) []string {
	if strings.HasPrefix(call.Text, gocode.Java("Parse")) {
		return thrown
	}
	isMentioned := func(class string) bool { return b.plan.Program.Class(class) != nil }
	if slices.ContainsFunc([]string{"java.math.BigDecimal", "java.text.NumberFormat"}, isMentioned) {
		return nil
	}
	for _, name := range thrown {
		if !strings.HasSuffix(name, "ParseException") && !strings.HasSuffix(name, "URISyntaxException") {
			return nil
		}
	}
	return thrown
}

// restAsElse puts all that follows each catch that ends with skip into an else. It fails if such a catch is not in a
// statement of the block itself.
func restAsElse(lines gocode.Block, skip string) (gocode.Block, bool) {
	i := slices.Index(lines, skip)
	if i < 0 {
		return lines, true
	}
	head := slices.Clone(lines[:i])
	if i+1 == len(lines) || lines[i+1] != "}" || !polish.EndsWithErrorTest(append(head, "}")) {
		return nil, false
	}
	rest, ok := restAsElse(lines[i+2:], skip)
	if len(rest) > 0 {
		head.Nest("} else", rest)
	} else {
		head.Add("}")
	}
	return head, ok
}
