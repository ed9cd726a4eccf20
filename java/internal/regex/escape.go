package regex

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

var (
	escapedAnchors = map[rune]anchor{'A': textStart, 'z': textEnd, 'Z': lastLineEnd, 'b': wordBoundary, 'B': noBoundary}
	controls       = map[rune]rune{'t': '\t', 'n': '\n', 'r': '\r', 'f': '\f', 'a': '\a', 'e': 0x1b}
)

// escape reads what follows a backslash outside square brackets.
func (p *parser) escape() node {
	if p.accept("b{g}") {
		p.refuse(`\b{g}`)
	}
	r := p.peek()
	if a, ok := escapedAnchors[r]; ok {
		p.next()
		return a
	}
	var group int
	switch {
	case '1' <= r && r <= '9':
		var size int
		group, size = GroupNumber(p.rest(), p.groups)
		p.at += size
	case p.accept("k<"):
		name := p.groupName()
		if group = p.names[name]; group == 0 {
			p.fail("named capturing group <%s> does not exist", name)
		}
	default:
		if c, ok := p.escapedClass(); ok {
			return newCharSet(c)
		}
		return p.char(p.escapedChar())
	}
	p.lastReference = max(p.lastReference, group)
	return backReference{group, p.fold}
}

// GroupNumber reads the number of a group at the start of s: one digit, and
// more while the number stays within groups. The size is 0 if there is none.
func GroupNumber(s string, groups int) (group, size int) {
	for ; size < len(s) && isDigit(rune(s[size])); size++ {
		longer := 10*group + int(s[size]-'0')
		if size > 0 && longer > groups {
			break
		}
		group = longer
	}
	return group, size
}

// escapedClass reads the rest of \d, \p{L} or their like, if that comes next.
func (p *parser) escapedClass() (_ class, ok bool) {
	letter := p.peek()
	c, ok := shorthands[letter|caseBit]
	if !ok && letter|caseBit != 'p' {
		return class{}, false
	}
	p.next()
	if !ok {
		name := p.propertyName()
		if c, ok = property(name, p.fold); !ok {
			p.refuse(`\%c{%s}, which is no POSIX class, general category or script,`, letter, name)
		}
	}
	if letter&caseBit == 0 {
		return c.not(), true
	}
	return c, true
}

func (p *parser) propertyName() string {
	if !p.accept("{") {
		return string(p.next())
	}
	name, _, _ := strings.Cut(p.rest(), "}")
	if !p.accept(name + "}") {
		p.fail("Unclosed character family")
	}
	return name
}

// escapedChar reads the rest of an escape that stands for one character.
func (p *parser) escapedChar() rune {
	r := p.next()
	switch r {
	case end:
		p.fail("Unescaped trailing backslash")
	case '0':
		limit := 3
		if p.peek() > '3' {
			limit = 2
		}
		n, err := strconv.ParseUint(p.take("01234567", limit), 8, 8)
		if err != nil {
			p.fail("Illegal octal escape sequence")
		}
		r = rune(n)
	case 'x':
		if !p.accept("{") {
			r = p.hex(2, 2)
		} else if r = p.hex(1, unbounded); !p.accept("}") {
			p.fail("Unclosed hexadecimal escape sequence")
		}
	case 'u':
		if r = p.hex(4, 4); utf16.IsSurrogate(r) && p.accept(`\u`) {
			if pair := utf16.DecodeRune(r, p.hex(4, 4)); pair != unicode.ReplacementChar {
				r = pair
			}
		}
	case 'c':
		if r = p.next(); r == end {
			p.fail("Illegal control escape sequence")
		} else if r == '\\' {
			p.refuse(`\c before a backslash`) // It may be that of a \Q.
		}
		r ^= 0x40
	case 'G', 'R', 'X', 'N':
		p.refuse(`\%c`, r)
	default:
		if control, ok := controls[r]; ok {
			return control
		}
		if isLetter(r) || isDigit(r) {
			p.fail("Illegal/unsupported escape sequence")
		}
	}
	if utf16.IsSurrogate(r) {
		p.refuse("half of a surrogate pair")
	}
	return r
}

func (p *parser) hex(least, most int) rune {
	text := p.take(digits+"abcdefABCDEF", most)
	n, err := strconv.ParseInt(text, 16, 32)
	if err != nil || len(text) < least || n > unicode.MaxRune {
		p.fail("Illegal hexadecimal escape sequence")
	}
	return rune(n)
}
