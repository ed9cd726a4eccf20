package fsshell

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/howdah-mr/howdah/internal/io/inode"
)

const lsHelp = `Lists files, and what directories hold: the mode, the replicas, the owner, the group,
the length, the time and the path. With no path, it lists the working directory.
  -C  Shows only the paths.
  -d  Shows a directory itself, not what it holds.
  -h  Shows lengths as 1.5 K and the like.
  -q  Shows ? for a character that does not print.
  -R  Lists the directories within, too.
  -t  Sorts by time, newest first.
  -S  Sorts by length, longest first.
  -r  Reverses the order.
  -u  Shows and sorts by the time of the last access.
  -e  Shows the erasure coding policy.`

// lister is a run of -ls. The columns only ever widen, from one directory to the next.
type lister struct {
	*shell
	has    map[string]bool
	widths struct{ replicas, owner, group, length int }
}

func ls(ctx context.Context, s *shell, args []string) error {
	o, err := syntax{flags: "-C -d -h -q -R -t -S -r -u -e", most: unlimited}.parse(args)
	if err != nil {
		return err
	}
	l := &lister{shell: s, has: o.has}
	l.widths.replicas, l.widths.length = 3, 10
	l.has["-R"] = l.has["-R"] && !l.has["-d"]
	find := s.expand
	if l.has["-R"] {
		find = s.expandTrees
	}
	return s.each(ctx, o.argsOrHere(), find, func(f inode.File) error {
		if l.has["-e"] {
			place, err := f.Locate(ctx)
			if _, inCluster := place.Store.(inode.Cluster); err == nil && !inCluster {
				return usageError("-e cannot be honoured for `" + f.Name + "', whose file system has no erasure coding")
			}
		}
		if f.IsDir && !l.has["-d"] {
			return l.listDir(ctx, f)
		}
		return l.list(ctx, []inode.File{f})
	})
}

func (l *lister) listDir(ctx context.Context, dir inode.File) error {
	files, err := dir.Children(ctx)
	if err != nil || len(files) == 0 {
		return err
	}
	if l.has["-R"] {
		inode.SurveyDirs(ctx, files)
	}
	switch {
	case !l.has["-R"]:
		if !l.has["-C"] {
			l.printf("Found %d items\n", len(files))
		}
		l.sort(files)
	case l.has["-t"] || l.has["-S"] || l.has["-r"]:
		inode.Sort(files) // Under -R, Hadoop takes each of these to mean by name.
	default:
		// Hadoop then prints as it reads, and so fits the columns to this many files at a time.
		const groupSize = 100
		for group := range slices.Chunk(files, groupSize) {
			if err := l.list(ctx, group); err != nil {
				return err
			}
		}
		return nil
	}
	return l.list(ctx, files)
}

func (l *lister) sort(files []inode.File) {
	inode.Sort(files)
	var key func(inode.File) int64
	switch {
	case l.has["-t"]:
		key = func(f inode.File) int64 { return l.timeOf(f).UnixMilli() }
	case l.has["-S"]:
		key = func(f inode.File) int64 { return f.Length }
	case l.has["-r"]:
		slices.Reverse(files)
		return
	default:
		return
	}
	// Files that tie stay in the order of their names, even under -r.
	slices.SortStableFunc(files, func(a, b inode.File) int {
		if l.has["-r"] {
			return cmp.Compare(key(a), key(b))
		}
		return cmp.Compare(key(b), key(a))
	})
}

func (l *lister) timeOf(f inode.File) time.Time {
	if l.has["-u"] {
		return f.AccessTime
	}
	return f.ModTime
}

// list prints files in columns that fit them all.
func (l *lister) list(ctx context.Context, files []inode.File) error {
	policies, policyWidth := make([]string, len(files)), 0
	for i, f := range files {
		w := &l.widths
		w.replicas, w.length = max(w.replicas, len(strconv.Itoa(f.Replication))), max(w.length, len(size(f.Length, false)))
		w.owner, w.group = max(w.owner, width(f.Owner)), max(w.group, width(f.Group))
		if l.has["-e"] && !l.has["-C"] {
			summary, err := f.Summarize(ctx)
			if err != nil {
				return err
			}
			policies[i], policyWidth = summary.ErasureCoding, max(policyWidth, width(summary.ErasureCoding))
		}
	}
	for i, f := range files {
		if l.stopped(ctx) {
			break
		}
		if l.has["-C"] {
			l.printf("%s\n", f.Name)
		} else {
			l.printLine(f, column(policies[i], policyWidth))
		}
		if f.IsDir && l.has["-R"] {
			l.report(ctx, l.listDir(ctx, f))
		}
	}
	return nil
}

func (l *lister) printLine(f inode.File, policy string) {
	replicas, name := strconv.Itoa(f.Replication), f.Name
	if f.IsDir {
		replicas = "-"
	}
	if l.has["-q"] {
		name = strings.Map(printable, name)
	}
	l.printf("%s%*s %s%s%s%*s %s %s\n", modeText(f.Status), l.widths.replicas, replicas,
		column(f.Owner, l.widths.owner), column(f.Group, l.widths.group), policy,
		l.widths.length, size(f.Length, l.has["-h"]), l.timeOf(f).Format("2006-01-02 15:04"), name)
}

func printable(r rune) rune {
	if unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.P, unicode.S, unicode.Z) {
		return r
	}
	return '?'
}
