package streaming

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// arity is how many values follow an option.
type arity int

const (
	none arity = iota
	one
	several
)

var arities = map[string]arity{
	"input": several, "file": several, "cacheFile": several, "cacheArchive": several,
	"output": one, "mapper": one, "combiner": one, "reducer": one, "numReduceTasks": one, "partitioner": one,
	"inputformat": one, "inputreader": one, "outputformat": one, "io": one, "cmdenv": one,
	"jobconf": one, "dfs": one, "additionalconfspec": one, "mapdebug": one, "reducedebug": one,
	"lazyOutput": none, "verbose": none, "debug": none, "background": none, "help": none, "info": none,
}

// options has the values of each option that was given, in their order.
type options map[string][]string

// parseOptions follows Apache Commons CLI, as Hadoop uses it. A value may start with a hyphen,
// unless it is an option, and an option may start with two.
func parseOptions(args []string) (options, error) {
	o := options{}
	for len(args) > 0 {
		name, isOption := optionName(args[0])
		if !isOption {
			return nil, misuse("%s", whyUnexpected(args[0]))
		}
		args = args[1:]
		count := slices.IndexFunc(args, endsValues)
		if count < 0 {
			count = len(args)
		}
		switch arities[name] {
		case none:
			o[name] = nil
			continue
		case one:
			count = min(count, 1)
		}
		if count == 0 {
			return nil, misuse("-%s needs a value", name)
		}
		for _, value := range args[:count] {
			if arities[name] == several && value != "" && strings.TrimSpace(value) == "" {
				return nil, misuse("%s", whyUnexpected(value))
			}
			o[name] = append(o[name], unquote(value))
		}
		args = args[count:]
	}
	return o, nil
}

func optionName(arg string) (name string, isOption bool) {
	name, hasHyphen := strings.CutPrefix(arg, "-")
	name = strings.TrimPrefix(name, "-")
	_, isKnown := arities[name]
	return name, hasHyphen && isKnown
}

// endsValues also knows the generic options. Hadoop would take one for an input path.
func endsValues(arg string) bool {
	_, isOption := optionName(arg)
	return isOption || isGeneric(arg) || isMistypedOption(arg)
}

func isMistypedOption(arg string) bool {
	_, isOption := optionName("-" + strings.TrimLeft(arg, dashes))
	return isOption && strings.IndexAny(arg, dashes) == 0
}

func isGeneric(arg string) bool {
	return strings.HasPrefix(arg, "-D") || slices.Contains([]string{"-conf", "-fs", "-files", "-archives", "-libjars", "-jt"}, arg)
}

// dashes look like the hyphen of an option.
const dashes = "\u2010\u2011\u2012\u2013\u2014\u2212"

func whyUnexpected(arg string) string {
	switch {
	case isGeneric(arg):
		return fmt.Sprintf("cannot use %s here: generic options go first, before the command's own", arg)
	case strings.HasPrefix(arg, "-"):
		return "unknown option " + arg
	case arg == "dumptb" || arg == "loadtb":
		return arg + " is not supported"
	case strings.HasSuffix(arg, ".jar") || arg == "jar":
		return fmt.Sprintf(`unexpected argument %q: "howdah streaming" replaces "hadoop jar" and the name of the jar`, arg)
	case strings.IndexAny(arg, dashes) == 0:
		return fmt.Sprintf("%q starts with a dash, as in text from a web page: type a hyphen", arg)
	case arg != strings.TrimSpace(arg):
		return fmt.Sprintf(`unexpected argument %q: a \ that continues a line must be its last character, with no space or CR after it`, arg)
	}
	return fmt.Sprintf("unexpected argument %q: a command with arguments must be in quotes", arg)
}

// unquote drops double quotes around a value that holds no others.
func unquote(value string) string {
	inner, starts := strings.CutPrefix(value, `"`)
	inner, ends := strings.CutSuffix(inner, `"`)
	if starts && ends && !strings.Contains(inner, `"`) {
		return inner
	}
	return value
}

func (o options) has(name string) bool {
	_, isGiven := o[name]
	return isGiven
}

// value returns the first value of an option, which is the one that counts.
func (o options) value(name, fallback string) string {
	if len(o[name]) == 0 {
		return fallback
	}
	return o[name][0]
}

// errUsage is not that of package tool, which would bury the cause under the list of options.
var errUsage = errors.New(`"howdah help streaming" lists the options`)

func misuse(format string, args ...any) error {
	return fmt.Errorf("%s\n%w", fmt.Sprintf(format, args...), errUsage)
}
