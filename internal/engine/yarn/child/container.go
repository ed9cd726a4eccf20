package child

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/engine/yarn/umbilical"
	"github.com/howdah-mr/howdah/internal/settings"
)

// container is what the command line and the environment tell.
type container struct {
	master     string // host:port
	id         task.ID
	number     int64 // by which the master knows this container
	appAttempt int   // of the master
	user       string
	workDir    string
	localDirs  []string // the application's own, one on each disk
	classPath  []string
}

var containerName = regexp.MustCompile(`^container_(?:e\d+_)?\d+_\d+_(\d{1,9})_\d+$`)

func readContainer(args []string, getenv func(string) string) (c container, err error) {
	c = container{
		master: net.JoinHostPort(args[0], args[1]), user: getenv("USER"),
		localDirs: strings.Split(getenv("LOCAL_DIRS"), ","), classPath: filepath.SplitList(getenv("CLASSPATH")),
	}
	if c.id, err = umbilical.ParseID(args[2]); err != nil {
		return c, err
	}
	if c.number, err = strconv.ParseInt(args[3], 10, 64); err != nil {
		return c, fmt.Errorf("the container's number: %w", err)
	}
	name := containerName.FindStringSubmatch(getenv("CONTAINER_ID"))
	if name == nil || c.user == "" || slices.Contains(c.localDirs, "") {
		return c, fmt.Errorf("this is no YARN container: CONTAINER_ID is %q, USER is %q and LOCAL_DIRS is %q",
			getenv("CONTAINER_ID"), c.user, getenv("LOCAL_DIRS"))
	}
	c.appAttempt, err = strconv.Atoi(name[1])
	return c, err
}

// loadConf reads what a JVM would: the site files on the class path, and then job.xml.
// So a setting that is final on the nodes is the same for Go tasks as for Java's.
func (c container) loadConf() (*conf.Configuration, error) {
	var files []string
	for _, name := range []string{"core-site.xml", "mapred-site.xml", "yarn-site.xml", "hdfs-site.xml"} {
		for _, dir := range c.classPath {
			if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
				files = append(files, filepath.Join(dir, name))
				break
			}
		}
	}
	job := conf.New()
	for _, file := range append(files, filepath.Join(c.workDir, "job.xml")) {
		if err := job.AddResource(file); err != nil {
			return nil, err
		}
	}
	if err := jobfile.Restore(job); err != nil {
		return nil, err
	}
	job.SetInt(commit.AppAttemptKey, c.appAttempt)
	job.SetStrings(settings.LocalDirsKey, c.localDirs...)
	return job, nil
}
