package yarn

import (
	"context"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// This file is the one place that says which file systems a job on YARN may use.

// inHDFS tells whether the NodeManagers and the master can be trusted to reach a path.
func inHDFS(p filesystem.Path) bool {
	return strings.EqualFold(p.Scheme(), "hdfs") || strings.EqualFold(p.Scheme(), "viewfs")
}

// onS3 tells whether a path is one that only the client and Go tasks reach.
func onS3(p filesystem.Path) bool {
	return strings.EqualFold(p.Scheme(), "s3a") || strings.EqualFold(p.Scheme(), "s3")
}

// behindMount returns where a mount table leads p, or p if there is none.
func behindMount(ctx context.Context, fsys filesystem.FileSystem, p filesystem.Path) filesystem.Path {
	if view, ok := fsys.(inode.View); ok {
		if mount, err := view.Mount(ctx, p); err == nil && mount.FS != nil { // Whoever uses p meets the same error.
			return mount.FS.Qualify(mount.Target)
		}
	}
	return p
}

// refuseFileSystems wants the staging directory where Hadoop's own processes find it, and
// the output where it can be committed.
func refuseFileSystems(r *settings.Reader) {
	name := r.Trimmed(settings.DefaultFSKey, "file:///")
	switch {
	case hasScheme(name, onS3):
		r.Fail(fmt.Errorf("%s is %s, but must be hdfs:// or viewfs:// for a job on YARN, whose master keeps its own files there: "+
			"name the input and output by their full paths", settings.DefaultFSKey, name))
		return
	case name == "local" || hasScheme(name, outsideHDFS):
		r.Fail(fmt.Errorf("%s is %s, but must be hdfs:// or viewfs:// for a job on YARN: is HADOOP_CONF_DIR set?", settings.DefaultFSKey, name))
		return
	}
	if dir := r.Trimmed(stagingRootKey, ""); hasScheme(dir, outsideHDFS) {
		r.Fail(fmt.Errorf("%s is %s, but must be in HDFS, from which the nodes fetch the job's files", stagingRootKey, dir))
	}
	if dir := r.Trimmed(settings.OutputDirKey, ""); hasScheme(dir, outsideHDFS) && !hasScheme(dir, onS3) {
		r.Fail(outputOutOfReach(dir))
	}
}

func outputOutOfReach(dir string) error {
	return fmt.Errorf("%s is %s, but for a job on YARN must be in HDFS, or on S3 by way of Howdah's package s3", settings.OutputDirKey, dir)
}

func outsideHDFS(p filesystem.Path) bool { return !inHDFS(p) }

// hasScheme tells whether name has a scheme, and one that passes the test. A name that is no
// path at all is reported where it is used.
func hasScheme(name string, test func(filesystem.Path) bool) bool {
	path, err := filesystem.ParsePath(name)
	return err == nil && path.Scheme() != "" && test(path)
}
