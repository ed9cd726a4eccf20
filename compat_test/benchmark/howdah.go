//go:build linux

package main

import (
	"context"
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
)

const (
	howdahCommand = "github.com/howdah-mr/howdah/cmd/howdah"
	plainCommand  = "github.com/howdah-mr/howdah/compat_test/plainjob"
)

var howdah = contender{
	name: "Howdah", needs: "Go", sameParts: true, runs: always,
	find: func(ctx context.Context, dir string) (program, error) {
		build := exec.CommandContext(ctx, "go", "build", "-o", dir, howdahCommand, plainCommand)
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		_, err := output(build)
		return program{"with " + runtime.Version(), func(ctx context.Context, j job) (*exec.Cmd, error) {
			if j.group == scripts {
				return howdahStreaming(ctx, j, filepath.Join(dir, "howdah")), nil
			}
			if !j.isExample() {
				return goJob(ctx, j, filepath.Join(dir, "plainjob"), j.job), nil
			}
			return goJob(ctx, j, filepath.Join(dir, "howdah"), "example", j.job), nil
		}}, err
	},
}

// stockKey does the work of Word pairs with one Text for its key, to show what a key of
// one's own costs. It is a contender so that the two take turns, and their records are
// compared. It runs the command that howdah has built.
var stockKey = contender{
	name: "Howdah with a Text key", needs: "Go",
	runs: func(b benchmark) bool { return b.job == "wordpairs" },
	find: func(_ context.Context, dir string) (program, error) {
		return program{"with " + runtime.Version(), func(ctx context.Context, j job) (*exec.Cmd, error) {
			return goJob(ctx, j, filepath.Join(dir, "plainjob"), "textpairs"), nil
		}}, nil
	},
}

// otherExamples is another build of the howdah command, such as that of a release.
func otherExamples(path string) contender {
	return otherBuild(path, func(b benchmark) bool { return b.isExample() && b.group != scripts }, "example")
}

// otherPlainPorts is another build of plainjob.
func otherPlainPorts(path string) contender {
	return otherBuild(path, func(b benchmark) bool { return !b.isExample() })
}

// otherBuild runs a Go program, with the subcommand before the name of the job.
func otherBuild(path string, runs func(benchmark) bool, subcommand ...string) contender {
	return contender{
		name: "Other build", needs: "a Go program in " + path, sameParts: true, runs: runs,
		find: func(context.Context, string) (program, error) {
			binary, err := filepath.Abs(path) // Jobs run in another directory.
			if err != nil {
				return program{}, err
			}
			info, err := buildinfo.ReadFile(binary)
			if err != nil {
				return program{}, err
			}
			return program{info.Main.Version, func(ctx context.Context, j job) (*exec.Cmd, error) {
				return goJob(ctx, j, binary, slices.Concat(subcommand, []string{j.job})...), nil
			}}, nil
		},
	}
}

// goJob runs a program that takes the generic options, IN and OUT after its first arguments.
func goJob(ctx context.Context, j job, binary string, first ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, binary, slices.Concat(first, j.genericOptions(), []string{j.in, j.out})...)
	cmd.Env = append(os.Environ(), "HADOOP_CONF_DIR="+j.confDir)
	return cmd
}
