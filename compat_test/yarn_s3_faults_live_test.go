//go:build hadoop

package compat

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	awss3 "github.com/aws/aws-sdk-go-v2/service/s3"
	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/filecache"
)

// failingKey lists the reduce attempts, such as r_000000_0, that fail at their gate.
const failingKey = "test.failing"

// uploadingJob writes a named output from its map, and a side file and a part from each of its
// reducers. By the time that a reducer is at its gate, the upload of its part has begun.
var uploadingJob = mapreduce.Define("uploading", func(job *mapreduce.Spec[text, text]) error {
	job.SetNumReduceTasks(2)
	job.AddNamedOutput(gatedCopy)
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *gatedContext, _ writable.Long, line text) error {
		file, fileErr := readCached(ctx, "table")
		member, memberErr := readCached(ctx, "archive/member")
		return errors.Join(fileErr, memberErr, gatedCopy.Write(ctx, line, file), passGate(ctx, "mapped"), ctx.Write(line, member))
	}))
	job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *gatedContext, line *text, values mapreduce.Values[text]) error {
		dir, err := ctx.WorkOutputPath()
		if err != nil {
			return err
		}
		keyIsInEnvironment := strings.Contains(strings.Join(os.Environ(), " "), s3test.SecretKey)
		err = writeSideFile(ctx, dir.Join("side-"+string(*line)).String(), fmt.Appendln(nil, keyIsInEnvironment))
		if err := errors.Join(err, passGate(ctx, "reduced")); err != nil {
			return err
		}
		failing, _ := ctx.Configuration().GetRaw(failingKey)
		if ctx.Counter("gated", "reduced").Value() == 3 && strings.Contains(failing, strings.SplitN(ctx.TaskAttemptID(), "_", 4)[3]) {
			return errors.New("planned failure")
		}
		for value := range values.All() {
			_ = ctx.Write(*line, bytes.Repeat(value, 3<<20/len(value))) // An error fails the attempt anyway.
		}
		return nil
	}))
	return nil
})

