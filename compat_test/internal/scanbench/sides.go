//go:build linux

package scanbench

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"
	"syscall"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// Java is a JVM that scans a file for each line of its input, and answers as ScanServer does.
type Java struct{ *hadoop.Server }

// StartJava runs a class with its arguments. extras are as in [hadoop.JVM].
func StartJava(ctx context.Context, extras []string, classAndArgs ...string) (*Java, error) {
	server, err := hadoop.JVM{Flags: []string{"-Xms1g", "-XX:+UseParallelGC"}, Extras: extras}.StartServer(ctx, classAndArgs...)
	return &Java{server}, err
}

// Side returns the side whose scans the JVM makes when it is sent a request.
func (j *Java) Side(name, request string) *Side {
	return &Side{Name: name, Scan: func() (s Scan, err error) {
		if _, err = fmt.Fprintln(j.Requests, request); err == nil {
			_, err = fmt.Fscanln(j.Replies, &s.Elapsed, &s.CPU, &s.Records, &s.Sum)
		}
		return s, err
	}}
}

// GoSide returns a side that scans in this process, on so many cores.
func GoSide(name string, cores int, scan func() (Totals, error)) *Side {
	return &Side{Name: name, Scan: func() (s Scan, err error) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		allocated := allocations()
		start, cpu := time.Now(), cpuTime()
		s.Totals, err = scan()
		s.Elapsed, s.CPU = time.Since(start), cpuTime()-cpu
		s.Allocations = allocations() - allocated
		return s, err
	}}
}

// Profile writes a CPU profile of this process to a file, unless its name is "", until stop is called.
func Profile(name string) (stop func(), err error) {
	if name == "" {
		return func() {}, nil
	}
	file, err := os.Create(name)
	if err != nil {
		return nil, err
	}
	return pprof.StopCPUProfile, pprof.StartCPUProfile(file)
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
