//go:build linux

// Seqbench scans a Snappy block SequenceFile with Hadoop's reader and with Howdah's
// in turn, checks that they see the same records, and prints the ratio of their speeds.
//
//	go run ./compat_test/seqbench [-runs 7] [-mib 256] [-value 100] [-cpuprofile FILE]
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/measure"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// warmUps is how many scans the JIT compiler is given. Its times settle after two.
const warmUps = 4

var (
	runs      = flag.Int("runs", 7, "how often to time each side")
	mib       = flag.Int("mib", 256, "MiB of keys and values, before compression")
	valueSize = flag.Int("value", 100, "bytes in a value")
	profile   = flag.String("cpuprofile", "", "write a profile of the Go side to this `file`")
)

func main() {
	flag.Parse()
	if *runs < 1 || *mib < 1 || *valueSize < 1 {
		log.Fatal("-runs, -mib and -value must be positive")
	}
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

// scan is the outcome of reading the file once.
type scan struct {
	elapsed, cpu time.Duration
	records, sum int64
	allocations  uint64 // counted only in Go
}

type side struct {
	name            string
	scan            func() (scan, error)
	times, cpuTimes []time.Duration
	allocations     uint64 // the most in one scan
}

func run(ctx context.Context) (err error) {
	dir, err := os.MkdirTemp("", "seqbench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	path := filepath.Join(dir, "records")

	scanInJava, stopJava, err := startJava(ctx, path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stopJava()) }()
	if *profile != "" {
		file, err := os.Create(*profile)
		if err != nil {
			return err
		}
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}

	cores := runtime.GOMAXPROCS(0)
	sides := []*side{
		{name: "Hadoop", scan: scanInJava},
		{name: fmt.Sprintf("Howdah, %d cores", cores), scan: func() (scan, error) { return scanInGo(ctx, path, cores) }},
		{name: "Howdah, 1 core", scan: func() (scan, error) { return scanInGo(ctx, path, 1) }},
	}
	records, err := takeTurns(sides)
	if err != nil {
		return err
	}
	return report(path, records, sides)
}

// takeTurns runs the sides in turn, so that a change in the machine's load hits all.
func takeTurns(sides []*side) (records int64, err error) {
	var want scan
	for round := -warmUps; round < *runs; round++ {
		for i, s := range sides {
			got, err := s.scan()
			if err != nil {
				return 0, fmt.Errorf("%s: %w", s.name, err)
			}
			if i == 0 {
				want = got
			} else if got.records != want.records || got.sum != want.sum {
				return 0, fmt.Errorf("%s saw %+v, but %s saw %+v", s.name, got, sides[0].name, want)
			}
			if round >= 0 {
				s.times, s.cpuTimes = append(s.times, got.elapsed), append(s.cpuTimes, got.cpu)
				s.allocations = max(s.allocations, got.allocations)
			}
		}
	}
	return want.records, nil
}

func report(path string, records int64, sides []*side) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	fmt.Printf("%d records with values of %d bytes: %d MiB, in a file of %d MiB\n\n", records, *valueSize, *mib, info.Size()>>20)
	fmt.Println("| Reader | Median | Fastest | MiB/s | Ratio of medians | Median CPU | Ratio of CPU |\n| --- | --- | --- | --- | --- | --- | --- |")
	median := func(d []time.Duration) float64 { return measure.MedianOf(d, time.Duration.Seconds) }
	for _, s := range sides {
		wall, cpu := median(s.times), median(s.cpuTimes)
		fmt.Printf("| %s | %.3f s | %.3f s | %.0f | %.2f | %.3f s | %.2f |\n", s.name,
			wall, slices.Min(s.times).Seconds(), float64(*mib)/wall, median(sides[0].times)/wall, cpu, median(sides[0].cpuTimes)/cpu)
	}
	fmt.Println()
	for _, s := range sides[1:] {
		fmt.Printf("%s: at most %d allocations in a scan\n", s.name, s.allocations)
	}
	return nil
}

// startJava starts a JVM that writes the file, and then scans it on request.
func startJava(ctx context.Context, path string) (scanOnce func() (scan, error), stop func() error, err error) {
	cmd, err := hadoop.Command(ctx, 0, "-Xms1g", "-XX:+UseParallelGC", "SequenceFileScan", path, strconv.Itoa(*mib), strconv.Itoa(*valueSize))
	if err != nil {
		return nil, nil, err
	}
	cmd.Stderr = os.Stderr
	requests, err := cmd.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	replies := bufio.NewReader(stdout)
	scanOnce = func() (s scan, err error) {
		if _, err = fmt.Fprintln(requests); err == nil {
			_, err = fmt.Fscanln(replies, &s.elapsed, &s.cpu, &s.records, &s.sum)
		}
		return s, err
	}
	return scanOnce, func() error { return errors.Join(requests.Close(), cmd.Wait()) }, cmd.Start()
}

func scanInGo(ctx context.Context, path string, cores int) (s scan, err error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	allocated := allocations()
	start, cpu := time.Now(), cpuTime()
	for record, err := range seqfile.Read[writable.Text, writable.Text](ctx, conf.New(), path) {
		if err != nil {
			return s, err
		}
		s.records++
		s.sum += int64(record.Key[len(record.Key)-1]) + int64(record.Value[len(record.Value)-1])
	}
	s.elapsed, s.cpu = time.Since(start), cpuTime()-cpu
	s.allocations = allocations() - allocated
	return s, nil
}

func allocations() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

// cpuTime is what all threads of this process have used.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for bad arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
