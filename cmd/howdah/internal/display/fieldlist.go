package display

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/howdah-mr/howdah/io/writable"
)

// FieldList describes the bytes of a class, such as "phone:utf,up:long".
//
//	list  = field { "," field }
//	field = [ name ":" ] type
//	type  = word | [ "array" | "twodarray" | "generic" ] "(" list ")"
type FieldList struct {
	source    string
	construct constructor
}

type constructor func() field

const maxListDepth = 32

var simpleTypes = map[string]constructor{
	"boolean":   newField[writable.Boolean],
	"byte":      newField[writable.Byte],
	"short":     newField[writable.Short],
	"int":       newField[writable.Int],
	"long":      newField[writable.Long],
	"vint":      newField[writable.VInt],
	"vlong":     newField[writable.VLong],
	"float":     newField[writable.Float],
	"double":    newField[writable.Double],
	"text":      newField[writable.Text],
	"bytes":     newField[writable.Bytes],
	"utf8":      newField[writable.UTF8],
	"md5":       newField[writable.MD5Hash],
	"map":       newField[writable.Map],
	"sortedmap": newField[writable.SortedMap],
	"object":    newField[writable.Object],
	"hex":       newField[rest],
	"char":      newString(func(in *writable.DataInput) string { return string(rune(in.ReadChar())) }),
	"utf":       newString((*writable.DataInput).ReadUTF),
	"string":    newString((*writable.DataInput).ReadString),
}

func newField[T any, P interface {
	*T
	field
}]() field {
	return P(new(T))
}

func newString(read func(*writable.DataInput) string) constructor {
	return func() field { return &javaString{read: read} }
}

// ParseFieldList parses a list. Blanks around its words mean nothing.
func ParseFieldList(source string) (*FieldList, error) {
	p := parser{rest: source}
	fields, err := p.list(0)
	if err == nil && p.rest != "" {
		err = errors.New("want a comma")
	}
	if err != nil {
		return nil, fmt.Errorf("after %q: %w", strings.TrimSuffix(source, p.rest), err)
	}
	return &FieldList{source, fields.record()}, nil
}

// New returns a value of the class, which can only be read and displayed.
func (l *FieldList) New(class string) writable.Writable { return &bean{class, l.construct()} }

// parsedFields are those of one list. A name is empty where none was given.
type parsedFields struct {
	names []string
	types []constructor
}

// record returns the type that has the fields one after another.
func (f parsedFields) record() constructor {
	if len(f.types) == 1 && f.names[0] == "" {
		return f.types[0]
	}
	names := slices.Clone(f.names)
	for i, name := range names {
		if name == "" {
			names[i] = strconv.Itoa(i + 1)
		}
	}
	return func() field {
		r := &record{names: names}
		for _, construct := range f.types {
			r.fields = append(r.fields, construct())
		}
		return r
	}
}

type parser struct{ rest string }

func (p *parser) list(depth int) (f parsedFields, err error) {
	if depth > maxListDepth {
		return f, fmt.Errorf("lists nest more than %d deep", maxListDepth)
	}
	for more := true; more; more = p.skip(",") {
		name, word := "", p.word()
		if p.skip(":") {
			if strings.Trim(word, "0123456789") == "" {
				return f, errors.New("a name must be neither empty nor a number")
			}
			if slices.Contains(f.names, word) {
				return f, fmt.Errorf("two fields are named %q", word)
			}
			name, word = word, p.word()
		}
		construct, err := p.typeOf(word, depth)
		if err != nil {
			return f, err
		}
		f.names, f.types = append(f.names, name), append(f.types, construct)
	}
	return f, nil
}

// typeOf parses the rest of the type that starts with word.
func (p *parser) typeOf(word string, depth int) (constructor, error) {
	word = strings.ToLower(word)
	if construct := simpleTypes[word]; construct != nil {
		return construct, nil
	}
	if !slices.Contains([]string{"", "array", "twodarray", "generic"}, word) || !p.skip("(") {
		return nil, fmt.Errorf("want a type: %s, array(...), twodarray(...) or generic(...)",
			strings.Join(slices.Sorted(maps.Keys(simpleTypes)), ", "))
	}
	inner, err := p.list(depth + 1)
	if err != nil {
		return nil, err
	}
	if !p.skip(")") {
		return nil, errors.New("want a comma or a closing bracket")
	}
	record := inner.record()
	switch word {
	case "array":
		return func() field { return &array{construct: record} }, nil
	case "twodarray":
		return func() field { return &twoDArray{array{construct: record}} }, nil
	case "generic":
		choices := make([]constructor, len(inner.types))
		for i := range choices {
			choices[i] = parsedFields{inner.names[i : i+1], inner.types[i : i+1]}.record()
		}
		return func() field { return &generic{choices: choices} }, nil
	}
	return record, nil
}

// word consumes what comes before the next punctuation, which may be nothing.
func (p *parser) word() string {
	end := strings.IndexAny(p.rest, ",:()")
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	return strings.TrimSpace(word)
}

// skip consumes the punctuation, if it is next.
func (p *parser) skip(punctuation string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeftFunc(p.rest, unicode.IsSpace), punctuation)
	return found
}
