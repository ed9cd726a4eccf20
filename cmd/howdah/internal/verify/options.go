package verify

import (
	"errors"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/cmdflag"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/diff"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// Args describes the arguments of [Run].
const Args = `[options] -java COMMAND -go COMMAND [IN...]

Runs a Java job and its port on the same input, and compares their outputs and
counters. If they differ, it looks for a few records that show it. It exits with
0 if they agree, 1 if they differ, and 2 on trouble.

In a command, {in} stands for IN, {in1} and {in2} for the first and second of
several, and {out} for a path that does not exist yet:

  howdah verify -java 'hadoop jar wc.jar WordCount {in} {out}' \
      -go './wordcount {in} {out}' books

Options:
  -java COMMAND        the original; quoted as for a shell, but run without one
  -go COMMAND          the port
  -sample N            use N records, drawn at random from the whole input
  -seed N              draw another sample (default 1)
  -head N              use the first N records of each file
  -runs N              run each command at most N times to shrink (default 100)
  -timeout DURATION    count a command as failed after this long, such as 10m
  -stdout REGEXP       also compare the lines of standard output that match
  -ignore-counter NAME do not compare this counter or group; can be repeated
  -dir DIR             where to make the directory of the results (default .)
  -keep                keep that directory even if the two agree

These options are those of "howdah diff":
  -accept KIND,...
  -examples N
  -tolerance X
  -separator S
  -fields N
  -key FIELDS
  -value FIELDS
  -class CLASS=FIELDS`

// maxSample bounds the memory that drawing a sample takes, which is about 70 bytes a record.
const maxSample = 10_000_000

type options struct {
	commands        [sideCount]command
	inputs          []string
	sample, head    int64
	seed            uint64
	runs            int
	timeout         time.Duration
	stdout          *regexp.Regexp
	ignoredCounters []string
	dir             string
	keep            bool
	diffArgs        []string
}

func parseArgs(c *conf.Configuration, args []string) (*options, error) {
	o := new(options)
	flags := o.flags()
	err := cmdflag.Parse(flags, args)
	if err == nil {
		o.inputs = flags.Args()
		err = o.check()
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", tool.ErrUsage, err)
	}
	// Better to learn of a wrong option now than after both jobs have run.
	return o, diff.CheckOptions(c, o.diffArgs)
}

func (o *options) flags() *flag.FlagSet {
	flags := cmdflag.NewSet()
	for side, name := range sideFlags {
		flags.Func(name, "", func(line string) (err error) {
			o.commands[side], err = parseCommand(line)
			return err
		})
	}
	flags.Int64Var(&o.sample, "sample", 0, "")
	flags.Uint64Var(&o.seed, "seed", 1, "")
	flags.Int64Var(&o.head, "head", 0, "")
	flags.IntVar(&o.runs, "runs", 100, "")
	flags.DurationVar(&o.timeout, "timeout", 0, "")
	flags.Func("stdout", "", func(expr string) (err error) {
		o.stdout, err = regexp.Compile(expr)
		return err
	})
	flags.Func("ignore-counter", "", func(name string) error {
		o.ignoredCounters = append(o.ignoredCounters, name)
		return nil
	})
	flags.StringVar(&o.dir, "dir", ".", "")
	flags.BoolVar(&o.keep, "keep", false, "")
	for _, name := range []string{"accept", "examples", "tolerance", "separator", "fields", "key", "value", "class"} {
		flags.Func(name, "", func(value string) error {
			o.diffArgs = append(o.diffArgs, "-"+name, value)
			return nil
		})
	}
	return flags
}

func (o *options) check() error {
	switch {
	case slices.ContainsFunc(o.inputs, func(arg string) bool { return strings.HasPrefix(arg, "-") }):
		return errors.New("options go before IN")
	case o.commands[javaSide] == nil || o.commands[goSide] == nil:
		return errors.New("want both -java and -go")
	case o.sample < 0 || o.sample > maxSample:
		return fmt.Errorf("-sample must be from 1 to %d", maxSample)
	case o.head < 0 || o.runs < 0 || o.timeout < 0:
		return errors.New("-head, -runs and -timeout cannot be negative")
	case len(o.inputs) == 0 && o.sample+o.head > 0:
		return errors.New("there is no IN to take records from")
	}
	for side, command := range o.commands {
		if err := command.checkInputs(len(o.inputs)); err != nil {
			return fmt.Errorf("-%s: %w", sideFlags[side], err)
		}
		if !command.has("{out}") && (o.stdout == nil || o.commands[1-side].has("{out}")) {
			return fmt.Errorf("-%s has no {out}, which stands for its output directory", sideFlags[side])
		}
	}
	return nil
}
