//go:build linux

package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A contender is Howdah or a peer.
type contender struct {
	name  string
	needs string // what a user must install
	// sameParts is set for those that must write the same bytes in the same files.
	// The others must write the same records.
	sameParts bool
	slow      bool // It runs only as often as -peer-runs says.
	runs      func(benchmark) bool
	// find fetches or builds the program, for which it may use dir.
	find func(ctx context.Context, dir string) (program, error)
}

func (c contender) id() string { return strings.ToLower(strings.ReplaceAll(c.name, " ", "-")) }

type program struct {
	version string
	command func(context.Context, job) (*exec.Cmd, error)
}

// A job is one run of a benchmark.
type job struct {
	benchmark
	in, out string
	scratch string   // an empty local directory
	confDir string   // the cluster's, if there is one
	access  []string // the options that lead to the bucket, if there is one
}

// genericOptions are those that Howdah and Hadoop both get.
func (j job) genericOptions() []string {
	options := slices.Concat([]string{fmt.Sprint("-Dmapreduce.job.reduces=", j.reducers)}, j.access, j.options)
	if j.place != onYARN {
		options = append(options, "-Dhadoop.tmp.dir="+j.scratch, "-Dmapreduce.jobtracker.staging.root.dir="+j.scratch)
	}
	return options
}

var (
	peers = []contender{tunedHadoop, spark, duckDB, gnuSort}
	cores = runtime.GOMAXPROCS(0)
)

func always(benchmark) bool { return true }

// gnuSort compares whole lines, which is the order of keys that are all of one width.
var gnuSort = contender{
	name: "GNU sort", needs: "the sort of GNU coreutils on the PATH",
	runs: func(b benchmark) bool { return b.job == "sort" && b.group == tuned },
	find: func(ctx context.Context, _ string) (program, error) {
		version, err := versionOf(exec.CommandContext(ctx, "sort", "--version"), `\(GNU coreutils\) (\S+)`)
		return program{version, func(ctx context.Context, j job) (*exec.Cmd, error) {
			cmd := exec.CommandContext(ctx, "sort", fmt.Sprint("--parallel=", cores), "-S", "6G", "-T", j.scratch, "-o", j.out, j.in)
			cmd.Env = append(os.Environ(), "LC_ALL=C")
			return cmd, nil
		}}, err
	},
}

// versionOf returns what the pattern's group matches in a command's output.
func versionOf(cmd *exec.Cmd, pattern string) (string, error) {
	text, err := output(cmd)
	if err != nil {
		return "", err
	}
	match := regexp.MustCompile(pattern).FindSubmatch(text)
	if match == nil {
		return "", fmt.Errorf("%s gives its version as %.200q", cmd.Args[0], text)
	}
	return string(match[1]), nil
}

func output(cmd *exec.Cmd) ([]byte, error) {
	text, err := cmd.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%s: %w%s", cmd.Args[0], err, bytes.TrimRight(append([]byte("\n"), text...), "\n"))
	}
	return text, nil
}
