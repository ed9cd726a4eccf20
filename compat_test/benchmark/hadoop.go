//go:build linux

package main

import (
	"context"
	"fmt"
	"os/exec"
	"slices"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

const javaNeeds = "JDK 17 and Maven"

var (
	// localJVM is for Hadoop's local runner and for Spark.
	localJVM = []string{"-Xmx6g", "-XX:+UseParallelGC"}
	// yarnClientJVM starts quickly. It only submits the job and waits.
	yarnClientJVM = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"}

	largeBuffers = []string{"-Dmapreduce.task.io.sort.mb=512", "-Dio.file.buffer.size=131072"}
)

// salesJobs is the Java class that runs the jobs on Avro and Parquet, and salesExtras has its jars.
const salesJobs = "SalesJobs"

var salesExtras = []string{"sales"}

// s3Extras has the jars of hadoop-aws.
var s3Extras = []string{"s3"}

// s3aTuning saves round trips, and keeps uploads in memory and in step with the reducers.
var s3aTuning = []string{
	"-Dfs.s3a.committer.name=magic",
	"-Dfs.s3a.committer.magic.track.commits.in.memory.enabled=true",
	"-Dfs.s3a.performance.flags=*",
	"-Dfs.s3a.audit.enabled=false",
	"-Dfs.s3a.fast.upload.buffer=bytebuffer",
	"-Dfs.s3a.fast.upload.active.blocks=8",
	"-Dfs.s3a.multipart.size=16M",
	"-Dfs.s3a.experimental.input.fadvise=sequential",
	"-Dfs.s3a.socket.send.buffer=1048576",
	"-Dfs.s3a.socket.recv.buffer=1048576",
}

const largestSplit = 128 << 20

func splitsOf(size int64) string {
	return fmt.Sprint("-Dmapreduce.input.fileinputformat.split.minsize=", size)
}

// localRunner tunes Hadoop's local runner, which by default runs one task at a time and
// is polled every five seconds. Large splits are faster, as long as each core gets one.
func localRunner(in input) []string {
	return []string{
		fmt.Sprint("-Dmapreduce.local.map.tasks.maximum=", cores),
		fmt.Sprint("-Dmapreduce.local.reduce.tasks.maximum=", cores),
		"-Dmapreduce.client.completion.pollinterval=50",
		"-Dmapreduce.client.progressmonitor.pollinterval=50",
		splitsOf(min(largestSplit, in.size/int64(cores))),
	}
}

// yarnTasks gives tasks the optimizing compiler, which the test cluster turns
// off, and an old generation in which the sort buffer fits.
func yarnTasks(installed hadoop.Installation) []string {
	var options []string
	for _, task := range []string{"map", "reduce"} {
		options = append(options,
			"-Dmapreduce.admin."+task+".child.java.opts=-Djava.net.preferIPv4Stack=true -Djava.library.path="+installed.NativeDir,
			"-Dmapreduce."+task+".java.opts=-Xmx820m -Xmn128m -XX:+UseParallelGC")
	}
	return options
}

var tunedHadoop = contender{
	name: "Hadoop", needs: javaNeeds, sameParts: true, slow: true, runs: always,
	find: func(ctx context.Context, _ string) (program, error) {
		installed, err := hadoop.Install("")
		if err != nil {
			return program{}, err
		}
		banner, err := hadoop.Command(ctx, 0, "org.apache.hadoop.util.VersionInfo")
		if err != nil {
			return program{}, err
		}
		version, err := versionOf(banner, `Hadoop (\S+)`)
		if err != nil {
			return program{}, err
		}
		jdk, err := versionOf(exec.CommandContext(ctx, "java", "-version"), `version "(.*?)"`)
		return program{version + " on JDK " + jdk, func(ctx context.Context, j job) (*exec.Cmd, error) {
			jvm, tuning := hadoop.JVM{ConfDir: j.confDir, Flags: localJVM}, localRunner(j.input)
			if j.place == onYARN {
				jvm.Flags, tuning = yarnClientJVM, yarnTasks(installed)
			}
			if j.place == onS3 {
				jvm.Extras, tuning = s3Extras, append(tuning, s3aTuning...)
			}
			class, args := "Twins", []string{j.job, j.in, j.out}
			if j.job == "terasort" {
				class, args = "org.apache.hadoop.examples.terasort.TeraSort", args[1:]
			}
			if j.group == tables {
				class, jvm.Extras = salesJobs, salesExtras
			}
			if j.group == scripts {
				class, args, jvm.Extras = streamingJar, streamingOptions(j), []string{"streaming"}
			}
			// The case's own options come last, so that they override the tuning.
			return jvm.Command(ctx, slices.Concat([]string{class}, largeBuffers, tuning, j.genericOptions(), args)...)
		}}, err
	},
}
