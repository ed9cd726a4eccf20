package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

var outputMiB = flag.Int("mib", 1024, "the size of each output in BenchmarkDiffMemory")

const lineSize, largeParts = 100, 4

// largeRecord is a line, and the part that has it.
type largeRecord struct {
	part       int
	key, value uint64
	letter     byte
}

// BenchmarkDiffMemory gives the peak resident memory and scratch space of the command.
func BenchmarkDiffMemory(b *testing.B) {
	n := uint64(*outputMiB) << 20 / lineSize / 16 * 16
	unique := func(i uint64) largeRecord { return largeRecord{int(i % largeParts), i, i, 'a'} }
	repeated := func(i uint64) largeRecord { return largeRecord{int(i / 4 % largeParts), i / 4, i, 'a'} }
	for _, test := range []struct {
		name   string
		a      func(i uint64) largeRecord
		change func(r *largeRecord)
		want   map[string]uint64
	}{
		{"same", unique, func(*largeRecord) {}, nil},
		{"changed", unique, func(r *largeRecord) { r.letter++ }, map[string]uint64{"value": n}},
		{"moved", unique, func(r *largeRecord) { r.part++ }, map[string]uint64{"part": n}},
		// This fills all the sorters at once, and takes records through every rule.
		{"worst", repeated, func(r *largeRecord) {
			switch r.letter++; r.key % 4 {
			case 0:
				r.key += n
			case 1, 2:
				r.part++
			default:
				r.letter--
				r.value ^= 1
			}
		}, map[string]uint64{"missing": n / 4, "extra": n / 4, "value": n / 2, "part": n / 2, "value-order": n / 16}},
	} {
		b.Run(test.name, func(b *testing.B) {
			dir := b.TempDir()
			writeLargeOutput(b, filepath.Join(dir, "a"), n, test.a)
			writeLargeOutput(b, filepath.Join(dir, "b"), n, func(i uint64) largeRecord {
				r := test.a(i)
				test.change(&r)
				return r
			})
			for b.Loop() {
				if got := measureDiff(b, dir); !maps.Equal(got, test.want) {
					b.Errorf("found %v, want %v", got, test.want)
				}
			}
		})
	}
}

func writeLargeOutput(b *testing.B, dir string, n uint64, record func(i uint64) largeRecord) {
	if err := cmp.Or(os.Mkdir(dir, 0o777), os.WriteFile(filepath.Join(dir, "_SUCCESS"), nil, 0o666)); err != nil {
		b.Fatal(err)
	}
	const scramble = 0x9e3779b97f4a7c15 // It is odd, so keys stay distinct.
	padding := strings.Repeat("x", lineSize-len("k\tv \n")-16-16-1)
	for part := range largeParts {
		file, err := os.Create(filepath.Join(dir, fmt.Sprintf("part-r-%05d", part)))
		if err != nil {
			b.Fatal(err)
		}
		out := bufio.NewWriter(file)
		for i := range n {
			if r := record(i); r.part%largeParts == part {
				_, _ = fmt.Fprintf(out, "k%016x\tv%016x %s%c\n", r.key*scramble, r.value, padding, r.letter) // Flush tells.
			}
		}
		if err := cmp.Or(out.Flush(), file.Close()); err != nil {
			b.Fatal(err)
		}
	}
}

// measureDiff returns the count of each kind of difference.
func measureDiff(b *testing.B, dir string) map[string]uint64 {
	var stdout, stderr strings.Builder
	cmd := command(b, dir, nil, "diff", "-json", "-tmp", dir, "a", "b")
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	var scratch int64
	for tick := time.Tick(50 * time.Millisecond); len(done) == 0; <-tick {
		scratch = max(scratch, scratchSize(cmd.Process.Pid))
	}
	exit := <-done
	b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/(1<<10), "resident-MiB")
	b.ReportMetric(float64(scratch)/(1<<20), "scratch-MiB")
	b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "cpu-s")

	var report struct {
		Differences []struct {
			Kind  string
			Count uint64
		}
	}
	if err := json.Unmarshal([]byte(stdout.String()), &report); err != nil {
		b.Fatalf("%v: %s", exit, &stderr)
	}
	counts := make(map[string]uint64)
	for _, d := range report.Differences {
		counts[d.Kind] = d.Count
	}
	return counts
}

// scratchSize adds up the files that a process holds open without a name.
func scratchSize(pid int) (size int64) {
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid)) // The pattern is valid.
	for _, file := range files {
		if info, err := os.Stat(file); err == nil && info.Sys().(*syscall.Stat_t).Nlink == 0 {
			size += info.Size()
		}
	}
	return size
}
