package wordcount

import (
	stdcontext "context"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// Tool runs [Job] on one or more inputs, as Hadoop's example does.
var Tool = tool.Tool{Args: "IN... OUT", Run: func(ctx stdcontext.Context, c *conf.Configuration, args []string) error {
	misplacedOption := slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") })
	if last := len(args) - 1; last > 1 && !misplacedOption {
		args = []string{strings.Join(args[:last], ","), args[last]}
	}
	return tool.ForJob(Job).Run(ctx, c, args)
}}
