package schema

import (
	"fmt"
	"regexp"
)

var identifier = regexp.MustCompile(`^[\pL_][\pL\p{Nd}_]*$`)

// ParseStrictly is [Parse] with the check of names that Java's Schema.Parser makes.
func ParseStrictly(text string) (*Schema, error) {
	s, err := Parse(text)
	if err != nil {
		return nil, err
	}
	named := names{}
	named.collect(s)
	for full, definition := range named {
		_, name := SplitName(full)
		used := append([]string{name}, definition.Symbols...)
		for _, field := range definition.Fields {
			used = append(used, field.Name)
		}
		for _, name := range used {
			if !identifier.MatchString(name) {
				return nil, fmt.Errorf("%q, in %s, is not a legal name", name, full)
			}
		}
	}
	return s, nil
}
