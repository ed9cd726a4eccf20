package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Unmarked returns a marked name without its package.
func Unmarked(name string) string {
	_, name = gocode.SplitName(name)
	return name
}

// identifier returns a Java name with only the characters that Go allows.
func identifier(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) || unicode.IsLetter(r) && !unicode.Is(unicode.Canadian_Aboriginal, r) { // Those letters mark names.
			return r
		}
		return '_'
	}, name)
	if first, _ := utf8.DecodeRuneInString(name); strings.Trim(name, "_") == "" || unicode.IsDigit(first) {
		return "x" + name
	}
	return name
}

// exported returns a name that starts with a capital.
func exported(name string) string {
	name = identifier(strings.TrimLeft(name, "_$"))
	first, size := utf8.DecodeRuneInString(name)
	if first = unicode.ToUpper(first); !unicode.IsUpper(first) {
		return "X" + name
	}
	return string(first) + name[size:]
}

// unexported returns a name whose first word is in lower case: urlList for URLList.
func unexported(name string) string {
	letters := []rune(identifier(name))
	for i, letter := range letters {
		startsWord := i > 0 && i+1 < len(letters) && unicode.IsLower(letters[i+1])
		if !unicode.IsUpper(letter) || startsWord {
			break
		}
		letters[i] = unicode.ToLower(letter)
	}
	return string(letters)
}

// visible returns a name that other packages can see, if they must. A name in capitals stays as it is in any case.
func visible(name string, export bool) string {
	if export {
		return exported(name)
	}
	if len(name) > 1 && name == strings.ToUpper(name) {
		return identifier(name)
	}
	return unexported(name)
}

// initialisms are the words that Go writes in capitals.
var initialisms = strings.Fields("API CPU CSV HTML HTTP ID IO IP JSON OK SQL TCP UDP URI URL UTC UUID XML")

// mixedCaps returns NotFound for NOT_FOUND, and BadURL for BAD_URL.
func mixedCaps(name string) string {
	var text strings.Builder
	for word := range strings.SplitSeq(identifier(name), "_") {
		if word == "" {
			continue
		}
		first, size := utf8.DecodeRuneInString(word)
		rest := word[size:]
		if word == strings.ToUpper(word) && !slices.Contains(initialisms, word) {
			rest = strings.ToLower(rest)
		}
		text.WriteString(string(unicode.ToUpper(first)) + rest)
	}
	return text.String()
}

// firstFree returns the first of the hints that is not taken, or else the last one with a number.
func firstFree(taken func(string) bool, hints ...string) string {
	for _, hint := range hints {
		if !taken(hint) {
			return hint
		}
	}
	return gocode.Unique(hints[len(hints)-1], taken)
}

// oneWord matches a name that says too little outside its class, such as Map, Kind or M2.
var oneWord = regexp.MustCompile(`^\pL\p{Ll}*\d*$`)

// nameClasses keeps each class's simple name. A nested class gets its outer class's first if its own is one word, or
// another class's too.
func (p *Plan) nameClasses() {
	type key struct {
		pkg  *Package
		name string
	}
	count := map[key]int{}
	for _, c := range p.Program.Classes {
		count[key{p.Package(c), c.Simple}]++
	}
	for _, c := range p.Program.Classes {
		if c.Outer == nil {
			element := c.Package[strings.LastIndex(c.Package, ".")+1:]
			p.classes[c].Name = p.Package(c).reserve(exported(c.Simple), exported(element)+exported(c.Simple))
		}
	}
	for _, c := range p.Program.Classes {
		if c.Outer == nil {
			continue
		}
		pkg, outer := p.Package(c), Unmarked(p.ClassName(c.Outer))
		switch {
		case c.Nesting == tree.AnonymousClass:
			p.classes[c].Name = pkg.reserve(unexported(outer) + exported(anonymousName(c)))
		case count[key{pkg, c.Simple}] > 1 || oneWord.MatchString(c.Simple):
			p.classes[c].Name = pkg.reserve(exported(outer) + exported(c.Simple))
		default:
			p.classes[c].Name = pkg.reserve(exported(c.Simple), exported(outer)+exported(c.Simple))
		}
	}
	for _, c := range p.Program.Classes {
		p.nameCompanions(p.classes[c])
	}
}

// anonymousName returns the name of the enum's constant whose body c is, or else that of its supertype.
func anonymousName(c *tree.Class) string {
	for _, field := range c.Outer.Fields {
		if made, ok := field.Init.(*tree.New); ok && field.Kind == tree.EnumConstant && made.Body == c {
			return mixedCaps(field.Name)
		}
	}
	if len(c.Interfaces) > 0 {
		return c.Interfaces[0].SimpleName()
	}
	return c.Super.SimpleName()
}

// nameCompanions names what a class needs beside its struct.
func (p *Plan) nameCompanions(class *Class) {
	c, name := class.Java, exported(Unmarked(class.Name))
	if IsExtended(c) {
		class.Any = class.Package.reserve("Any" + name)
	}
	if c.IsInterface() && p.survey.hasLambdas[c] {
		class.Adapter = class.Package.reserve(name + "Func")
	}
	if c.Extends(throwableClass) {
		class.Exception = class.Package.reserve(name + "Class")
	}
	if needsOuter(c) {
		class.Outer = "outer"
	}
	taken := map[string]bool{}
	for _, member := range c.Members {
		for _, v := range p.survey.uses[member].locals {
			taken[v.Name] = true
		}
	}
	for _, v := range c.Captures {
		taken[v.Name] = true
	}
	isTaken := func(name string) bool { return taken[name] || localName(name) != name }
	class.Receiver = firstFree(isTaken, receiverHints(name)...)
}

var lastWord = regexp.MustCompile(`\p{Lu}\p{Ll}+\P{L}*$|\p{Lu}\P{Ll}*$`)

// receiverHints returns m, t, tm and mapper for TokenizerMapper. It doubles no letter.
func receiverHints(class string) []string {
	word := strings.ToLower(cmp.Or(lastWord.FindString(class), class))
	initial := func(word string) string { return string([]rune(word)[0]) }
	first := initial(strings.ToLower(class))
	if first == initial(word) {
		return []string{first, word, "this"}
	}
	return []string{initial(word), first, first + initial(word), word, "this"}
}
