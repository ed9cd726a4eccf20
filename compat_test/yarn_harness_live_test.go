//go:build hadoop

package compat

import (
	"context"
	"errors"
	"flag"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

var yarnAll = flag.Bool("yarn.all", false, "also run the tests on YARN that take too long for CI")

// yarnPatience is far more than a job needs, because a loaded machine is not a failure.
const yarnPatience = 15 * time.Minute

// yarnCluster runs jobs whose client is the test, and whose tasks are a static
// build of these tests. So it can run any job that they define.
type yarnCluster struct{ *cluster.Cluster }

// yarnShared sets the environment, so only the subtests of t may be parallel.
func yarnShared(t *testing.T) yarnCluster {
	c := cluster.SharedYARN(t)
	c.Setenv(t)
	return yarnCluster{c}
}

// yarnNew is yarnShared for a cluster of the test's own.
func yarnNew(t *testing.T, options cluster.Options) yarnCluster {
	options.YARN, options.DataNodes = true, 1
	c := cluster.New(t, options)
	c.Setenv(t)
	return yarnCluster{c}
}

func (c yarnCluster) conf(t *testing.T, settings jobConf) *conf.Configuration {
	own := hdfsConf(t, c.Cluster, settings)
	own.SetIfUnset("howdah.yarn.executable", yarnProgram(t, "."))
	return own
}

// dir returns a new directory in HDFS that holds the files, and a directory "in".
func (c yarnCluster) dir(t *testing.T, files jobFiles) hdfsDir {
	dir := hdfsTempDir(t, c.Cluster, nil)
	dir.mkdir(t, "in")
	for name, data := range files {
		dir.mkdir(t, path.Dir(name)).write(t, path.Base(name), []byte(data))
	}
	return dir
}

// newJob returns a job from "in" to "out".
func (c yarnCluster) newJob(t *testing.T, definition *mapreduce.Definition, dir hdfsDir, settings jobConf) *mapreduce.Job {
	t.Helper()
	job, err := definition.NewJob(c.conf(t, settings))
	must(t, err)
	job.AddInputPaths(dir.Join("in").String())
	job.SetOutputPath(dir.Join("out").String())
	return job
}

// run returns the job's error, and wants no staging files left.
func (c yarnCluster) run(t *testing.T, job *mapreduce.Job) error {
	t.Helper()
	return c.start(t.Context(), t, job)()
}

// start is run, but returns as soon as the job is accepted or refused.
func (c yarnCluster) start(ctx context.Context, t *testing.T, job *mapreduce.Job) (wait func() error) {
	var err error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		ctx, cancel := context.WithTimeout(ctx, yarnPatience)
		defer cancel()
		err = job.WaitForCompletion(ctx, false)
	}()
	t.Cleanup(func() { <-ended })
	for running := true; running && job.JobID() == ""; {
		select {
		case <-ended:
			running = false
		case <-time.After(20 * time.Millisecond):
		}
	}
	return func() error {
		t.Helper()
		if <-ended; slices.Contains(c.staged(t), job.JobID()) {
			t.Errorf("%s has left its staging directory", job.JobID())
		}
		return err
	}
}

// awaitNoContainers returns when the last container of an application has ended.
func (c yarnCluster) awaitNoContainers(application string) {
	for slices.ContainsFunc(c.Containers(), func(c cluster.Container) bool { return c.Application == application }) {
		time.Sleep(50 * time.Millisecond)
	}
}

// staged returns the jobs that have a staging directory.
func (c yarnCluster) staged(t *testing.T) (jobs []string) {
	t.Helper()
	root := hdfsGet(t, c.Conf(t), cluster.StagingDir)
	users, err := root.List(t.Context(), root.Path)
	must(t, err)
	for _, user := range users {
		if user.Path.Name() == "history" {
			continue
		}
		dirs, err := root.List(t.Context(), user.Path.Join(".staging"))
		if !errors.Is(err, fs.ErrNotExist) {
			must(t, err)
		}
		for _, dir := range dirs {
			jobs = append(jobs, dir.Path.Name())
		}
	}
	return jobs
}

// yarnOutput returns the files below "out", or nil if there is no such directory.
// A directory is listed with a slash.
func yarnOutput(t *testing.T, dir hdfsDir) jobFiles {
	t.Helper()
	if _, err := dir.Stat(t.Context(), dir.Join("out")); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	files := jobFiles{}
	var read func(from filesystem.Path, prefix string)
	read = func(from filesystem.Path, prefix string) {
		entries, err := dir.List(t.Context(), from)
		must(t, err)
		if prefix != "" {
			files[prefix] = ""
		}
		for _, entry := range entries {
			if entry.IsDir {
				read(entry.Path, prefix+entry.Path.Name()+"/")
				continue
			}
			file, err := dir.Open(t.Context(), entry.Path)
			must(t, err)
			data, err := io.ReadAll(file)
			must(t, errors.Join(err, file.Close()))
			files[prefix+entry.Path.Name()] = hadoop.Bytes(data)
		}
	}
	read(dir.Join("out"), "")
	return files
}

var yarnMeasured = regexp.MustCompile(`MEMORY|HEAP|MILLIS|SPLIT_RAW_BYTES|FAILED_SHUFFLE`)

// yarnCounters is comparableCounters, less what only a container measures.
func yarnCounters(t *testing.T, job *mapreduce.Job) string {
	var kept counters.Set
	for counter := range job.Counters().All() {
		group := counter.Group()
		if !yarnMeasured.MatchString(counter.Name()) && group != "Shuffle Errors" && !strings.HasSuffix(group, ".FileSystemCounter") {
			copied, err := kept.Find(group, counter.Name())
			must(t, err)
			copied.SetValue(counter.Value())
		}
	}
	return comparableCounters(t, &kept)
}

var yarnPrograms struct {
	sync.Mutex
	dir string
}

// yarnProgram builds a command, or for "." these tests, so that containers can run it.
func yarnProgram(t *testing.T, pkg string) string {
	t.Helper()
	yarnPrograms.Lock()
	defer yarnPrograms.Unlock()
	if yarnPrograms.dir == "" {
		dir, err := os.MkdirTemp("", "howdah-programs-")
		must(t, err)
		yarnPrograms.dir = dir
	}
	file, build := filepath.Join(yarnPrograms.dir, path.Base(pkg)), []string{"build"}
	if pkg == "." {
		file, build = filepath.Join(yarnPrograms.dir, "tests"), []string{"test", "-c", "-vet=off", "-tags=hadoop"}
	}
	if _, err := os.Stat(file); err != nil {
		cmd := exec.CommandContext(t.Context(), "go", append(build, "-ldflags=-s", "-o", file, pkg)...)
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
	}
	return file
}

func yarnRemovePrograms() error { return os.RemoveAll(yarnPrograms.dir) }
