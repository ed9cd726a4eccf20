package sort

import (
	"context"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// Tool runs Job, and explains why it refuses a SequenceFile of other classes.
var Tool = tool.Tool{Args: "IN OUT", Run: func(ctx context.Context, c *conf.Configuration, args []string) error {
	err := tool.ForJob(Job).Run(ctx, c, args)
	if errors.Is(err, seqfile.ErrWrongClass) {
		return fmt.Errorf("this example sorts only Text keys with Text values: %w", err)
	}
	return err
}}
