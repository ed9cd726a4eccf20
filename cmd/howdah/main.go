// Howdah runs Hadoop MapReduce jobs that are written in Go, and reads Hadoop's files.
//
// Usage:
//
//	howdah example NAME [generic options] IN OUT
//	howdah streaming [generic options] -input PATH... -output DIR [options]
//	howdah fs [generic options] -COMMAND [options] [PATH...]
//	howdah text [generic options] [options] PATH...
//	howdah inspect [generic options] PATH
//	howdah diff [generic options] [options] A B
//	howdah verify [generic options] [options] -java COMMAND -go COMMAND [IN...]
//	howdah partition [generic options] -n N [options] KEY...|PATH...
//	howdah port [options] SOURCE...
//	howdah doctor [generic options] [s3a://BUCKET/DIR]
//	howdah version
//	howdah completion bash|zsh|fish
//
// It exits with 0 on success, 1 if a job, a file or the standard output failed, and 2 on
// wrong usage. diff and verify exit with 1 for a difference and 2 for any trouble,
// fs with 255 on wrong usage and 130 after an interrupt, and streaming with 1 on wrong usage
// and 5 for a job that could not be started.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/diff"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/doctor"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/fsshell"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/inspect"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/partition"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/text"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify"
	"github.com/howdah-mr/howdah/conf"
	_ "github.com/howdah-mr/howdah/hdfs" // for hdfs:// and viewfs:// paths
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	if code, isTask := tool.RunTask(args); isTask {
		return code
	}
	switch {
	case len(args) == 0:
		return misuse("no command")
	case isHelp(args[0]) && len(args) == 1:
		return help()
	case isHelp(args[0]):
		args = []string{args[1], "-help"}
	case args[0] == "--version" || args[0] == "-version":
		return runVersion(args[1:])
	case args[0] == "jar":
		fmt.Fprintln(os.Stderr, `howdah: unknown command "jar": for the streaming jar, write "howdah streaming" and its options`)
		return tool.ExitUsage
	}
	c, known := commandNamed(args[0])
	if !known {
		return misuse(fmt.Sprintf("unknown command %q", args[0]))
	}
	if c.usage == "" && len(args) > 1 && isHelp(args[1]) {
		return help()
	}
	return c.run(args[1:])
}

type subcommand struct {
	name  string
	usage string // empty if the general one says it all
	run   func(args []string) int
}

func commands() []subcommand {
	return []subcommand{
		{"example", "", runExample},
		{"streaming", streaming.Args, runStreaming},
		{"fs", fsshell.Args, runFS},
		asTool("text", text.Args, text.Run),
		asTool("inspect", inspect.Args, inspect.Run),
		{"diff", diff.Args, runDiff},
		{"verify", verify.Args, runVerify},
		asTool("partition", partition.Args, partition.Run),
		{"port", port.Args, runPort},
		asTool("doctor", doctor.Args, doctor.Run),
		{"version", "", runVersion},
		{"completion", "", runCompletion},
	}
}

func commandNamed(name string) (subcommand, bool) {
	for _, c := range commands() {
		if c.name == name {
			return c, true
		}
	}
	return subcommand{}, false
}

// runStreaming exits as Hadoop's streaming jar does.
func runStreaming(args []string) int {
	var runErr error
	t := tool.Tool{Name: "howdah streaming", Args: streaming.Args}
	t.Run = func(ctx context.Context, c *conf.Configuration, args []string) error {
		if runErr = streaming.Run(ctx, c, args, standardOutput(ctx)); errors.Is(runErr, streaming.ErrHelp) {
			return nil
		}
		return runErr
	}
	switch code := t.Main(args); {
	case errors.Is(runErr, streaming.ErrHelp):
		return t.Main([]string{"-help"})
	case code == tool.ExitSuccess:
		return code
	}
	return streaming.FailureCode(runErr)
}

// runFS exits as hadoop fs does.
func runFS(args []string) int {
	var code int
	shell := func(ctx context.Context, c *conf.Configuration, args []string) error {
		code = fsshell.Run(ctx, c, args, fsshell.Streams{In: os.Stdin, Out: standardOutput(ctx), Err: os.Stderr})
		return nil
	}
	if len(args) > 0 && strings.HasPrefix(args[0], "-") && isHelp(args[0]) {
		// The shell has its own help, which "--" keeps the tool from taking for a call of its own.
		args = slices.Concat([]string{"--", "-help"}, args[1:])
	}
	switch (tool.Tool{Name: "howdah fs", Args: fsshell.Args, Run: shell}).Main(args) {
	case tool.ExitSuccess:
		return code
	case tool.ExitUsage:
		return fsshell.ExitUsage
	default:
		return fsshell.ExitFailure
	}
}

// toolCommand writes to stdout, and tells warn of what does not stop it.
type toolCommand func(ctx context.Context, c *conf.Configuration, args []string, stdout io.Writer, warn func(error)) error

// asTool gives a command the site files, the generic options and Ctrl-C.
func asTool(name, usage string, command toolCommand) subcommand {
	warn := func(err error) { fmt.Fprintf(os.Stderr, "howdah %s: %s\n", name, settings.HideSecrets(err.Error())) }
	run := func(ctx context.Context, c *conf.Configuration, args []string) error {
		return command(ctx, c, args, standardOutput(ctx), warn)
	}
	return subcommand{name, usage, tool.Tool{Name: "howdah " + name, Args: usage, Run: run}.Main}
}

func isHelp(arg string) bool { return arg == "-h" || strings.TrimLeft(arg, "-") == "help" }

func help() int { return printAndFinish(usage()) }

func misuse(problem string) int {
	fmt.Fprintf(os.Stderr, "howdah: %s\n%s", settings.HideSecrets(problem), usage())
	return tool.ExitUsage
}

func usage() string {
	return `Usage:
  howdah example NAME [generic options] IN OUT     run a job
  howdah streaming [generic options] -input ...    run scripts, as Hadoop's streaming jar does
  howdah fs [generic options] -COMMAND ...         list, copy and delete files, as "hadoop fs" does
  howdah text [generic options] [options] PATH...  print files, as "hadoop fs -text" does
  howdah inspect [generic options] PATH            describe a dataset and verify it
  howdah diff [generic options] [options] A B      compare the outputs of two jobs
  howdah verify -java COMMAND -go COMMAND IN       run a Java job and its port, and compare them
  howdah partition -n N [options] KEY...           tell which reducer gets each key
  howdah partition -n N [options] PATH...          show how evenly a dataset's keys spread
  howdah port [options] SOURCE...                  audit Java jobs, or translate them to Go
  howdah doctor [generic options]                  check that jobs can run on the cluster
  howdah doctor [generic options] s3a://BUCKET/DIR check that jobs can use a bucket
  howdah version                                   print the version
  howdah completion bash|zsh|fish                  print a script that completes these commands

Examples:
` + exampleList() + `
IN is files, directories or globs, separated by commas. OUT must not exist.
"howdah help text" and the like list the options. The generic ones go first.
`
}
