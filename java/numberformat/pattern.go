package numberformat

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// numberSigns are the characters of a pattern that stand for the number.
const numberSigns = "#0,."

// patternReader reads a pattern from left to right.
type patternReader struct {
	pattern, rest string
	err           error // the first
}

// fail reports a pattern that Java refuses.
func (r *patternReader) fail(reason string) {
	r.stop(fmt.Errorf(`IllegalArgumentException: %s "%s"`, reason, r.pattern))
}

// refuse reports a pattern that only Java takes.
func (r *patternReader) refuse(reason string) {
	r.stop(fmt.Errorf("%w: in the pattern %q, %s", errors.ErrUnsupported, r.pattern, reason))
}

func (r *patternReader) stop(err error) {
	if r.err == nil {
		r.err = err
	}
	r.rest = ""
}

// skip passes over the prefix if it comes next.
func (r *patternReader) skip(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

func (r *patternReader) atNumber() bool {
	return r.rest != "" && strings.IndexByte(numberSigns, r.rest[0]) >= 0
}

func parsePattern(pattern string) (layout, error) {
	r := patternReader{pattern: pattern, rest: pattern}
	l := layout{multiplier: 1}
	if pattern == "" {
		l.integer.max, l.fraction.max, l.groupingUsed, l.groupingSize = unlimited, unlimited, true, 3
		l.negative.prefix = "-"
		return l, nil
	}

	var number picture
	first := subpattern{multiplier: 1}
	first.read(&r, func() { number.read(&r) })
	if r.rest != "" && !first.hasNumber {
		r.fail("Unquoted special character ';' in pattern")
	}
	if !number.describe(&l) || first.openQuote {
		r.fail("Malformed pattern")
	}
	l.positive, l.negative, l.multiplier = first.affixes, affixes{"-" + first.prefix, first.suffix}, first.multiplier

	// Of a negative subpattern, only the affixes count.
	if r.skip(";") && r.rest != "" {
		second := subpattern{multiplier: 1}
		second.read(&r, func() { r.rest = strings.TrimLeft(r.rest, numberSigns+"E") })
		if r.rest != "" {
			r.fail("Unquoted special character ';' in pattern")
		}
		if second.openQuote {
			r.fail("Malformed pattern")
		}
		if second.spelling != first.spelling {
			l.negative = second.affixes
		}
	}
	return l, r.err
}

// subpattern is the part of a pattern for one sign.
type subpattern struct {
	affixes
	spelling   affixes // the same, but telling a quoted % or - from a plain one
	multiplier int32
	hasNumber  bool
	openQuote  bool
}

// read goes up to a semicolon. As in Java, signs of the number that stand unquoted in the suffix
// still belong to the number.
func (s *subpattern) read(r *patternReader, readNumber func()) {
	for r.rest != "" && (s.openQuote || r.rest[0] != ';') {
		switch {
		case r.skip("''"):
			s.add("'")
		case r.skip("'"):
			s.openQuote = !s.openQuote
		case !s.openQuote && r.atNumber():
			s.hasNumber = true
			readNumber()
		default:
			s.readCharacter(r)
		}
	}
}

func (s *subpattern) readCharacter(r *patternReader) {
	c, size := utf8.DecodeRuneInString(r.rest)
	s.add(r.rest[:size])
	r.rest = r.rest[size:]
	if s.openQuote {
		return
	}
	switch c {
	case '¤':
		r.refuse("¤ needs a locale's currency, so write the symbol itself")
	case '%':
		s.multiply(r, 100)
	case '‰':
		s.multiply(r, 1000)
	case '-':
		s.mark()
	}
}

func (s *subpattern) multiply(r *patternReader, factor int32) {
	if s.multiplier != 1 {
		r.fail("Too many percent/per mille characters in pattern")
	}
	s.multiplier = factor
	s.mark()
}

func (s *subpattern) add(text string) {
	s.affixes.add(text, s.hasNumber)
	s.spelling.add(text, s.hasNumber)
}

func (s *subpattern) mark() { s.spelling.add("'", s.hasNumber) }

func (a *affixes) add(text string, afterNumber bool) {
	if afterNumber {
		a.suffix += text
	} else {
		a.prefix += text
	}
}

// picture is the number in a pattern. Its digits are of the form ###000###, with the point
// among the zeros or next to them.
type picture struct {
	leading, zeros, trailing int
	hasPoint                 bool
	beforePoint              int // digits
	hasComma                 bool
	lastGroup                int // digits between the last comma and the point
	exponentDigits           int
}

func (p *picture) read(r *patternReader) {
	for {
		switch {
		case r.skip("#"):
			p.countDigit()
			if p.zeros == 0 {
				p.leading++
			} else {
				p.trailing++
			}
		case r.skip("0"):
			p.countDigit()
			if p.zeros++; p.trailing > 0 {
				r.fail("Unexpected '0' in pattern")
			}
		case r.skip(","):
			p.hasComma, p.lastGroup = true, 0
		case r.skip("."):
			if p.hasPoint {
				r.fail("Multiple decimal separators in pattern")
			}
			p.hasPoint = true
		case r.skip("E"):
			p.readExponent(r)
			return
		default:
			return
		}
	}
}

func (p *picture) countDigit() {
	if !p.hasPoint {
		p.beforePoint++
		p.lastGroup++
	}
}

func (p *picture) readExponent(r *patternReader) {
	if p.exponentDigits > 0 {
		r.fail("Multiple exponential symbols in pattern")
	}
	for r.skip("0") {
		p.exponentDigits++
	}
	if p.exponentDigits == 0 || p.leading+p.zeros == 0 {
		r.fail("Malformed exponential pattern")
	}
	if r.skip("E") {
		r.refuse("Java would drop the minus sign because an E follows the exponent, so put that E in quotes")
	}
}

// describe fills in the digits of l, and tells whether the picture is well formed.
func (p picture) describe(l *layout) bool {
	total := p.leading + p.zeros + p.trailing
	if p.hasPoint && p.zeros == 0 && total > 0 { // #.## stands for 0.##, and .## for .0#.
		p.leading, p.zeros = max(p.beforePoint-1, 0), 1
	}
	l.integer = digitRange{p.beforePoint - p.leading, unlimited}
	l.fraction = digitRange{p.leading + p.zeros - p.beforePoint, total - p.beforePoint}
	if l.exponentDigits = p.exponentDigits; p.exponentDigits > 0 {
		l.integer.max = p.beforePoint
	}
	if p.hasComma {
		l.groupingUsed, l.groupingSize = true, p.lastGroup
	}
	l.alwaysPoint = p.hasPoint && (p.beforePoint == 0 || p.beforePoint == total)
	return l.integer.min >= 0 && l.fraction.min >= 0 && (!p.hasComma || p.lastGroup > 0)
}
