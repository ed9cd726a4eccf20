//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"slices"
	"syscall"
	"time"
)

// usage is what one run of a command took. Times are in seconds.
type usage struct{ wall, cpu, residentMiB float64 }

func measure(cmd *exec.Cmd) (usage, error) {
	syscall.Sync() // Or this run would pay for the writes of the last.
	start := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		return usage{}, fmt.Errorf("%s: %w\n%s", cmd.Args[0], err, output)
	}
	state := cmd.ProcessState
	return usage{
		wall:        time.Since(start).Seconds(),
		cpu:         (state.UserTime() + state.SystemTime()).Seconds(),
		residentMiB: float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024,
	}, nil
}

func median(runs []usage) usage {
	of := func(figure func(usage) float64) float64 {
		var values []float64
		for _, run := range runs {
			values = append(values, figure(run))
		}
		slices.Sort(values)
		return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	}
	return usage{
		wall:        of(func(u usage) float64 { return u.wall }),
		cpu:         of(func(u usage) float64 { return u.cpu }),
		residentMiB: of(func(u usage) float64 { return u.residentMiB }),
	}
}
