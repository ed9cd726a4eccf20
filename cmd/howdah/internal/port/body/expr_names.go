package body

import (
	"cmp"
	"go/token"
	"regexp"
	"strings"
	"unicode"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// resultNames say what a method gives, where its own name does not.
var resultNames = map[string]string{
	"parseInt": "number", "parseLong": "number", "parseDouble": "number", "parseFloat": "number", "parseShort": "number",
	"valueOf": "number", "getInt": "number", "getLong": "number", "getFloat": "number", "getDouble": "number",
	"readInt": "number", "readLong": "number", "readFloat": "number", "readDouble": "number",
	"get": "element", "getOrDefault": "element",
	"next": "next", "remove": "removed", "put": "previous", "poll": "head", "pop": "top", "peek": "head",
	"substring": "part", "split": "parts", "trim": "trimmed", "replace": "replaced", "replaceAll": "replaced",
	"replaceFirst": "replaced", "format": "text", "toString": "text", "readUTF": "text", "charAt": "char", "indexOf": "index",
	"parse": "", "compareTo": "order", "compare": "order", "hashCode": "hash", "equals": "equal", "read": "count",
	"waitForCompletion": "succeeded", "run": "status", "delete": "deleted", "getInstance": "", "open": "in", "create": "out",
}

var namePrefix = regexp.MustCompile(`^(get|next|read|parse|compute|calculate|create|make|build|find|load|new|to|as)([A-Z].*)`)

// nameOfResult returns a name for what a call gives: token for nextToken. It is empty if the type's name is better.
func (s *site) nameOfResult() string {
	m := s.call.Method
	if hint := s.b.hints[s.node]; hint != "" && !s.b.isTaken(hint) {
		return hint
	}
	if m.Name == "get" && m.Result.Kind != tree.TypeVar || m.Name == "valueOf" && !m.Result.Unboxed().IsNumeric() {
		return ""
	}
	if name, ok := resultNames[m.Name]; ok {
		return name
	}
	if m.IsConstructor() {
		return ""
	}
	name := m.Name
	if match := namePrefix.FindStringSubmatch(name); match != nil {
		name = match[2]
	} else if m.Class.HasSource() && m.Result.Kind != tree.Boolean {
		return "result"
	}
	return localName(name)
}

// nameOfType returns a name for a value of which nothing else is known.
func nameOfType(t *tree.Type) string {
	switch {
	case t.Kind == tree.Boolean:
		return "ok"
	case t.Kind == tree.Char:
		return "char"
	case t.Unboxed().IsNumeric():
		return "number"
	case t.IsString():
		return "text"
	case t.Kind == tree.Array:
		return "array"
	}
	name := localName(t.SimpleName())
	if words := lastWord.FindString(t.SimpleName()); len(name) > longestName {
		name = localName(words)
	}
	return cmp.Or(name, "object")
}

// nameOfCopy returns a name for the value that a variable has at some moment.
func nameOfCopy(v *tree.Variable) string {
	name := localName(v.Name)
	if v.IsField() || name == "" {
		return name
	}
	return "old" + strings.ToUpper(name[:1]) + name[1:]
}

// A type's name that is longer than longestName is cut to its last word.
const longestName = 14

var (
	leadingCapitals = regexp.MustCompile(`^[A-Z]+`)
	lastWord        = regexp.MustCompile(`[A-Z][a-z]+$`)
)

// localName returns name as a Go variable would have it, or "" if it will not do.
func localName(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return ""
	}
	if name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	}
	name = leadingCapitals.ReplaceAllStringFunc(name, strings.ToLower)
	if !token.IsIdentifier(name) || gocode.IsReserved(name) {
		return ""
	}
	return name
}

var patternNames = map[string]string{
	",": "comma", "\t": "tab", `\t`: "tab", " ": "space", ";": "semicolon", ":": "colon", "::": "twoColons", "-": "hyphen",
	"_": "underscore", "/": "slash", "#": "hash", "=": "equalsSign", "@": "atSign", "&": "ampersand", "\n": "newline",
	`\n`: "newline", `\.`: "dot", `\|`: "bar", `\?`: "questionMark", `\s`: "blank", `\s+`: "blanks", " +": "spaces",
	`\W+`: "nonWord", `\d+`: "digits", `"`: "quote",
}

// nameOfPattern returns a name for the package variable that holds a regular expression.
func nameOfPattern(expression string) string {
	if name, ok := patternNames[expression]; ok {
		return name + "Pattern"
	}
	return "pattern"
}
