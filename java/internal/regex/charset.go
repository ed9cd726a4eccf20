package regex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A class tells which characters belong to it.
type class func(rune) bool

// between returns the class of the ranges given as pairs of first and last.
func between(pairs ...rune) class {
	return func(r rune) bool {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] <= r && r <= pairs[i+1] {
				return true
			}
		}
		return false
	}
}

func ranges(pairs string) class { return between([]rune(pairs)...) }

func inTables(tables ...*unicode.RangeTable) class {
	return func(r rune) bool { return unicode.In(r, tables...) }
}

func union(members []class) class {
	return func(r rune) bool {
		for _, c := range members {
			if c(r) {
				return true
			}
		}
		return false
	}
}

func (c class) not() class        { return func(r rune) bool { return !c(r) } }
func (c class) and(d class) class { return func(r rune) bool { return c(r) && d(r) } }

// folded adds the other case of each ASCII letter. (?i) knows no other letters.
func (c class) folded() class {
	return func(r rune) bool { return c(r) || isLetter(r) && c(r^caseBit) }
}

const caseBit = 'a' - 'A'

func isLetter(r rune) bool { return 'a' <= r|caseBit && r|caseBit <= 'z' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }

// shorthands holds \d and its like. The capital letter means the opposite.
var shorthands = map[rune]class{
	'd': isDigit,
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

// property returns the class \p{name}, or nil.
func property(name string, fold bool) class {
	if pairs, ok := posixRanges[name]; ok {
		if fold {
			return ranges(pairs).folded()
		}
		return ranges(pairs)
	}
	name, prefixed := strings.CutPrefix(name, "Is")
	if fold && (name == "Lu" || name == "Ll" || name == "Lt") {
		name = "LC"
	}
	if table, ok := unicode.Categories[name]; ok {
		return inTables(table)
	}
	for script, table := range unicode.Scripts {
		if prefixed && strings.EqualFold(script, name) {
			return inTables(table)
		}
	}
	return nil
}

// A charSet matches one character of a class.
type charSet struct {
	ascii [256]bool // false for the bytes of other characters
	class class
}

func newCharSet(c class) *charSet {
	set := &charSet{class: c}
	for r := range rune(utf8.RuneSelf) {
		set.ascii[r] = c(r)
	}
	return set
}

// span matches up to limit characters from s[at:], and returns where they end
// and how many they are.
func (set *charSet) span(s string, at, limit int) (end, count int) {
	for ; count < limit && at < len(s); count++ {
		if set.ascii[s[at]] {
			at++
			continue
		}
		if s[at] < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(s[at:])
		if !set.class(r) {
			break
		}
		at += size
	}
	return at, count
}
