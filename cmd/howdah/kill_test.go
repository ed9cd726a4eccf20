package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// The moments spread over the length of a run. Whichever they hit, the checks hold.
func TestAKilledJobLeavesAllOrNoSuccess(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var lines strings.Builder
	for range 100_000 {
		fmt.Fprintf(&lines, "%x\t%040d\n", r.Uint64(), 0)
	}
	dir := writeFiles(t, map[string]string{"in": lines.String(), "small": "k\tv\n", "scratch/keep": ""})
	sortArgs := func(in, out string) []string {
		return []string{
			"example", "sort", "-D", "mapreduce.cluster.local.dir=scratch", "-D", "howdah.local.memory.mb=4",
			"-D", "mapreduce.job.reduces=3", "-files", "small", in, out,
		}
	}
	start := time.Now()
	if got := howdah(t, dir, nil, sortArgs("in", "whole")...); got.code != 0 {
		t.Fatal(got.stderr)
	}
	length := time.Since(start)

	for i := range 12 {
		out := fmt.Sprint("out", i)
		cmd := command(t, dir, nil, sortArgs("in", out)...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(r.Float64() * 1.1 * float64(length)))
		_, _ = cmd.Process.Kill(), cmd.Wait() // It may have finished.

		if _, err := os.Stat(filepath.Join(dir, out, "_SUCCESS")); err == nil {
			if got := howdah(t, dir, nil, "diff", "whole", out); got.code != 0 {
				t.Errorf("%s has _SUCCESS, but:\n%s%s", out, got.stdout, got.stderr)
			}
		} else if strings.Contains(listing(filepath.Join(dir, out)), "_temporary") {
			if got := howdah(t, dir, nil, sortArgs("in", out)...); got.code != 1 || !strings.Contains(got.stderr, "was killed") {
				t.Errorf("the next run on %s exits with %d: %s", out, got.code, got.stderr)
			}
		}
	}

	if got := howdah(t, dir, nil, sortArgs("small", "last")...); got.code != 0 {
		t.Fatal(got.stderr)
	}
	entries, _ := os.ReadDir(filepath.Join(dir, "scratch"))
	for _, entry := range entries {
		// A kill can fall between making an empty file and its next step.
		if info, err := entry.Info(); err != nil || entry.IsDir() || info.Size() > 0 {
			t.Errorf("%s is left in the scratch directory", entry.Name())
		}
	}
}
