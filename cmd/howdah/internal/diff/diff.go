// Package diff is the command howdah diff, which compares the outputs of two jobs.
//
//	pair the parts by name                          output.go
//	read each pair in step, up to a difference      scan.go
//	compare the filters of BloomMapFiles            mapfile.go
//	sort what remains, and pair the records         match.go
//	tell how the records of each pair differ        findings.go, numbers.go
//	sort the pairs back, to compare their order     order.go
//
// On the way it gathers signs of the causes: habits.go, hashmap.go, symptoms.go, drift.go.
//
// Equal outputs are read once and never sorted, and others cost disk, not memory.
package diff

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/cmdflag"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/display"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// Args describes the arguments of [Run].
var Args = `[options] A B

Compares two output directories, or two files, part by part and record by record,
whatever their codecs or row groups. A is the reference. It exits with 0 if they
have the same records in the same parts and order, 1 if they differ, and 2 on
trouble.

Options:
  -accept KIND,...     report these kinds of difference, but do not fail on them
  -json                print the report as JSON
  -examples N          show up to N examples of each kind (default 3)
  -tolerance X         call it rounding only if numbers are within X of their size
  -separator S         what ends the key of a line (default: a tab)
  -fields N            how many fields or columns are the key (default 1)
  -unfinished          compare even without _SUCCESS, or with _temporary
  -tmp DIR             where to sort outputs that differ
  -key FIELDS          read keys as these fields; see "howdah text -help"
  -value FIELDS        read values so
  -class CLASS=FIELDS  read a class so, even within a map; can be repeated

Kinds:` + kindList()

type options struct {
	display.Overrides
	jdk        javafmt.JDK // as which the floats of a binary file are printed
	accepted   [kindCount]bool
	json       bool
	examples   int
	tolerance  tolerance
	separator  []byte
	fields     int
	unfinished bool
	scratch    scratch
}

const maxExamples = 1000

// Run writes a report on the two outputs that args name to stdout, and tells
// whether they are the same but for the kinds of difference that args accept.
func Run(ctx context.Context, c *conf.Configuration, args []string, stdout io.Writer) (same bool, err error) {
	o, paths, err := parseArgs(c, args)
	if err != nil {
		return false, err
	}
	r, err := compare(ctx, c, o, paths)
	if err != nil {
		return false, err
	}
	if o.json {
		return r.Same, r.writeJSON(stdout)
	}
	_, err = io.WriteString(stdout, r.String())
	return r.Same, err
}

// CheckOptions returns the error that [Run] would give for these options.
func CheckOptions(c *conf.Configuration, options []string) error {
	_, _, err := parseArgs(c, slices.Concat(options, []string{"A", "B"}))
	return err
}

func parseArgs(c *conf.Configuration, args []string) (o *options, paths [2]string, err error) {
	separator, err := cmdflag.DefaultSeparator(c)
	if err != nil {
		return nil, paths, err
	}
	jdk, err := settings.JDK(c)
	if err != nil {
		return nil, paths, err
	}
	o = &options{jdk: jdk, tolerance: defaultTolerance, scratch: scratch{memory: sorterMemory}}
	flags := cmdflag.NewSet()
	flags.Func("accept", "", o.accept)
	flags.BoolVar(&o.json, "json", false, "")
	flags.IntVar(&o.examples, "examples", 3, "")
	flags.Func("tolerance", "", o.setTolerance)
	flags.StringVar(&separator, "separator", separator, "")
	flags.IntVar(&o.fields, "fields", 1, "")
	flags.BoolVar(&o.unfinished, "unfinished", false, "")
	flags.StringVar(&o.scratch.dir, "tmp", os.TempDir(), "")
	o.AddFlags(flags)
	switch err = cmdflag.Parse(flags, args); {
	case err != nil:
	case slices.ContainsFunc(flags.Args(), func(arg string) bool { return strings.HasPrefix(arg, "-") }):
		err = errors.New("options go before A and B")
	case flags.NArg() != 2 || slices.Contains(flags.Args(), ""):
		err = fmt.Errorf("want A and B, got %q", flags.Args())
	case o.examples < 0 || o.examples > maxExamples:
		err = fmt.Errorf("-examples must be from 0 to %d", maxExamples)
	case o.fields < 1 || separator == "":
		err = errors.New("a key needs a separator and at least one field")
	default:
		o.separator = []byte(separator)
		return o, [2]string(flags.Args()), nil
	}
	return nil, paths, fmt.Errorf("%w: %w", tool.ErrUsage, err)
}

func (o *options) accept(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		i := slices.IndexFunc(kinds[:], func(k kindInfo) bool { return k.name == strings.TrimSpace(name) })
		if i < 0 {
			return fmt.Errorf("%q is not a kind", name)
		}
		o.accepted[i] = true
	}
	return nil
}

func (o *options) setTolerance(s string) error {
	relative, err := strconv.ParseFloat(s, 64)
	if valid := err == nil && 0 <= relative && relative < 1; !valid {
		return errors.New("want a fraction from 0 to below 1, such as 1e-6")
	}
	o.tolerance = tolerance{relative: relative}
	return nil
}

// The two sides, as indexes.
const (
	sideA = iota
	sideB
)

var sideNames = [2]string{"A", "B"}

// comparison is the state of one run.
type comparison struct {
	*options
	settings *conf.Configuration
	outputs  [2]*output
	pairs    []*pair
	// asLines is set if text meets another format, whose records must then be cut as lines are.
	asLines   bool
	habits    [2]habits
	findings  [kindCount]finding
	stretches stretches
	// largestRounding is the greatest gap between two numbers that passed for rounded.
	largestRounding float64
}

func compare(ctx context.Context, settings *conf.Configuration, o *options, paths [2]string) (r *report, err error) {
	c := &comparison{options: o, settings: settings, stretches: stretches{hashed: newHashMapSigns()}}
	for side, path := range paths {
		if c.outputs[side], err = listOutput(ctx, settings, path, o.unfinished); err != nil {
			return nil, err
		}
	}
	if c.pairs, err = pairParts(c.outputs); err != nil {
		return nil, err
	}
	if err := c.scan(ctx); err != nil {
		return nil, err
	}
	c.compareParts()
	if err := c.compareFilters(ctx); err != nil {
		return nil, err
	}
	if err := c.compareRecords(ctx); err != nil {
		return nil, err
	}
	return c.report(), nil
}
