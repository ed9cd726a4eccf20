//go:build linux

package main

import (
	"context"
	"os"
	"os/exec"
	"slices"
)

const streamingJar = "org.apache.hadoop.streaming.HadoopStreaming"

// countLines has scripts that do next to nothing, and so shows what the framework costs.
var countLines = benchmark{
	name: "uniq", group: scripts, title: "Streaming, `cat` and `uniq -c`", input: words, output: lines, reducers: 2,
}

// streamingOptions are those after the generic ones.
func streamingOptions(j job) []string {
	return []string{"-input", j.in, "-output", j.out, "-mapper", "cat", "-reducer", "uniq -c", "-cmdenv", "LC_ALL=C"}
}

func howdahStreaming(ctx context.Context, j job, binary string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, binary, slices.Concat([]string{"streaming"}, j.genericOptions(), streamingOptions(j))...)
	cmd.Env = append(os.Environ(), "HADOOP_CONF_DIR="+j.confDir)
	return cmd
}
