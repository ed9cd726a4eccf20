// Package args4j reads a command line as the Java library args4j 2.33 does, for
// drivers that "howdah port" has translated. A new program should use package flag.
//
// Where Java has an annotation on a field, Go has a call that names a function
// to set it. The usage has the same facts as Java's, in a simpler layout. The
// message for a bad number names its option, where Java's may name the word before.
// Arguments from a file, as in @file, are not supported.
package args4j

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/options/internal/usage"
)

// CmdLineException is the class of the errors of [Parser.Parse].
var CmdLineException = lang.NewExceptionClass("org.kohsuke.args4j.CmdLineException", lang.Exception)

// An Option describes an option. One with no Name is an argument, and those are
// filled in the order in which they are declared.
//
// Java: @Option and @Argument.
type Option struct {
	Name     string // with its dashes
	Aliases  []string
	MetaVar  string // what the usage calls its value
	Required bool
	Help     bool // if it is given, nothing is required
	Hidden   bool
	Usage    string // an option without one is hidden too
}

// A Parser knows some options. Its zero value knows none.
//
// Java: CmdLineParser.
type Parser struct {
	options, arguments []*binding
}

type binding struct {
	Option
	isSwitch bool
	kind     string // the MetaVar by default
	set      func(value string) error
}

// String declares an option whose value is text.
func (p *Parser) String(o Option, set func(string)) {
	p.add(&binding{Option: o, kind: "VAL", set: func(value string) error {
		set(value)
		return nil
	}})
}

// Bool declares an option that takes no value.
func (p *Parser) Bool(o Option, set func(bool)) {
	p.add(&binding{Option: o, isSwitch: true, set: func(string) error {
		set(true)
		return nil
	}})
}

// Int declares an option whose value is an int.
func (p *Parser) Int(o Option, set func(int32)) { p.add(number(o, java.ParseInt[string], set)) }

// Long declares an option whose value is a long.
func (p *Parser) Long(o Option, set func(int64)) { p.add(number(o, java.ParseLong[string], set)) }

// Float declares an option whose value is a float.
func (p *Parser) Float(o Option, set func(float32)) { p.add(number(o, java.ParseFloat[string], set)) }

// Double declares an option whose value is a double.
func (p *Parser) Double(o Option, set func(float64)) { p.add(number(o, java.ParseDouble[string], set)) }

func number[N any](o Option, parse func(string) (N, error), set func(N)) *binding {
	return &binding{Option: o, kind: "N", set: func(value string) error {
		n, err := parse(value)
		if err == nil {
			set(n)
		}
		return err
	}}
}

func (p *Parser) add(b *binding) {
	if b.Name == "" {
		p.arguments = append(p.arguments, b)
		return
	}
	p.options = append(p.options, b)
	slices.SortStableFunc(p.options, func(a, b *binding) int { return strings.Compare(a.title(), b.title()) })
}

// title returns what messages call the option.
func (b *binding) title() string {
	switch {
	case b.Name == "":
		return cmp.Or(b.MetaVar, "ARG")
	case len(b.Aliases) == 0:
		return b.Name
	}
	return b.Name + " (" + strings.Join(b.Aliases, ", ") + ")"
}

// Parse sets what the arguments give, in their order. Its error is a [CmdLineException].
//
// Java: parseArgument.
func (p *Parser) Parse(args []string) error {
	if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "@") }); i >= 0 {
		lang.Unsupported("read arguments from the file " + args[i])
	}
	given := map[*binding]bool{}
	for unfilled := p.arguments; len(args) > 0; {
		var b *binding
		var err error
		if strings.HasPrefix(args[0], "-") {
			b, args, err = p.takeOption(args)
		} else if len(unfilled) > 0 {
			b, err = unfilled[0], unfilled[0].take(args[0], unfilled[0].title())
			args, unfilled = args[1:], unfilled[1:]
		} else if len(p.arguments) > 0 {
			err = failure("Too many arguments: %s", args[0])
		} else {
			err = failure("No argument is allowed: %s", args[0])
		}
		if err != nil {
			return err
		}
		given[b] = true
	}
	return p.checkRequired(given)
}

// takeOption reads the option with which args start, and returns the rest.
func (p *Parser) takeOption(args []string) (b *binding, rest []string, err error) {
	name, value, attached := strings.Cut(args[0], "=")
	i := slices.IndexFunc(p.options, func(b *binding) bool { return b.Name == name || slices.Contains(b.Aliases, name) })
	if strings.Contains(name, " ") || i >= 0 && attached && p.options[i].isSwitch {
		lang.Unsupported(fmt.Sprintf("read the argument %q: write the option and its value apart", args[0]))
	}
	if i < 0 {
		return nil, nil, failure(`"%s" is not a valid option`, args[0])
	}
	b, rest = p.options[i], args[1:]
	if !attached && !b.isSwitch {
		if len(rest) == 0 {
			return nil, nil, failure(`Option "%s" takes an operand`, b.title())
		}
		value, rest = rest[0], rest[1:]
	}
	return b, rest, b.take(value, name)
}

func (b *binding) take(value, name string) error {
	if b.set(value) != nil {
		return failure(`"%s" is not a valid value for "%s"`, value, name)
	}
	return nil
}

func (p *Parser) checkRequired(given map[*binding]bool) error {
	if slices.ContainsFunc(p.options, func(b *binding) bool { return b.Help && given[b] }) {
		return nil
	}
	for _, b := range slices.Concat(p.options, p.arguments) {
		switch {
		case !b.Required || given[b]:
		case b.Name == "":
			return failure(`Argument "%s" is required`, b.title())
		default:
			return failure(`Option "%s" is required`, b.title())
		}
	}
	return nil
}

func failure(format string, args ...any) error {
	return CmdLineException.New(fmt.Sprintf(format, args...))
}

// Usage returns a line for each option.
//
// Java: printUsage.
func (p *Parser) Usage() string {
	var rows []usage.Row
	for _, b := range slices.Concat(p.arguments, p.options) {
		syntax := b.title()
		if b.Name != "" && !b.isSwitch {
			syntax += " " + cmp.Or(b.MetaVar, b.kind)
		}
		if !b.Hidden && b.Usage != "" {
			rows = append(rows, usage.Row{Syntax: syntax, Purpose: b.Usage})
		}
	}
	return usage.Table(rows)
}
