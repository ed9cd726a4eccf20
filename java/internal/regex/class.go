package regex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A class tells which characters belong to it. A character outside ASCII is called
// wide. Most classes hold no wide character or all of them, and that lets a machine
// match them without decoding UTF-8.
type class struct {
	ascii    byteSet
	someWide func(rune) bool // nil if the class holds all wide characters, or none
	// A wide member begins with one of starts. Every character that begins with one of
	// fullStarts is a member.
	starts, fullStarts byteSet
}

func (c class) noWide() bool  { return c.starts.empty() }
func (c class) allWide() bool { return c.fullStarts == wideStarts }

func (c class) has(r rune) bool {
	if r < utf8.RuneSelf {
		return c.ascii.has(byte(r))
	}
	if c.someWide == nil {
		return c.allWide()
	}
	return c.someWide(r)
}

// firstBytes returns at least the bytes that the characters of c begin with.
func (c class) firstBytes() byteSet { return c.ascii.or(c.starts) }

// where returns the class of the characters that pass a test.
func where(test func(rune) bool) class {
	c := class{someWide: test, starts: wideStarts}
	for r := range rune(utf8.RuneSelf) {
		if test(r) {
			c.ascii.add(byte(r))
		}
	}
	return c
}

// between returns the class of the characters from first to last.
func between(first, last rune) (c class) {
	for r := max(first, 0); r <= last && r < utf8.RuneSelf; r++ {
		c.ascii.add(byte(r))
	}
	if last >= utf8.RuneSelf {
		c.someWide = func(r rune) bool { return first <= r && r <= last }
		c.starts = bytesBetween(firstByte(max(first, utf8.RuneSelf)), firstByte(last))
		c.fullStarts = fullStarts(first, last)
	}
	return c
}

func firstByte(r rune) byte { return string(r)[0] }

// ranges returns the class of the ranges that are given as pairs of first and last.
func ranges(pairs string) class {
	var members []class
	for pair := range slices.Chunk([]rune(pairs), 2) {
		members = append(members, between(pair[0], pair[1]))
	}
	return union(members...)
}

func inTable(table *unicode.RangeTable) class {
	c := where(func(r rune) bool { return unicode.Is(table, r) })
	for _, r := range table.R16 {
		if r.Stride == 1 {
			c.fullStarts = c.fullStarts.or(fullStarts(rune(r.Lo), rune(r.Hi)))
		}
	}
	return c
}

// fullStarts returns some of the bytes with which only characters from first to last begin.
func fullStarts(first, last rune) byteSet {
	// The neighbours of the range rule out their own first bytes.
	before, after := max(first-1, utf8.RuneSelf), last+1
	if after <= before || !utf8.ValidRune(before) || !utf8.ValidRune(after) {
		return byteSet{}
	}
	return bytesBetween(firstByte(before)+1, firstByte(after)-1)
}

func union(members ...class) (c class) {
	var tests []func(rune) bool
	for _, member := range members {
		c.ascii = c.ascii.or(member.ascii)
		c.starts, c.fullStarts = c.starts.or(member.starts), c.fullStarts.or(member.fullStarts)
		if member.someWide != nil {
			tests = append(tests, member.someWide)
		}
	}
	if !c.allWide() && len(tests) > 0 {
		c.someWide = func(r rune) bool {
			return slices.ContainsFunc(tests, func(test func(rune) bool) bool { return test(r) })
		}
	}
	return c
}

func (c class) not() class {
	others := class{
		ascii:      asciiBytes.without(c.ascii),
		starts:     wideStarts.without(c.fullStarts),
		fullStarts: wideStarts.without(c.starts),
	}
	if c.someWide != nil {
		others.someWide = func(r rune) bool { return !c.someWide(r) }
	}
	return others
}

func (c class) and(d class) class { return union(c.not(), d.not()).not() }

// folded adds the other case of each ASCII letter. (?i) knows no other letters.
func (c class) folded() class {
	for _, letter := range []byte(letters) {
		if c.ascii.has(letter) {
			c.ascii.add(letter ^ caseBit)
		}
	}
	return c
}

const caseBit = 'a' - 'A'

func isLetter(r rune) bool { return 'a' <= r|caseBit && r|caseBit <= 'z' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }

// shorthands holds \d and its like. The capital letter means the opposite.
var shorthands = map[rune]class{
	'd': ranges("09"),
	's': ranges("\t\r  "),
	'w': ranges("azAZ09__"),
	'v': ranges("\n\r\u0085\u0085\u2028\u2029"),
	'h': ranges("\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000"),
}

var posixRanges = map[string]string{
	"Lower": "az", "Upper": "AZ", "Alpha": "azAZ", "Digit": "09", "Alnum": "azAZ09", "XDigit": "09afAF",
	"Punct": "!/:@[`{~", "Graph": "!~", "Print": " ~", "Blank": "\t\t  ", "Space": "\t\r  ",
	"Cntrl": "\x00\x1f\x7f\x7f", "ASCII": "\x00\x7f",
}

// property returns the class \p{name}, if there is one.
func property(name string, fold bool) (_ class, ok bool) {
	if pairs, ok := posixRanges[name]; ok {
		if fold {
			return ranges(pairs).folded(), true
		}
		return ranges(pairs), true
	}
	name, prefixed := strings.CutPrefix(name, "Is")
	if fold && (name == "Lu" || name == "Ll" || name == "Lt") {
		name = "LC"
	}
	if table, ok := unicode.Categories[name]; ok {
		return inTable(table), true
	}
	for script, table := range unicode.Scripts {
		if prefixed && strings.EqualFold(script, name) {
			return inTable(table), true
		}
	}
	return class{}, false
}
