//go:build hadoop

package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/mapreduce"
	_ "github.com/howdah-mr/howdah/s3"
)

// yarnBucket is a bucket of a test's own, for jobs on a cluster whose nodes have neither
// hadoop-aws nor keys.
type yarnBucket struct {
	*s3test.Server
	t       *testing.T
	cluster yarnCluster
}

func newYARNBucket(t *testing.T, c yarnCluster, files jobFiles) yarnBucket {
	b := yarnBucket{s3test.Start(t), t, c}
	for key, data := range files {
		b.Put(t, key, []byte(data))
	}
	return b
}

// settings lead to the bucket, and keep each container from looking elsewhere for credentials.
func (b yarnBucket) settings(more ...jobConf) jobConf {
	const isolated = "AWS_EC2_METADATA_DISABLED=true,AWS_CONFIG_FILE=/dev/null,AWS_SHARED_CREDENTIALS_FILE=/dev/null"
	all := jobConf{"mapreduce.map.env": isolated, "mapreduce.reduce.env": isolated, "yarn.app.mapreduce.am.env": isolated}
	maps.Copy(all, b.Settings())
	for _, settings := range more {
		maps.Copy(all, settings)
	}
	return all
}

// withHadoopAWS puts hadoop-aws and the twins on the class path of a job's JVMs.
func (b yarnBucket) withHadoopAWS() jobConf {
	installed, err := hadoop.Install("")
	must(b.t, err)
	extras, err := hadoop.ExtraClassPath("s3")
	must(b.t, err)
	return jobConf{"mapreduce.application.classpath": strings.Join(append(slices.Clone(extras), installed.Classes, installed.Jars), ",")}
}

// newJob returns a job between two paths.
func (b yarnBucket) newJob(definition *mapreduce.Definition, in, out string, more ...jobConf) *mapreduce.Job {
	job, err := definition.NewJob(b.cluster.conf(b.t, b.settings(more...)))
	must(b.t, err)
	job.AddInputPath(in)
	job.SetOutputPath(out)
	return job
}

// files returns all the objects in a directory, and wants no upload open anywhere.
func (b yarnBucket) files(dir string) jobFiles {
	b.t.Helper()
	if open := b.Uploads(b.t, ""); len(open) > 0 {
		b.t.Errorf("uploads are still open: %v", open)
	}
	files := jobFiles{}
	for _, key := range b.Keys(b.t, dir+"/") {
		files[strings.TrimPrefix(key, dir+"/")] = hadoop.Bytes(b.Get(b.t, key))
	}
	return files
}

