package join

import (
	"errors"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// maxDepth keeps an expression, or a tuple or a split of bad data, from overflowing the stack.
const maxDepth = 100

// node is a parsed [Expr].
type node struct {
	op      Op
	text    string  // as it was written, for messages
	sources []*node // of a join

	format input.Format // of a table
	paths  string
}

// configuredExpr returns the job's join. A table that stands alone is joined with nothing.
func configuredExpr(c *conf.Configuration) (*node, error) {
	text, err := c.GetTrimmed(exprKey, "")
	if err != nil {
		return nil, err
	}
	if text == "" {
		return nil, errors.New(exprKey + " is not set: call join.SetExpr")
	}
	for _, op := range []Op{opTable, OpInner, OpOuter, OpOverride} {
		for _, key := range []string{"mapreduce.join.define." + string(op), "mapred.join.define." + string(op)} {
			if class, _ := c.GetRaw(key); class != "" {
				return nil, fmt.Errorf("%s is %q, but a join cannot be given a reader of its own", key, class)
			}
		}
	}
	root, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", exprKey, err)
	}
	if root.op == opTable {
		root = &node{op: OpOverride, text: root.text, sources: []*node{root}}
	}
	return root, nil
}

// isLoneTable tells whether the whole expression is one table.
func (n *node) isLoneTable() bool { return n.text == n.sources[0].text }

func parse(text string) (*node, error) {
	p := parser{text: text}
	root, err := p.expr(0)
	if p.skipSpace(); err == nil && p.at < len(text) {
		return nil, p.want("the end")
	}
	return root, err
}

type parser struct {
	text string
	at   int
}

func (p *parser) expr(depth int) (n *node, err error) {
	if depth == maxDepth {
		return nil, fmt.Errorf("joins nest more than %d deep", maxDepth)
	}
	p.skipSpace()
	start := p.at
	n = &node{op: Op(p.word())}
	switch n.op {
	case opTable, OpInner, OpOuter, OpOverride:
	default:
		p.at = start
		return nil, p.want("tbl, inner, outer or override")
	}
	if !p.take('(') {
		return nil, p.want("'('")
	}
	if n.op == opTable {
		err = p.table(n)
	} else {
		err = p.sources(n, depth)
	}
	n.text = p.text[start:p.at]
	return n, err
}

// sources allows a comma after the last one, as Hadoop does.
func (p *parser) sources(n *node, depth int) error {
	for {
		source, err := p.expr(depth + 1)
		if err != nil {
			return err
		}
		n.sources = append(n.sources, source)
		hasComma := p.take(',')
		if p.take(')') {
			return nil
		}
		if !hasComma {
			return p.want("',' or ')'")
		}
	}
}

func (p *parser) table(n *node) (err error) {
	class := p.word()
	if class == "" {
		if class, err = p.quoted("the class of an input format"); err != nil {
			return err
		}
	}
	if !p.take(',') {
		return p.want("','")
	}
	if n.paths, err = p.quoted("a path in double quotes"); err != nil {
		return err
	}
	if !p.take(')') {
		return p.want("')'")
	}
	if goType, ok := strings.CutPrefix(class, unregisteredPrefix); ok {
		return fmt.Errorf("the format of a table is a %s, by a value that is not registered: a task finds it by name, so call input.Register in an init function", goType)
	}
	if n.format, err = classes.InputFormatNamed("the format of a table", class); err != nil {
		return err
	}
	if _, isJoin := n.format.(Input); isJoin {
		return fmt.Errorf("the format of a table is %s, which would read this expression again: nest the joins instead", class)
	}
	return nil
}

// skipSpace also skips a comment, which for Hadoop's parser runs from a slash to the end of the line.
func (p *parser) skipSpace() {
	for inComment := false; p.at < len(p.text); p.at++ {
		switch c := p.text[p.at]; {
		case c == '\n' || c == '\r':
			inComment = false
		case c == '/':
			inComment = true
		case c > ' ' && !inComment:
			return
		}
	}
}

// take passes over c, if that comes next.
func (p *parser) take(c byte) bool {
	if p.skipSpace(); p.at == len(p.text) || p.text[p.at] != c {
		return false
	}
	p.at++
	return true
}

// word returns "" if no name comes next.
func (p *parser) word() string {
	p.skipSpace()
	start := p.at
	for p.at < len(p.text) && p.text[p.at] > ' ' && !strings.ContainsRune(`(),"'/`, rune(p.text[p.at])) {
		p.at++
	}
	return p.text[start:p.at]
}

func (p *parser) quoted(what string) (string, error) {
	if !p.take('"') {
		return "", p.want(what)
	}
	var text strings.Builder
	for p.at < len(p.text) && p.text[p.at] != '\n' && p.text[p.at] != '\r' {
		c := p.text[p.at]
		p.at++
		switch {
		case c == '"':
			return text.String(), nil
		case c == '\\' && p.at < len(p.text):
			p.escape(&text)
		default:
			text.WriteByte(c)
		}
	}
	return "", p.want("the closing quote")
}

// escape reads what follows a backslash: up to three octal digits, a letter that stands
// for a control character, or any other character, which stands for itself.
func (p *parser) escape(text *strings.Builder) {
	code, digits := rune(0), 0
	for ; digits < 3 && code < 0o40 && p.at < len(p.text) && '0' <= p.text[p.at] && p.text[p.at] <= '7'; digits++ {
		code = 8*code + rune(p.text[p.at]-'0')
		p.at++
	}
	if digits > 0 {
		text.WriteRune(code)
		return
	}
	c := p.text[p.at]
	p.at++
	if i := strings.IndexByte("abfnrtv", c); i >= 0 {
		c = "\a\b\f\n\r\t\v"[i]
	}
	text.WriteByte(c)
}

func (p *parser) want(what string) error {
	if p.at == len(p.text) {
		return fmt.Errorf("want %s at the end of %s", what, p.text)
	}
	return fmt.Errorf("want %s at offset %d, before %.40s", what, p.at, p.text[p.at:])
}
