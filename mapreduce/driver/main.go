package driver

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// command is what the context of a main method leads to.
type command struct {
	jdk     int
	statics sync.Map
	// jobs are those that have been submitted and may still run.
	jobs sync.WaitGroup
}

type commandKey struct{}

// commandOf returns nil if ctx does not come from [Main].
func commandOf(ctx context.Context) *command {
	c, _ := ctx.Value(commandKey{}).(*command)
	return c
}

// Main runs a Java program's main method with the arguments of the process, and then exits. An error or a panic
// is reported, and the exit code is then 1. Ctrl-C ends the context. In a container of YARN, Main runs that
// container's task instead.
//
// jdk is the release of Java whose digits the jobs print floats with, unless howdah.floats.jdk names another.
//
// Java: hadoop jar.
func Main(jdk int, main func(ctx context.Context, args []string) error) {
	args := os.Args[1:]
	if code, isTask := tool.RunTask(args); isTask {
		hadoop.Exit(code)
	}
	run := func(ctx context.Context, _ *conf.Configuration, _ []string) error {
		c := &command{jdk: jdk}
		defer c.jobs.Wait()
		return task.Protect(func() error { return main(context.WithValue(ctx, commandKey{}, c), args) })
	}
	hadoop.Exit(tool.Tool{Run: run}.Main(nil)) // The arguments are for the program to read.
}

// Tool is a driver that takes the generic options.
//
// Java: org.apache.hadoop.util.Tool.
type Tool interface {
	Configurable
	Run(ctx context.Context, args []string) (int32, error)
}

// RunTool is [RunToolWith] the configuration that the tool has.
//
// Java: ToolRunner.run.
func RunTool(ctx context.Context, t Tool, args []string) (int32, error) {
	return RunToolWith(ctx, t.Conf(), t, args)
}

// RunToolWith applies the generic options to c, gives it to the tool, and runs that with the other arguments.
// A nil c stands for a new one, from the site files.
func RunToolWith(ctx context.Context, c *conf.Configuration, t Tool, args []string) (int32, error) {
	if c == nil {
		c = hadoop.NewConfiguration()
		setJDK(ctx, c)
	}
	options, err := ParseGenericOptions(c, args)
	if err != nil {
		return 0, err
	}
	if err := t.SetConf(ctx, c); err != nil {
		return 0, err
	}
	return t.Run(ctx, options.RemainingArgs())
}

// GenericOptions is the result of [ParseGenericOptions].
//
// Java: org.apache.hadoop.util.GenericOptionsParser.
type GenericOptions struct {
	conf *conf.Configuration
	rest []string
}

// Configuration is getConfiguration.
func (o *GenericOptions) Configuration() *conf.Configuration { return o.conf }

// RemainingArgs is getRemainingArgs. It returns a new slice, which is never nil.
func (o *GenericOptions) RemainingArgs() []string { return append([]string{}, o.rest...) }

// ParseGenericOptions is [conf.Configuration.ParseGenericOptions] with Java's tolerance. It passes over -libjars,
// since the program needs no jars. If an option lacks its value, it warns and leaves no arguments.
//
// Java: new GenericOptionsParser(c, args).
func ParseGenericOptions(c *conf.Configuration, args []string) (*GenericOptions, error) {
	rest, err := c.ParseGenericOptions(args)
	usage, isMisused := errors.AsType[*conf.UsageError](err)
	switch {
	case err == nil:
		return &GenericOptions{c, rest}, nil
	case !isMisused:
		return nil, lang.RuntimeException.From(err)
	case usage.Reason == "missing argument":
		slog.Warn("options parsing failed: " + err.Error())
		return &GenericOptions{c, nil}, nil
	}
	if i := slices.Index(args, "-libjars"); usage.Option == "-libjars" && i >= 0 && i+1 < len(args) {
		return ParseGenericOptions(c, slices.Concat(args[:i], args[i+2:]))
	}
	return nil, fmt.Errorf("%w: %s", errors.ErrUnsupported, err.Error())
}
