package child

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// checkOutput wants to be sure that whoever commits the job will find what this attempt writes.
func (w *worker) checkOutput(ctx context.Context) error {
	if w.clientCommits() {
		return w.checkClaimedDir(ctx)
	}
	if err := checkCommitter(w.conf, w.settings.OutputDir, "on this node"); err != nil {
		return err
	}
	return w.checkOutputPath(ctx)
}

func (w *worker) clientCommits() bool {
	_, isSet := w.conf.GetRaw(commit.InClientKey)
	return isSet
}

// checkClaimedDir looks for the output directory, which the client has made.
func (w *worker) checkClaimedDir(ctx context.Context) error {
	if !w.settings.HasOutputDir() {
		return nil
	}
	fsys, output, err := filesystem.Get(ctx, w.conf, w.settings.OutputDir)
	if err != nil {
		return err
	}
	if _, err := fsys.Stat(ctx, output); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return task.Permanent(fmt.Errorf("this task finds no %s, which the client has made: either someone has removed it, "+
		"or the site files of the client and of this node lead that path to different places", output))
}

// checkOutputPath wants the output path to lead to the same directory here as in the
// master, whose node may have another mount table or another class for the scheme. The
// master would otherwise find nothing to commit, and report success.
//
// Many differences between settings are harmless, so this tries the path instead. A master
// makes OUT/_temporary/N before it starts a task. The attempt must look for that before
// it writes anything, since writing would make the directory too.
func (w *worker) checkOutputPath(ctx context.Context) error {
	if side, _ := w.conf.GetRaw(jobfile.JavaSideKey); side == string(task.ReduceSide) {
		return nil // A Java reducer may have a committer that makes no such directory.
	}
	fsys, output, err := filesystem.Get(ctx, w.conf, w.settings.OutputDir)
	if err != nil {
		return err
	}
	pending := output.Join(layout.Temporary).Join(strconv.Itoa(w.appAttempt))
	if _, err := fsys.Stat(ctx, pending); !errors.Is(err, fs.ErrNotExist) {
		return err
	}

	// The master's settings may tell why.
	theirs, err := w.masterConf(ctx)
	if err != nil {
		return err
	}
	if err := checkMasterCommitter(theirs, w.settings); err != nil {
		return err
	}
	cause := "either someone has removed it, or the nodes' site files lead that path to different places"
	if differences := pathDifferences(theirs, w.conf, output); differences != nil {
		cause = "the nodes' site files must agree, but\n\t" + strings.Join(differences, "\n\t")
	}
	return task.Permanent(fmt.Errorf("the application master does not see the same %s as this task, which finds no %s there: %s",
		output, layout.Temporary, cause))
}

// pathDifferences describes the first few settings that decide where output leads, and
// on which the master and this node disagree.
func pathDifferences(master, node *conf.Configuration, output filesystem.Path) (differences []string) {
	const most = 5
	scheme := output.Scheme()
	matters := func(key string) bool {
		return key == "fs."+scheme+".impl" || key == settings.OutputDirKey ||
			strings.HasPrefix(key, "fs.viewfs.mounttable.") || strings.HasPrefix(key, "dfs.namenode.rpc-address.")
	}
	var keys []string
	for _, c := range []*conf.Configuration{master, node} {
		for key := range c.All() {
			if matters(key) {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		theirs, _ := master.GetRaw(key)
		ours, _ := node.GetRaw(key)
		if theirs != ours && len(differences) < most {
			differences = append(differences, fmt.Sprintf("%s is %q in the master and %q here", key, theirs, ours))
		}
	}
	return differences
}
