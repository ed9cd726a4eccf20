// Package cli reads a command line as Apache Commons CLI 1.9 does, for drivers
// that "howdah port" has translated. A new program should use package flag.
//
// An option has no value or one. It is written -name or --name, with its value
// after it or after "=". For rarer forms, such as -abc for three options or an
// abbreviated name, [Parser.Parse] calls [lang.Unsupported]. The usage has the same
// facts as Java's, in a simpler layout.
package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/options/internal/usage"
)

// An Option describes an option. Its names have no dashes, and one may be empty.
type Option struct {
	Name        string
	LongName    string
	HasArg      bool
	ArgName     string // what the usage calls its value
	Required    bool
	Description string
}

// key is the name by which messages know the option.
func (o *Option) key() string { return cmp.Or(o.Name, o.LongName) }

// Options is the options of a program. Its zero value has none.
type Options struct{ list []*Option }

// Add adds an option. One that repeats another's name is not supported.
//
// Java: addOption.
func (s *Options) Add(o *Option) {
	if s.find(o.Name) != nil || s.find(o.LongName) != nil {
		lang.Unsupported("have two options called " + o.key())
	}
	s.list = append(s.list, o)
}

// find returns the option with a name, with or without its dashes, or nil.
func (s *Options) find(name string) *Option {
	name = withoutDashes(name)
	for _, o := range s.list {
		if name != "" && (o.Name == name || o.LongName == name) {
			return o
		}
	}
	return nil
}

func withoutDashes(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(name, "-"), "-")
}

// Help returns a line with the program's syntax, and one for each option.
//
// Java: HelpFormatter.printHelp.
func (s *Options) Help(syntax string) string {
	var rows []usage.Row
	byName := func(a, b *Option) int { return strings.Compare(strings.ToLower(a.key()), strings.ToLower(b.key())) }
	for _, o := range slices.SortedStableFunc(slices.Values(s.list), byName) {
		var names []string
		if o.Name != "" {
			names = append(names, "-"+o.Name)
		}
		if o.LongName != "" {
			names = append(names, "--"+o.LongName)
		}
		row := usage.Row{Syntax: strings.Join(names, ","), Purpose: o.Description}
		if o.HasArg {
			row.Syntax += " <" + cmp.Or(o.ArgName, "arg") + ">"
		}
		rows = append(rows, row)
	}
	return "usage: " + syntax + "\n" + usage.Table(rows)
}

// A CommandLine is what a parser has read.
type CommandLine struct {
	options *Options
	values  map[*Option][]string // of the options that were given
	args    []string
}

// HasOption reports whether an option was given.
func (c *CommandLine) HasOption(name string) bool {
	_, given := c.values[c.options.find(name)]
	return given
}

// OptionValue returns the first value of an option, and whether it has one.
//
// Java: getOptionValue.
func (c *CommandLine) OptionValue(name string) (string, bool) {
	if values := c.OptionValues(name); values != nil {
		return values[0], true
	}
	return "", false
}

// OptionValues returns a value for each time that an option was given, or nil.
//
// Java: getOptionValues.
func (c *CommandLine) OptionValues(name string) []string {
	return slices.Clone(c.values[c.options.find(name)])
}

// Args returns the arguments that are no options. It is never nil.
//
// Java: getArgs.
func (c *CommandLine) Args() []string { return append([]string{}, c.args...) }
