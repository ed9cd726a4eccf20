package regex

import (
	"strconv"
	"strings"
)

const (
	digits  = "0123456789"
	letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

type flags struct{ fold, multiline, dotAll bool }

type parser struct {
	scanner
	flags
	depth         int
	groups        int
	names         map[string]int
	lastReference int // the highest group that is referred back to
}

func (p *parser) expression() node {
	tree := p.alternation()
	if p.next() != end {
		p.fail("Unmatched closing ')'")
	}
	if p.lastReference > p.groups {
		p.refuse(`\%d, a reference to a group that does not exist,`, p.lastReference)
	}
	return tree
}

// nest counts a level of brackets until the function that it returns is called.
func (p *parser) nest() (leave func()) {
	if p.depth++; p.depth > maxNesting {
		p.refuse("nesting deeper than %d", maxNesting)
	}
	return func() { p.depth-- }
}

func (p *parser) alternation() node {
	choices := alternation{p.sequence()}
	for p.accept("|") {
		choices = append(choices, p.sequence())
	}
	if len(choices) == 1 {
		return choices[0]
	}
	return choices
}

func (p *parser) sequence() node {
	var parts sequence
	for r := p.peek(); r != end && r != '|' && r != ')'; r = p.peek() {
		part := p.atom()
		if part == nil {
			continue
		}
		part = p.quantified(part)
		if text, ok := part.(literal); ok && len(parts) > 0 {
			if before, ok := parts[len(parts)-1].(literal); ok {
				parts[len(parts)-1] = before + text
				continue
			}
		}
		parts = append(parts, part)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return parts
}

// atom reads what a quantifier can follow. It returns nil for flags.
func (p *parser) atom() node {
	switch r := p.next(); r {
	case '(':
		return p.group()
	case '[':
		return newCharSet(p.bracketed())
	case '\\':
		return p.escape()
	case '.':
		if p.dotAll {
			return anyChar
		}
		return lineChar
	case '^':
		if p.multiline {
			return lineStart
		}
		return textStart
	case '$':
		if p.multiline {
			return lineEnd
		}
		return lastLineEnd
	case '*', '+', '?':
		p.fail("Dangling meta character '%c'", r)
	case '{':
		if isDigit(p.peek()) {
			p.refuse("a count that follows nothing, or another quantifier,")
		}
		p.fail("Illegal repetition")
	default:
		return p.char(r)
	}
	return nil
}

func (p *parser) char(r rune) node {
	if p.fold && isLetter(r) {
		return newCharSet(between(r, r).folded())
	}
	return literal(r)
}

func (p *parser) quantified(body node) node {
	r := repetition{body: body, max: unbounded, offset: p.at}
	switch body.(type) {
	case lookaround, atomicGroup:
		r.bare = true
	}
	switch {
	case p.accept("*"):
	case p.accept("+"):
		r.min = 1
	case p.accept("?"):
		r.max = 1
	case p.accept("{"):
		r.min, r.max = p.counts()
	default:
		return body
	}
	if text, ok := body.(literal); ok {
		if chars := []rune(text); len(chars) == 1 {
			r.body = newCharSet(between(chars[0], chars[0]))
		}
	}
	if p.accept("+") {
		if _, simple := r.body.(*charSet); !simple {
			r.body = atomicGroup{r.body}
		}
		return atomicGroup{r}
	}
	r.lazy = p.accept("?")
	return r
}

// counts reads the rest of {n}, {n,} or {n,m}.
func (p *parser) counts() (least, most int) {
	count := func() int {
		n, err := strconv.ParseInt(p.take(digits, unbounded), 10, 32)
		if err != nil {
			p.fail("Illegal repetition")
		}
		return int(n)
	}
	least = count()
	most = least
	if p.accept(",") {
		if most = unbounded; p.peek() != '}' {
			most = count()
		}
	}
	if !p.accept("}") {
		p.fail("Unclosed counted closure")
	}
	if most < least {
		p.fail("Illegal repetition range")
	}
	return least, most
}

// group reads what follows an opening parenthesis.
func (p *parser) group() node {
	defer p.nest()()
	outer := p.flags
	var n node
	switch {
	case !p.accept("?"):
		n = p.capture()
	case p.accept("="):
		n = lookaround{body: p.alternation()}
	case p.accept("!"):
		n = lookaround{body: p.alternation(), negated: true}
	case p.accept("<="):
		n = p.lookbehind(false)
	case p.accept("<!"):
		n = p.lookbehind(true)
	case p.accept(">"):
		n = atomicGroup{p.alternation()}
	case p.accept("<"):
		name := p.groupName()
		if p.names[name] != 0 {
			p.fail("Named capturing group <%s> is already defined", name)
		}
		p.names[name] = p.groups + 1
		n = p.capture()
	default:
		p.setFlags(true)
		if p.accept("-") {
			p.setFlags(false)
		}
		if p.accept(")") {
			return nil // The flags last to the end of the enclosing group.
		}
		if p.next() != ':' {
			p.fail("Unknown inline modifier")
		}
		n = p.alternation()
		switch n.(type) {
		case capture, lookaround, atomicGroup:
			n = sequence{n} // (?:(a))* does not capture as (a)* does.
		}
	}
	if !p.accept(")") {
		p.fail("Unclosed group")
	}
	p.flags = outer
	return n
}

func (p *parser) capture() node {
	p.groups++
	c := capture{group: p.groups}
	c.body = p.alternation()
	return c
}

func (p *parser) lookbehind(negated bool) node {
	body := p.alternation()
	if _, most := body.width(); most == unbounded {
		p.refuse("a look-behind without a maximum length")
	}
	return lookaround{body: body, behind: true, negated: negated}
}

// groupName reads the rest of <name>.
func (p *parser) groupName() string {
	if !isLetter(p.peek()) {
		p.fail("capturing group name does not start with a Latin letter")
	}
	name := p.take(letters+digits, unbounded)
	if !p.accept(">") {
		p.fail("named capturing group is missing trailing '>'")
	}
	return name
}

func (p *parser) setFlags(on bool) {
	for {
		switch r := p.peek(); {
		case p.accept("i"):
			p.fold = on
		case p.accept("m"):
			p.multiline = on
		case p.accept("s"):
			p.dotAll = on
		case strings.ContainsRune("duxUc", r):
			p.refuse("the flag (?%c)", p.next())
		default:
			return
		}
	}
}
