package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/java/lang"
)

// The classes of the errors of [Parser.Parse].
var (
	ParseException              = exception("ParseException", lang.Exception)
	MissingArgumentException    = exception("MissingArgumentException", ParseException)
	MissingOptionException      = exception("MissingOptionException", ParseException)
	UnrecognizedOptionException = exception("UnrecognizedOptionException", ParseException)
)

func exception(name string, super *lang.ExceptionClass) *lang.ExceptionClass {
	return lang.NewExceptionClass("org.apache.commons.cli."+name, super)
}

// A Parser is one of the library's dialects.
//
// Java: CommandLineParser.
type Parser int

// The parsers.
const (
	DefaultParser Parser = iota
	GnuParser
	PosixParser
	BasicParser
)

// Parse reads arguments. Its error is a [ParseException].
func (p Parser) Parse(options *Options, args []string) (*CommandLine, error) {
	line := &CommandLine{options: options, values: map[*Option][]string{}}
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			isDashed := func(s string) bool { return strings.HasPrefix(s, "-") }
			if slices.Contains(args, "--") || p == PosixParser && slices.ContainsFunc(args, isDashed) {
				refuse("--")
			}
			line.args, args = append(line.args, args...), nil
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			line.args = append(line.args, arg)
		default:
			var err error
			if args, err = p.takeOption(line, arg, args); err != nil {
				return nil, err
			}
		}
	}
	return line, line.checkRequired()
}

// takeOption reads an option, and returns the arguments that follow its value.
func (p Parser) takeOption(line *CommandLine, arg string, rest []string) ([]string, error) {
	name, value, attached := strings.Cut(arg, "=")
	o := line.options.find(name)
	if o == nil && !p.mayRecognize(line.options, arg) {
		return nil, UnrecognizedOptionException.New("Unrecognized option: " + arg)
	}
	if o == nil || !p.isPlain(o, name, attached) {
		refuse(arg)
	}
	if !o.HasArg {
		line.values[o] = nil
		return rest, nil
	}
	if !attached {
		if len(rest) == 0 || p.isOption(line.options, rest[0]) {
			return nil, MissingArgumentException.New("Missing argument for option: " + o.key())
		}
		value, rest = rest[0], rest[1:]
	}
	if strings.HasPrefix(value, "-") && (attached || value == "--" || p.mayRecognize(line.options, value)) ||
		attached && strings.HasPrefix(value, `"`) {
		refuse(value)
	}
	line.values[o] = append(line.values[o], unquoted(value))
	return rest, nil
}

// isPlain reports whether the dialect takes an option so written at face value.
func (p Parser) isPlain(o *Option, name string, attached bool) bool {
	long := strings.HasPrefix(name, "--")
	switch {
	case attached && (!o.HasArg || p == BasicParser || p == PosixParser && !long):
		return false
	case attached && p == DefaultParser && !long:
		return len(name) == len("-x") || name[1:] == o.LongName
	case long && p != GnuParser && p != BasicParser:
		return name[2:] == o.LongName
	}
	return true
}

// isOption reports whether an argument is plainly an option, and so no value.
func (p Parser) isOption(options *Options, arg string) bool {
	o := options.find(arg)
	return strings.HasPrefix(arg, "-") && o != nil && p.isPlain(o, arg, false)
}

// mayRecognize reports whether the dialect might find an option in an argument: as an abbreviation, in a
// cluster, or before a value.
func (p Parser) mayRecognize(options *Options, arg string) bool {
	name, _, _ := strings.Cut(withoutDashes(arg), "=")
	if p == BasicParser {
		return options.find(arg) != nil
	}
	return arg != "-" && slices.ContainsFunc(options.list, func(o *Option) bool {
		starts := func(own string) bool { return own != "" && strings.HasPrefix(name, own) }
		return starts(o.Name) || starts(o.LongName) || strings.HasPrefix(o.LongName, name) || strings.HasPrefix(name, "-")
	})
}

func refuse(arg string) {
	lang.Unsupported(fmt.Sprintf("read the argument %q: write each option in full, and its value apart", arg))
}

// unquoted removes a pair of double quotes from around a value that has no others.
func unquoted(value string) string {
	if strings.Count(value, `"`) == 2 && value[0] == '"' && value[len(value)-1] == '"' {
		return value[1 : len(value)-1]
	}
	return value
}

func (c *CommandLine) checkRequired() error {
	var missing []string
	for _, o := range c.options.list {
		if _, given := c.values[o]; o.Required && !given {
			missing = append(missing, o.key())
		}
	}
	switch len(missing) {
	case 0:
		return nil
	case 1:
		return MissingOptionException.New("Missing required option: " + missing[0])
	}
	return MissingOptionException.New("Missing required options: " + strings.Join(missing, ", "))
}
