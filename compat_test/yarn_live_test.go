//go:build hadoop

package compat

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/workload"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/filecache"
	"github.com/howdah-mr/howdah/mapreduce/partition"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

// yarnHadoops returns what Hadoop makes of the runs, less the local file system's checksums.
func yarnHadoops(t *testing.T, runs ...jobRun) []jobOutcome {
	outcomes := hadoop.Live[jobOutcome](t, jobProbe, runs)
	for _, outcome := range outcomes {
		yarnDropChecksums(outcome.Out)
	}
	return outcomes
}

func yarnDropChecksums(files jobFiles) jobFiles {
	maps.DeleteFunc(files, func(name string, _ hadoop.Bytes) bool { return strings.HasSuffix(name, ".crc") })
	return files
}

// yarnRandomRun has input for two maps.
func yarnRandomRun(t *testing.T, job string) jobRun {
	var lines strings.Builder
	must(t, workload.For[strings.TrimPrefix(job, "old-")](hadoop.Rand(t)).Write(&lines, 150_000))
	return exampleRun(job, "random", lines.String()).with("mapreduce.input.fileinputformat.split.maxsize", "100000")
}

// jobOf returns a run's job, with more settings, and its directory.
func (c yarnCluster) jobOf(t *testing.T, run jobRun, more jobConf) (*mapreduce.Job, hdfsDir) {
	settings, dir := jobConf{}, c.dir(t, run.Files)
	maps.Copy(settings, run.Conf)
	maps.Copy(settings, more)
	job := c.newJob(t, jobDefinition(run.Job), dir, settings)
	for _, name := range run.Named {
		job.Configuration().Unset("mapreduce.input.fileinputformat.inputdir")
		job.AddNamedInputPaths(name, dir.Join("in").String()+"/"+name+"*")
	}
	return job, dir
}

func yarnWantOutcome(t *testing.T, job *mapreduce.Job, dir hdfsDir, hadoops jobOutcome) {
	t.Helper()
	if diff := gocmp.Diff(hadoops, jobOutcome{Out: yarnOutput(t, dir), Counters: yarnCounters(t, job)}); diff != "" {
		t.Errorf("-Hadoop +Howdah:\n%.3000s", diff)
	}
}

// compare wants Hadoop's files and counters of each run, on YARN and locally.
func (c yarnCluster) compare(t *testing.T, runs ...jobRun) {
	for i, hadoops := range yarnHadoops(t, runs...) {
		t.Run(runs[i].Name, func(t *testing.T) {
			t.Parallel()
			for _, framework := range []string{"local", "yarn"} {
				job, dir := c.jobOf(t, runs[i], jobConf{"mapreduce.framework.name": framework})
				must(t, c.run(t, job))
				yarnWantOutcome(t, job, dir, hadoops)
				if all := job.Counters(); framework == "yarn" && all.Value(counters.JobGroup, "DATA_LOCAL_MAPS") != all.Value(counters.JobGroup, "TOTAL_LAUNCHED_MAPS") {
					t.Errorf("the master was not told where each split is:\n%v", all)
				}
			}
		})
	}
}

func TestYARNProvince(t *testing.T) {
	c, run := yarnShared(t), yarnRandomRun(t, "province")
	c.compare(t, run.withReducers(1), run.withReducers(6))

	// One map, so that the first bad key is Hadoop's.
	run = exampleRun("province", "sample", exampleSample(t, "province")).withReducers(3)
	hadoops := yarnHadoops(t, run)[0]
	t.Run(run.Name, func(t *testing.T) {
		t.Parallel()
		job, dir := c.jobOf(t, run, jobConf{"mapreduce.framework.name": "local"})
		local, _ := errors.AsType[*mapreduce.IllegalPartitionError](c.run(t, job))
		must(t, dir.RemoveAll(t.Context(), dir.Join("out")))

		err := c.run(t, c.newJob(t, jobDefinition(run.Job), dir, run.Conf))
		failure, _ := errors.AsType[*mapreduce.TaskError](err)
		illegal, _ := errors.AsType[*mapreduce.IllegalPartitionError](err)
		if failure == nil || illegal == nil || local == nil || *illegal != *local || failure.Path != local.Path || failure.Offset != local.Offset {
			t.Fatalf("got %v, but locally %v", err, local)
		}
		if hadoops.Error == "" || !strings.Contains(err.Error(), hadoops.Error) {
			t.Errorf("got %v, where Hadoop says %q", err, hadoops.Error)
		}
		if diff := gocmp.Diff(hadoops.Out, yarnOutput(t, dir)); diff != "" {
			t.Errorf("-Hadoop +Howdah:\n%s", diff)
		}
	})
}

