package regex

import "strings"

// bracketed reads what follows an opening square bracket.
func (p *parser) bracketed() class {
	defer p.nest()()
	negated := p.accept("^")
	c := p.members()
	// Java's reading of any other use of && varies with the JDK.
	for p.accept("&&") {
		if !p.accept("[") {
			c = c.and(p.plainMembers())
			continue
		}
		if c = c.and(p.bracketed()); p.peek() != ']' && !strings.HasPrefix(p.rest(), "&&[") {
			p.refuse("more after the [...] that follows &&")
		}
	}
	if !p.accept("]") {
		p.fail("Unclosed character class")
	}
	if negated {
		return c.not()
	}
	return c
}

// plainMembers reads the right side of && where it has no brackets of its own.
func (p *parser) plainMembers() class {
	if r := p.peek(); r == ']' || r == '&' {
		p.refuse("&& with nothing after it")
	}
	return p.members()
}

// members reads up to && or the closing bracket, which may be the first member.
func (p *parser) members() class {
	var members []class
	for p.peek() != end && (p.peek() != ']' || members == nil) && !strings.HasPrefix(p.rest(), "&&") {
		members = append(members, p.member())
	}
	if members == nil && p.peek() != end {
		p.refuse("&& with nothing before it")
	}
	return union(members...)
}

func (p *parser) member() class {
	first := p.next()
	switch first {
	case '[':
		return p.bracketed()
	case '\\':
		if strings.HasPrefix(p.rest(), "v-") {
			p.refuse(`\v before a hyphen`) // Java takes it for U+000B there.
		}
		if c, ok := p.escapedClass(); ok {
			return c
		}
		first = p.escapedChar()
	}
	last := first
	if !strings.HasPrefix(p.rest(), "-]") && !strings.HasPrefix(p.rest(), "-[") && p.accept("-") {
		if p.accept(`\v`) {
			p.refuse(`\v after a hyphen`)
		}
		if last = p.next(); last == '\\' {
			last = p.escapedChar()
		}
		if last < first {
			p.fail("Illegal character range")
		}
	}
	if p.fold {
		return between(first, last).folded()
	}
	return between(first, last)
}
