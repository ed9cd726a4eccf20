package fsshell

import (
	"context"

	"github.com/howdah-mr/howdah/internal/io/inode"
)

const duHelp = `Shows the length, the space that all replicas take, and the path of each file or
directory in <path>.
  -s  Shows one sum for <path> itself.
  -h  Shows sizes as 1.5 K and the like.
  -v  Starts with a line of headings.
  -x  Leaves out what only snapshots hold.`

func du(ctx context.Context, s *shell, args []string) error {
	o, err := syntax{flags: "-s -h -v -x", most: unlimited}.parse(args)
	if err != nil {
		return err
	}
	type row struct{ length, consumed, name string }
	var rows []row
	add := func(f inode.File) error {
		summary, err := f.Summarize(ctx)
		if err != nil {
			return err
		}
		if o.has["-x"] {
			summary.Length -= summary.SnapshotLength
			summary.Consumed -= summary.SnapshotConsumed
		}
		rows = append(rows, row{size(summary.Length, o.has["-h"]), size(summary.Consumed, o.has["-h"]), f.Name})
		return nil
	}
	err = s.each(ctx, o.argsOrHere(), s.expandTrees, func(f inode.File) error {
		if !f.IsDir || o.has["-s"] {
			return add(f)
		}
		children, err := f.Children(ctx)
		inode.SurveyDirs(ctx, children)
		for _, child := range children {
			s.report(ctx, add(child))
		}
		return err
	})
	if err != nil || len(rows) == 0 || ctx.Err() != nil {
		return err
	}
	if o.has["-v"] {
		rows = append([]row{{"SIZE", "DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS", "FULL_PATH_NAME"}}, rows...)
	}
	lengthWidth, consumedWidth := 0, 0
	for _, r := range rows {
		lengthWidth, consumedWidth = max(lengthWidth, len(r.length)), max(consumedWidth, len(r.consumed))
	}
	for _, r := range rows {
		s.printf("%-*s  %-*s  %s\n", lengthWidth, r.length, consumedWidth, r.consumed, r.name)
	}
	return nil
}