func TestYARNOldAPIAndLibrary(t *testing.T) {
	runs := []jobRun{
		yarnRandomRun(t, "old-maxtemp").withReducers(3).with("mapreduce.job.maps", "1"), // as LocalJobRunner has it
		{
			Name: "named inputs and outputs", Job: "library", Named: []string{"pairs", "lines"},
			Conf:  jobConf{"traits": "inputs,outputs,reduce-scatter,lazy", "mapreduce.job.reduces": "2", "mapreduce.multipleoutputs.counters": "true"},
			Files: jobFiles{"in/pairs": "n1\tsizes\np1\tdir/sub/x\nu1\tplain\nu2\tdir/é b\n", "in/lines": "u3\nu4\n"},
		},
	}
	if *yarnAll {
		runs = append(runs,
			libraryRun("map-only", "outputs,map-scatter", "n1 sizes", "p1 dir/sub/x").withReducers(0),
			libraryRun("chains", "map-chain,reduce-chain", "b 1", "a 2", "b 3"),
			jobRun{Name: "no maps", Job: "province"},
		)
	}
	yarnShared(t).compare(t, runs...)
}

func TestYARNTotalOrder(t *testing.T) {
	c, run := yarnShared(t), yarnRandomRun(t, "sort")
	sorted := yarnHadoops(t, run)[0].Out["part-r-00000"]
	var outputs []jobFiles
	for _, framework := range []string{"local", "yarn"} {
		job, dir := c.jobOf(t, run.withReducers(3), jobConf{
			"mapreduce.framework.name": framework, "mapreduce.job.partitioner.class": "org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner",
		})
		partition.SetPartitionFile(job.Configuration(), dir.Join("cuts").String())
		must(t, partition.WritePartitionFile(t.Context(), job, partition.SplitSampler{NumSamples: 100}))
		must(t, c.run(t, job))
		outputs = append(outputs, yarnOutput(t, dir))
	}
	parts := []hadoop.Bytes{outputs[1]["part-r-00000"], outputs[1]["part-r-00001"], outputs[1]["part-r-00002"]}
	if slices.Contains(parts, "") || parts[0]+parts[1]+parts[2] != sorted || !maps.Equal(outputs[0], outputs[1]) {
		t.Errorf("the parts are not the local ones, or not three ranges of Hadoop's one: %.200q", parts)
	}
}

// yarnEchoJob writes what a task finds for each line: "file NAME", "list" or "setting KEY".
var yarnEchoJob = mapreduce.Define("echo", func(job *mapreduce.Spec[text, text]) error {
	job.SetNumReduceTasks(0)
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, _ writable.Long, line text) error {
		c := ctx.Configuration()
		switch kind, name, _ := strings.Cut(string(line), " "); kind {
		case "file":
			path, err := filecache.Path(c, name)
			data, readErr := os.ReadFile(path)
			return errors.Join(err, readErr, ctx.Write(line, data))
		case "list":
			files, err := filecache.Files(c)
			archives, archivesErr := filecache.Archives(c)
			return errors.Join(err, archivesErr, ctx.Write(line, fmt.Append(nil, files, archives)))
		default:
			value, isSet := c.GetRaw(name)
			return ctx.Write(line, fmt.Appendf(nil, "%q %t", value, isSet))
		}
	}))
	return nil
})

func yarnZip(t *testing.T, name string, members fs.FS) string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	name = filepath.Join(t.TempDir(), name)
	must(t, errors.Join(w.AddFS(members), w.Close(), os.WriteFile(name, archive.Bytes(), 0o666)))
	return name
}

