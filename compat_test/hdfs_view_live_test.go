//go:build hadoop

package compat

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
)

// hdfsMountTable makes a few files, and returns the settings of a view of them.
// A target in links is relative to those files.
func hdfsMountTable(t *testing.T, c *cluster.Cluster, links jobConf, strategy string) jobConf {
	d := hdfsTempDir(t, c, nil)
	for i, dir := range []string{"one", "one/inner", "two", "rest", "rest/a", "rest/a/b", "rest/own"} {
		d.mkdir(t, dir).write(t, "f", hdfsNoise(i%2))
	}
	settings := jobConf{"fs.defaultFS": "viewfs://v", "fs.viewfs.rename.strategy": strategy}
	for link, target := range links {
		settings["fs.viewfs.mounttable.v."+link] = d.Join(target).String()
	}
	return settings
}

// tree returns HdfsProbe's answer to "tree".
func (d hdfsDir) tree(t *testing.T) (lines []string) {
	list, err := d.List(t.Context(), d.Path)
	must(t, err)
	for _, entry := range list {
		if lines = append(lines, fmt.Sprint(entry.Path, entry.IsDir, entry.Length)); entry.IsDir {
			lines = append(lines, hdfsDir{d.FileSystem, entry.Path}.tree(t)...)
		}
	}
	return lines
}

// Each side makes the same renames in a copy of its own, and then lists all.
func TestHDFSViewsAreHadoops(t *testing.T) {
	var (
		c         = cluster.Shared(t)
		renames   = [][2]string{{"/a/b/f", "/a/b/g"}, {"/a/b/g", "/twin/h"}, {"/c/f", "/a/b/i"}, {"/c", "/d"}, {"/a", "/e"}, {"/own/f", "/own/g"}}
		questions []hdfsQuestion
		ours      [][]string
	)
	plain := jobConf{"link./a/b": "one", "link./twin": "one", "link./c": "two", "link./a/file": "rest/a/f"}
	for _, view := range []struct {
		links    jobConf
		strategy string
	}{
		{plain, "SAME_MOUNTPOINT"},
		{plain, "SAME_TARGET_URI_ACROSS_MOUNTPOINT"},
		{plain, "SAME_FILESYSTEM_ACROSS_MOUNTPOINT"},
		{jobConf{"link./a/b": "one", "link./c": "two", "linkFallback": "rest"}, "SAME_MOUNTPOINT"},
		{jobConf{"link./a": "one", "link./a/inner": "two"}, "SAME_MOUNTPOINT"},
		{jobConf{"linkMergeSlash": "rest"}, "SAME_MOUNTPOINT"},
	} {
		hadoops := hdfsMountTable(t, c, view.links, view.strategy)
		root := hdfsGet(t, hdfsConf(t, c, hdfsMountTable(t, c, view.links, view.strategy)), "/")
		for _, names := range renames {
			questions = append(questions, hdfsQuestion{"rename", names[0], names[1], hadoops})
			ours = append(ours, []string{strconv.FormatBool(root.Rename(t.Context(), root.Join(names[0]), root.Join(names[1])) == nil)})
		}
		questions, ours = append(questions, hdfsQuestion{"tree", "/", "", hadoops}), append(ours, root.tree(t))
	}
	for i, hadoops := range hdfsAsk(t, c, questions...) {
		t.Run(fmt.Sprint(i, questions[i].Op), func(t *testing.T) { hdfsWantSame(t, hadoops, ours[i]) })
	}
}
