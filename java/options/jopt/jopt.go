// Package jopt reads a command line as the Java library JOpt Simple does, for
// drivers that "howdah port" has translated. A new program should use package flag.
//
// An option has no value or requires one, which is text. It is written -name or
// --name, perhaps abbreviated, with its value after it or after "=". For -abc as
// three options, [Parser.Parse] calls [lang.Unsupported]. The help and the messages
// have the same facts as Java's, in other words.
package jopt

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/options/internal/usage"
)

// OptionException is the class of this package's errors.
var OptionException = lang.NewExceptionClass("joptsimple.OptionException", lang.RuntimeException)

// A Spec describes an option. Its methods change it, and return it.
//
// Java: OptionSpecBuilder and ArgumentAcceptingOptionSpec.
type Spec struct {
	description, argName     string
	hasArg, required, isHelp bool
}

// WithRequiredArg makes the option take a value.
func (s *Spec) WithRequiredArg() *Spec {
	s.hasArg = true
	return s
}

// Required makes it an error to leave the option out.
func (s *Spec) Required() *Spec {
	s.required = true
	return s
}

// DescribedAs sets what the help calls the value.
func (s *Spec) DescribedAs(argName string) *Spec {
	s.argName = argName
	return s
}

// ForHelp says that nothing is required if this option is given.
func (s *Spec) ForHelp() *Spec {
	s.isHelp = true
	return s
}

// A Parser knows some options. Its zero value knows none.
//
// Java: OptionParser.
type Parser struct {
	// AllowsUnrecognized makes an unknown option an ordinary argument.
	AllowsUnrecognized bool

	specs map[string]*Spec
}

// Accepts declares an option, whose name has no dashes.
func (p *Parser) Accepts(name, description string) *Spec {
	if p.specs == nil {
		p.specs = map[string]*Spec{}
	}
	p.specs[name] = &Spec{description: description}
	return p.specs[name]
}

// Parse reads arguments. Its error is an [OptionException].
func (p *Parser) Parse(args []string) (*OptionSet, error) {
	set := &OptionSet{values: map[string][]string{}}
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			set.args = append(set.args, args...)
			break
		}
		if arg == "-" || !strings.HasPrefix(arg, "-") {
			set.args = append(set.args, arg)
			continue
		}
		var err error
		if args, err = p.takeOption(set, arg, args); err != nil {
			return nil, err
		}
	}
	return set, p.checkRequired(set)
}

// takeOption reads an option, and returns the arguments that follow its value.
func (p *Parser) takeOption(set *OptionSet, arg string, rest []string) ([]string, error) {
	written, value, attached := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
	name := p.complete(written)
	mayBeCluster := name == "" && arg[1] != '-' && (written == "" || p.complete(written[:1]) != "")
	switch {
	case mayBeCluster, attached && name != "" && (value == "" || !p.specs[name].hasArg):
		lang.Unsupported(fmt.Sprintf("read the argument %q: write each option in full, and its value apart", arg))
	case name == "" && p.AllowsUnrecognized:
		set.args = append(set.args, arg)
	case name == "":
		return nil, OptionException.New(arg + " is not a recognized option")
	case !p.specs[name].hasArg:
		set.values[name] = nil
	case attached:
		set.values[name] = append(set.values[name], value)
	case len(rest) == 0:
		return nil, OptionException.New("Option " + name + " requires an argument")
	default:
		set.values[name] = append(set.values[name], rest[0])
		return rest[1:], nil
	}
	return rest, nil
}

// complete returns the name that is written in full, or the only one that starts so, or "".
func (p *Parser) complete(written string) (found string) {
	if p.specs[written] != nil || written == "" {
		return written
	}
	for name := range p.specs {
		if strings.HasPrefix(name, written) {
			if found != "" {
				return ""
			}
			found = name
		}
	}
	return found
}

func (p *Parser) checkRequired(set *OptionSet) error {
	var missing []string
	for name, spec := range p.specs {
		if spec.isHelp && set.Has(name) {
			return nil
		}
		if spec.required && !set.Has(name) {
			missing = append(missing, name)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	slices.Sort(missing)
	return OptionException.New("Missing required option(s) " + strings.Join(missing, ", "))
}

// Help returns a line for each option.
//
// Java: printHelpOn.
func (p *Parser) Help() string {
	var rows []usage.Row
	for _, name := range slices.Sorted(maps.Keys(p.specs)) {
		spec := p.specs[name]
		row := usage.Row{Syntax: "--" + name, Purpose: spec.description}
		if spec.hasArg {
			row.Syntax += " <" + cmp.Or(spec.argName, "arg") + ">"
		}
		if spec.required {
			row.Purpose = strings.TrimSpace(row.Purpose + " (required)")
		}
		rows = append(rows, row)
	}
	return "Options:\n" + usage.Table(rows)
}

// An OptionSet is what a parser has read.
type OptionSet struct {
	values map[string][]string // of the options that were given
	args   []string
}

// Has reports whether an option was given.
func (s *OptionSet) Has(name string) bool {
	_, given := s.values[name]
	return given
}

// ValueOf returns an option's value, which is null if it has none. It is an
// [OptionException] if it has several.
func (s *OptionSet) ValueOf(name string) (value lang.Nullable[string], err error) {
	switch values := s.values[name]; len(values) {
	case 0:
		return value, nil
	case 1:
		return lang.Some(values[0]), nil
	}
	return value, OptionException.New("Found multiple arguments for option " + name)
}

// NonOptionArguments returns the arguments that are no options.
func (s *OptionSet) NonOptionArguments() []string { return slices.Clone(s.args) }