func TestYARNTasksGetTheCacheAndTheSettings(t *testing.T) {
	c := yarnShared(t)
	settings := jobConf{"markup": `<a b="c">&amp; ]]>`, "controls": "\x01\xff", "spaces": " \t\r\n ", "empty": ""}
	want := []string{
		"file near\tin HDFS", "file again\tin HDFS", "file odd name\todd", "file tree/leaf\tleaf", "file far\ton the client", "file dict/en/words\tmember",
		"list\t[near again odd name tree far] [dict]",
		"setting mapreduce.job.map.class\t\"\" false",
	}
	for key, value := range settings {
		want = append(want, fmt.Sprintf("setting %s\t%q true", key, value))
	}
	var questions strings.Builder
	for _, line := range want {
		question, _, _ := strings.Cut(line, "\t")
		questions.WriteString(question + "\n")
	}
	archive := yarnZip(t, "dict.zip", fstest.MapFS{"en/words": {Data: []byte("member")}})

	for _, framework := range []string{"local", "yarn"} {
		settings["mapreduce.framework.name"] = framework
		dir := c.dir(t, jobFiles{"in/a": hadoop.Bytes(questions.String()), "near": "in HDFS", "$(odd) é": "odd", "tree/leaf": "leaf"})
		job := c.newJob(t, yarnEchoJob, dir, settings)
		for _, name := range []string{"near", "near#again", "$(odd)%20é#odd%20name", "tree"} {
			must(t, filecache.AddFile(job.Configuration(), dir.String()+"/"+name))
		}
		_, err := job.Configuration().ParseGenericOptions([]string{"-files", hdfsLocalFile(t, []byte("on the client")) + "#far", "-archives", archive + "#dict"})
		must(t, errors.Join(err, c.run(t, job)))
		if diff := gocmp.Diff(strings.Join(want, "\n")+"\n", string(yarnOutput(t, dir)["part-m-00000"])); diff != "" {
			t.Errorf("%s:\n%s", framework, diff)
		}
	}
}

// yarnSumsJob has no mapper of its own, and so can run only with Java's.
var yarnSumsJob = mapreduce.Define("sums", func(job *mapreduce.Spec[text, writable.Int]) error {
	job.SetReducerClass(stock.IntSumReducer[text]())
	return nil
})

func TestYARNHalves(t *testing.T) {
	c := yarnShared(t)
	installed, err := hadoop.Install("")
	must(t, err)
	jar := yarnZip(t, "twins.jar", os.DirFS(installed.Classes))

	type half struct {
		name string
		run  jobRun
		java jobConf
	}
	province, maxtemp := yarnRandomRun(t, "province").withReducers(5), yarnRandomRun(t, "maxtemp").withReducers(2)
	halves := []half{
		{"Java map", province, jobConf{"mapreduce.job.map.class": "Province$Parse", "mapreduce.job.partitioner.class": "Province$ByProvince"}},
		{"Java reduce", maxtemp, jobConf{"mapreduce.job.reduce.class": "MaxTemp$First", "mapreduce.job.output.group.comparator.class": "MaxTemp$CompareYears"}},
	}
	if *yarnAll {
		old := yarnRandomRun(t, "old-maxtemp").withReducers(2)
		snappy := maxtemp.with("mapreduce.map.output.compress", "true").with("mapreduce.map.output.compress.codec", "org.apache.hadoop.io.compress.SnappyCodec")
		halves = append(halves,
			half{"old Java map", old, jobConf{"mapred.mapper.class": "OldTwins$ParseReading", "mapred.partitioner.class": "OldTwins$ByYear"}},
			half{"old Java reduce", old, jobConf{"mapred.reducer.class": "OldTwins$Hottest", "mapred.output.value.groupfn.class": "MaxTemp$CompareYears"}},
			half{"compressed Java map", snappy, jobConf{"mapreduce.job.map.class": "MaxTemp$Parse", "mapreduce.job.partitioner.class": "MaxTemp$ByYear"}},
			half{"compressed Java reduce", snappy, halves[1].java},
		)
		t.Run("no Go mapper and no jar", func(t *testing.T) {
			t.Parallel()
			const class = "org.apache.hadoop.examples.WordCount$"
			run := yarnRandomRun(t, "wordcount")
			dir := c.dir(t, run.Files)
			job := c.newJob(t, yarnSumsJob, dir, run.with("mapreduce.job.map.class", class+"TokenizerMapper").with("mapreduce.job.combine.class", class+"IntSumReducer").Conf)
			must(t, c.run(t, job))
			yarnWantOutcome(t, job, dir, yarnHadoops(t, run)[0])
		})
	}
	var runs []jobRun
	for _, h := range halves {
		runs = append(runs, h.run)
	}
	for i, allJava := range yarnHadoops(t, runs...) {
		t.Run(halves[i].name, func(t *testing.T) {
			t.Parallel()
			job, dir := c.jobOf(t, runs[i].with("mapreduce.job.jar", jar), halves[i].java)
			must(t, c.run(t, job))
			if diff := gocmp.Diff(allJava.Out, yarnOutput(t, dir)); diff != "" {
				t.Errorf("-Java +halves:\n%.3000s", diff)
			}
			if job.Counters().Value(counters.TaskGroup, "COMMITTED_HEAP_BYTES") == 0 { // Go tasks do not count that.
				t.Errorf("no JVM has run:\n%v", job.Counters())
			}
		})
	}
}