func TestYARNOnS3(t *testing.T) {
	if settings, isDriver := os.LookupEnv(driverVariable); isDriver {
		driveUploading(t, settings)
		return
	}
	c := yarnShared(t)
	tests := map[string]func(*testing.T, yarnCluster){
		"as the magic committer": s3MatchesHadoop,
		"attempts die":           s3AttemptsDie,
		"job fails":              s3JobFails,
	}
	if *yarnAll {
		maps.Copy(tests, map[string]func(*testing.T, yarnCluster){
			"streaming":          s3Streaming,
			"halves":             s3Halves,
			"speculative twin":   s3TwinLoses,
			"second master":      s3SecondMaster,
			"no second master":   s3NoSecondMaster,
			"job killed":         s3JobKilled,
			"driver killed":      s3DriverKilled,
			"commit lost":        s3CommitLost,
			"task given up":      s3TaskGivenUp,
			"input replaced":     s3InputReplaced,
			"node's encryption":  s3NodeDiffers,
			"program without s3": s3ProgramLacksImport,
		})
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

// s3MatchesHadoop runs both sides on YARN, with the settings of a site that uses the magic committer.
func s3MatchesHadoop(t *testing.T, c yarnCluster) {
	type question struct {
		Op   string  `json:"op"`
		In   string  `json:"in"`
		Out  string  `json:"out"`
		Conf jobConf `json:"conf"`
	}
	province := yarnRandomRun(t, "province")
	if !*yarnAll {
		province = province.withReducers(1) // Each of Java's reducers takes seconds to load the SDK.
	}
	b := newYARNBucket(t, c, province.Files)
	questions := []question{{"province", "in", "province", province.Conf}}
	if *yarnAll {
		const library = "org.apache.hadoop.mapreduce.lib."
		written := jobConf{"mapreduce.job.outputformat.class": library + "output.SequenceFileOutputFormat", "mapreduce.job.reduces": "2"}
		lines := c.dir(t, yarnRandomRun(t, "sort").Files).Join("in").String()
		must(t, c.run(t, b.newJob(jobDefinition("sort"), lines, b.Path("records"), written)))
		written["mapreduce.job.inputformat.class"], written["mapreduce.job.reduces"] = library+"input.SequenceFileInputFormat", "3"
		questions = append(questions, question{"sort", "records", "sorted", written})
	}
	site := jobConf{
		"fs.s3a.committer.name":                        "magic",
		"mapreduce.outputcommitter.factory.scheme.s3a": "org.apache.hadoop.fs.s3a.commit.S3ACommitterFactory",
	}
	for _, q := range questions {
		must(t, c.run(t, b.newJob(jobDefinition(q.Op), b.Path(q.In), b.Path("howdah/"+q.Out), site, q.Conf)))
	}

	settings, err := json.Marshal(b.settings(site, b.withHadoopAWS()))
	must(t, err)
	probe := c.Probe("BucketJobProbe")
	probe.Extras = []string{"s3"}
	probe.Env = append(probe.Env, "PROBE_BUCKET="+b.Bucket, "PROBE_SETTINGS="+string(settings))
	for i, answer := range hadoop.Live[struct{ Counters map[string]int64 }](t, probe, questions) {
		out := questions[i].Out
		hadoops, ours := b.files(out), b.files("howdah/"+out)
		onYARN := answer.Counters["org.apache.hadoop.mapreduce.JobCounter TOTAL_LAUNCHED_MAPS"] > 0
		var success struct{ Committer string }
		if err := json.Unmarshal([]byte(hadoops["_SUCCESS"]), &success); err != nil || success.Committer != "magic" || !onYARN {
			t.Errorf("Hadoop has not run on YARN with the magic committer: %v, %+v, %v", err, success, answer.Counters)
		}
		hadoops["_SUCCESS"] = "" // Ours has no report.
		delete(hadoops, "")      // Hadoop leaves a marker for the directory.
		if diff := gocmp.Diff(withoutSyncMarks(hadoops), withoutSyncMarks(ours)); diff != "" || len(ours["part-r-00000"]) < 200 {
			t.Errorf("%s: -Hadoop +Howdah:\n%.3000s", out, diff)
		}
	}
}

// withoutSyncMarks takes out of each SequenceFile the random bytes with which its header ends.
func withoutSyncMarks(files jobFiles) jobFiles {
	const header = "SEQ\x06\x19org.apache.hadoop.io.Text\x19org.apache.hadoop.io.Text\x00\x00\x00\x00\x00\x00"
	for name, data := range files {
		if rest, isSequenceFile := bytes.CutPrefix([]byte(data), []byte(header)); isSequenceFile {
			files[name] = hadoop.Bytes(bytes.ReplaceAll(rest, rest[:16], []byte("MARK")))
		}
	}
	return files
}

// s3Halves keeps in Java the side that touches neither the input nor the output on S3.
func s3Halves(t *testing.T, c yarnCluster) {
	maxtemp := yarnRandomRun(t, "maxtemp")
	b := newYARNBucket(t, c, maxtemp.Files)
	installed, err := hadoop.Install("")
	must(t, err)
	javaReducer := jobConf{
		"mapreduce.job.jar":          yarnZip(t, "twins.jar", os.DirFS(installed.Classes)),
		"mapreduce.job.reduce.class": "MaxTemp$First", "mapreduce.job.output.group.comparator.class": "MaxTemp$CompareYears",
	}
	dir := c.dir(t, jobFiles{"in/lines": "a\nb\nc\n"})
	must(t, c.run(t, b.newJob(jobDefinition("maxtemp"), b.Path("in"), dir.Join("out").String(), maxtemp.Conf, javaReducer)))
	if diff := gocmp.Diff(yarnHadoops(t, maxtemp)[0].Out, yarnOutput(t, dir)); diff != "" {
		t.Errorf("-Java +halves:\n%.3000s", diff)
	}
	wantFailure(t, c.run(t, b.newJob(jobDefinition("maxtemp"), b.Path("in"), b.Path("refused"), maxtemp.Conf, javaReducer)), "names a Java reducer")

	// This mapper opens S3 by itself, with the keys that it finds in the token file.
	b.Put(t, "table", []byte("word"))
	javaMapper := jobConf{"mapreduce.job.map.class": "SideTableMapper", "test.table": b.Path("table")}
	must(t, c.run(t, b.newJob(yarnSumsJob, dir.Join("in").String(), b.Path("out"), javaMapper, b.withHadoopAWS())))
	if diff := gocmp.Diff(jobFiles{"_SUCCESS": "", "part-r-00000": "word\t3\n"}, b.files("out")); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	wantFailure(t, c.run(t, b.newJob(yarnSumsJob, b.Path("in"), b.Path("refused"), javaMapper)), "names a Java mapper")
	if left := b.files("refused"); len(left) > 0 {
		t.Errorf("a job that was refused has left %v", left)
	}
}

// s3Streaming runs a script whose output is its environment.
func s3Streaming(t *testing.T, c yarnCluster) {
	b := newYARNBucket(t, c, jobFiles{"in/line": "a\n"})
	args := []string{"streaming"}
	for key, value := range b.settings(jobConf{"my.source": s3test.SecretKey, "fs.s3a.secret.key": "${my.source}", "my.use": "${fs.s3a.access.key}"}) {
		args = append(args, "-D", key+"="+value)
	}
	stdout, stderr, code := c.howdah(t, append(args, "-input", b.Path("in"), "-output", b.Path("out"), "-mapper", "env", "-numReduceTasks", "0", "-verbose")...)
	environment := string(b.files("out")["part-00000"])
	if code != 0 || !strings.Contains(environment, "CONTAINER_ID=") || !strings.Contains(environment, "fs_s3a_endpoint="+b.Endpoint) {
		t.Fatalf("exits with %d:\n%s\nThe script has\n%s", code, stderr, environment)
	}
	for what, text := range map[string]string{"the script's environment": environment, "the command's output": stdout + stderr} {
		if hasSecret([]byte(text)) {
			t.Errorf("%s has a secret:\n%s", what, text)
		}
	}
}

func wantFailure(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(err), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}

// s3NodeDiffers gives the containers a site file that asks for encryption, of which the driver knows nothing.
func s3NodeDiffers(t *testing.T, c yarnCluster) {
	const key = "fs.s3a.encryption.algorithm"
	site := t.TempDir()
	text := "<configuration><property><name>" + key + "</name><value>AES256</value></property></configuration>"
	must(t, os.WriteFile(filepath.Join(site, "mapred-site.xml"), []byte(text), 0o600))
	r := startUploading(t.Context(), t, c, jobConf{"yarn.application.classpath": site + ",$HADOOP_CONF_DIR"})
	r.wantNothingLeft("its node gives another value to " + key)
}

func s3ProgramLacksImport(t *testing.T, c yarnCluster) {
	r := startUploading(t.Context(), t, c, jobConf{"howdah.yarn.executable": yarnProgram(t, "./testdata/withouterasure")})
	r.wantNothingLeft("howdah.yarn.executable", `must import _ "github.com/howdah-mr/howdah/s3"`)
}
