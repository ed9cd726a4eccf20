package mapreduce_test

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce/counters"
)

func TestDescriptorsGrowWithNeitherSpillsNorReducers(t *testing.T) {
	const reducers, lines = 100, 100_000
	j := newJob(t, define(func(*textSpec) {}), files{"a": numberedLines(lines)},
		"mapreduce.job.reduces=100", "howdah.local.memory.mb=1", "mapreduce.task.io.sort.factor=4")
	open, err := os.ReadDir("/proc/self/fd")
	if err != nil {
		t.Fatal(err)
	}
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: uint64(len(open)) + reducers/2, Max: limit.Max}); err != nil {
		t.Fatal(err)
	}
	defer syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit) //nolint:errcheck // It held before.

	output, written := j.succeed(), 0
	for _, part := range output {
		written += strings.Count(part, "\n")
	}
	spilled := j.Counters().Value(counters.TaskGroup, counters.SpilledRecords)
	if len(output) != reducers || written != lines || spilled <= lines {
		t.Errorf("%d parts have %d lines, after %d were spilled", len(output), written, spilled)
	}
}
