// Package terasort is Hadoop's sorting benchmark: [Gen] writes random records,
// [Sort] puts them in one order over all its part files, and [Validate] checks that.
//
// It shows input and output formats of one's own, a split that is no file, and a
// partitioner that the driver prepares from a sample.
//
// A file is a row of 100-byte records, each a key of 10 bytes and a value of 90.
package terasort

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

const (
	keySize    = 10
	recordSize = 100
)

type (
	spec        = mapreduce.Spec[writable.Text, writable.Text]
	taskContext = mapreduce.Context[writable.Text, writable.Text]
)

// twoArgs returns a tool that takes exactly two arguments.
func twoArgs(usage string, run func(ctx context.Context, c *conf.Configuration, first, second string) error) tool.Tool {
	return tool.Tool{Args: usage, Run: func(ctx context.Context, c *conf.Configuration, args []string) error {
		isOption := func(arg string) bool { return arg == "" || strings.HasPrefix(arg, "-") }
		if len(args) != 2 || slices.ContainsFunc(args, isOption) {
			return fmt.Errorf("%w: want %s after any generic options, got %q", tool.ErrUsage, usage, args)
		}
		return run(ctx, c, args[0], args[1])
	}}
}
