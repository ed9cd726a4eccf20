// Package tool makes a command of a job, as org.apache.hadoop.util.ToolRunner
// does: site files, generic options, Ctrl-C and exit codes, in one call.
//
//	func main() { os.Exit(tool.ForJob(wordCount).Main(os.Args[1:])) }
package tool

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/mapreduce"
)

// The exit codes that Main returns.
const (
	ExitSuccess = 0
	ExitFailure = 1 // also after Ctrl-C
	ExitUsage   = 2
)

// ErrUsage makes Main print the usage and return [ExitUsage], when [Tool.Run]
// returns it or an error that wraps it.
var ErrUsage = errors.New("wrong arguments")

// Tool is the counterpart of org.apache.hadoop.util.Tool.
type Tool struct {
	// Name starts each message. If empty, it is that of the executable.
	Name string
	// Args describes the arguments in the usage, such as "IN OUT".
	Args string
	// Run is given the arguments after the generic options. Ctrl-C ends its ctx.
	Run func(ctx context.Context, c *conf.Configuration, args []string) error
}

// ForJob returns a tool that runs a job on the arguments IN and OUT, and shows
// its progress and counters.
func ForJob(definition *mapreduce.Definition) Tool {
	return Tool{Args: "IN OUT", Run: func(ctx context.Context, c *conf.Configuration, args []string) error {
		if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") }); i >= 0 {
			return fmt.Errorf("%w: cannot use %s: only the generic options are known, and they go before IN and OUT", ErrUsage, args[i])
		}
		if len(args) != 2 || slices.Contains(args, "") {
			return fmt.Errorf("%w: want IN and OUT, got %q", ErrUsage, args)
		}
		job, err := definition.NewJob(c)
		if err != nil {
			return err
		}
		job.AddInputPaths(args[0])
		job.SetOutputPath(args[1])
		return job.WaitForCompletion(ctx, true)
	}}
}

// Main is ToolRunner.run. It takes the arguments after the program's name,
// reports any error on standard error, and returns the code to exit with.
// It begins with [RunTask].
//
// After Ctrl-C it waits for Run to clean up. But if standard error then takes no
// message for three seconds, as a full pipe does not, Main ends the process itself.
func (t Tool) Main(args []string) int {
	if code, isTask := RunTask(args); isTask {
		return code
	}
	if t.Name == "" {
		t.Name = filepath.Base(os.Args[0])
	}
	if len(args) > 0 && slices.Contains([]string{"-h", "-help", "--help"}, args[0]) {
		return t.printUsage()
	}
	interrupted, err := t.run(args)
	if err == nil {
		return ExitSuccess
	}
	if interrupted {
		defer exitIfStuck()()
	}
	fmt.Fprintf(os.Stderr, "%s: %s\n", t.Name, settings.HideSecrets(err.Error()))
	misused := errors.Is(err, ErrUsage) || errors.As(err, new(*conf.UsageError))
	if misused && !errors.As(err, new(*mapreduce.TaskError)) {
		fmt.Fprint(os.Stderr, t.usage())
		return ExitUsage
	}
	return ExitFailure
}

func (t Tool) run(args []string) (interrupted bool, _ error) {
	c, err := conf.Load()
	if err != nil {
		return false, err
	}
	if args, err = c.ParseGenericOptions(args); err != nil {
		return false, err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	defer context.AfterFunc(ctx, func() {
		defer exitIfStuck()()
		fmt.Fprintf(os.Stderr, "\n%s: stopping and cleaning up; interrupt again to quit at once\n", t.Name)
	})()
	err = t.Run(ctx, c, args)
	return ctx.Err() != nil, err
}

func (t Tool) printUsage() int {
	if _, err := fmt.Print(t.usage()); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", t.Name, err)
		return ExitFailure
	}
	return ExitSuccess
}

func (t Tool) usage() string {
	return fmt.Sprintf("Usage: %s [generic options] %s\n\n%s", t.Name, t.Args, genericUsage)
}

// GenericUsage describes the generic options, as ToolRunner.printGenericCommandUsage does.
func GenericUsage() string { return genericUsage }

const genericUsage = `Generic options:
  -D KEY=VALUE   set a property, such as -D mapreduce.job.reduces=3
  -conf FILE     read properties from a Hadoop XML file
  -fs URI        set the default file system
  -files LIST    give each task these files; FILE#NAME renames one
  -archives LIST give each task these archives, unpacked
`
