package text

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/display"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

type options struct {
	json       bool
	key, value *display.FieldList // nil to go by the class
}

// parseArgs also registers the classes of -class, so that maps can hold them.
func parseArgs(args []string) (o options, patterns []string, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.json, "json", false, "")
	flags.Func("key", "", func(s string) (err error) { o.key, err = display.ParseFieldList(s); return err })
	flags.Func("value", "", func(s string) (err error) { o.value, err = display.ParseFieldList(s); return err })
	flags.Func("class", "", registerClass)
	if err := flags.Parse(args); err != nil {
		return o, nil, fmt.Errorf("%w: %w", tool.ErrUsage, err)
	}
	patterns = flags.Args()
	if i := slices.IndexFunc(patterns, func(arg string) bool { return strings.HasPrefix(arg, "-") }); i >= 0 {
		return o, nil, fmt.Errorf("%w: cannot use %s: options go before the paths", tool.ErrUsage, patterns[i])
	}
	if len(patterns) == 0 || slices.Contains(patterns, "") {
		return o, nil, fmt.Errorf("%w: want at least one PATH, got %q", tool.ErrUsage, patterns)
	}
	return o, patterns, nil
}

func registerClass(definition string) error {
	class, list, ok := strings.Cut(definition, "=")
	if !ok || class == "" {
		return errors.New("want CLASS=FIELDS")
	}
	fields, err := display.ParseFieldList(list)
	if err == nil {
		writable.RegisterFunc(class, func() writable.Writable { return fields.New(class) })
	}
	return err
}
