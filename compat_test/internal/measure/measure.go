//go:build linux

// Package measure runs a command and tells what it took.
package measure

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"syscall"
	"time"
)

// Usage is what one run of a command took, with the children that it waited for.
type Usage struct {
	Wall, CPU float64 // In seconds.
	// ResidentMiB is the peak of the largest process. Linux starts a child's
	// peak at its parent's, so it is never less than what the caller holds.
	ResidentMiB float64
}

// Run runs cmd. What it prints is part of the error if it fails, but for a
// stream that the caller has directed elsewhere.
func Run(cmd *exec.Cmd) (Usage, error) { return run(cmd, cmd.Run) }

// run measures cmd, which startAndWait must run to its end.
func run(cmd *exec.Cmd, startAndWait func() error) (Usage, error) {
	var output bytes.Buffer
	if cmd.Stdout == nil {
		cmd.Stdout = &output
	}
	if cmd.Stderr == nil {
		cmd.Stderr = &output
	}
	if err := forgetPeak(); err != nil {
		return Usage{}, err
	}
	syscall.Sync() // Or this run would pay for the writes of the last.
	start := time.Now()
	if err := startAndWait(); err != nil {
		return Usage{}, fmt.Errorf("%s: %w\n%s", cmd.Args[0], err, &output)
	}
	state := cmd.ProcessState
	return Usage{
		Wall:        time.Since(start).Seconds(),
		CPU:         (state.UserTime() + state.SystemTime()).Seconds(),
		ResidentMiB: float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024,
	}, nil
}

// forgetPeak lowers this process's peak, which a child inherits, to what it needs now.
func forgetPeak() error {
	debug.FreeOSMemory()
	return os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

// Median returns the median of each figure of at least one run.
func Median(runs []Usage) Usage {
	return Usage{
		Wall:        MedianOf(runs, func(u Usage) float64 { return u.Wall }),
		CPU:         MedianOf(runs, func(u Usage) float64 { return u.CPU }),
		ResidentMiB: MedianOf(runs, func(u Usage) float64 { return u.ResidentMiB }),
	}
}

// MedianOf returns the median of one figure of at least one run.
func MedianOf[T any](runs []T, figure func(T) float64) float64 {
	values := make([]float64, len(runs))
	for i, run := range runs {
		values[i] = figure(run)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
