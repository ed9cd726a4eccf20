package script

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/workdir"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// describePlace returns the attempt's settings, with those by which Hadoop tells a task where
// it runs. Our engine has no use for them, but a script may have.
func describePlace(a *task.Attempt, dir *workdir.Dir) (*conf.Configuration, error) {
	c := a.Conf.Clone()
	r := settings.Reader{Conf: c}
	c.SetIfUnset("mapreduce.job.user.name", cmp.Or(os.Getenv("HADOOP_USER_NAME"), r.String("mapreduce.job.user.name", "${user.name}")))
	c.SetIfUnset("hadoop.tmp.dir", r.String("hadoop.tmp.dir", "${hadoop.tmp.dir}"))

	here, err := filesystem.ParsePath(".")
	r.Fail(err)
	if _, here, err = filesystem.Get(a.Context, c, here); err == nil { // A job need not use its default file system.
		c.SetIfUnset("mapreduce.job.working.dir", here.String())
	}

	localDirs := cmp.Or(dir.Scratch, os.Getenv("LOCAL_DIRS"))
	c.Set(settings.LocalDirsKey, localDirs)
	if dir.Scratch == "" {
		// The tasks of a job on one node share it. The NodeManager removes it with the application.
		first, _, _ := strings.Cut(localDirs, ",")
		shared := filepath.Join(first, "work")
		r.Fail(os.MkdirAll(shared, 0o750))
		c.Set("mapreduce.job.local.dir", shared)
	}

	describeCache(c, dir, false, cache.FilesKey, "mapreduce.job.cache.local.files")
	describeCache(c, dir, true, cache.ArchivesKey, "mapreduce.job.cache.local.archives")
	return c, r.Err()
}

// describeCache lists the archives, or else the files.
func describeCache(c *conf.Configuration, dir *workdir.Dir, archives bool, urisKey, pathsKey string) {
	var uris, paths []string
	for _, entry := range dir.Shipped {
		if entry.Archive == archives {
			uris, paths = append(uris, entry.URI()), append(paths, filepath.Join(dir.Path, entry.Name))
		}
	}
	if len(uris) > 0 {
		c.SetIfUnset(urisKey, strings.Join(uris, ","))
		c.SetStrings(pathsKey, paths...)
	}
}
