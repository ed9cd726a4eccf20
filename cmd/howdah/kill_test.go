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

	has := func(out, name string) bool {
		_, err := os.Stat(filepath.Join(dir, out, name))
		return err == nil
	}
	// killAfter reports whether the job was caught at work.
	killAfter := func(out string, wait func()) bool {
		cmd := command(t, dir, nil, sortArgs("in", out)...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		wait()
		_, _ = cmd.Process.Kill(), cmd.Wait() // It may have finished.

		if has(out, "_SUCCESS") {
			if got := howdah(t, dir, nil, "diff", "whole", out); got.code != 0 || has(out, "_temporary") {
				t.Errorf("%s has %s, and:\n%s%s", out, listing(filepath.Join(dir, out)), got.stdout, got.stderr)
			}
		} else if has(out, ".") {
			got := howdah(t, dir, nil, sortArgs("in", out)...)
			if got.code != 1 || !strings.Contains(got.stderr, "already exists") || strings.Contains(got.stderr, "was killed") != has(out, "_temporary") {
				t.Errorf("the next run on %s exits with %d: %s", out, got.code, got.stderr)
			}
		}
		return has(out, "_temporary")
	}
	for i := range 10 {
		killAfter(fmt.Sprint("out", i), func() { time.Sleep(time.Duration(r.Float64() * 1.1 * float64(length))) })
	}
	// The last kill is aimed, so that the next run is sure to find something.
	for i, caught := 0, false; !caught; i++ {
		if i == 20 {
			t.Fatal("no job was caught at work")
		}
		out := fmt.Sprint("aimed", i)
		caught = killAfter(out, func() {
			for deadline := time.Now().Add(time.Minute); !has(out, "_temporary") && !has(out, "_SUCCESS") && time.Now().Before(deadline); {
				time.Sleep(time.Millisecond)
			}
		})
	}

	if got := howdah(t, dir, nil, sortArgs("small", "last")...); got.code != 0 || !strings.Contains(got.stderr, "that a killed job had left") {
		t.Errorf("the run after a kill exits with %d: %s", got.code, got.stderr)
	}
	entries, _ := os.ReadDir(filepath.Join(dir, "scratch"))
	for _, entry := range entries {
		// A kill can fall between making an empty file and its next step.
		if info, err := entry.Info(); err != nil || entry.IsDir() || info.Size() > 0 {
			t.Errorf("%s is left in the scratch directory", entry.Name())
		}
	}
}