func readCached(ctx *gatedContext, name string) (text, error) {
	path, err := filecache.Path(ctx.Configuration(), name)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// uploadingRun is a run of uploadingJob from "in" to "out" in a bucket.
type uploadingRun struct {
	*gatedRun
	bucket yarnBucket
}

// prepareUploading returns a run that has not started, of which the attempts named in held will wait.
func prepareUploading(t *testing.T, c yarnCluster, settings jobConf, held ...string) uploadingRun {
	archive, err := os.ReadFile(yarnZip(t, "archive.zip", fstest.MapFS{"member": {Data: []byte("in the archive")}}))
	must(t, err)
	b := newYARNBucket(t, c, jobFiles{"in/lines": "0\n1\n2\n3\n4\n5\n", "table": "in the cache", "archive.zip": hadoop.Bytes(archive)})
	r := uploadingRun{&gatedRun{t: t, cluster: c, gates: t.TempDir(), ended: make(chan struct{})}, b}
	for _, attempt := range held {
		must(t, os.WriteFile(filepath.Join(r.gates, attempt+".hold"), nil, 0o600))
	}
	r.settings = jobConf{
		"fs.s3a.multipart.size": "5m", "mapreduce.job.cache.files": b.Path("table"), "mapreduce.job.cache.archives": b.Path("archive.zip#archive"),
	}
	r.Job = b.newJob(uploadingJob, b.Path("in"), b.Path("out"), r.settings, jobConf{
		gatesKey: r.gates, "mapreduce.task.progress-report.interval": "200", "mapreduce.job.reduce.slowstart.completedmaps": "1",
		"mapreduce.map.speculative": "false", "mapreduce.reduce.speculative": "false",
		"mapreduce.map.memory.mb": "128", "mapreduce.reduce.memory.mb": "128",
	}, settings)
	return r
}

func startUploading(ctx context.Context, t *testing.T, c yarnCluster, settings jobConf, held ...string) uploadingRun {
	r := prepareUploading(t, c, settings, held...)
	r.follow(c.start(ctx, t, r.Job))
	return r
}

// midUpload returns the container of a reduce attempt that is held, once the upload of its part is open.
func (r uploadingRun) midUpload(attempt string) cluster.Container {
	r.t.Helper()
	container := r.atGate(attempt)
	part := "out/part-r-" + attempt[len("r_0"):len("r_000000")]
	r.await(attempt+" had begun to upload", func() bool { return len(r.bucket.Uploads(r.t, part)) > 0 })
	r.wantNothingVisible()
	return container
}

// betweenReducers returns when one reducer has committed, and the other is in the middle of its upload.
func (r uploadingRun) betweenReducers() {
	r.t.Helper()
	r.midUpload("r_000001_0")
	r.awaitEnd("r_000000_0")
	r.wantNothingVisible()
}

func (r uploadingRun) wantNothingVisible() {
	r.t.Helper()
	for _, key := range r.bucket.Keys(r.t, "out/") {
		if !strings.HasPrefix(key, "out/_temporary/") {
			r.t.Errorf("%s is visible", key)
		}
	}
}

// wantWhole wants what a local job writes to a local disk, less the files that are named.
func (r uploadingRun) wantWhole(missing ...string) {
	t := r.t
	t.Helper()
	<-r.ended
	must(t, r.err)
	dir := filepath.Join(hadoop.TempDir(t), "out")
	local := r.bucket.newJob(uploadingJob, r.bucket.Path("in"), "file://"+dir, r.settings, jobConf{"mapreduce.framework.name": "local"})
	must(t, local.WaitForCompletion(t.Context(), false))
	entries, err := os.ReadDir(dir)
	must(t, err)
	want := jobFiles{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if must(t, err); !slices.Contains(missing, entry.Name()) {
			want[entry.Name()] = hadoop.Bytes(data)
		}
	}
	if want["side-1"] != "false\n" || !strings.Contains(string(want["copy-m-00000"]), "in the cache") {
		t.Errorf("the local job has written %v", digestsOf(want))
	}
	if diff := gocmp.Diff(digestsOf(yarnDropChecksums(want)), digestsOf(r.bucket.files("out"))); diff != "" {
		t.Errorf("-local +cluster:\n%s", diff)
	}
}

func digestsOf(files jobFiles) map[string]string {
	digests := map[string]string{}
	for name, data := range files {
		digests[name] = fmt.Sprintf("%d bytes, %.8x", len(data), sha256.Sum256([]byte(data)))
	}
	return digests
}

// wantNothingLeft wants the job to fail with an error that has the given parts.
func (r uploadingRun) wantNothingLeft(parts ...string) {
	r.t.Helper()
	<-r.ended
	wantFailure(r.t, r.err, parts...)
	r.cluster.awaitNoContainers(r.application())
	if left := r.bucket.files("out"); len(left) > 0 {
		r.t.Errorf("the job has left %v", digestsOf(left))
	}
}

// s3AttemptsDie also looks for the secret, while the job runs and afterwards.
func s3AttemptsDie(t *testing.T, c yarnCluster) {
	r := startUploading(t.Context(), t, c, jobConf{
		failingKey: "r_000000_0",
		// Hadoop's pages hide some settings by their names, but not these.
		"test.source": s3test.SecretKey, "fs.s3a.secret.key": "${test.source}", "test.copy": "x" + s3test.SecretKey,
	}, "r_000001_0")
	victim := r.midUpload("r_000001_0")
	r.awaitEnd("r_000000_0")
	r.wantSecretOnlyInTokenFiles()
	must(t, victim.Kill())
	if r.wantWhole(); !r.hasRun("r_000000_1") || !r.hasRun("r_000001_1") {
		t.Error("the reducers have not run again")
	}
	r.wantNoSecretInHistory()
}

func s3JobFails(t *testing.T, c yarnCluster) {
	r := startUploading(t.Context(), t, c, jobConf{failingKey: "r_000001_0", "mapreduce.reduce.maxattempts": "1"}, "r_000001_0")
	r.betweenReducers()
	r.release("r_000001_0")
	r.wantNothingLeft("planned failure")
}

func s3TwinLoses(t *testing.T, c yarnCluster) {
	r := startUploading(t.Context(), t, c, jobConf{
		"mapreduce.reduce.speculative": "true", "mapreduce.job.speculative.retry-after-speculate": "1000",
	}, "r_000001_0", "r_000001_1")
	r.midUpload("r_000001_0")
	r.atGate("r_000001_1")
	r.await("both had begun to upload", func() bool { return len(r.bucket.Uploads(t, "out/part-r-00001")) == 2 })
	r.release("r_000001_1")
	r.wantWhole()
}

// s3SecondMaster wants the commits that were made under the first master kept, those of the map too.
func s3SecondMaster(t *testing.T, c yarnCluster) {
	r := startUploading(t.Context(), t, c, jobConf{
		"yarn.app.mapreduce.am.job.recovery.enable": "true", "yarn.app.mapreduce.am.history.max-unflushed-events": "1",
	}, "r_000001_0")
	r.betweenReducers()
	must(t, r.master().Kill())
	if r.wantWhole(); !r.hasRun("r_000001_1000") || r.hasRun("m_000000_1000") {
		t.Error("the second master has not recovered the map, and run the reducer again")
	}
}

func s3NoSecondMaster(t *testing.T, c yarnCluster) {
	r := startUploading(t.Context(), t, c, jobConf{"mapreduce.am.max-attempts": "1"}, "r_000001_0")
	r.betweenReducers()
	must(t, r.master().Kill())
	r.wantNothingLeft(r.JobID() + " failed")
}

func s3JobKilled(t *testing.T, c yarnCluster) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r := startUploading(ctx, t, c, nil, "r_000001_0")
	r.betweenReducers()
	cancel()
	r.wantNothingLeft(context.Canceled.Error())
}

