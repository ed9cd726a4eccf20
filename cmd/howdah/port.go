package main

import (
	"context"
	"fmt"
	"os"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// runPort fails, with no more words than the report's, if something was left out.
func runPort(args []string) int {
	succeeded := true
	warn := func(err error) { fmt.Fprintf(os.Stderr, "howdah port: %v\n", err) }
	translate := func(ctx context.Context, _ *conf.Configuration, args []string) (err error) {
		succeeded, err = port.Run(ctx, args, standardOutput(ctx), warn)
		return err
	}
	code := tool.Tool{Name: "howdah port", Args: port.Args, Run: translate}.Main(args)
	if code == tool.ExitSuccess && !succeeded {
		return tool.ExitFailure
	}
	return code
}
