package javac

import (
	"cmp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A span is a range of offsets in a text.
type span struct{ start, end int }

// A holder is a class, member, statement or case, to which comments can belong.
type holder struct {
	span
	node  tree.Node
	inner []*holder // in the order of the text
}

// attachComments gives each comment of a file to the node that it is about, and
// notes the blank lines.
func attachComments(t *text, spans map[tree.Node]span) {
	file := new(holder)
	for _, c := range t.file.Classes {
		file.collect(t, c, spans)
	}
	comments := t.comments()
	for i, c := range comments {
		if len(file.inner) == 0 || !t.onlyCommentsBetween(comments[i:], file.inner[0].start) {
			t.file.Header = append(t.file.Header, t.comment(c))
		} else {
			file.place(t, c)
		}
	}
}

// onlyCommentsBetween reports whether no code lies between the first comment and an offset.
func (t *text) onlyCommentsBetween(comments []span, offset int) bool {
	reached := comments[0].start
	for _, c := range comments {
		if reached >= offset || c.start != reached {
			break
		}
		reached = t.skipSpace(c.end, 1)
	}
	return reached >= offset
}

// collect adds the holders within a node.
func (h *holder) collect(t *text, n tree.Node, spans map[tree.Node]span) {
	extent, spanned := spans[n]
	if v, ok := n.(*tree.Variable); ok && !v.IsField() {
		spanned = false
	}
	if spanned {
		inner := &holder{span: extent, node: n}
		// In "int a, b;" both start at the type.
		if len(h.inner) > 0 && h.inner[len(h.inner)-1].start != extent.start {
			inner.comments().BlankBefore = t.blankBefore(extent.start)
		}
		h.inner = append(h.inner, inner)
		h = inner
	}
	for _, child := range tree.Children(n) {
		h.collect(t, child, spans)
	}
	if spanned {
		slices.SortStableFunc(h.inner, func(a, b *holder) int { return cmp.Compare(a.start, b.start) })
	}
}

func (h *holder) comments() *tree.Comments {
	switch n := h.node.(type) {
	case *tree.Class:
		return &n.Comments
	case *tree.Method:
		return &n.Comments
	case *tree.Variable:
		return &n.Comments
	case *tree.Initializer:
		return &n.Comments
	}
	return &h.node.(tree.Stmt).Info().Comments
}

// footer returns where the comments after the last inner holder go, or nil if the node has no such place.
func (h *holder) footer(t *text) *[]tree.Comment {
	switch n := h.node.(type) {
	case nil:
		return &t.file.Footer
	case *tree.Class:
		return &n.Footer
	case *tree.Block:
		return &n.Footer
	}
	return nil
}

// place attaches a comment that lies within the holder.
func (h *holder) place(t *text, c span) {
	var previous, next *holder
	if i := slices.IndexFunc(h.inner, func(inner *holder) bool { return inner.end > c.start }); i >= 0 {
		if next = h.inner[i]; i > 0 {
			previous = h.inner[i-1]
		}
	} else if len(h.inner) > 0 {
		previous = h.inner[len(h.inner)-1]
	}
	footer := h.footer(t)
	// The braces of a body or an anonymous class are not worth a comment of their own.
	isBody := func(inner *holder) bool { return footer == nil && inner.footer(t) != nil }
	introduces := next != nil && t.line(next.start) == t.line(c.end-1) // as in: A, /* the second */ B
	switch {
	case next != nil && next.start <= c.start:
		next.place(t, c)
	case previous != nil && !isBody(previous) && t.line(previous.end-1) == t.line(c.start) && !introduces:
		previous.last(t).trail(t, c)
	case next != nil && isBody(next):
		next.place(t, c)
	case next != nil:
		comments := next.comments()
		if len(comments.Leading) == 0 {
			comments.BlankBefore = previous != nil && t.blankBefore(c.start)
		}
		comments.Leading = append(comments.Leading, t.comment(c))
	case footer != nil:
		*footer = append(*footer, t.comment(c))
	default:
		h.trail(t, c)
	}
}

// last returns the innermost statement that ends where the holder does, such as a case's break.
func (h *holder) last(t *text) *holder {
	if n := len(h.inner); n > 0 && h.inner[n-1].end == h.end && h.inner[n-1].footer(t) == nil {
		return h.inner[n-1].last(t)
	}
	return h
}

func (h *holder) trail(t *text, c span) {
	h.comments().Trailing = append(h.comments().Trailing, t.comment(c))
}

// comments finds the comments of a text.
func (t *text) comments() (found []span) {
	for i := 0; i < len(t.units); {
		start := i
		switch {
		case t.has(i, "//"):
			i = t.endOfLine(i)
			found = append(found, span{start, i})
		case t.has(i, "/*"):
			i = t.after(i+2, "*/", false)
			found = append(found, span{start, i})
		case t.has(i, `"""`):
			i = t.after(i+3, `"""`, true)
		case t.has(i, `"`), t.has(i, "'"):
			i = t.after(i+1, t.slice(i, i+1), true)
		default:
			i++
		}
	}
	return found
}

// after returns the offset after the next closer, or the end of the text.
func (t *text) after(offset int, closer string, escapes bool) int {
	for ; offset < len(t.units); offset++ {
		if t.has(offset, closer) {
			return offset + len(closer)
		}
		if escapes && t.units[offset] == '\\' {
			offset++
		}
	}
	return len(t.units)
}

// Go allows neither a NUL nor a byte order mark, even in a comment.
var commentCleaner = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "", "\uFEFF", "")

func (t *text) comment(c span) tree.Comment {
	written := commentCleaner.Replace(t.slice(c.start, c.end))
	comment := tree.Comment{BlankAfter: t.blankBefore(t.skipSpace(c.end, 1))}
	if line, ok := strings.CutPrefix(written, "//"); ok {
		comment.Lines = []string{strings.TrimRight(line, " \t")}
		return comment
	}
	body := strings.TrimSuffix(written[len("/*"):], "*/")
	comment.Block, comment.Doc = true, strings.HasPrefix(body, "*")
	for line := range strings.SplitSeq(strings.TrimRight(body, "*"), "\n") {
		if starred := strings.TrimLeft(line, " \t"); strings.HasPrefix(starred, "*") {
			line = strings.TrimLeft(starred, "*")
		}
		if line = strings.TrimRight(line, " \t"); line != "" || len(comment.Lines) > 0 {
			comment.Lines = append(comment.Lines, line)
		}
	}
	for n := len(comment.Lines); n > 0 && comment.Lines[n-1] == ""; n-- {
		comment.Lines = comment.Lines[:n-1]
	}
	return comment
}
