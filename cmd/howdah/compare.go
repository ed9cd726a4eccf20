package main

import (
	"context"
	"os"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/diff"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

func runDiff(args []string) int {
	return runComparison("diff", diff.Args, args, func(ctx context.Context, c *conf.Configuration, args []string) (bool, error) {
		return diff.Run(ctx, c, args, standardOutput(ctx))
	})
}

func runVerify(args []string) int {
	return runComparison("verify", verify.Args, args, func(ctx context.Context, c *conf.Configuration, args []string) (bool, error) {
		return verify.Run(ctx, c, args, standardOutput(ctx), os.Stderr)
	})
}

type comparison func(ctx context.Context, c *conf.Configuration, args []string) (same bool, err error)

// runComparison keeps the code 1 for a difference, so that no failure passes for one.
func runComparison(name, usage string, args []string, compare comparison) int {
	const exitDifferent, exitTrouble = 1, 2
	same := true
	run := func(ctx context.Context, c *conf.Configuration, args []string) (err error) {
		same, err = compare(ctx, c, args)
		return err
	}
	switch {
	case tool.Tool{Name: "howdah " + name, Args: usage, Run: run}.Main(args) != tool.ExitSuccess:
		return exitTrouble
	case !same:
		return exitDifferent
	default:
		return tool.ExitSuccess
	}
}