func s3CommitLost(t *testing.T, c yarnCluster) {
	r := startUploading(t.Context(), t, c, nil, "r_000001_0")
	r.betweenReducers()
	task := strings.Replace(r.JobID(), "job", "task", 1) + "_r_000000"
	for _, key := range r.bucket.Keys(t, "out/_temporary/") {
		if strings.HasSuffix(key, task) {
			_, err := r.bucket.Client.DeleteObject(t.Context(), &awss3.DeleteObjectInput{Bucket: &r.bucket.Bucket, Key: &key})
			must(t, err)
		}
	}
	r.release("r_000001_0")
	r.wantNothingLeft(task)
}

func s3TaskGivenUp(t *testing.T, c yarnCluster) {
	r := startUploading(t.Context(), t, c, jobConf{
		failingKey: "r_000001_0", "mapreduce.reduce.maxattempts": "1", "mapreduce.reduce.failures.maxpercent": "50",
	})
	r.wantWhole("part-r-00001", "side-0", "side-2", "side-4")
}

// s3InputReplaced wants a map's second attempt held to the version that the driver has listed.
func s3InputReplaced(t *testing.T, c yarnCluster) {
	r := startUploading(t.Context(), t, c, jobConf{"mapreduce.map.maxattempts": "2"}, "m_000000_0")
	first := r.atGate("m_000000_0")
	r.bucket.Put(t, "in/lines", []byte("a\nb\nc\nd\ne\nf\n"))
	must(t, first.Kill())
	r.wantNothingLeft(objectstore.ErrChanged.Error())
}

func driveUploading(t *testing.T, encoded string) {
	job, err := uploadingJob.NewJob(driversConf(t, encoded))
	must(t, err)
	must(t, job.WaitForCompletion(t.Context(), true))
}

// s3DriverKilled gives the driver its keys in the environment, from which they must reach the tasks.
func s3DriverKilled(t *testing.T, c yarnCluster) {
	r := prepareUploading(t, c, nil, "r_000001_0")
	settings := r.Configuration().Clone()
	for _, key := range []string{"access.key", "secret.key", "aws.credentials.provider"} {
		settings.Unset("fs.s3a." + key)
	}
	env := append(s3test.Environment(), "AWS_ACCESS_KEY_ID="+s3test.AccessKey, "AWS_SECRET_ACCESS_KEY="+s3test.SecretKey)
	driver, application := startDriver(t, "TestYARNOnS3", settings, env)
	r.await("the reducers were at work", func() bool { return r.hasRun("r_000001_0") })
	must(t, driver.Process.Kill())
	_ = driver.Wait() // It reports the kill.
	r.release("r_000001_0")
	r.cluster.awaitNoContainers(application)
	r.wantNothingVisible()

	// The map has left a named output, and each reducer a part and three side files.
	wantFailure(t, c.run(t, r.Job), "already exists", strings.Replace(application, "application", "job", 1), "9 open uploads")
	path, err := filesystem.ParsePath(r.bucket.Path("out"))
	must(t, err)
	fsys, path, err := filesystem.Get(t.Context(), r.Configuration(), path)
	must(t, err)
	must(t, fsys.RemoveAll(t.Context(), path))
	if left := r.bucket.files("out"); len(left) > 0 {
		t.Errorf("the removal has left %v", digestsOf(left))
	}
}
