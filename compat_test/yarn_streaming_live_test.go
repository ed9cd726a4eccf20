//go:build hadoop

package compat

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// streamingCounters matches those that neither a container measures nor Hadoop's insides decide.
var streamingCounters = regexp.MustCompile(`(?m)^\t\t((Map|Combine|Reduce) (input|output) (records|groups|bytes)|lines seen)=\d+$`)

func TestYARNStreaming(t *testing.T) {
	c := yarnShared(t)
	scripts := hadoop.TempDir(t)
	for name, content := range map[string]string{
		"stop.txt": "the\n",
		"map.sh": `#!/bin/sh
touch "${job_local_dir:?}/$mapreduce_task_id" "${mapreduce_cluster_local_dir:?}/$mapreduce_task_id" || exit
printf 'place\t%s\t%s %s\n' "${mapreduce_map_input_file##*/}" "$(basename "$(readlink -f "$0")") ${mapreduce_job_local_dir##*/}" \
	"$mapreduce_job_working_dir $(cat "${mapred_cache_localFiles%%,*}") ${mapreduce_job_cache_local_files:+set}"
tr ' ' '\n' | grep -vxFf stop | while read -r word; do
	echo "reporter:counter:Words,lines seen,1" >&2
	printf '%s\t%s\t%s\n' "$word" "${mapreduce_map_input_file##*/}" "$GREETING $my_key $mapreduce_job_maps ${map_input_file%%:*}"
done`,
	} {
		must(t, os.WriteFile(filepath.Join(scripts, name), []byte(content), 0o666))
	}

	t.Run("against the jar", func(t *testing.T) {
		t.Parallel()
		dir := c.dir(t, jobFiles{"in/1": "the quick fox\r\nand the dog\xff", "in/10": "the fox\nfox and dog\n"})
		args := []string{
			"-D", "my.key=<&> ${mapreduce.job.reduces}", "-D", "mapreduce.job.maps=1", "-D", "stream.num.map.output.key.fields=2",
			"-D", "stream.num.reduce.output.key.fields=2", // for the combiner
			"-D", "mapreduce.partition.keypartitioner.options=-k1,1", "-D", "mapreduce.partition.keycomparator.options=-k1,1 -k2,2nr",
			"-D", "mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapred.lib.KeyFieldBasedComparator",
			"-files", scripts + "/stop.txt#stop", "-file", scripts + "/map.sh", "-cmdenv", "GREETING=hello", "-cmdenv", "LC_ALL=C",
			"-input", dir.Join("in").String(), "-output", dir.Join("out").String(), "-numReduceTasks", "2",
			"-mapper", scripts + "/map.sh", "-combiner", "cat", "-reducer", "uniq -c",
			"-partitioner", "org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner",
		}
		theirLog := c.streamingJar(t, args)
		theirs := yarnOutput(t, dir)
		must(t, dir.RemoveAll(t.Context(), dir.Join("out")))

		_, ourLog, code := c.howdah(t, append([]string{"streaming"}, args...)...)
		if code != 0 || !strings.Contains(ourLog, "The url to track the job: http") {
			t.Fatalf("exits with %d:\n%s", code, ourLog)
		}
		if diff := gocmp.Diff(theirs, yarnOutput(t, dir)); diff != "" || !strings.Contains(string(theirs["part-00000"]), "hello <&> 2 2 hdfs") {
			t.Errorf("-Hadoop +Howdah:\n%s\nHadoop wrote %q", diff, theirs)
		}
		want, got := streamingCounters.FindAllString(theirLog, -1), streamingCounters.FindAllString(ourLog, -1)
		if !slices.Equal(want, got) || len(want) != 9 {
			t.Errorf("Hadoop counts %q, and Howdah %q", want, got)
		}
	})

	t.Run("a script that fails", func(t *testing.T) {
		t.Parallel()
		dir := c.dir(t, jobFiles{"in/a": "a"})
		_, stderr, code := c.howdah(t, "streaming", "-Dmapreduce.map.maxattempts=1", "-input", dir.Join("in").String(), "-output", dir.Join("out").String(),
			"-mapper", `sh -c 'echo "Java is ${JAVA_HOME-unset}" >&2; exit 7'`, "-reducer", "NONE")
		yarnWantMatch(t, stderr, `subprocess failed with code 7\nthe last lines of its standard error:\n\tJava is unset\n`)
		if out := yarnOutput(t, dir); code != 1 || len(out) > 0 {
			t.Errorf("exits with %d, and leaves %q", code, out)
		}
	})
}

// streamingJar runs a job that must succeed, and returns the client's log.
func (c yarnCluster) streamingJar(t *testing.T, args []string) string {
	t.Helper()
	client := c.Probe("")
	jvm := hadoop.JVM{ConfDir: client.ConfDir, Flags: client.Flags, Env: client.Env, Version: client.Version, Extras: []string{"streaming"}}
	cmd, err := jvm.Command(t.Context(), append([]string{"-XX:TieredStopAtLevel=1", "StreamingClient"}, args...)...)
	must(t, err)
	cmd.Dir = hadoop.TempDir(t)
	log, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	return string(log)
}
