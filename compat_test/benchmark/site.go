//go:build linux

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"net/http"
	"path/filepath"
	"slices"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/conf"
	_ "github.com/howdah-mr/howdah/hdfs" // for hdfs:// paths
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
)

// A place says where a job's files and tasks are.
type place int

const (
	onDisk place = iota // local files, and a local runner
	onHDFS              // files in HDFS, and a local runner
	onYARN              // files in HDFS, and tasks in containers
	onS3                // files in a bucket, and a local runner
)

var clusters = map[place]cluster.Options{
	onHDFS: {DataNodes: 1},
	onYARN: {DataNodes: 1, YARN: true, Settings: map[string]string{
		// The master takes 1,536 MB of one node, and two tasks fill the other.
		"yarn.nodemanager.resource.memory-mb":          "2048",
		"mapreduce.map.memory.mb":                      "1024",
		"mapreduce.reduce.memory.mb":                   "1024",
		"mapreduce.map.speculative":                    "false",
		"mapreduce.reduce.speculative":                 "false",
		"mapreduce.job.reduce.slowstart.completedmaps": "1",
	}},
}

// A site is a place whose daemons are running.
type site struct {
	place   place
	root    string           // of the file system, or "" on disk
	cluster *cluster.Cluster // nil if there is none
	bucket  *bucket          // nil if there is none
	conf    *conf.Configuration
}

func localSite() *site { return &site{place: onDisk, conf: conf.New()} }

// startSite may use dir.
func startSite(ctx context.Context, p place, dir string) (*site, error) {
	if p == onS3 {
		return startBucket(ctx, dir)
	}
	log.Print("starting a cluster")
	c, err := cluster.Start(ctx, clusters[p])
	if err != nil {
		return nil, err
	}
	s := &site{place: p, root: c.URI, cluster: c, conf: conf.New()}
	files, _ := filepath.Glob(filepath.Join(c.ConfDir, "*-site.xml")) // The pattern is well formed.
	for _, file := range files {
		if err := s.conf.AddResource(file); err != nil {
			return nil, errors.Join(err, c.Stop())
		}
	}
	return s, nil
}

func (s *site) close() error {
	if s.bucket != nil {
		return s.bucket.close()
	}
	if s.cluster == nil {
		return nil
	}
	return s.cluster.Stop()
}

func (s *site) confDir() string {
	if s.cluster == nil {
		return ""
	}
	return s.cluster.ConfDir
}

// access returns the options that a job needs beside those in confDir.
func (s *site) access() []string {
	if s.bucket == nil {
		return nil
	}
	return s.bucket.relay.Options()
}

func (s *site) outputPath(scratch string) string {
	if s.place == onDisk {
		return filepath.Join(scratch, "out")
	}
	return s.root + "/" + filepath.Base(scratch)
}

// load brings a local input into the page cache, by way of HDFS or S3 if the site has that,
// and returns the path that jobs are to read.
func (s *site) load(ctx context.Context, path string) (string, error) {
	files, err := dataFiles(ctx, conf.New(), path)
	if err != nil {
		return "", err
	}
	if s.place != onDisk {
		path = s.root + "/" + filepath.Base(path)
	}
	dir, err := filesystem.ParsePath(path)
	if err != nil {
		return "", err
	}
	for _, file := range files {
		src, err := filesystem.Open(ctx, s.conf, file.Path)
		if err != nil {
			return "", err
		}
		if err := errors.Join(s.store(ctx, dir.Join(file.Path.Name()), src), src.Close()); err != nil {
			return "", err
		}
	}
	return path, nil
}

func (s *site) store(ctx context.Context, path filesystem.Path, src io.Reader) error {
	if s.place == onDisk {
		_, err := io.Copy(io.Discard, src)
		return err
	}
	dst, err := filesystem.Create(ctx, s.conf, path)
	if err != nil {
		return err
	}
	_, err = io.Copy(dst, src)
	return errors.Join(err, dst.Close())
}

func (s *site) remove(ctx context.Context, name string) error {
	path, err := filesystem.ParsePath(name)
	if err != nil {
		return err
	}
	fsys, path, err := filesystem.Get(ctx, s.conf, path)
	if err != nil {
		return err
	}
	return fsys.RemoveAll(ctx, path)
}

// dataFiles lists a file or a directory, without the names that start with _ or a dot.
func dataFiles(ctx context.Context, c *conf.Configuration, name string) ([]filesystem.FileStatus, error) {
	path, err := filesystem.ParsePath(name)
	if err != nil {
		return nil, err
	}
	return seqfile.Files(ctx, c, path)
}

// lastApplicationGiBSeconds waits until the last application has given back all
// its containers, and returns the memory that it held, times how long.
func (s *site) lastApplicationGiBSeconds(ctx context.Context) (float64, error) {
	type application struct {
		ID                string
		RunningContainers int
		MemorySeconds     float64
	}
	address, _ := s.conf.GetRaw("yarn.resourcemanager.webapp.address")
	for ; ctx.Err() == nil; time.Sleep(250 * time.Millisecond) {
		reply, err := http.Get("http://" + address + "/ws/v1/cluster/apps")
		if err != nil {
			return 0, err
		}
		var page struct{ Apps struct{ App []application } }
		if err := errors.Join(json.NewDecoder(reply.Body).Decode(&page), reply.Body.Close()); err != nil || len(page.Apps.App) == 0 {
			return 0, cmp.Or(err, errors.New("the ResourceManager lists no application"))
		}
		last := slices.MaxFunc(page.Apps.App, func(a, b application) int { return cmp.Compare(a.ID, b.ID) })
		if last.RunningContainers <= 0 {
			return last.MemorySeconds / 1024, nil
		}
	}
	return 0, ctx.Err()
}
